"""Free text to typed states, from word lists and shallow patterns. No model is loaded."""

from .changes import Change, read_change
from .sentences import read_states, states_of
from .state import State

__all__ = ["Change", "State", "read_change", "read_states", "states_of"]
