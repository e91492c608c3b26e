"""Recognising the effects of actions in photos (Gao, chapter 5)."""

from .finding import Found, FoundPhoto, find
from .learning import LearnedPhotos, learn_photos
from .phrases import search_queries
from .seeing import Seen, SeenAction, see, see_many

__all__ = [
    "Found",
    "FoundPhoto",
    "LearnedPhotos",
    "Seen",
    "SeenAction",
    "find",
    "learn_photos",
    "search_queries",
    "see",
    "see_many",
]
