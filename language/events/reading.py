"""A sentence's words and events, and the words that no event accounts for."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .records import Event, Mention
from .word import Word

_CONTENT = ("noun", "adjective", "adverb", "preposition")


class Reading(NamedTuple):
    text: str
    words: list[Word]
    events: list[Event]
    """In the order in which they happen."""

    @property
    def unread(self) -> list[str]:
        return unread_words(self.words, self.events)


def unread_words(line: list[Word], events: list[Event]) -> list[str]:
    if not events:
        return [word.text for word in line if word.kind in (*_CONTENT, "verb")]
    said = ["of by then to back there"]
    for event in events:
        said += [event.verb, event.particle, event.link, *event.states, *event.adverbs, *event.times]
        said += [phrase.preposition for phrase in event.phrases]
        for mention in mentions_in(event):
            said += [mention.text, *mention.modifiers, *(phrase.preposition for phrase in mention.phrases)]
    covered = set(_words(" ".join(said).lower()))
    unread = [
        word.text for word in line if word.kind in _CONTENT and not covered.issuperset(_words(word.text))
    ]
    if not any(event.negated for event in events):
        unread += [word.text for word in line if word.kind == "negation"]
    return unread


def mentions_in(event: Event) -> list[Mention]:
    """Those of its roles and phrases, and those that describe them."""
    placed = (mention for phrase in event.phrases for mention in phrase.mentions)
    return list(_with_nested((*event.agents, *event.patients, *placed)))


def _with_nested(mentions: Iterable[Mention]) -> Iterator[Mention]:
    for mention in mentions:
        yield mention
        yield from _with_nested(inner for phrase in mention.phrases for inner in phrase.mentions)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)
