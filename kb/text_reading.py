"""How a text is read: its events, their roles and senses, its entities, and the words left unread."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..core.errors import InputError, LimitError
from ..language.events import Event, Mention, Mode, Reading, mentions_in, parse_sentences, split_sentences
from ..language.lexicon.prepositions import GOALS
from ..language.reference import Referent, entities_of
from ..language.states import stated_states, states_of
from .action_facts import action_facts
from .actions import action_of
from .knowledge import Knowledge

MAX_TEXT_CHARACTERS = 100_000
MAX_SENTENCE_CHARACTERS = 2_000


@dataclass(frozen=True)
class Filler:
    """A noun phrase in an event."""

    role: str
    """agent, patient, source, destination, instrument, location, or other."""
    text: str
    noun: str
    referents: list[str]
    """Labels of entities; none for a pronoun with no antecedent."""
    preposition: str = ""
    describes: str = ""
    """The noun that it helps to pick out, as "shelf" does "pen" in "the pen that is on the shelf"."""


@dataclass(frozen=True)
class StatedState:
    text: str
    """Of what has the state."""
    referents: list[str]
    attribute: str
    value: str
    negated: bool


@dataclass(frozen=True)
class ReadEvent:
    verb: str
    word: str
    sense: str | None
    """The entry that gives its effects: "cut", "cut paper". None if the store has none."""
    roles: dict[str, list[str]]
    """The nouns of each role."""
    fillers: list[Filler]
    states: list[StatedState]
    adverbs: list[str]
    happens: bool
    mode: Mode
    negated: bool
    imperative: bool
    ongoing: bool


@dataclass(frozen=True)
class ReadSentence:
    text: str
    events: list[ReadEvent]
    """In the order in which they happen."""
    unread: list[str]
    """Words that no event accounts for."""
    unknown: list[str]
    """Verbs and nouns that the store lacks."""


@dataclass(frozen=True)
class Entity:
    label: str
    noun: str
    modifiers: list[str]
    kinds: list[str]
    """Nearest first."""


@dataclass(frozen=True)
class TextReading:
    sentences: list[ReadSentence]
    entities: list[Entity]


def read(kb: Knowledge, text: str) -> TextReading:
    """How a text is read: events, roles, referents, senses, stated states and unread words."""
    sentences = _checked_sentences(text)
    with kb.store.snapshot():
        readings = list(parse_sentences(sentences, kb.lexicon))
        referents = entities_of((event for each in readings for event in each.events), kb.lexicon)
        things = dict.fromkeys(thing for group in referents.values() for thing in group)
        return TextReading(
            [_sentence(kb, *each, referents) for each in zip(sentences, readings, strict=True)],
            [Entity(t.label, t.noun, list(t.modifiers), list(kb.lexicon.kinds(t.noun)[1:])) for t in things],
        )


Referents = Mapping[Mention, list[Referent]]


def _checked_sentences(text: str) -> list[str]:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise LimitError(f"a text may have {MAX_TEXT_CHARACTERS:,} characters")
    if not (sentences := split_sentences(text)):
        raise InputError("the text has no words; give a sentence such as 'Ann put the cup in the sink'")
    for number, sentence in enumerate(sentences, 1):
        if len(sentence) > MAX_SENTENCE_CHARACTERS:
            raise LimitError(f"sentence {number} is over the limit of {MAX_SENTENCE_CHARACTERS:,} characters")
    return sentences


def _sentence(kb: Knowledge, text: str, reading: Reading, referents: Referents) -> ReadSentence:
    lexicon = kb.lexicon
    unknown = [
        event.verb for event in reading.events if event.verb != "be" and not lexicon.is_verb(event.verb)
    ]
    unknown += [
        mention.noun
        for event in reading.events
        for mention in mentions_in(event)
        if not (mention.pronoun or mention.name or any(map(lexicon.is_noun, lexicon.kinds(mention.noun))))
    ]
    events = [_event(kb, event, referents) for event in reading.events]
    return ReadSentence(text, events, reading.unread, list(dict.fromkeys(unknown)))


def _event(kb: Knowledge, event: Event, referents: Referents) -> ReadEvent:
    things = (thing.noun for each in event.patients[:1] for thing in referents.get(each, ()))
    noun = next(things, "") or next(iter(action_of(event, kb.lexicon).nouns), "")
    kind = kb.lexicon.sense(event.verb, noun)
    facts = action_facts(kb, event.verb, noun).facts
    goes_somewhere = event.verb != "be" and (
        not facts or any("destination" in (f.role, f.place) for f in facts)
    )
    fillers = list(_fillers(event, goes_somewhere, referents))
    roles: dict[str, list[str]] = {}
    for filler in fillers:
        if filler.role != "other" and not filler.describes:
            roles.setdefault(filler.role, []).append(filler.noun)
    return ReadEvent(
        *(event.verb, event.word, None if kind is None else f"{event.verb} {kind}".strip(), roles, fillers),
        states=_states(kb, event, referents),
        adverbs=event.adverbs + event.times,
        happens=event.happens,
        mode=event.mode,
        negated=event.negated,
        imperative=event.imperative,
        ongoing=event.ongoing,
    )


def _fillers(event: Event, goes_somewhere: bool, referents: Referents) -> Iterable[Filler]:
    """The "on the shelf" of "take the pen on the shelf" is where it is, since taking has no destination."""
    roles = {phrase: role for role, phrase in event.role_phrases.items()}
    groups = [("agent", event.agents, "", ""), ("patient", event.patients, "", "")]
    for phrase in event.phrases:
        role = roles.get(phrase, "other")
        static = role == "destination" and not goes_somewhere and phrase.preposition not in GOALS
        groups.append(("location" if static else role, phrase.mentions, phrase.preposition, ""))
    for owner in mentions_in(event):
        groups += [("other", phrase.mentions, phrase.preposition, owner.noun) for phrase in owner.phrases]
    for role, mentions, preposition, described in groups:
        for each in (mention for mention in mentions if not mention.expletive):
            yield Filler(role, each.text, each.noun, _labels(each, referents), preposition, described)


def _states(kb: Knowledge, event: Event, referents: Referents) -> list[StatedState]:
    """Those of the predicate ("was wet", "wiped it dry") and of modifiers ("the wet towel")."""
    found = stated_states(event, kb.lexicon) if event.states or event.verb == "be" or event.passive else []
    for each in mentions_in(event):
        found += [
            (each, state) for word in each.modifiers for state in states_of(word, kb.lexicon, each.noun)
        ]
    return [
        StatedState(bearer.text, _labels(bearer, referents), state.attribute, state.value, state.negated)
        for bearer, state in found
    ]


def _labels(mention: Mention, referents: Referents) -> list[str]:
    return [thing.label for thing in referents.get(mention, ())]
