"""What counts against an action that cannot be done to its object."""

import math
from collections.abc import Callable
from functools import lru_cache

from ...knowledge import Knowledge
from ...rules import judge
from ...things import describe

_LEAST = 0.01
"""No rule is surer than this, and the result was seen, after all."""


def feasibility_costs(kb: Knowledge) -> Callable[[str, str], float]:
    """For a verb and noun, minus the log of a low feasibility, else 0. Use through `kb.derived`."""

    @lru_cache(1 << 16)
    def cost(verb: str, noun: str) -> float:
        outcome = judge(kb, verb, {"patient": describe(kb.lexicon, noun)}) if noun else None
        return (
            0.0 if outcome is None or outcome.feasible else -math.log(max(outcome.feasibility or 0, _LEAST))
        )

    return cost
