"""Strict mode: a plan must say every step, so nothing that a storyteller may skip is excused."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..world.obstacles import BLOCKING, findings_for
from ..world.scene import Finding, Scene, Step
from ..world.things import Belief, Thing
from ..world.tuning import Chance, Leeway
from .conflicts import Conflict, explained
from .doors import Doors, never_opened
from .hands import Hands
from .tuning import SUREST
from .verdict import Suspect, Verdict

MAX_SUGGESTIONS = 20
"""For one text. Each is a search."""

_MISSING = "missing step"
_NO_OMISSION = ("nature", "redundant", "typical", "implied tool", "stowed", "taken for granted")
"""Findings whose leeway is for a needless step or a guess, and not for a missing step."""

Suggest = Callable[[Scene, Step, list[Finding]], list[str]]
Key = tuple[int, str, str]


@dataclass(frozen=True)
class MissingSteps:
    before: int
    """The sentence that needs them."""
    steps: list[str]


class StrictCheck:
    """A `check_step` for `simulate`. It leaves the simulation as it is, and keeps the omissions apart."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest
        self._omissions: dict[Scene, Omissions] = {}

    def __call__(self, scene: Scene, step: Step) -> list[Finding]:
        findings = findings_for(scene, step)
        self.of(scene).note(step, findings)
        return findings

    def of(self, scene: Scene) -> "Omissions":
        if scene not in self._omissions:
            self._omissions[scene] = Omissions(scene, self._suggest)
        return self._omissions[scene]


class Omissions:
    """Those of one plan."""

    def __init__(self, scene: Scene, suggest: Suggest) -> None:
        self.missing_steps: list[MissingSteps] = []
        self._scene, self._suggest, self._searches = scene, suggest, 0
        self._hands = Hands(scene)
        self._found: dict[Key, Conflict] = {}
        self._unopened: dict[Key, Thing] = {}
        self._shut: dict[Key, Thing] = {}
        """What an earlier step closed, where a later one reaches into it."""
        self._doors = Doors()

    def note(self, step: Step, findings: list[Finding]) -> None:
        """Call it just before the step is taken."""
        unmet = []
        for conflict, finding in self._unmet(step, findings):
            if (key := _key(conflict)) not in self._found:
                self._found[key] = conflict
                unmet.append(finding)
                if conflict.probability <= BLOCKING:
                    self._unopened[key] = finding.thing
                elif finding.kind == "access" and not finding.belief.told:
                    self._shut[key] = finding.thing
        if unmet and self._searches < MAX_SUGGESTIONS:
            self._searches += 1
            if steps := self._suggest(self._scene, step, unmet):
                self.missing_steps.append(MissingSteps(self._scene.now, steps))
        self._hands.note(step)
        self._doors.note(self._scene.now, step)

    def verdict(self, lenient: Verdict) -> Verdict:
        """The usual verdict, with the omissions among its conflicts."""
        found = (
            self._found
            | {
                key: replace(self._found[key], probability=Chance.SURE)
                for key, thing in self._unopened.items()
                if self._doors.is_owed(thing, key[0])
            }
            | {
                key: replace(self._found[key], probability=Chance.EVEN)
                for key, thing in self._shut.items()
                if self._doors.is_included(thing, key[0])
            }
        )
        sure = {key: each for key, each in found.items() if each.probability > BLOCKING}
        doubts = {_key(each): each for each in lenient.suspicions} | found
        suspicions = [each for key, each in doubts.items() if key not in sure]
        if not sure:
            return replace(lenient, suspicions=suspicions)
        others = (each for each in lenient.conflicts if _key(each) not in sure)
        conflicts = sorted((*others, *sure.values()), key=lambda each: each.sentence)
        anomaly = max(lenient.anomaly, *(each.probability for each in sure.values()))
        first = Suspect(conflicts[0].sentence, conflicts[0].because)
        return Verdict(False, anomaly, first, conflicts, suspicions)

    def _unmet(self, step: Step, findings: list[Finding]) -> Iterator[tuple[Conflict, Finding]]:
        now = self._scene.now
        for finding in findings:
            if finding.strength > BLOCKING and _is_omission(finding, step, now):
                chance = round(min(SUREST, finding.strength), 3)
                yield replace(explained(now, finding), probability=chance), finding
        if (thing := step.patient) and self._hands.lack(step):
            lies = thing.support if thing.holder is not step.actor else None
            found = lies or Belief("released")
            finding = Finding(_MISSING, thing, "possession", "held", found, Chance.SURE, place=step.actor)
            since = f" since sentence {lies.since}" if lies and thing.handler and lies.since < now else ""
            words = f"{thing.words} to be in hand, but no step has picked {thing.pronoun} up{since}"
            yield _worded(now, finding, words), finding
        for thing in never_opened(step) if step.actor else ():
            finding = Finding(_MISSING, thing, "openness", "open", Belief("closed"), Chance.EVEN)
            yield _worded(now, finding, f"{thing.words} to be open, but no step has opened it"), finding


def _is_omission(finding: Finding, step: Step, now: int) -> bool:
    """Else it is left to the plain check."""
    if step.among_several and finding.thing not in (step.source, step.destination):
        return False  # it may be another of them
    if finding.kind == "misplaced":
        return finding.leeway >= Leeway.WRONG_SOURCE
    if finding.kind == "elsewhere":  # "turn round" and "cross the room" leave nothing behind
        here = step.actor.site.place if step.actor and step.actor.site else None
        return here is not None and (here.noun != "room" or bool(here.modifiers))
    if finding.kind == "access" and finding.thing.is_a("furniture", "appliance"):
        # "Shut the door, wait and take it out" is one step, and "step back from the fridge" reaches nothing.
        within_a_step = finding.belief.since == now and not finding.belief.told
        walks = step.rule.goes and not step.rule.takes
        return not (within_a_step or walks or step.patient in (None, step.agent))
    return finding.kind not in _NO_OMISSION


def _key(conflict: Conflict) -> Key:
    return conflict.sentence, conflict.entity, conflict.attribute


def _worded(number: int, finding: Finding, words: str) -> Conflict:
    text = f"Sentence {number} needs {words}."
    return replace(explained(number, finding), text=text, probability=finding.strength)
