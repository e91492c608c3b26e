"""The one reading of text into events.

spaCy tags the words, the store's own words repair the tags, and clauses are then read left to right:
on short narrative sentences that is steadier than the small model's attachments.
"""

from collections.abc import Callable, Iterable, Iterator

from ..inflection import Words
from ..parser import parser
from .chunks import chunks_of
from .directions import with_directions
from .idioms import in_plain_words
from .linking import events_of
from .multiword import Expressions, is_distance, with_measures
from .records import Event, Mention, Mode, Phrase
from .sentences import split_sentences
from .tagging import Word, tagged_words
from .tense import has_helper, is_present, modals_of
from .time import time_passes
from .word_order import in_plain_order

__all__ = [
    "Event",
    "Expressions",
    "Mention",
    "Mode",
    "Phrase",
    "Word",
    "has_helper",
    "is_distance",
    "is_present",
    "modals_of",
    "read_events",
    "read_sentences",
    "split_sentences",
    "time_passes",
]

_PLAIN = str.maketrans("\u2019[]", "'  ")
"""Captions put their nouns in square brackets: "Putting [cup] behind [box]"."""


def read_sentences(
    sentences: Iterable[str],
    words: Words,
    retag: Callable[[list[Word]], list[Word]] = list,
) -> Iterator[list[Event]]:
    """Each sentence's events, in the order in which they happen. `retag` may correct the word classes."""
    tidy = (in_plain_words(" ".join(sentence.translate(_PLAIN).split()), words) for sentence in sentences)
    for doc in parser().pipe(
        (text.capitalize() if text.isupper() else text for text in tidy), batch_size=128
    ):
        line = retag(with_measures(with_directions(tagged_words(doc, words)), words))
        yield events_of(chunks_of(in_plain_order(line, words), words), words)


def read_events(text: str, words: Words) -> list[Event]:
    """The events of a text of one or more sentences."""
    return [event for events in read_sentences(split_sentences(text), words) for event in events]
