"""A goal sentence's clauses, as plain states and orders. A plan for only a part of it would mislead."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...language.events import Event, Mention, Phrase
from ...language.lexicon import Words
from ...language.lexicon.prepositions import PLACEMENTS, PREPOSITION_ROLES
from .goal import NotUnderstoodError
from .initial_state import SPEAKERS, mentions_of

EXCEPTIONS = ("except", "except for", "apart from", "besides")

_RELATIVE = ("that", "which", "who")
_LINKS = ("", "and", "but", "then", "before", "after", "without")
_REQUEST = re.compile(r"\W*(please\W+)?(can|could|will|would) (you|someone)\b", re.IGNORECASE)
_IDLE = frozenset(
    """a an the all both each every any my your his her its our their it them of and then that there to
    am is are be been being have has had do does get gets got should must shall will would can could need
    needs ought not no never longer anymore more make ensure sure please kindly try also too now first next
    finally last lastly afterwards again back away up down still just already completely fully totally
    entirely properly thoroughly firmly tightly wide carefully gently quickly slowly safely neatly nice
    nicely 's 'm 're 've 'd n't""".split()
)
"""Words that ask for nothing by themselves."""


def clauses_of(sentence: str, events: list[Event], lexicon: Words) -> list[Event]:
    """Wishes are unwrapped, and what only says which thing is meant moves to that thing's `phrases`."""
    if not events:
        raise NotUnderstoodError(f"'{sentence}' says no state; write one such as 'the egg is cooked'")
    doc = events[0].token.doc
    words = [token.lower_.replace("\u2019", "'") for token in doc if not (token.is_punct or token.is_space)]
    if {"or", "unless", "if"} & set(words):
        raise NotUnderstoodError(f"'{sentence}' has a choice or a condition; join states with 'and' only")
    if sentence.endswith("?") and not _REQUEST.match(sentence):
        raise NotUnderstoodError(f"'{sentence}' is a question; say what should be so")
    read = set(re.findall(r"\w+", " ".join(word for event in events for word in _words(event)).lower()))
    for word in words:
        if word not in _IDLE and not read.issuperset(re.findall(r"\w+", word)):
            raise NotUnderstoodError(f"Ensue cannot plan for '{word}' in '{sentence}'")
    wishes = lexicon.words("verb", "class", "wishing")
    governors = {event.governor for event in events}
    return [
        _located(_unwished(event, wishes, lexicon))
        for event in events
        if not _describes(event) and not (event in governors and _only_governs(event, events, wishes))
    ]


def is_order(event: Event) -> bool:
    addressed = all(mention.noun == "you" for mention in event.agents)
    return addressed and not event.passive and event.verb not in ("be", "have")


def _words(event: Event) -> Iterator[str]:
    yield from (event.token.text, event.verb, event.particle, *event.states)
    yield from [event.link] * (event.link in (*_LINKS, *_RELATIVE))
    mentions = mentions_of(event)
    yield from (phrase.preposition for phrase in event.phrases)
    for mention in mentions:
        yield from (mention.text, mention.determiner, mention.quantity, *mention.modifiers)
        yield from (phrase.preposition for phrase in mention.phrases)
        mentions += filter(None, (mention.owner, mention.of))
        mentions += (each for phrase in mention.phrases for each in phrase.mentions if each not in mentions)


def _only_governs(event: Event, events: list[Event], wishes: frozenset[str]) -> bool:
    """As in "I want to ..." and "use the knife to ..."."""
    tools = (p for each in events if each.governor is event for p in each.phrases if p.preposition == "using")
    return (event.lemma in wishes and not event.negated) or any(tools)


def _unwished(event: Event, wishes: frozenset[str], lexicon: Words) -> Event:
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
    return replace(event, verb="have") if lexicon.in_class(event.verb, "verb", "having") else event


def _describes(event: Event) -> bool:
    """Whether it is the last clause of "wash the cup that is on the table", which then goes to the cup."""
    if event.link not in _RELATIVE or event.governor or event.verb != "be":
        return False
    for mention in event.agents:
        mention.phrases += event.phrases
        mention.modifiers += tuple(event.states)
    return True


def _located(event: Event) -> Event:
    """Where a thing is taken from, and the first of two places, say which thing is meant."""
    places = [phrase for phrase in event.phrases if phrase.preposition in (*PLACEMENTS, "to")]
    first = places[:1] if len(places) == 2 and is_order(event) and places[0].preposition != "to" else []
    own: list[Phrase] = [*first, *(each for each in event.phrases if each.preposition in EXCEPTIONS)]
    sources = [each for each in event.phrases if PREPOSITION_ROLES.get(each.preposition) == "source"]
    things: list[Mention] = event.patients or event.agents
    for mention in things:
        mention.phrases += own + sources * is_order(event)
    favours = [p for p in event.phrases if p.preposition == "for" and p.mentions[0].noun in SPEAKERS]
    return replace(event, phrases=[phrase for phrase in event.phrases if phrase not in own + favours])
