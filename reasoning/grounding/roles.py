"""From a sentence's events to the roles that tracks must fill, and the direction that it names."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...kb import KnowledgeBase
from ...kb.action_facts import action_facts
from ...language.events import Event, Mention, Phrase, read_events
from ...language.lexicon.function_words import INDEFINITE_PEOPLE, SUBJECT_FORMS, SUBJECT_PRONOUNS
from ...language.lexicon.prepositions import PREPOSITION_ROLES, REGION_RELATIONS, SPATIAL_RELATIONS
from ...language.phrases import tokens_of
from ...language.reference import Referent, entities_of
from ...language.states import states_of
from .labels import is_person, is_vague

_PEOPLE = {*SUBJECT_PRONOUNS, *SUBJECT_FORMS, *INDEFINITE_PEOPLE, "you"}
_TOWARD = ("to", "toward", "towards", "in", "into")
_IN_DEPTH = {"toward": "grew", "towards": "grew", "near": "grew", "from": "shrank"}
"""What a box does as its thing comes toward the viewer, or goes away."""

Entities = dict[Mention, list[Referent]]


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


class Action(NamedTuple):
    """A sentence's first action, joined by later ones on the same thing."""

    verbs: list[str]
    slots: dict[str, Slot]
    direction: str
    """The detector of the direction that it names, if any."""
    happens: bool
    feigned: bool
    """Only tried or pretended, so the thing is reached for but does not change."""


def action_of(kb: KnowledgeBase, sentence: str) -> Action | None:
    """None if there is no verb."""
    tokens_of(sentence)  # refuses an empty or overlong sentence
    every = read_events(sentence, kb.lexicon)
    events = [event for event in every if event.verb != "be"] or every
    events = [event for event in events if not _only_introduces(event, every)] or events
    # A caption of "she bends down to pick it up" is of the picking up.
    events = [
        event for event in events if event.mode in ("actual", "purpose") and not event.negated
    ] or events
    if (first := next((event for event in events if event.patients), events[0] if events else None)) is None:
        return None
    entities = entities_of(every, kb.lexicon)

    def on_the_patient(mentions: list[Mention]) -> bool:
        own = [thing for mention in first.patients for thing in entities[mention]]
        return bool(first.patients) and any(m.pronoun or {*entities[m]} & {*own} for m in mentions)

    chain = [e for e in events[events.index(first) :] if e is first or on_the_patient(e.patients)]
    slots = {role: slot for event in reversed(chain) for role, slot in _slots(kb, event, entities).items()}
    for later in every[every.index(first) :]:  # "moved it so that it is behind the box"
        if later.verb == "be" and not later.negated and on_the_patient(later.agents):
            slots = {r: slot for r, slot in _slots(kb, later, entities).items() if r == "destination"} | slots
    governor = first.governor.lemma if first.governor else ""
    feigned = first.mode in ("tried", "unable") or kb.lexicon.in_class(governor, "verb", "feigning")
    moves = (*chain, *(event for event in events if on_the_patient(event.agents)))
    direction = next((way for event in moves for way in _directions(kb, event) if way), "")
    if direction:  # "across the table" is then the path, not the end
        slots = {role: slot for role, slot in slots.items() if slot.relation != "across"}
    return Action([event.verb for event in chain], slots, direction, feigned or not first.negated, feigned)


def _only_introduces(governor: Event, events: list[Event]) -> bool:
    """ "Took the cup to wash it" tells of two actions; "used a rag to" and "pretended to" of one."""
    return any(
        not governor.patients or any(phrase.preposition == "using" for phrase in event.phrases)
        for event in events
        if event.governor is governor and event.link != "that"
    )


def _slots(kb: KnowledgeBase, event: Event, entities: Entities) -> dict[str, Slot]:
    slots = {
        role: _slot(kb, role, mentions[0], entities)
        for role, mentions in (("agent", event.agents), ("patient", event.patients))
        if mentions
    }
    for phrase in event.phrases:
        word, mention = phrase.preposition, phrase.mentions[0]
        role = PREPOSITION_ROLES.get(word, "destination" * (word in SPATIAL_RELATIONS))
        role = "source" if word.startswith("from ") else role
        if not role or role in slots or _direction(kb, phrase) or _is_result(kb, phrase):
            continue
        slot = _slot(kb, role, mention, entities)
        if role == "instrument" and slot.person and kb.lexicon.is_a(slot.noun, "body part"):
            continue  # "with her hand" names the agent again
        acts = slot.person or any(kb.lexicon.is_a(slot.noun, kind) for kind in ("animal", "robot"))
        if role == "instrument" and "patient" not in slots and acts:  # "fought with the dog"
            slots["patient"] = replace(slot, role="patient")
        else:
            slots[role] = replace(slot, relation=_relation(kb, word.removeprefix("from "), mention))
    return slots


def _relation(kb: KnowledgeBase, preposition: str, mention: Mention) -> str:
    """ "At the back of the box" is behind it, but "in the back of the van" is in it."""
    within = preposition in ("in", "into") and any(
        kb.lexicon.is_a(mention.noun, kind) for kind in ("vehicle", "closable", "room")
    )
    beside = preposition in ("at", "by", "to", "in") or (preposition, mention.region) == ("on", "side")
    return REGION_RELATIONS.get(mention.region, preposition) if beside and not within else preposition


def _slot(kb: KnowledgeBase, role: str, mention: Mention, entities: Entities) -> Slot:
    if mention.of and kb.lexicon.in_class(mention.noun, "noun", "view"):
        mention = mention.of  # "a video of a man"
    things = entities[mention]
    if mention.noun in ("it", "them") and len(things) == 1:  # "reached for the box and lifted it"
        mention = next(each for each, found in entities.items() if things[0] in found)
    noun = mention.noun
    person = mention.name or noun in _PEOPLE or is_person(kb, noun)
    unnamed = mention.pronoun or is_vague(kb, noun)
    unsure = noun in ("they", "them") and role != "agent"
    return Slot(
        role, "", "", mention.text, noun * (not unnamed), mention.modifiers, None if unsure else person
    )


def _is_result(kb: KnowledgeBase, phrase: Phrase) -> bool:
    """As "into pieces", which names no track."""
    states = states_of(f"{phrase.preposition} {phrase.mentions[0].text.lower()}", kb.lexicon)
    return phrase.preposition in _TOWARD and any(state.attribute == "pieces" for state in states)


def _directions(kb: KnowledgeBase, event: Event) -> Iterator[str]:
    yield event.direction
    yield from (_direction(kb, phrase) for phrase in event.phrases)
    if event.particle in ("up", "down"):  # a direction in "push it up", but not in "cut it up"
        facts = action_facts(kb, event.lemma, "").facts
        effects = {f"{fact.attribute} {fact.value}" for fact in facts if fact.relation == "causes"}
        if "location in" in effects and effects & {"location out", "height up"}:
            yield event.particle


def _direction(kb: KnowledgeBase, phrase: Phrase) -> str:
    """As "into the air", "to the top of the frame" and "toward the camera" are."""
    word, mention = phrase.preposition, phrase.mentions[0]
    in_view = kb.lexicon.in_class(mention.noun, "noun", "view")
    if kb.lexicon.in_class(mention.noun, "noun", "viewer"):
        return _IN_DEPTH.get("near" if SPATIAL_RELATIONS.get(word) == "near" else word, "")
    ways = kb.lexicon.features(mention.region if in_view else mention.noun, "noun", "direction")
    return ways[0] if ways and word in _TOWARD else ""
