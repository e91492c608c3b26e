"""Moved to `lexicon/conjugation.py`."""

from .lexicon.conjugation import *  # noqa: F403
