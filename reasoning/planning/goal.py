"""What a plan is to achieve."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .atoms import Literal, clash
from .operators import Way


class NotUnderstoodError(Exception):
    pass


class UnreachableError(Exception):
    pass


class NamedAction(NamedTuple):
    """A verb that the goal names, as in "sliced"."""

    way: Way
    shown_by: list[Literal]
    particular: bool
    """Those states do not show that it was done: what is cooked need not be fried."""


@dataclass
class Stage:
    literals: list[Literal] = field(default_factory=list)
    actions: list[NamedAction] = field(default_factory=list)
    waits: bool = False
    """None of it may be done before the last stage is reached."""


@dataclass
class Goal:
    stages: list[Stage] = field(default_factory=lambda: [Stage()])
    """Each holds at some time, in this order, and the last at the end."""
    forbidden: list[Literal] = field(default_factory=list)
    """What no step may bring about."""
    ordered: set[Literal] = field(default_factory=set)
    """What orders ask for. A later one may let it fade: heat it and put it on ice."""
    assumes: list[str] = field(default_factory=list)
    """How its words were taken, where the scene does not bear them out."""

    def add(
        self, literals: list[Literal], actions: list[NamedAction], is_order: bool, is_later: bool
    ) -> None:
        """An order that undoes an earlier part comes after it: "take the cup and put it in the sink"."""
        so_far = self.stages[-1].literals
        kept = [old for old in so_far if not any(clash(old, new) for new in literals)]
        if so_far and (is_later or (is_order and kept != so_far)):
            self.stages.append(Stage(kept, waits=is_later))
        self.stages[-1].literals += literals
        self.stages[-1].actions += actions
        self.ordered.update(literals if is_order else ())
