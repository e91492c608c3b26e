"""Plays a story's events through the simulator."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ....language.events import Event
from ....language.lexicon.inflection import verb_lemma
from ....language.states import State
from ...world.changes import take_step
from ...world.consequences import follow
from ...world.feasibility import NATURE
from ...world.obstacles import findings_for
from ...world.rules import LIKELY
from ...world.scene import Finding, Scene, Step
from ...world.sites import stays_put
from ...world.things import Thing
from ...world.tuning import Chance
from ..order_cues import OrderCues, Suspicion
from ..reliability import Clause, Reliability
from ..tuning import Told
from .assertions import described, lacking, products, results
from .entities import Entities, Filler
from .excuses import excused
from .figures import is_literal
from .statements import as_statement, state
from .steps import steps_of

_HARMS = {
    "presence": ("absent", "present"),
    "function": ("failed", "working"),
    "power": ("unpowered", "powered"),
}
_LASTING = ("running", "power", "openness", "burning", "wearing", "containment", "doneness")
_LOOKS_BACK = ("when", "while", "once", "until")
"""As in "when it has finished cooking", which does not cook it again."""
_OF_WHERE = ("misplaced", "access", "stowed", "gone", "elsewhere")

Found = Iterator[Finding | Suspicion]
StepCheck = Callable[[Scene, Step], Iterable[Finding]]


class Appearance(NamedTuple):
    """How a sentence involves a thing."""

    thing: Thing
    named: bool
    """Not by a pronoun."""
    central: bool
    """It is the object, or the subject of a clause that has none."""
    verb: str


class Interpreter:
    def __init__(self, scene: Scene, check_step: StepCheck = findings_for) -> None:
        self._scene, self._check_step = scene, check_step
        self._entities = Entities(scene)
        self.order_cues = OrderCues(scene)
        self.reliability = Reliability(scene)
        self._went: tuple[int, Thing | None] | None = None
        self.understood = False
        """Whether anything in the last sentence had a physical reading."""
        self.appearances: list[Appearance] = []
        """Those of the last sentence."""

    def play(self, events: list[Event]) -> list[Finding | Suspicion]:
        """Play one sentence."""
        entities = self._entities
        self.understood, self.appearances = False, []
        entities.next_sentence()
        for first, second in pairwise(events):
            if first.token.i > second.token.i:  # "ate the egg after he boiled it"
                entities.discourse.note_actors(entities.things([m for m in second.agents if m.name]))
                for mention in second.patients or second.agents:
                    if not (mention.pronoun or mention.name):
                        entities.foresee(mention)
        found: list[Finding | Suspicion] = []
        clauses: list[Clause] = []
        now = False  # "it is now on, and the cup is clean"
        for event in events:
            entities.mentioned = []
            now |= "now" in event.adverbs
            statement = as_statement(self._scene, event)
            if statement and now:
                statement = replace(statement, adverbs=[*statement.adverbs, "now"])
            found += self._state(statement) if statement else self._act(event)
            clauses.append((event, entities.mentioned))
            verb = event.verb if self._scene.rules.lexicon.is_verb(event.verb) else event.lemma
            central = {mention.token for mention in event.patients or event.agents}
            self.appearances += (
                Appearance(f.supply or f.thing, not f.mention.pronoun, f.mention.token in central, verb)
                for f in entities.mentioned
            )
        self.reliability.note(clauses)
        return [each if isinstance(each, Suspicion) else excused(self._scene, each, events) for each in found]

    def _state(self, event: Event) -> Found:
        scene, entities = self._scene, self._entities
        yield from state(scene, entities, event)
        for filler in entities.mentioned if not event.negated else ():
            yield from described(scene, filler) if filler.mention.quantity != "no" else ()
        self.understood |= any(
            filler.thing.beliefs and filler.thing.is_a("thing") for filler in entities.mentioned
        )

    def _act(self, event: Event) -> Found:
        scene, entities = self._scene, self._entities
        steps = steps_of(scene, entities, event)
        fillers = list(entities.mentioned)
        # An adjective may describe what the verb makes of the thing: "made mashed potatoes".
        made = {step.patient: step for step in steps if step.rule.brings_about}
        used_up = {step.patient for step in steps if step.rule.removes}
        for filler in fillers if event.happens or event.mode == "tried" else ():
            if filler.thing not in made:
                yield from described(scene, filler, used_up=filler.thing in used_up)
        yield from (finding for filler in fillers if not event.negated for finding in self._harmed(filler))
        for step in steps:
            self.understood |= step.rule.physical or (
                step.rule.known and any(t.is_a("thing") for t in step.things())
            )
            own = [filler for filler in fillers if filler.thing is step.patient]
            if event.happens and not any(filler.mention.quantity == "no" for filler in own):
                yield from self._happens(event, step)
            elif event.mode in ("actual", "unable"):
                yield from self._denied(event, step, known=any(not filler.new for filler in own))
            elif not event.negated:
                yield from self._attempted(event, step)
        for step in steps[:1] if event.happens else ():
            products(scene, event, step, fillers)
        for filler in (filler for filler in fillers if filler.thing in made and event.happens):
            yield from self._made_from(filler) if not made[filler.thing].rule.takes else ()
            yield from described(scene, filler, made=True)

    def _harmed(self, filler: Filler) -> Found:
        """Any return to a thing that came to harm is a little odd."""
        for thing in (each for each in (filler.thing, filler.thing.namesake) if isinstance(each, Thing)):
            for attribute, (bad, good) in _HARMS.items():
                belief = thing.beliefs.get(attribute)
                if belief and belief.value == bad and belief.since < self._scene.now:
                    yield Finding(
                        "harmed", thing, attribute, good, belief, belief.certainty, Told.MERE_MENTION
                    )

    def _happens(self, event: Event, step: Step) -> Found:
        scene, rule, patient = self._scene, step.rule, step.patient
        which_one = event.earlier and event.relative  # "the cake that she had baked"
        if which_one and patient and rule.main and (patient.beliefs or rule.moves or rule.brings_about):
            return
        told_again = (
            event.earlier
            or (event.governor or event).link in _LOOKS_BACK
            or (event.passive and not event.agents)
            or (event.ongoing and step.agent is None)  # "the tap is running"
        )
        fetches = rule.takes and not rule.makes("wearing") and self._went == (scene.now, step.agent)
        if patient and patient.gone and fetches:
            step.again = True  # "dived in and got it" gets it back
        if rule.goes:
            self._went = scene.now, step.agent
        for finding in self._check_step(scene, step):
            restated = finding.thing is patient and rule.makes(finding.attribute, finding.belief.value)
            guessed = finding.attribute == "function" and finding.belief.certainty <= Chance.FAIR
            if finding.attribute == NATURE and not is_literal(
                scene, event, step, self._entities.mentioned, finding
            ):
                continue
            if step.among_several and rule.takes and finding.kind in _OF_WHERE:
                finding = replace(finding, leeway=finding.leeway * Told.ONE_OF_SEVERAL)
            if not (told_again and restated) and not (guessed and rule.makes("power", "powered")):
                yield replace(finding, leeway=finding.leeway * Told.EARLIER) if event.earlier else finding
        if not told_again:
            yield from self.order_cues.suspicions(step)
        if patient and rule.finds and patient.acted_on and event.imperative:
            _doubt_it_is_the_same(scene, patient)
        take_step(scene, step)
        if patient and step.actor and not rule.known and patient.value("function") == "failed":
            scene.believe(patient, "function", "working", certainty=Chance.WEAK)  # it may be a way of mending
        if patient and rule.makes("consciousness", "asleep") and event.bounded:
            scene.believe(patient, "consciousness", "awake", stated=False)
        for phrase in (phrase for phrase in event.phrases if phrase.preposition == "without" and rule.goes):
            for thing in self._entities.things(phrase.mentions):
                if not thing.animate and thing.value("possession") != "held":
                    yield from lacking(scene, thing, None, Chance.PROBABLE)
        if patient:
            divides = rule.does("patient", "pieces", at_least=Chance.UNLIKELY) or not rule.makes("shape")
            results(scene, event, patient, divides)
            self._count(step)
            pieces = patient.beliefs.get("pieces")
            if pieces and pieces.value == "many" and pieces.since == scene.now and pieces.certainty >= LIKELY:
                self._entities.discourse.note_pieces(patient)
        elif step.agent and not step.agent.animate and not event.states:  # "it flew to pieces"
            results(scene, event, step.agent)

    def _attempted(self, event: Event, step: Step) -> Found:
        scene = self._scene
        if event.mode == "tried":
            if step.patient and step.rule.finds:
                yield from lacking(scene, step.patient, None, Chance.SLIGHT)
            return
        yield from self.order_cues.belated_aim(step)
        if event.mode == "purpose":  # what somebody set out to do may have been done
            for finding in findings_for(scene, step):
                if finding.kind in ("gone", "use"):
                    yield replace(finding, leeway=finding.leeway * Chance.DOUBTFUL, kind="purpose")
            take_step(scene, step, Chance.FAIR if _is_carried_out(event, step) else Chance.DOUBTFUL)

    def _count(self, step: Step) -> None:
        """Portions that leave a counted supply use it up."""
        part = step.patient
        supply = self._entities.supplies.get(part) if part else None
        left = part and (part.gone or (part.support and part.support.away))
        if left and part and part.count and supply and supply.count:
            supply.count, part.count = max(0, supply.count - part.count), None
            if not supply.count:
                supply.sole = True
                self._scene.believe(supply, "presence", "absent")
                follow(self._scene, step, supply, "presence")

    def _denied(self, event: Event, step: Step, known: bool) -> Found:
        """What it says about the world that something did not or could not happen."""
        scene, rule, thing = self._scene, step.rule, step.supply or step.patient
        habit = event.governor and scene.rules.lexicon.in_class(event.governor.lemma, "verb", "ceasing")
        if thing is None or (habit and rule.brings_about):  # who stops buying clothes still has some
            return
        main, unable = rule.main, event.mode == "unable"
        undone = State(main.attribute, main.value).opposite() if main and main.role == "patient" else None
        not_brought = rule.takes and rule.goes and not unable and thing.value("possession") != "held"
        not_reached = unable and rule.does("agent", "location", "in", "patient") and not stays_put(thing)
        for fact in rule.causes if main and undone and not unable and step.agent is None else ():
            belief = thing.beliefs.get(fact.attribute)
            if belief and belief.value == fact.value and belief.since == scene.now and not belief.told:
                scene.forget(thing, fact.attribute)  # "dropped the jar, but it did not break"
        if rule.finds or (rule.brings_about and rule.takes and not known):
            yield from lacking(scene, thing, step.destination or step.source, Chance.SURE)
        elif not_brought or (not_reached and thing.is_a("artifact") and not thing.is_a("vehicle")):
            yield from lacking(scene, thing, None, Chance.PROBABLE if not_brought else Chance.SLIGHT)
        elif step.agent is None and not event.passive and rule.needs("patient", "function", "working"):
            if thing.value("power") != "unpowered" and thing.value("function") != "failed":
                scene.believe(thing, "function", "failed", certainty=Chance.FAIR)  # "it would not start"
        elif unable and rule.makes("openness", "open"):
            self._entities.unopened = scene.now, thing
            if not thing.shut:
                scene.believe(thing, "openness", "closed", certainty=Chance.SURE)
        elif undone and undone.attribute in _LASTING and undone.attribute not in thing.beliefs:
            scene.believe(thing, undone.attribute, undone.value, certainty=Chance.STRONG)

    def _made_from(self, filler: Filler) -> Found:
        """To make mashed potatoes is to mash the potatoes that were there."""
        rules, thing = self._scene.rules, filler.thing
        alike = (t for t in self._entities.discourse.recent() if t is not thing and t.noun == thing.noun)
        stock = next(alike, None) if filler.new else thing
        for word in filler.mention.modifiers if stock and not stock.gone else ():
            if verb := verb_lemma(word, rules.lexicon.is_verb):
                found = findings_for(self._scene, Step(verb, rules.rule(verb, thing.noun), patient=stock))
                yield from (finding for finding in found if finding.attribute != NATURE)


def _is_carried_out(aim: Event, step: Step) -> bool:
    """As in "open it to take out the plate", and "left the chocolate to set"."""
    comes_about = not aim.patients and step.patient is not None
    main = aim
    while main.governor:
        main = main.governor
    return comes_about or (main.imperative and step.rule.extracts)


def _doubt_it_is_the_same(scene: Scene, thing: Thing) -> None:
    """Who is told to find a lamp, after switching one on, may be meant to find another."""
    for attribute in ("running", "openness"):
        if (belief := thing.beliefs.get(attribute)) and not belief.told:
            thing.beliefs[attribute] = replace(belief, certainty=belief.certainty * Chance.FAIR)
