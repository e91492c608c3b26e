"""Plans from a described scene to a goal, and the store's verbs as a PDDL domain."""

from .export import export_pddl
from .planning import Plan, plan

__all__ = ["Plan", "export_pddl", "plan"]
