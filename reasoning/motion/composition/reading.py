"""Text into events, by the shared reader."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ....core.errors import InputError, LimitError
from ....language.events import Event, Mention, grammar, read_sentences, split_sentences
from ....language.events.word import Word
from .asides import without_asides
from .definitions import definitions
from .retagging import retagged
from .rewording import plainer
from .vocabulary import Vocabulary

MAX_CHARACTERS = 1000

_CONTENT = ("noun", "adjective", "adverb", "preposition")


@dataclass
class Reading:
    """One text's events, sentence by sentence."""

    texts: list[str] = field(default_factory=list)
    """The sentences in plain words."""
    sentences: list[list[Event]] = field(default_factory=list)
    unread: list[list[str]] = field(default_factory=list)
    """Each sentence's words that no event accounts for."""
    lines: list[list[Word]] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)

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
    return " ".join(words) if grammar.PREPOSITIONS.issuperset(tail) else ""


def read(texts: Sequence[str], vocabulary: Vocabulary) -> list[Reading]:
    readings = [Reading() for _ in texts]
    for reading, text in zip(readings, texts, strict=True):
        for sentence, asides in (without_asides(plainer(each)) for each in split_sentences(text)):
            reading.texts.append(sentence)
            reading.asides += asides
    lines: list[list[Word]] = []

    def retag(line: list[Word]) -> list[Word]:
        lines.append(retagged(line, vocabulary))
        return lines[-1]

    parsed = read_sentences([text for each in readings for text in each.texts], vocabulary, retag=retag)
    for reading in readings:
        for events in islice(parsed, len(reading.texts)):
            reading.sentences.append(events)
            reading.lines.append(lines[-1])
            reading.unread.append(_unread(lines[-1], events))
    return readings


def mentions_in(mentions: Iterable[Mention]) -> Iterator[Mention]:
    for mention in mentions:
        yield mention
        yield from mentions_in(inner for phrase in mention.phrases for inner in phrase.mentions)


def all_mentions(event: Event) -> list[Mention]:
    placed = (mention for phrase in event.phrases for mention in phrase.mentions)
    return list(mentions_in((*event.agents, *event.patients, *placed)))


def _unread(line: list[Word], events: list[Event]) -> list[str]:
    said = ["of by then to back"]
    for event in events:
        mentions = all_mentions(event)
        phrases = (*event.phrases, *(phrase for mention in mentions for phrase in mention.phrases))
        said += [event.verb, event.particle, event.link, *event.states, *event.adverbs]
        said += [mention.text.lower() for mention in mentions] + [phrase.preposition for phrase in phrases]
    covered = set(re.findall(r"[\w-]+", " ".join(said)))
    harmless = definitions().adverbials - definitions().adverbs.keys()
    unread = [
        word.text
        for word in line
        if word.kind in _CONTENT and word.text not in harmless
        if not covered.issuperset(re.findall(r"[\w-]+", word.text))
    ]
    if not any(event.negated for event in events):
        unread += [word.text for word in line if word.kind == "negation" or word.text in ("or", "nor")]
    return unread if events else [word.text for word in line if word.kind in (*_CONTENT, "verb")] or ["?"]
