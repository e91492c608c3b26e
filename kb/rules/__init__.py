"""Rules that make an action's effects, and whether it can be done, depend on the things involved."""

from .judging import judge, surroundings
from .outcome import Outcome, Reason
from .participants import participants_of

__all__ = ["Outcome", "Reason", "judge", "participants_of", "surroundings"]
