"""The few numbers that turn the things' properties into a feasibility."""

import math
from typing import NamedTuple


class Tuning(NamedTuple):
    hardness: float
    size: float
    mass: float
    strength: float
    """For each measure, the logarithm of the ratio at which a comparison holds with probability 0.73."""
    sharpness: float
    leeway: float
    """The slope and the offset, in log odds, from "a usual one meets the need" to "it can be done"."""
    false_alarms: float
    misses: float
    """How often people disagree with the rules, either way, about who can do what."""

    def possible(self, met: float) -> float:
        """What four in ten call flexible can probably be bent; what one in ten does cannot."""
        if not 0 < met < 1:
            return met
        return 1 / (1 + math.exp(-self.sharpness * math.log(met / (1 - met)) - self.leeway))

    def with_agent(self, feasibility: float) -> float:
        """Draws a verdict on a named agent toward one half, which it never crosses."""
        doubt = self.false_alarms if feasibility < 0.5 else self.misses
        return 0.5 + (feasibility - 0.5) * (1 - 2 * min(doubt, 0.45))


TUNING = Tuning(0.25, 0.35, 0.7, 0.7, 1.3, 0.7, false_alarms=0.04, misses=0.14)
