"""Moved to `lexicon/inflection.py`."""

from .lexicon.inflection import *  # noqa: F403
from .lexicon.words import Words  # noqa: F401
