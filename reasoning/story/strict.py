"""Strict mode: a plan must say every step, so nothing that a storyteller may skip is excused."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..world.obstacles import BLOCKING, findings_for
from ..world.scene import Finding, Scene, Step
from ..world.sites import stays_put
from ..world.things import Belief, Thing
from ..world.tuning import Chance
from .conflicts import Conflict, explained
from .tuning import SUREST
from .verdict import Suspect, Verdict

MAX_SUGGESTIONS = 20
"""For one text. Each is a search."""

_MISREAD = ("misplaced", "nature", "redundant", "typical", "implied tool", "stowed")
"""Findings whose leeway is for another name or a needless step, and not for a missing one."""

Suggest = Callable[[Scene, Step, list[Finding]], list[str]]


@dataclass(frozen=True)
class MissingSteps:
    before: int
    """The sentence that needs them."""
    steps: list[str]


class StrictCheck:
    """A `check_step` for `simulate`. It leaves the simulation as it is, and notes each missing step."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest, self._searches = suggest, Counter[Scene]()
        self._found: defaultdict[Scene, dict[tuple[int, str, str], Conflict]] = defaultdict(dict)
        self.missing: defaultdict[Scene, list[MissingSteps]] = defaultdict(list)

    def __call__(self, scene: Scene, step: Step) -> list[Finding]:
        findings, found = findings_for(scene, step), self._found[scene]
        new = {_key(c): (c, finding) for c, finding in _missing(scene, step, findings) if _key(c) not in found}
        found.update((key, conflict) for key, (conflict, _) in new.items())
        sure = [finding for conflict, finding in new.values() if conflict.probability > BLOCKING]
        if sure and self._searches[scene] < MAX_SUGGESTIONS:
            self._searches[scene] += 1
            if steps := self._suggest(scene, step, sure):
                self.missing[scene].append(MissingSteps(scene.now, steps))
        return findings

    def verdict(self, scene: Scene, lenient: Verdict) -> Verdict:
        """The usual verdict, with the missing steps among its conflicts."""
        found = self._found[scene]
        sure = {key: each for key, each in found.items() if each.probability > BLOCKING}
        conflicts = list(({_key(each): each for each in lenient.conflicts} | sure).values())
        doubts = {_key(each): each for each in lenient.suspicions} | found
        suspicions = [each for key, each in doubts.items() if key not in sure]
        if not sure:
            return replace(lenient, suspicions=suspicions)
        conflicts.sort(key=lambda each: each.sentence)
        anomaly = max(lenient.anomaly, *(each.probability for each in sure.values()))
        first = Suspect(conflicts[0].sentence, conflicts[0].because)
        return Verdict(False, anomaly, first, conflicts, suspicions)


def _key(conflict: Conflict) -> tuple[int, str, str]:
    return conflict.sentence, conflict.entity, conflict.attribute


def _missing(scene: Scene, step: Step, findings: list[Finding]) -> Iterator[tuple[Conflict, Finding]]:
    for finding in findings:
        if finding.strength * (finding.leeway if finding.kind in _MISREAD else 1) > BLOCKING:
            conflict = explained(scene.now, finding)
            yield replace(conflict, probability=round(min(SUREST, finding.strength), 3)), finding
    if step.actor is None:
        return
    for thing in _never_opened(step):
        finding = Finding("missing step", thing, "openness", "open", Belief("closed"), Chance.EVEN)
        yield _unmet(scene, finding, f"{thing.words} to be open, but no step has opened it"), finding
    if (thing := step.patient) and _must_be_in_hand(step, thing) and not _may_be_in_hand(scene, step, thing):
        lies = thing.support or Belief("released")
        finding = Finding("missing step", thing, "possession", "held", lies, Chance.SURE, place=step.actor)
        since = f" since sentence {lies.since}" if thing.handler and 0 < lies.since < scene.now else ""
        words = f"{thing.words} to be in hand, but no step has picked {thing.pronoun} up{since}"
        yield _unmet(scene, finding, words), finding


def _unmet(scene: Scene, finding: Finding, words: str) -> Conflict:
    text = f"Sentence {scene.now} needs {words}."
    return replace(explained(scene.now, finding), text=text, probability=finding.strength)


def _never_opened(step: Step) -> Iterator[Thing]:
    """What is usually closed, and is reached into although the text has not said how it stands."""
    rule, lies = step.rule, step.patient.support if step.patient else None
    origin = step.source or (lies.place if lies and lies.value == "in" else None)
    crossed = rule.takes and origin, rule.places and step.placement == "in" and step.destination
    for thing in dict.fromkeys(each for each in crossed if each):
        built_in = thing.is_a("closable container") and thing.is_a("furniture", "appliance", "fixture")
        if built_in and "openness" not in thing.beliefs and not thing.is_a("waste container"):
            yield thing


def _must_be_in_hand(step: Step, thing: Thing) -> bool:
    """To move or bring a thing includes picking it up; to put or give it does not."""
    rule = step.rule
    lets_go = rule.needs("patient", "possession", "held") and (rule.places or rule.releases or rule.gives)
    loose = not (stays_put(thing) or thing.animate or thing.is_a("abstraction", "place", "liquid"))
    return lets_go and loose and not rule.takes and not step.source


def _may_be_in_hand(scene: Scene, step: Step, thing: Thing) -> bool:
    actor = step.actor
    assert actor
    if any(each and each.within(actor) for each in (thing, step.supply, thing.whole)):
        return True
    return any(_may_be_called(scene, held, thing) for held in actor.contents)


def _may_be_called(scene: Scene, held: Thing, named: Thing) -> bool:
    """Whether the thing in hand can be what a step names otherwise, as "the cup" for a mug."""
    if set(held.noun.split()) & set(named.noun.split()):
        return True
    if named.handler:
        return False
    if not (held.is_a("thing") and named.is_a("thing")):
        return True
    lexicon = scene.rules.lexicon
    return not set(lexicon.kinds(held.noun)[:2]).isdisjoint(lexicon.kinds(named.noun)[:2])
