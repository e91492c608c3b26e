"""Small classes of words that more than one reader needs."""


def word_set(words: str) -> frozenset[str]:
    """An underscore joins the words of one entry."""
    return frozenset(word.replace("_", " ") for word in words.split())


DETERMINERS = word_set("a an the some any my your his her its our their this these those another each every")
PORTIONS = word_set(
    "piece bit slice lot half rest part pair bunch pile stack couple chunk sheet loaf portion"
)
"""In "a slice of bread" the thing is the bread."""
COLORS = word_set("red yellow green blue purple pink brown black white gray grey")
