"""Rules that make an action's effects, and whether it can be done, depend on the things involved."""

from ..action_facts import IMPOSSIBLE
from .judging import judge, surroundings
from .outcome import Outcome, Reason
from .participants import participants_of

__all__ = ["IMPOSSIBLE", "Outcome", "Reason", "judge", "participants_of", "surroundings"]
