"""What the rules make of one action."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...core.records import Fact

State = tuple[str, str, str, str]
"""A role, an attribute, its value and a place."""


class Reason(NamedTuple):
    rule: str
    because: tuple[str, ...]
    """What the rule found of the things: "ice: melts (0.97)"."""


class Outcome(NamedTuple):
    facts: Sequence[Fact]
    """The action's facts after the rules. If it cannot be done, no effect among them is likely."""
    if_done: Sequence[Fact]
    """The same, supposing that it is done all the same."""
    feasibility: float | None
    """None if nothing is known of the things."""
    obstacle: str = ""
    """Why it cannot be done; empty if it probably can."""
    obstacle_roles: frozenset[str] = frozenset()
    """The roles that the unmet need is about."""
    obstacle_reason: Reason | None = None
    reasons: Mapping[State, Reason] = {}
    """For each effect that a rule made or changed. The key is `fact[3:7]`."""
    remark: str = ""
    """Says so if a noun was taken in another sense, since it could not be done with the usual one."""

    @property
    def feasible(self) -> bool:
        """True also when nothing is known against it."""
        return not self.obstacle
