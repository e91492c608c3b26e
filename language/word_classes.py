"""Small classes of words that more than one reader needs."""

from .lexicon.function_words import DETERMINERS  # noqa: F401
from .lexicon.words import word_set

PORTIONS = word_set(
    "piece bit slice lot half rest part pair bunch pile stack couple chunk sheet loaf portion"
)
"""In "a slice of bread" the thing is the bread."""
COLORS = word_set("red yellow green blue purple pink brown black white gray grey")
