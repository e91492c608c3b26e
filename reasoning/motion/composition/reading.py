"""A text's sentences, as the one front end reads them."""

from collections.abc import Sequence
from itertools import islice

from ....core.errors import InputError, LimitError
from ....language.events import Reading, parse_sentences, split_sentences
from ....language.lexicon.prepositions import PREPOSITIONS
from .vocabulary import Vocabulary

MAX_CHARACTERS = 1000

Text = list[Reading]


def check_text(text: str, what: str = "sentence") -> None:
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"a {what} may have {MAX_CHARACTERS:,} characters")
    if not any(map(str.isalnum, text)):
        raise InputError(f"the {what} is empty; give one such as 'The dog approached the chair'")


def bare_verb(text: str) -> str:
    """The text if it is only a verb, with its particles: "creep up on"."""
    _, *tail = words = text.lower().replace("_", " ").strip(" .").split()
    return " ".join(words) if PREPOSITIONS.issuperset(tail) else ""


def read(texts: Sequence[str], vocabulary: Vocabulary) -> list[Text]:
    split = list(map(split_sentences, texts))
    parsed = parse_sentences(
        [each for text in split for each in text], vocabulary.reading_words, vocabulary.expressions
    )
    return [list(islice(parsed, len(sentences))) for sentences in split]
