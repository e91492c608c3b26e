"""The states said of a subject, by Gao's patterns: participles, adjectives and prepositional phrases."""

from collections.abc import Callable
from functools import lru_cache

from ..lexicon import Words
from ..lexicon.function_words import FORMS_OF_DO, FORMS_OF_HAVE, MODALS
from ..lexicon.prepositions import PARTICLES
from .cursor import Cursor, noun_of
from .names import Match, StateNames
from .noun_phrases import (
    DETAILED,
    QUANTITIES,
    lacks_its_covering,
    read_noun_phrase,
    read_object,
    starts_noun_phrase,
)
from .places import read_leaving, read_prepositional_phrase
from .state import State
from .tokens import DETERMINERS, NEGATIONS, PREPOSITIONS, PRONOUNS, is_adverb

_LEAVING = ("out", "outside", "off", "from")
_ANY_OWNER = "_"
"""No token has this."""
_MAX_KEPT_TOKENS = 16


def read_predicate(tokens: list[str], owner: str, names: StateNames, negated: bool = False) -> list[State]:
    """People say the same of many things, so a reading that does not turn on the owner is kept."""
    if len(tokens) > _MAX_KEPT_TOKENS:
        return _read(tokens, owner, names, negated)
    selectors, states = names.words.derived(_reader_for_any_owner)(
        tuple(tokens), owner and _ANY_OWNER, negated
    )
    if owner and selectors and not selectors.isdisjoint(names.words.kinds(noun_of(owner))):
        return _read(tokens, owner, names, negated)
    return [State._make((*state[:3], state.owner.replace(_ANY_OWNER, owner), *state[4:])) for state in states]


def _reader_for_any_owner(words: Words) -> Callable[..., tuple[frozenset[str], list[State]]]:
    names = words.derived(StateNames)

    def read(tokens: tuple[str, ...], owner: str, negated: bool) -> tuple[frozenset[str], list[State]]:
        selectors = frozenset().union(*map(names.selectors, tokens))
        return selectors, _read(list(tokens), owner, names, negated)

    return lru_cache(1 << 14)(read)


def _read(tokens: list[str], owner: str, names: StateNames, negated: bool) -> list[State]:
    cursor = Cursor(tokens, owner, names, negated)
    while cursor.at < len(tokens):
        _step(cursor, tokens[cursor.at])
    return cursor.states


def _step(cursor: Cursor, token: str) -> None:
    following = cursor.token(1)
    if (token == "no" and following in ("longer", "more") and cursor.token(2)) or (
        following == "being" and "ceasing" in cursor.names.verb_classes(token)
    ):
        cursor.negated = cursor.ceased = True
        cursor.at += 2
    elif token in _LEAVING and read_leaving(cursor):
        pass
    elif lacks_its_covering(cursor):
        cursor.negated = cursor.ceased = False
        cursor.add(State("occlusion", "uncovered"))
    elif match := cursor.match():
        if starts_noun_phrase(cursor, match):
            read_noun_phrase(cursor)
        else:
            _word(cursor, match)
    elif token in PREPOSITIONS:
        read_prepositional_phrase(cursor, token)
    elif token in DETERMINERS or token in QUANTITIES - {"more"} or cursor.names.noun_states(token):
        read_noun_phrase(cursor)
    else:
        _function_word(cursor, token)
        cursor.at += 1


def _function_word(cursor: Cursor, token: str) -> None:
    if token in NEGATIONS or token == "cannot":
        cursor.negated = True
    elif token == "less":
        cursor.lessened = True
    elif cursor.names.words.in_class(token, "adverb", "partial"):
        cursor.hedged = True
    elif token in ("can", "could", "may", "might") or cursor.names.words.in_class(token, "adjective", "able"):
        cursor.possible = True
    elif cursor.names.is_auxiliary(token):
        cursor.has = token in FORMS_OF_HAVE or (cursor.has and token in ("got", "gotten"))
        cursor.passive = not cursor.has and token not in MODALS and token not in FORMS_OF_DO
    elif token in ("up", "down") and (not cursor.verb or cursor.verb_is_placing()) and not cursor.states:
        cursor.add(State("height", token))
    elif token in PRONOUNS and cursor.verb:
        cursor.owner = "it"
    elif not cursor.names.is_link(token) and not is_adverb(token):
        cursor.verb = token


def _word(cursor: Cursor, match: Match) -> None:
    words = cursor.tokens[cursor.at : cursor.at + match.length]
    cursor.at += match.length
    states = match.states
    if "containing" in cursor.names.verb_classes(words[0]) and any(
        s.attribute == "containment" for s in states
    ):
        cursor.at = len(cursor.tokens)  # the rest is the contents
    elif match.is_verb:
        cursor.verb = words[0]
        takes_object = cursor.token(0) in DETERMINERS or cursor.token(0) in ("it", "them")
        takes_object |= words[0].endswith("s") and _is_plain_noun(cursor, cursor.token(0))
        if takes_object and not (cursor.passive and not words[0].endswith("ing")):
            states = read_object(cursor, words, states)
        if cursor.token(0) == "from" and any(state[:2] == ("pieces", "many") for state in states):
            states = (State("attachment", "detached"),)
    if (
        cursor.token(0) in ("into", "to")
        and cursor.token(1)
        and cursor.names.noun_states(cursor.tokens[-1])
        and states[:1]
        and states[0].attribute == "height"
    ):
        states = ()  # "falls into pieces"
    if any(s[:2] == ("mixture", "separate") for s in states) and not match.is_verb and cursor.token(0):
        states = (State("pieces", "many"),) if cursor.token(0) in ("into", "in") else ()
    for state in states:
        named = state.attribute in DETAILED and not match.is_verb
        cursor.add(state._replace(detail=" ".join(words)) if named else state)


def _is_plain_noun(cursor: Cursor, token: str) -> bool:
    is_function_word = token in PREPOSITIONS or token in PARTICLES or is_adverb(token)
    return (
        bool(token)
        and not is_function_word
        and not cursor.names.match_at([token], 0)
        and not cursor.names.noun_states(token)
    )
