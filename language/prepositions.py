"""Moved to `lexicon/prepositions.py`."""

from .lexicon.prepositions import *  # noqa: F403
