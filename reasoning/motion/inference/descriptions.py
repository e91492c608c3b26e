"""What a photo's caption says: its things, what they do, and how they stand to each other."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ....language.events import Event, Mention, Phrase, mentions_in
from ....language.events.chunks import Chunk, chunks_of
from ..composition.reading import Text
from ..composition.vocabulary import Vocabulary

_NOBODY = ("nobody", "no one", "noone", "nothing")
_LINKING = ("be",)


class Link(NamedTuple):
    """A phrase, with the things of which it may be said. "Wearing a hat" is the link "in" a hat."""

    bearers: list[Mention]
    preposition: str
    landmark: Mention


@dataclass
class Description:
    things: list[Mention] = field(default_factory=list)
    acts: list[Event] = field(default_factory=list)
    statements: list[Event] = field(default_factory=list)
    """Clauses with "be"."""
    links: list[Link] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    words: set[str] = field(default_factory=set)
    """As written and as lemmas."""

    @property
    def denies(self) -> bool:
        """Whether it says that something is not there, or is not being done."""
        events = (*self.acts, *self.statements)
        subjects = (
            each
            for event in events
            for each in (event.passive and event.patients) or event.agents or event.patients
        )
        return any(event.negated for event in events) or any(map(is_absent, subjects))

    def doers(self, event: Event) -> list[Mention]:
        """Its subjects or, for a phrase or participle that has none, the caption's own."""
        return event.agents or self.things[: not event.passive]


def is_absent(thing: Mention) -> bool:
    return "no" in (thing.determiner, thing.quantity) or thing.noun in _NOBODY


def description_of(text: Text, vocabulary: Vocabulary) -> Description:
    found = Description()
    for sentence in text:
        if sentence.events:
            found.unread += sentence.unread
        else:
            _add_verbless(found, chunks_of(sentence.words, vocabulary.reading_words))
        found.words |= {form for word in sentence.words for form in (word.text, word.token.lemma_.lower())}
        for event in sentence.events:
            found.things += [each for each in mentions_in(event) if each not in found.things]
            subjects = [*event.agents, *event.patients]
            held = vocabulary.features(event.verb, "verb", "caption link") if event.happens else ()
            found.links += [Link(event.agents, word, each) for word in held for each in event.patients]
            (found.statements if event.verb in _LINKING else found.acts).append(event)
            if event.happens or not event.negated:
                found.links += _links(subjects, event.phrases)
    for thing in found.things:
        found.links += _links([thing], thing.phrases)
    return found


def _add_verbless(found: Description, chunks: list[Chunk]) -> None:
    """ "Two dogs in the snow"."""
    subjects: list[Mention] = []
    phrases: list[Phrase] = []
    for chunk in chunks:
        if isinstance(chunk, Mention):
            found.things.append(chunk)
            (phrases[-1].mentions if phrases else subjects).append(chunk)
        elif chunk.kind == "preposition":
            phrases.append(Phrase(chunk.text, []))
        elif chunk.kind not in ("coordinator", "comma", "stop"):
            found.unread.append(chunk.text)
    found.unread += [phrase.preposition for phrase in phrases if not phrase.mentions]
    found.links += _links(subjects, phrases)


def _links(bearers: list[Mention], phrases: list[Phrase]) -> list[Link]:
    links = []
    for phrase in phrases:
        links += [Link(bearers, phrase.preposition, each) for each in phrase.mentions]
        bearers = [*bearers, *phrase.mentions]  # a later phrase may describe an earlier one's noun
    return links
