"""Moved to `lexicon/wordnet_verbs.py`."""

from .lexicon.wordnet_verbs import *  # noqa: F403
