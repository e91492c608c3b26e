"""Which pairs are most worth a question: their frequency, times how little the store knows of them."""

import heapq
from dataclasses import dataclass

from ...kb.effects import Effects, effects
from ...kb.knowledge import Knowledge
from .pairs import PairCounts

ENOUGH_WORKERS = 5
UNCERTAINTY_POWER = 2
"""Answers add next to nothing where Ensue is fairly sure, however frequent the pair."""
GUESS_DISCOUNT = 0.5
"""A verb with no sense borrows the effects of similar actions, which may be the wrong ones."""


@dataclass(frozen=True)
class Gap:
    verb: str
    noun: str
    count: int
    uncertainty: float
    """From 0 (not worth asking) to 1 (nothing is known)."""
    known: str
    """What Ensue's answer rests on now, in words."""
    example: str
    """The first sentence of the corpus that names the pair."""


def largest_gaps(kb: Knowledge, found: PairCounts, limit: int) -> list[Gap]:
    best: list[tuple[float, int, Gap]] = []
    with kb.store.snapshot():
        for rank, (pair, count) in enumerate(found.counts.most_common()):
            if len(best) == limit and count <= best[0][0]:  # no rarer pair can get in
                break
            doubt, known = uncertainty(kb, *pair)
            if doubt:
                entry = (
                    count * doubt**UNCERTAINTY_POWER,
                    -rank,
                    Gap(*pair, count, doubt, known, found.examples[pair]),
                )
                (heapq.heappush if len(best) < limit else heapq.heappushpop)(best, entry)
    return [gap for *_, gap in sorted(best, reverse=True)]


def uncertainty(kb: Knowledge, verb: str, noun: str) -> tuple[float, str]:
    """The chance that even the likeliest answer is wrong, less a share for each worker who has answered."""
    names = kb.lexicon.names(noun)
    workers = len({c.contributor for name in names for c in kb.store.claims(verb, name) if c.survey})
    # What using a knife does is said by the verb that follows.
    if workers >= ENOUGH_WORKERS or kb.lexicon.in_class(verb, "verb", "instrumental"):
        return 0.0, ""
    found = effects(kb, f"{verb} the {noun}", quotes=0)
    if found.physical is False and kb.lexicon.is_verb(verb) and not workers:
        return 0.0, ""
    impossible = 0.0 if found.feasibility is None else 1 - found.feasibility
    sure = max((impossible, *(effect.probability for effect in found.effects)))
    if found.basis != "stated" and kb.lexicon.sense(verb, noun) is None:
        sure *= GUESS_DISCOUNT
    return round((1 - sure) * (1 - workers / ENOUGH_WORKERS), 4), _grounds(found, workers)


def _grounds(found: Effects, workers: int) -> str:
    if workers:
        return f"{workers} of {ENOUGH_WORKERS} answers"
    if found.basis != "inferred":
        return "nothing" if found.basis == "unknown" else "stated"
    origin = f" from {', '.join(found.inferred_from[:2])}" * bool(found.inferred_from)
    return f"{'guessed' if found.guess else 'inferred'}{origin}"
