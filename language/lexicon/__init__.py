"""English as any reader needs it: closed classes, inflection and WordNet.

What a content word means is in the store, which readers ask through `Words`.
"""

from .words import Words, word_set

__all__ = ["Words", "word_set"]
