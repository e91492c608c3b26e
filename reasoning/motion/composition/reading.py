"""Text into events, by the one front end, with the words that no event accounts for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice

from ....core.errors import InputError, LimitError
from ....language.events import Event, Mention, Word, read_sentences, split_sentences
from ....language.lexicon.inflection import singular
from ....language.lexicon.prepositions import PREPOSITIONS
from .vocabulary import Vocabulary

MAX_CHARACTERS = 1000

_CONTENT = ("noun", "adjective", "adverb", "preposition")


@dataclass
class Reading:
    """One text's events, sentence by sentence."""

    texts: list[str] = field(default_factory=list)
    sentences: list[list[Event]] = field(default_factory=list)
    unread: list[list[str]] = field(default_factory=list)
    """Each sentence's words that no event accounts for."""
    lines: list[list[Word]] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    """Phrases of time: "for an hour"."""

    @property
    def words(self) -> set[str]:
        """The content words, as lemmas."""
        tokens = (w.token for line in self.lines for w in line if w.kind in ("noun", "verb", "adjective"))
        return {token.lemma_.lower() for token in tokens if token.pos_ != "AUX"} - {"be"}


def check_text(text: str, what: str = "sentence") -> None:
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"a {what} may have {MAX_CHARACTERS:,} characters")
    if not any(map(str.isalnum, text)):
        raise InputError(f"the {what} is empty; give one such as 'The dog approached the chair'")


def bare_verb(text: str) -> str:
    """The text if it is only a verb, with its particles: "creep up on"."""
    _, *tail = words = text.lower().replace("_", " ").strip(" .").split()
    return " ".join(words) if PREPOSITIONS.issuperset(tail) else ""


def read(texts: Sequence[str], vocabulary: Vocabulary) -> list[Reading]:
    readings = [Reading(split_sentences(text)) for text in texts]
    lines: list[list[Word]] = []

    def joined(line: list[Word]) -> list[Word]:
        lines.append(vocabulary.expressions(line))
        return lines[-1]

    parsed = read_sentences([text for each in readings for text in each.texts], vocabulary, joined)
    for reading in readings:
        for events in islice(parsed, len(reading.texts)):
            unread, asides = _left_over(lines[-1], events, vocabulary)
            reading.sentences.append(events)
            reading.lines.append(lines[-1])
            reading.unread.append(unread)
            reading.asides += asides
    return readings


def mentions_in(mentions: Iterable[Mention]) -> Iterator[Mention]:
    for mention in mentions:
        yield mention
        yield from mentions_in(inner for phrase in mention.phrases for inner in phrase.mentions)


def all_mentions(event: Event) -> list[Mention]:
    placed = (mention for phrase in event.phrases for mention in phrase.mentions)
    return list(mentions_in((*event.agents, *event.patients, *placed)))


def _is_aside(run: list[Word], line: list[Word], vocabulary: Vocabulary) -> bool:
    """A time: "for an hour", or an opening "after lunch"."""
    opens = line[0].text in ("before", "after") and run[0] in line[1:3]
    return opens or any(vocabulary.is_time(singular(word.text)) for word in run)


def _left_over(line: list[Word], events: list[Event], vocabulary: Vocabulary) -> tuple[list[str], list[str]]:
    """The unread words, and the phrases of time. "Did not run for an hour" is not true without its time."""
    if not events:
        return [word.text for word in line if word.kind in (*_CONTENT, "verb")] or ["?"], []
    said = ["of by then to back"]
    for event in events:
        mentions = all_mentions(event)
        phrases = (*event.phrases, *(phrase for mention in mentions for phrase in mention.phrases))
        said += [event.verb, event.particle, event.link, *event.states, *event.adverbs]
        said += [mention.text.lower() for mention in mentions] + [phrase.preposition for phrase in phrases]
    covered, defined = set(re.findall(r"[\w-]+", " ".join(said))), vocabulary.defined
    denied = any(event.negated for event in events)

    def is_read(word: Word) -> bool:
        harmless = word.text in defined.adverbials and word.text not in defined.adverbs
        return harmless or covered.issuperset(re.findall(r"[\w-]+", word.text))

    unread, asides = [], []
    for is_covered, run in groupby((word for word in line if word.kind in (*_CONTENT, "number")), is_read):
        words = [] if is_covered else list(run)
        if words and not denied and _is_aside(words, line, vocabulary):
            asides.append(" ".join(word.text for word in words))
        else:
            unread += [word.text for word in words if word.kind != "number"]
    if not denied:
        unread += [word.text for word in line if word.kind == "negation" or word.text in ("or", "nor")]
    return unread, asides
