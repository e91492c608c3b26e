"""Weak signs that sentences are out of order. None of them makes a story impossible."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..world.rules import Rule
from ..world.scene import Scene, Step
from ..world.things import Thing
from ..world.tuning import Chance
from ..world.usage import in_use
from .tuning import VAGUE_CUE
from .usual_order import PLACED, stage_of

_RECALL = 12
"""How many sentences back a suspicion can reach."""
_READY = (("running", "on"), ("power", "powered"), ("openness", "open"), ("burning", "lit"))

_UNFIT = {"function": "failed", "pieces": "many", "wearing": "worn"}


class Suspicion(NamedTuple):
    kind: str
    because: int
    thing: Thing
    attribute: str
    reason: str
    """Follows "Sentence N". `{it}` stands for the thing and `{then}` for the earlier sentence."""
    share: float = 1.0
    """Of the weight that its kind has."""


class OrderCues:
    """Remembers the last sentence in which each thing was handled and used, and each job done."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._handled: dict[Thing, int] = {}
        self._used: dict[Thing, int] = {}
        self._fetched: set[Thing] = set()
        self._found: set[Thing] = set()
        """Those to which nothing has been done since they were found."""
        self._jobs: dict[str, int] = {}
        """Verbs that were done with no tool named."""
        self._done: dict[tuple[str, Thing | None], int] = {}
        self._stages: defaultdict[object, dict[int, int]] = defaultdict(dict)
        self._cleaned_up: tuple[int, Thing] | None = None
        self._dirtied = self._opened = False
        self._first_work = self._taken_out = 0

    def suspicions(self, step: Step) -> list[Suspicion]:
        """Call before the step is taken."""
        looks = (
            self._arrives_late,
            self._too_late,
            self._needless,
            self._unfit,
            self._out_of_turn,
            self._opened_late,
        )
        found = [each for look in looks if not step.again for each in look(step)] + list(self._mess(step))
        self._record(step)
        return [each for each in found if self._recalls(each.because)]

    def belated_aim(self, step: Step) -> Iterator[Suspicion]:
        """Wanting, or setting out, to do what is already done."""
        if (thing := step.patient) and not step.again:
            has_it = (step.rule.takes or step.rule.brings_about) and thing.value("possession") == "held"
            done = self._handled.get(thing, 0) if has_it else self._done.get((step.verb, thing), 0)
            if self._recalls(done):
                yield Suspicion("belated aim", done, thing, "possession", "aims at what {then} already did")

    def used_after(self, tool: Thing, sentence: int) -> bool:
        """Whether it turned out to be fetched for a later job."""
        return max(self._used.get(tool, 0), self._last_job(tool)) >= sentence

    def _recalls(self, sentence: int) -> bool:
        return max(1, self._scene.now - _RECALL) <= sentence < self._scene.now

    def _last_job(self, tool: Thing) -> int:
        return max((self._jobs.get(use, 0) for use in tool.uses), default=0)

    def _arrives_late(self, step: Step) -> Iterator[Suspicion]:
        goal, actor = step.destination or step.patient, step.actor
        enters = goal and goal.is_a("room", "area") and step.rule.does("agent", "location", "in")
        if actor and enters and not self._scene.site_of(actor).since:
            yield Suspicion(
                "arrives late", self._first_work, actor, "location", "has {it} arrive only after {then}"
            )

    def _too_late(self, step: Step) -> Iterator[Suspicion]:
        rule, thing = step.rule, step.patient
        if thing is None or thing.animate:
            return
        earlier = thing.namesake if isinstance(thing.namesake, Thing) else thing
        handled, used, anew = self._handled.get(earlier, 0), self._used.get(earlier, 0), earlier is not thing
        makes = rule.brings_about and (anew or not rule.makes("doneness"))
        fetches, readied = makes or (rule.takes and not rule.places), _readied(rule)
        only_reached = step.commanded and (rule.finds or step.source or rule.extracts or not rule.takes)
        if (thing in self._found and not makes) or (only_reached and not readied):
            return
        if fetches and handled and (makes or anew or not _was_put_down(earlier)):
            doubts = (not (makes or step.source or rule.extracts)) + (anew and earlier in self._fetched)
            reason = "gets {it} only after {then} had it"
            yield Suspicion("fetched late", handled, earlier, "possession", reason, VAGUE_CUE**doubts)
        elif anew and handled:
            yield Suspicion(
                "introduced late", handled, earlier, "presence", "introduces {it} after {then} had it"
            )
        elif readied and used and not (readied in earlier.beliefs and earlier.beliefs[readied].stated):
            yield Suspicion("readied late", used, thing, readied, "readies {it} only after {then} used it")
        elif (fetches or readied) and not used and thing.has("equipment"):
            reason = "gets {it} ready only after {then} needed it"
            yield Suspicion("tool after job", self._last_job(thing), thing, "possession", reason)

    def _needless(self, step: Step) -> Iterator[Suspicion]:
        rule, thing, actor = step.rule, step.patient, step.actor
        if thing and rule.places and thing.support and thing.holder is step.destination and not thing.plenty:
            yield Suspicion(
                "already there",
                thing.support.since,
                thing,
                "location",
                "puts {it} where {then} already had it",
            )
        if (
            actor
            and not step.commanded
            and actor.support
            and rule.does("agent", "location", "in")
            and actor.holder is (step.destination or thing)
        ):
            yield Suspicion(
                "already there", actor.support.since, actor, "location", "goes where {then} already had {it}"
            )
        if thing and rule.needs("patient", "visibility", "hidden"):
            seen = self._handled.get(thing, 0)
            yield Suspicion("sought in hand", seen, thing, "visibility", "looks for {it}, which {then} had")

    def _unfit(self, step: Step) -> Iterator[Suspicion]:
        rule, thing = step.rule, step.patient
        binned = step.destination and step.destination.is_a("waste container")
        joins = rule.makes("integrity", "intact") or rule.makes("attachment", "attached")
        tidies = binned or joins or rule.removes or rule.makes("cleanliness")
        if thing is None or thing.is_a("food") or tidies:
            return
        for attribute, value in _UNFIT.items():
            hinders = attribute != "wearing" or (rule.moves and not rule.makes("wearing", "removed"))
            if hinders and (belief := thing.beliefs.get(attribute)) and belief.value == value:
                reason = "goes on with {it} as if {then} had not happened"
                yield Suspicion("unfit", belief.since, thing, attribute, reason, belief.certainty)

    def _out_of_turn(self, step: Step) -> Iterator[Suspicion]:
        used, now = in_use(step), self._scene.now
        for thing in step.things():
            stage = stage_of(step, thing, thing in used)
            if stage is None or thing.animate or thing.is_a("place", "abstraction"):
                continue
            stages = self._stages[thing.namesake or thing]
            later = [at for other, at in stages.items() if other > stage and other != PLACED and at < now]
            if later and stage not in stages:
                first = thing.namesake if isinstance(thing.namesake, Thing) else thing
                reason = "does to {it} what usually comes before {then}"
                yield Suspicion("out of turn", min(later), first, "presence", reason)
            stages.setdefault(stage, now)

    def _opened_late(self, step: Step) -> Iterator[Suspicion]:
        opens = step.rule.makes("openness", "open")
        if opens and not self._opened and step.patient and step.patient.is_a("container"):
            reason = "opens {it} only after {then} took something out"
            yield Suspicion("opened late", self._taken_out, step.patient, "openness", reason)
        self._opened |= opens
        if step.rule.extracts and not step.source:
            self._taken_out = self._scene.now

    def _mess(self, step: Step) -> Iterator[Suspicion]:
        rule = step.rule
        may_break = rule.does("patient", "integrity", "broken", at_least=Chance.REMOTE) and (
            rule.makes("height", "down") or rule.makes("function")
        )
        dirties = (
            may_break
            or rule.makes("cleanliness", "dirty")
            or rule.does("destination", "cleanliness", "dirty")
        )
        if dirties and self._cleaned_up:
            (at, mess), self._cleaned_up = self._cleaned_up, None
            yield Suspicion(
                "mess too early", at, mess, "presence", "makes {it} only after {then} cleaned it up"
            )
        self._dirtied |= dirties
        if step.patient and step.patient.is_a("mess") and not self._dirtied and not rule.brings_about:
            self._cleaned_up = self._scene.now, step.patient

    def _record(self, step: Step) -> None:
        now, rule, used = self._scene.now, step.rule, in_use(step)
        self._done[step.verb, step.patient] = now
        for thing in step.things():
            touched = rule.handles and not _is_only_landmark(step, thing)
            if touched or thing in used or (rule.needs("patient", "presence") and thing.support):
                self._handled[thing] = now
                self._first_work = self._first_work or now
            if thing in used or thing is step.source:
                self._used[thing] = now
        if step.patient and rule.physical:
            (self._found.add if rule.finds else self._found.discard)(step.patient)
        if step.patient and (rule.takes or rule.brings_about):
            self._fetched.add(step.patient)
        for verb in (step.verb, step.verb.partition(" ")[0]) if step.agent and not step.instrument else ():
            if not any(verb in thing.uses and thing.is_a("tool", "device") for thing in step.things()):
                self._jobs[verb] = now


def _is_only_landmark(step: Step, thing: Thing) -> bool:
    """As in "walk to the lamp", "turn to the lamp" and "put it beside the lamp"."""
    if thing in (step.patient, step.supply, step.instrument, step.source):
        return False
    return step.placement not in ("in", "on") and (
        step.patient is None or step.placement == "by" or step.rule.goes
    )


def _readied(rule: Rule) -> str:
    """The attribute by which the rule makes its patient ready for use, if it does."""
    return next(
        (name for name, value in _READY if rule.makes(name, value) and rule.needs("patient", name)), ""
    )


def _was_put_down(thing: Thing) -> bool:
    placed = thing.support and thing.support.stated and thing.support.value != "held"
    return placed or thing.value("location") == "changed" or thing.value("height") == "down"
