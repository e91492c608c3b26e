"""A sentence's verb, the words for its roles, and the direction that it names."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...kb import KnowledgeBase
from ...kb.actions import read_action
from ...language.events import Event, Mention, read_events
from ...language.phrases import tokens_of
from ...language.prepositions import PREPOSITION_ROLES
from .captions import direction_in, reworded
from .labels import is_person

_PREPOSITIONS = {
    "in": ("in", "into", "inside", "within", "out of", "through"),
    "on": ("on", "onto", "upon", "atop", "on top of", "on to", "off", "off of", "across"),
    "beside": ("beside", "alongside", "against"),
    "behind": ("behind",),
    "in front of": ("in front of",),
    "under": ("under", "underneath", "beneath", "below"),
    "above": ("above", "over"),
    "left of": ("to the left of", "on the left of", "left of"),
    "right of": ("to the right of", "on the right of", "right of"),
    "near": ("near", "by"),
}
PLACINGS = {word: placing for placing, words in _PREPOSITIONS.items() for word in words}
_VAGUE = frozenset(("something", "thing", "object", "item", "one"))
_PEOPLE = frozenset("i me you we us he him she her someone somebody".split())
_FEIGNING = ("pretend", "try", "attempt", "fail")
_SETTING = ("put", "place", "set", "lay", "leave", "position", "deposit", "drop")
"""After their passive, "by the box" is a place."""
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
    """The detector of the direction that it names, if any."""
    happens: bool
    feigned: bool = False
    """Only tried or pretended, so the thing is reached for but does not change."""


def read_sentence(kb: KnowledgeBase, sentence: str) -> Reading | None:
    """None if there is no verb."""
    tokens_of(sentence)  # refuses an empty or overlong sentence
    sentence = reworded(sentence)
    way, rest = direction_in(sentence)
    if way and rest and (reading := _reading(kb, rest)) and reading.slots:
        slots = {role: slot for role, slot in reading.slots.items() if slot.relation != "across"}
        return reading._replace(way=way, slots=slots)
    return _reading(kb, sentence)


def _reading(kb: KnowledgeBase, text: str) -> Reading | None:
    every = read_events(text, kb.lexicon)
    events = [event for event in every if event.verb != "be" and event.lemma not in _FEIGNING] or every
    events = [event for event in events if event.happens or _is_aim(event)] or events
    events = [event for event in events if event.verb != "use"] or events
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
    chain = [
        event for event in events[events.index(first) :] if event is first or _is_about(first, event.patients)
    ]
    slots = {role: slot for event in reversed(chain) for role, slot in _slots(kb, event).items()}
    if named := _antecedent(first, every[: every.index(first)]):
        slots["patient"] = _slot(kb, "patient", named)
    for later in every[every.index(first) :]:  # "moved it so that it is behind the box"
        if later.verb == "be" and not later.negated and _is_about(first, later.agents):
            slots = {role: slot for role, slot in _slots(kb, later).items() if role == "destination"} | slots
    ways = (word for event in chain for word in (event.particle, *event.adverbs) if _adds_way(event, word))
    feigned = first.mode in ("tried", "unable") or bool(first.governor and first.governor.lemma in _FEIGNING)
    return Reading(
        [event.verb for event in chain], slots, next(ways, ""), feigned or not first.negated, feigned
    )


def _slots(kb: KnowledgeBase, event: Event) -> dict[str, Slot]:
    slots = {
        role: _slot(kb, role, mentions[0])
        for role, mentions in (("agent", event.agents), ("patient", event.patients))
        if mentions
    }
    doer = slots.get("agent")
    if event.passive and event.lemma in _SETTING and doer and doer.noun and not _is_alive(kb, doer):
        slots["destination"] = replace(slots.pop("agent"), role="destination", relation="by")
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
            if (
                role == "instrument" and "patient" not in slots and _is_alive(kb, slot)
            ):  # "fought with the dog"
                slots["patient"] = replace(slot, role="patient")
                continue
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


def _is_aim(event: Event) -> bool:
    """A caption of "she bends down to pick it up" is of the picking up."""
    return event.mode == "purpose" and not event.negated


def _antecedent(event: Event, earlier: list[Event]) -> Mention | None:
    """The box in "reached for the box and lifted it"."""
    if not earlier or not event.patients or event.patients[0].noun not in ("it", "them"):
        return None
    named = [*earlier[-1].patients, *(each for phrase in earlier[-1].phrases for each in phrase.mentions)]
    return next((each for each in named if not each.pronoun), None)


def _is_alive(kb: KnowledgeBase, slot: Slot) -> bool:
    return bool(slot.person) or slot.noun == "robot" or kb.lexicon.is_a(slot.noun, "animal")


def _is_about(first: Event, later: list[Mention]) -> bool:
    return any(m.pronoun or m.noun == own.noun for m in later for own in first.patients)


def _adds_way(event: Event, word: str) -> bool:
    """In "push it up" the particle is a direction; in "cut it up" it is not."""
    return word in ("up", "down") and event.lemma in ("move", "push", "pull", "slide", "drag", "throw", "go")
