"""The one reading of text into events.

Words are tagged, grouped into noun phrases and cut into clauses, which are read left to right: on short
sentences that is steadier than the attachments of spaCy's small model.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ..lexicon import Words
from ..parser import parser
from .chunks import chunks_of
from .descriptions import with_descriptions
from .idioms import in_plain_words
from .linking import events_of
from .multiword import Expressions, is_distance, with_measures
from .reading import Reading, mentions_in, unread_words
from .records import Event, Mention, Mode, Phrase
from .sentences import split_sentences, title_of
from .tagging import tagged_words, without_asides
from .tense import has_helper, is_present, modals_of
from .time import time_passes
from .word import Word
from .word_order import in_plain_order

if TYPE_CHECKING:
    from spacy.tokens import Doc

__all__ = [
    "Event",
    "Expressions",
    "Mention",
    "Mode",
    "Phrase",
    "Reading",
    "Word",
    "has_helper",
    "is_distance",
    "is_present",
    "mentions_in",
    "modals_of",
    "parse_sentences",
    "read_doc",
    "read_events",
    "read_sentences",
    "split_sentences",
    "time_passes",
    "title_of",
    "unread_words",
]

Retag = Callable[[list[Word]], list[Word]]

_PLAIN = str.maketrans("\u2019[]", "'  ")
"""Captions put their nouns in square brackets: "Putting [cup] behind [box]"."""


def read_doc(doc: "Doc", words: Words, retag: Retag = list) -> Reading:
    """One sentence that spaCy has tagged. `retag` may regroup its words."""
    line = retag(with_measures(tagged_words(doc, words), words))
    chunks = chunks_of(in_plain_order(without_asides(line), words), words)
    return Reading(doc.text, line, events_of(with_descriptions(chunks, words), words))


def parse_sentences(sentences: Iterable[str], words: Words, retag: Retag = list) -> Iterator[Reading]:
    tidy = (" ".join(sentence.translate(_PLAIN).split()) for sentence in sentences)
    plain = (in_plain_words(text.capitalize() if text.isupper() else text, words) for text in tidy)
    return (read_doc(doc, words, retag) for doc in parser().pipe(plain, batch_size=128))


def read_sentences(sentences: Iterable[str], words: Words, retag: Retag = list) -> Iterator[list[Event]]:
    """Each sentence's events, in the order in which they happen."""
    return (reading.events for reading in parse_sentences(sentences, words, retag))


def read_events(text: str, words: Words) -> list[Event]:
    """The events of a text of one or more sentences."""
    return [event for events in read_sentences(split_sentences(text), words) for event in events]
