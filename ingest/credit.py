"""How far to credit an effect that a corpus or a lexicon only suggests, by a fitted model of its clues."""

import json
import math
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..core.records import Claim
from ..core.vocabulary import implies
from ..kb.aggregation import LIKELY
from ..kb.weighing import PRIOR, expit, logit

FITTED = Path(__file__).with_name("credit.json")
"""For each data set, the weights of a logistic regression on the clues."""
SURE_ENOUGH = 0.88
"""An effect becomes likely only if it is right this often, since a wrong one costs more than a gap."""
_LEAST = 0.001

Clues = dict[str, float]


class Suggestion(NamedTuple):
    """One effect of one action, with every claim in the data set that suggests it."""

    claims: list[Claim]
    clues: Clues
    curated: float = 0.0
    """The probability that the verb's own sense gives it."""


def credited(suggestions: Iterable[Suggestion], data_set: str) -> Iterator[Claim]:
    """The data set casts one vote on each effect, never as firm as a person's who was asked about it."""
    weights = _weights()[data_set]
    for claims, clues, curated in suggestions:
        right = expit(sum(weights.get(name, 0) * value for name, value in clues.items()))
        confidence = (1.0 if curated >= LIKELY else right) * LIKELY / SURE_ENOUGH
        if PRIOR < curated < LIKELY:  # the sense's vote is among the clues, and will be counted again
            confidence = expit(logit(confidence) - logit(curated) + logit(PRIOR))
        confidence = max(math.floor(1000 * confidence) / 1000, _LEAST)
        for claim in claims:
            yield claim._replace(confidence=confidence, survey=False, contributor=data_set)


def covers(effect: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether the first effect says all that the other does."""
    return effect[:2] == other[:2] and implies(effect[1], effect[2], other[2]) and other[3] in ("", effect[3])


@cache
def _weights() -> dict[str, dict[str, float]]:
    return json.loads(FITTED.read_bytes())
