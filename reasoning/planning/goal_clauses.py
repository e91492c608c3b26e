"""A goal sentence's events as plain states and orders. A plan for only a part of it would mislead."""

from collections.abc import Iterator
from dataclasses import replace

from ...language.events import Event, Phrase, Reading
from ...language.lexicon import Words, word_set
from ...language.lexicon.function_words import MODALS, RELATIVES
from ...language.lexicon.prepositions import PLACEMENTS, PREPOSITION_ROLES, SPATIAL_RELATIONS
from ..world.rules import Rules
from .goal import NotUnderstoodError
from .initial_state import SPEAKERS
from .operators import is_portable

_CHOICES = ("or", "unless", "if")
_LINKS = {"", "and", "but", "then", "before", "after", "without", *RELATIVES}
_IDLE = word_set(
    """please also too now first next then finally last afterwards again back away up down still just already
    there longer anymore more"""
)
"""Adverbs that ask for nothing by themselves."""


def clauses_of(sentence: str, reading: Reading, rules: Rules) -> list[Event]:
    """Wishes are unwrapped, and a place that only says which thing is meant moves to its `phrases`."""
    events, words = reading.events, [word.text for word in reading.words]
    if not events:
        raise NotUnderstoodError(f"'{sentence}' says no state; write one such as 'the egg is cooked'")
    if any(word in _CHOICES for word in words):
        raise NotUnderstoodError(f"'{sentence}' has a choice or a condition; join states with 'and' only")
    request = any(word in MODALS for word in words[:3]) and events[0].agents and is_order(events[0])
    if sentence.endswith("?") and not request:
        raise NotUnderstoodError(f"'{sentence}' is a question; say what should be so")
    for word in _unplanned(reading, rules.lexicon):
        raise NotUnderstoodError(f"Ensue cannot plan for '{word}' in '{sentence}'")
    wishes = rules.lexicon.words("verb", "class", "wishing")
    return [
        _located(_unwished(event, wishes, rules.lexicon), rules)
        for event in events
        if not _only_governs(event, events, wishes)
    ]


def is_order(event: Event) -> bool:
    addressed = all(mention.noun in ("you", "someone") for mention in event.agents)
    return addressed and not event.passive and event.verb not in ("be", "have")


def _unplanned(reading: Reading, words: Words) -> Iterator[str]:
    """What was not read, or says something that a plan cannot keep to."""
    extras = [*reading.unread, *(word for event in reading.events for word in (*event.adverbs, *event.times))]
    yield from (
        word for word in extras if not (word in _IDLE or words.in_class(word, "adverb", "plain manner"))
    )
    yield from (event.link for event in reading.events if event.link not in _LINKS)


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


def _located(event: Event, rules: Rules) -> Event:
    """Of an order's places one is the aim. The others say which thing, or which place, is meant."""
    phrases = [p for p in event.phrases if not (p.preposition == "for" and p.mentions[0].noun in SPEAKERS)]
    if not is_order(event):
        return replace(event, phrases=phrases)
    places = [each for each in phrases if each.preposition in (*PLACEMENTS, "to")]
    sources = [each for each in phrases if PREPOSITION_ROLES.get(each.preposition) == "source"]
    rule = rules.rule(event.verb, "")
    fetches = (
        rule.takes and not rule.places and not event.states and not sources
    )  # "grab the cup on the desk"
    own = places[:1] if len(places) == 2 - fetches and places[0].preposition != "to" else []
    landmarks = [each for each in phrases[1:] if places + sources and _is_landmark(each, rules)]
    rest = [each for each in phrases if each not in own + landmarks]
    if own and not fetches and _is_carrier(own[0], rules):  # "a sponge in a pan" goes with its pan
        own[0].mentions[0].phrases.append(Phrase(f"with {PLACEMENTS[own[0].preposition]}", event.patients))
        return replace(event, patients=own[0].mentions, phrases=rest)
    for mention in event.patients or event.agents:
        mention.phrases += own + sources
    return replace(event, phrases=rest)


def _is_landmark(phrase: Phrase, rules: Rules) -> bool:
    """As in "on the counter by the sink". Beside a movable thing is a place of its own."""
    beside = SPATIAL_RELATIONS.get(phrase.preposition, "in") not in ("in", "on")
    return beside and all(rules.thing(mention.noun).has("stays put") for mention in phrase.mentions)


def _is_carrier(phrase: Phrase, rules: Rules) -> bool:
    mention, *others = phrase.mentions
    thing = rules.thing(mention.noun)
    return not others and mention.determiner in ("a", "an") and thing.is_a("container") and is_portable(thing)
