"""The few numbers that turn the things' properties into a feasibility."""

import math
from collections.abc import Mapping
from typing import NamedTuple


class Tuning(NamedTuple):
    softness: Mapping[str, float]
    """For each measure, the logarithm of the ratio at which a comparison holds with probability 0.73."""
    sharpness: float
    leeway: float
    """The slope and the offset, in log odds, from "a usual one meets the need" to "it can be done"."""
    usual: float
    """The feasibility of an action that no rule objects to."""

    def possible(self, met: float) -> float:
        """What four in ten call flexible can probably be bent; what one in ten does cannot."""
        if not 0 < met < 1:
            return met
        return 1 / (1 + math.exp(-self.sharpness * math.log(met / (1 - met)) - self.leeway))


TUNING = Tuning({"hardness": 0.25, "size": 0.35, "mass": 0.7, "strength": 0.7}, 1.3, 0.7, 0.98)
