"""Moved to `lexicon/wordnet_words.py`."""

from .lexicon.wordnet_words import *  # noqa: F403
