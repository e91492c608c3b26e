"""Findings and suspicions as the user sees them: each with its two sentences, its words and its chance."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..world.feasibility import NATURE
from ..world.obstacles import BLOCKING, found_clause, found_words, need_words
from ..world.scene import Finding, value_words
from .order_cues import OrderCues, Suspicion
from .reliability import Reliability
from .tuning import CUE_WEIGHTS, LATER_JOB, NAMING_BONUS, NOTICEABLE, SUREST, Told

Pair = tuple[int, int]
"""An earlier sentence's number and a later one's."""


@dataclass(frozen=True)
class Conflict:
    sentence: int
    because: int
    """The earlier sentence; the same one if the sentence conflicts with itself or with the thing's nature."""
    entity: str
    attribute: str
    needs: str
    """Empty, as `found` is, if no state is known to explain the conflict."""
    found: str
    text: str
    probability: float
    kind: str
    basis: str = "simulator"

    @property
    def of_order(self) -> bool:
        """Whether it only says that things usually go in another order."""
        return not self.needs or self.kind == "typical"

    @property
    def pair(self) -> Pair:
        return self.because, self.sentence


def graded(
    found: Iterable[tuple[int, Finding | Suspicion]], order_cues: OrderCues, reliability: Reliability
) -> Iterator[Conflict]:
    """One for each pair of sentences and thing. `found` has the number of the sentence being read."""
    best: dict[tuple[int, int, str], Conflict] = {}
    for number, each in found:
        if isinstance(each, Finding):
            conflict = explained(number, each, reliability.of(number, each))
        else:
            conflict = _hunch(number, each, order_cues)
        key = number, conflict.because, conflict.entity
        if conflict.probability >= NOTICEABLE:
            rivals = conflict, best.get(key, conflict)
            best[key] = replace(max(rivals, key=_rank), probability=max(each.probability for each in rivals))
    yield from best.values()


def explained(number: int, finding: Finding, trust: float = 1.0) -> Conflict:
    belief, thing = finding.belief, finding.thing
    because = belief.since or number
    which = "the same sentence" if because == number else f"sentence {because}"
    if finding.kind == "nature" or not belief.since:
        reason = found_clause(finding) + " by nature" * (finding.kind == "nature")
    elif belief.cause:
        reason = f"{which} {'already ' * (finding.kind == 'redundant')}{belief.cause}"
    elif not belief.stated or belief.told:
        reason = f"{which} {'says' if belief.told else 'implies'} that {found_clause(finding)}"
    elif thing.kinds and belief.value != "absent":
        reason = f"{which} left {thing.pronoun} {found_words(finding)}"
    else:
        reason = f"after {which} {found_clause(finding)}"
    note = f" ({finding.note})" if finding.note else ""
    text = f"Sentence {number} needs {need_words(finding)}{note}, but {reason}."
    within = belief.since == number and not (belief.told and not belief.cause)
    chance = finding.strength * finding.leeway * (Told.WITHIN_SENTENCE if within else 1)
    return Conflict(
        *(number, because, thing.label, finding.attribute),
        needs=value_words(finding.needs, finding.place),
        found=value_words(belief.value, belief.place),
        text=f"Sentence {number} cannot happen: {finding.note}." if finding.attribute == NATURE else text,
        probability=round(min(SUREST, chance) * trust, 3),
        kind=finding.kind,
    )


def _hunch(number: int, suspicion: Suspicion, order_cues: OrderCues) -> Conflict:
    kind, because, thing, attribute, reason, share = suspicion
    weight = CUE_WEIGHTS[kind] * share
    if kind == "tool after job" and order_cues.used_after(thing, number):
        weight *= LATER_JOB
    text = f"Sentence {number} {reason.format(it=thing.words, then=f'sentence {because}')}."
    return Conflict(number, because, thing.label, attribute, "", "", text, round(weight, 3), kind)


def _rank(conflict: Conflict) -> tuple[bool, bool, float]:
    """Of several faults in one thing, a named harm says more than a hunch, and "gone" or "broken" most."""
    surely_gone = conflict.kind == "gone" and conflict.probability >= SUREST
    return (
        conflict.probability > BLOCKING,
        conflict.probability > BLOCKING or conflict.found in ("absent", "failed", "unpowered"),
        conflict.probability
        + NAMING_BONUS["failed"] * (conflict.attribute == "function")
        + NAMING_BONUS["gone"] * surely_gone,
    )
