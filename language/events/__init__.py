"""The one reading of text into events.

spaCy tags the words, the store's own words repair the tags, and clauses are then read left to right:
on short narrative sentences that is steadier than the small model's attachments.
"""

from collections.abc import Callable, Iterable, Iterator

from ..inflection import Words
from ..parser import parser
from .chunks import chunks_of
from .directions import with_directions
from .linking import events_of
from .records import Event, Mention, Mode, Phrase
from .sentences import split_sentences
from .tagging import Word, tagged_words
from .time import time_passes

__all__ = [
    "Event",
    "Mention",
    "Mode",
    "Phrase",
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
    tidy = (" ".join(sentence.translate(_PLAIN).split()) for sentence in sentences)
    for doc in parser().pipe(
        (text.capitalize() if text.isupper() else text for text in tidy), batch_size=128
    ):
        yield events_of(chunks_of(retag(with_directions(tagged_words(doc, words))), words), words)


def read_events(text: str, words: Words) -> list[Event]:
    """The events of a text of one or more sentences."""
    return [event for events in read_sentences(split_sentences(text), words) for event in events]
