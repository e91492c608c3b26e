"""A goal sentence's events as plain states and orders. A plan for only a part of it would mislead."""

from collections.abc import Iterator
from dataclasses import replace

from ...language.events import Event, Phrase, Reading
from ...language.lexicon import Words, word_set
from ...language.lexicon.function_words import MODALS, RELATIVES
from ...language.lexicon.prepositions import PLACEMENTS
from ..world.rules import Rules
from .goal import NotUnderstoodError
from .initial_state import SPEAKERS

_CHOICES = ("or", "unless", "if")
_LINKS = {"", "and", "but", "then", "before", "after", "without", *RELATIVES}
_IDLE = word_set(
    """please also too now first next then finally last afterwards again back away up down still just already
    there longer anymore more"""
)
"""Adverbs that ask for nothing by themselves."""


def clauses_of(sentence: str, reading: Reading, rules: Rules) -> list[Event]:
    """Wishes are unwrapped."""
    events, words = reading.events, [word.text for word in reading.words]
    if not events:
        raise NotUnderstoodError(f"'{sentence}' says no state; write one such as 'the egg is cooked'")
    if any(word in _CHOICES for word in words):
        raise NotUnderstoodError(f"'{sentence}' has a choice or a condition; join states with 'and' only")
    request = any(word in MODALS for word in words[:3]) and events[0].agents and is_order(events[0])
    if sentence.endswith("?") and not request:
        raise NotUnderstoodError(f"'{sentence}' is a question; say what should be so")
    for word in _unplanned(reading, rules):
        raise NotUnderstoodError(f"Ensue cannot plan for '{word}' in '{sentence}'")
    wishes = rules.lexicon.words("verb", "class", "wishing")
    return [
        _for_nobody(_unwished(event, wishes, rules.lexicon))
        for event in _joined(events, rules)
        if not _only_governs(event, events, wishes)
    ]


def is_order(event: Event) -> bool:
    addressed = all(mention.noun in ("you", "someone") for mention in event.agents)
    return addressed and not event.passive and event.verb not in ("be", "have")


def _unplanned(reading: Reading, rules: Rules) -> Iterator[str]:
    """What was not read, or says something that a plan cannot keep to."""
    extras = [*reading.unread, *(word for event in reading.events for word in (*event.adverbs, *event.times))]
    loaded = any(p.preposition == "with in" for e in reading.events for m in e.patients for p in m.phrases)
    idle = _IDLE | rules.lexicon.words("adverb", "class", "plain manner") | ({"inside"} if loaded else set())
    yield from (word for word in extras if word not in idle)
    # Of all that may go on "while" a plan does something, it can keep only to holding a thing.
    holds = any(rules.rule(each.verb, "").takes and not each.phrases for each in reading.events)
    links = _LINKS | ({"while"} if holds else set())
    yield from (event.link for event in reading.events if event.link not in links)


def _only_governs(event: Event, events: list[Event], wishes: frozenset[str]) -> bool:
    """As in "I want to ..." and "use the knife to ..."."""
    governed = [each for each in events if each.governor is event]
    lends_a_tool = any(phrase.preposition == "using" for each in governed for phrase in each.phrases)
    return lends_a_tool or (bool(governed) and event.lemma in wishes and not event.negated)


def _unwished(event: Event, wishes: frozenset[str], words: Words) -> Event:
    wish = event.governor
    if wish and wish.lemma in wishes and wish.patients:  # "I want the egg to be cooked"
        role = "patients" if event.passive else "agents"
        mine = all(mention.noun in SPEAKERS for mention in getattr(event, role))
        return replace(event, **{role: wish.patients}) if mine else event
    if event.lemma in wishes and event.patients and not event.negated:
        if event.states or event.phrases or event.particle:
            states = [*event.states, *filter(None, [event.particle])]
            return replace(event, verb="be", agents=event.patients, patients=[], states=states)
        return replace(event, verb="have")
    return replace(event, verb="have") if words.in_class(event.verb, "verb", "having") else event


def _joined(events: list[Event], rules: Rules) -> list[Event]:
    """Clauses that lean on another: "a pot containing a spoon", "after heating it", "to put on the desk"."""
    found: list[Event] = []
    words = rules.lexicon
    for event in events:
        describes = event.word.endswith("ing") and not (event.link or event.agents)
        if found and found[-1].patients and describes and words.in_class(event.verb, "verb", "containing"):
            found[-1].patients[-1].phrases.append(Phrase("with in", event.patients))
            found[-1] = replace(found[-1], phrases=[*found[-1].phrases, *event.phrases])
        elif found and found[-1].token.i > event.token.i and _is_about_it(found[-1]) and event.patients:
            found[-1:] = [replace(found[-1], patients=event.patients), event]
        elif found and event.mode == "purpose" and _names_only_a_place(event, rules):
            place = Phrase(event.particle, event.patients)
            found.append(
                replace(event, verb=event.lemma, particle="", patients=found[-1].patients, phrases=[place])
            )
        elif found and _lacks_its_object(event, rules):
            found.append(replace(event, patients=found[-1].patients))
        else:
            found.append(event)
    return found


def _names_only_a_place(event: Event, rules: Rules) -> bool:
    """As "to put on the desk" does, for a desk is not worn."""
    fixed = any(rules.thing(mention.noun).has("stays put") for mention in event.patients)
    return fixed and event.particle in PLACEMENTS and rules.rule(event.lemma, "").places and not event.phrases


def _lacks_its_object(event: Event, rules: Rules) -> bool:
    rule = rules.rule(event.verb, "")
    return not (event.patients or event.agents or rule.goes) and rule.does("patient")


def _is_about_it(event: Event) -> bool:
    return [mention.noun for mention in event.patients] in (["it"], ["them"])


def _for_nobody(event: Event) -> Event:
    """Without "for me"."""
    phrases = [p for p in event.phrases if not (p.preposition == "for" and p.mentions[0].noun in SPEAKERS)]
    return replace(event, phrases=phrases)
