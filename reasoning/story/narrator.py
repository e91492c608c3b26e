"""Plays a story's events through the simulator."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...language.events import Event
from ...language.inflection import verb_lemma
from ...language.states import State
from ..world.changes import take_step
from ..world.consequences import follow
from ..world.obstacles import findings_for
from ..world.scene import Finding, Scene, Step
from .adjectives import states_named
from .assertions import assert_state, described, have_sentence, lacking, results, state_sentence
from .cast import Cast, Filler
from .hindsight import Hindsight, Suspicion
from .steps import steps_of

_PURPOSE = 0.45
"""How likely it is that what somebody set out to do was done."""
_LASTING = ("running", "power", "openness", "burning", "wearing", "containment", "doneness")


class Narrator:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._cast = Cast(scene)
        self.hindsight = Hindsight(scene)
        self.understood = False
        """Whether anything in the sentence had a physical reading."""

    def next_sentence(self, events: list[Event]) -> None:
        self.understood = False
        self._cast.next_sentence()
        for first, second in pairwise(events):
            if first.token.i > second.token.i:
                self._cast.discourse.note_actors(
                    [f.thing for m in second.agents if m.name for f in self._cast.fill(m)]
                )
                for mention in (m for m in second.patients if not m.pronoun):
                    self._cast.foresee(mention)

    def play(self, event: Event) -> list[Finding | Suspicion]:
        scene, cast = self._scene, self._cast
        cast.mentioned = []
        if (
            event.passive
            and not event.agents
            and (
                "still" in event.adverbs
                or "already" in event.adverbs
                or not scene.rules.lexicon.is_verb(event.verb)
            )
        ):
            event = replace(
                event,
                verb="be",
                agents=event.patients,
                patients=[],
                states=[" ".join(filter(None, (event.token.lower_, event.particle))), *event.states],
            )
        said = event.mode in ("actual", "unable")
        if said and (event.verb == "be" or self._is_having(event)):
            found = list((state_sentence if event.verb == "be" else have_sentence)(scene, cast, event))
            self.understood |= any(filler.thing.beliefs for filler in cast.mentioned)
            return [
                *found,
                *(
                    f
                    for filler in cast.mentioned
                    if filler.mention.quantity != "no" and not event.negated
                    for f in described(scene, filler)
                ),
            ]
        steps = steps_of(scene, cast, event)
        found: list[Finding | Suspicion] = []
        # An adjective may describe what the verb makes of the thing: "made mashed potatoes", "baked a hot pie".
        made = {step.patient for step in steps if step.rule.brings_about}
        eaten = {step.patient for step in steps if step.rule.does("patient", "presence", "absent")}
        if event.happens or event.mode == "tried":
            found += (
                f
                for filler in cast.mentioned
                if filler.thing not in made
                for f in described(scene, filler, used_up=filler.thing in eaten)
            )
        for step in steps:
            self.understood |= (
                step.rule.known and any(t.is_a("thing") for t in step.things()) or step.rule.physical
            )
            if event.happens and any(
                f.mention.quantity == "no" and f.thing is step.patient for f in cast.mentioned
            ):
                found += self._denied(replace(event, negated=True), step)
            elif event.happens:
                found += self._happens(event, step)
            elif event.negated and said:
                found += self._denied(event, step)
            elif (
                event.mode == "tried"
                and step.patient
                and step.rule.brings_about
                and step.rule.does("patient", "visibility")
            ):
                found += lacking(scene, cast, step.patient, None, 0.55)
            elif event.mode == "purpose" and not event.negated:
                found += (
                    replace(f, leeway=f.leeway * _PURPOSE, kind="purpose")
                    for f in findings_for(scene, step)
                    if f.kind in ("gone", "use")
                )
                found += self.hindsight.belated_aim(step)
                take_step(scene, step, _PURPOSE)
            elif event.mode == "intended":
                found += self.hindsight.belated_aim(step)
        if event.happens:
            for filler in (filler for filler in cast.mentioned if filler.thing in made):
                found += self._made_from(filler) if not any(step.rule.takes for step in steps) else ()
                found += described(scene, filler, made=True)
        return found

    def _is_having(self, event: Event) -> bool:
        """ "Have" in the sense of owning, not of "had a shower" or "had the soup for lunch"."""
        if event.verb != "have" or not event.patients:
            return False
        first, rules = event.patients[0], self._scene.rules
        rule = rules.rule("have", first.noun)
        if event.negated or first.quantity == "no" or not rule.physical or rule.takes:
            return True
        edible = rule.needs("patient", "edibility")
        return (
            edible
            and not any(p.preposition in ("for", "with") for p in event.phrases)
            and first.determiner != "the"
            and not first.of
            and not first.quantity.isalpha()
        )

    def _happens(self, event: Event, step: Step) -> Iterator[Finding | Suspicion]:
        scene, patient = self._scene, step.patient
        if (
            event.earlier
            and patient
            and event.link not in ("because", "since")
            and (main := step.rule.main)
            and (patient.beliefs or step.rule.moves or step.rule.brings_about)
            and event.token.dep_ in ("relcl", "acl")
        ):
            return  # "the cake that she had baked" only says which cake
        told_again = event.earlier or (event.passive and not event.agents)
        for finding in findings_for(scene, step):
            restated = (
                step.rule.does("patient", finding.attribute, finding.belief.value)
                and finding.thing is patient
            )
            if not (told_again and restated):
                yield replace(finding, leeway=finding.leeway * 0.5) if event.earlier else finding
        if not told_again:
            yield from self.hindsight.suspicions(step)
        take_step(scene, step)
        if patient:
            divides = step.rule.does("patient", "pieces", at_least=0.3) or not step.rule.does(
                "patient", "shape"
            )
            results(scene, event if divides else replace(event, phrases=[]), patient)
            self._count(step)

    def _count(self, step: Step) -> None:
        """Portions that leave a counted supply use it up."""
        scene, part = self._scene, step.patient
        supply = self._cast.supplies.get(part) if part else None
        if (
            not part
            or not supply
            or supply.count is None
            or not part.count
            or not (part.value("presence") == "absent" or (part.support and part.support.away))
        ):
            return
        supply.count, part.count = supply.count - part.count, None
        if supply.count <= 0:
            scene.believe(supply, "presence", "absent")
            follow(scene, step, supply, "presence")

    def _denied(self, event: Event, step: Step) -> Iterator[Finding]:
        """What it says about the world that something did not or could not happen."""
        scene, rule, thing = self._scene, step.rule, step.supply or step.patient
        if thing is None:
            return
        main = rule.main
        if rule.brings_about and (
            rule.does("patient", "visibility")
            or (rule.takes and not any(f.thing is thing and not f.new for f in self._cast.mentioned))
        ):
            yield from lacking(scene, self._cast, thing, step.destination or step.source, 0.9)
        elif (
            rule.takes
            and rule.does("agent", "location")
            and event.mode == "actual"
            and thing.value("possession") != "held"
        ):
            yield from lacking(scene, self._cast, thing, None, 0.8)
        elif step.agent is None and rule.needs("patient", "function", "working") and not event.passive:
            if thing.value("power") != "unpowered" and thing.value("function") != "failed":
                scene.believe(thing, "function", "failed", certainty=0.7)
        elif (
            event.mode == "unable"
            and rule.does("patient", "openness", "open")
            and thing.value("openness") != "locked"
        ):
            scene.believe(thing, "openness", "locked", certainty=0.48)
        elif (
            main
            and main.role == "patient"
            and main.attribute in _LASTING
            and main.attribute not in thing.beliefs
        ):
            if opposite := State(main.attribute, main.value).opposite():
                scene.believe(thing, main.attribute, opposite.value, certainty=0.85)

    def _made_from(self, filler: Filler) -> Iterator[Finding]:
        """ "Made mashed potatoes" mashes the potatoes that were there."""
        scene, thing = self._scene, filler.thing
        stock = (
            thing
            if not filler.new
            else next(
                (t for t in self._cast.discourse.recent() if t is not thing and t.noun == thing.noun), None
            )
        )
        for word in filler.mention.modifiers if stock and stock.value("presence") != "absent" else ():
            if verb := verb_lemma(word, scene.rules.lexicon.is_verb):
                yield from findings_for(scene, Step(verb, scene.rules.rule(verb, thing.noun), patient=stock))
