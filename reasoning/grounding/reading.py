"""A sentence's verb, the words for its roles, and the direction that it names."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...kb import KnowledgeBase
from ...kb.actions import read_action
from ...language.events import Event, Mention, read_events
from ...language.phrases import tokens_of
from ...language.prepositions import PREPOSITION_ROLES
from .labels import is_person

_PREPOSITIONS = {
    "in": ("in", "into", "inside", "within", "out of", "through"),
    "on": ("on", "onto", "upon", "atop", "on top of", "on to", "off", "off of", "across"),
    "beside": ("next to", "beside", "alongside", "against"),
    "behind": ("behind", "in back of"),
    "in front of": ("in front of",),
    "under": ("under", "underneath", "beneath", "below"),
    "above": ("above", "over"),
    "left of": ("to the left of", "on the left of", "left of"),
    "right of": ("to the right of", "on the right of", "right of"),
    "near": ("near", "close to", "by"),
}
PLACINGS = {word: placing for placing, words in _PREPOSITIONS.items() for word in words}
_SIDE = r"(?:the\s+)?(left|right|top|bottom)(?:[- ]hand)?(?:\s+side)?"
_ENDS = r"(?=\s*(?:$|[.,;!]|(?:and|then|with|using|across|along|on|onto|in|into|to|towards?|from|until)\b))"
_DIRECTION = re.compile(
    rf"\b(?:from\s+)?{_SIDE}[- ]to[- ]{_SIDE}{_ENDS}|\b(?:to|towards?)\s+{_SIDE}{_ENDS}"
    rf"|\b(left|right|up|down)wards?\b|(?<!the)\s(left|right)(?=\s*(?:$|[.!]))",
    re.IGNORECASE,
)
_BARE_LANDMARK = re.compile(
    r"\b(beside|behind|in front of|onto|on top of)\s+"
    r"(?!(?:an?|the|this|that|my|your|his|her|its|their|our|it|them|him|me|some\w*|an?other|and|then)\b)(?=[a-z])"
)
_WAYS = {"top": "up", "bottom": "down"}
_VAGUE = frozenset(("something", "thing", "object", "item", "one"))
_PEOPLE = frozenset("i me you we us he him she her someone somebody".split())
_PIECES = frozenset("piece slice half part bit cube strip chunk quarter two".split())


@dataclass(frozen=True)
class Slot:
    role: str
    relation: str = ""
    """How it stands to the theme: it handles it, or lies "behind" it. At first, the preposition."""
    moment: str = ""
    """For a placing: "start" or "end"."""
    words: str = ""
    noun: str = ""
    """Empty if the words name no kind of thing."""
    modifiers: tuple[str, ...] = ()
    person: bool | None = None


class Reading(NamedTuple):
    verbs: list[str]
    slots: dict[str, Slot]
    way: str
    """"left", "right", "up", "down" or nothing."""
    happens: bool


def read_sentence(kb: KnowledgeBase, sentence: str) -> Reading | None:
    """None if there is no verb."""
    tokens_of(sentence)  # refuses an empty or overlong sentence
    # Captions drop their articles, without which the tagger takes "next" or a landmark for something else.
    sentence = _BARE_LANDMARK.sub(r"\1 the ", re.sub(r"\bnext to\b", "beside", sentence))
    # A direction is no role, and its "left" would be read as a verb.
    if found := _DIRECTION.search(sentence):
        way = found[found.lastindex or 0].lower()
        rest = f"{sentence[: found.start()]} {sentence[found.end() :]}"
        if rest.strip() and (reading := _reading(kb, rest)) and reading.slots:
            return reading._replace(way=_WAYS.get(way, way))
    return _reading(kb, sentence)


def _reading(kb: KnowledgeBase, text: str) -> Reading | None:
    events = read_events(text, kb.lexicon)
    events = [event for event in events if event.verb != "be"] or events
    events = [event for event in events if event.happens] or events
    first = next((event for event in events if event.patients), events[0] if events else None)
    # A bare caption with no articles can defeat the parser.
    parsed = first and (first.patients or (first.agents and len(events) == 1))
    if not parsed and (phrase := read_action(text, kb.lexicon)) and phrase.nouns:
        slots = {
            role: Slot(role, phrase.preposition * (role == "destination"), words=noun, noun=noun)
            for role, noun in {"patient": phrase.nouns[0], **phrase.roles}.items()
        }
        return Reading([phrase.verb], slots, "", phrase.happens)
    if first is None:
        return None
    chain = [event for event in events[events.index(first) :] if event is first or _continues(first, event)]
    slots = {role: slot for event in reversed(chain) for role, slot in _slots(kb, event).items()}
    ways = (word for event in chain for word in (event.particle, *event.adverbs) if _adds_way(event, word))
    happens = not first.negated and first.mode != "unable"
    return Reading([event.verb for event in chain], slots, next(ways, ""), happens)


def _slots(kb: KnowledgeBase, event: Event) -> dict[str, Slot]:
    slots = {
        role: _slot(kb, role, mentions[0])
        for role, mentions in (("agent", event.agents), ("patient", event.patients))
        if mentions
    }
    for phrase in event.phrases:
        role = PREPOSITION_ROLES.get(phrase.preposition, "destination" * (phrase.preposition in PLACINGS))
        if phrase.preposition.startswith("from "):
            role = "source"
        result = phrase.preposition in ("in", "into", "to") and any(
            m.noun in _PIECES for m in phrase.mentions
        )
        if role and phrase.mentions and role not in slots and not result:
            slot = _slot(kb, role, phrase.mentions[0])
            if role == "instrument" and slot.person and kb.lexicon.is_a(slot.noun, "body part"):
                continue  # "with her hand" names the agent again
            slots[role] = replace(slot, relation=phrase.preposition.removeprefix("from "))
    return slots


def _slot(kb: KnowledgeBase, role: str, mention: Mention) -> Slot:
    noun = mention.of.noun if mention.of and mention.noun in _PIECES else mention.noun
    person = mention.name or noun in _PEOPLE or is_person(kb, noun)
    if mention.pronoun or noun in _VAGUE or noun in _PEOPLE:
        unsure = noun in ("they", "them") and role != "agent"
        person = None if unsure else person or noun == "they"
        return Slot(role, words=mention.text, modifiers=mention.modifiers, person=person)
    return Slot(role, words=mention.text, noun=noun, modifiers=mention.modifiers, person=person)


def _continues(first: Event, later: Event) -> bool:
    return any(m.pronoun or m.noun == own.noun for m in later.patients for own in first.patients)


def _adds_way(event: Event, word: str) -> bool:
    """In "push it up" the particle is a direction; in "cut it up" it is not."""
    return word in ("up", "down") and event.lemma in ("move", "push", "pull", "slide", "drag", "throw", "go")
