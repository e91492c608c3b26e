"""Text to typed states, by the store's words and shallow patterns. No model is loaded."""

from .changes import Change, read_change
from .names import StateNames
from .sentences import read_states, states_of
from .state import State
from .stated import stated_states

__all__ = ["Change", "State", "StateNames", "read_change", "read_states", "stated_states", "states_of"]
