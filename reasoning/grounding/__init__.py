"""Binding the roles of a sentence to the tracks of a clip (Gao, chapter 4)."""

from .binding import Binding, Grounding, Method, ground, ground_clip
from .examples import GroundedClip
from .learning import LearnedGrounding, learn_grounding

__all__ = [
    "Binding",
    "GroundedClip",
    "Grounding",
    "LearnedGrounding",
    "Method",
    "ground",
    "ground_clip",
    "learn_grounding",
]
