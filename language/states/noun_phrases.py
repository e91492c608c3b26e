"""Noun phrases in a predicate: a verb's object, or what the subject has become."""

from ..lexicon.function_words import FORMS_OF_HAVE
from ..lexicon.inflection import singular
from ..lexicon.numerals import NUMBERS
from .cursor import Cursor
from .names import Match
from .state import State
from .tokens import DETERMINERS, bare, phrase_end

QUANTITIES = frozenset((*NUMBERS, "many", "multiple", "several", "more", "different", "separate")) - {"one"}
DETAILED = ("pieces", "color", "shape", "texture", "flavor", "orientation")


def starts_noun_phrase(cursor: Cursor, match: Match) -> bool:
    """As in "is now tiny pieces", "is now slices" and "has more liquid in it"."""
    token = cursor.token(0)
    if match.length > 1:
        return False
    if cursor.names.noun_states(token) and (
        (cursor.passive and singular(token) != token)
        or ((cursor.has or cursor.passive) and cursor.names.words.is_a(token, "substance"))
    ):
        return True
    return not match.is_verb and bool(cursor.names.noun_states(cursor.token(1))) and cursor.token(1) != token


def read_noun_phrase(cursor: Cursor) -> None:
    start, end = cursor.at, max(phrase_end(cursor.tokens, cursor.at), cursor.at + 1)
    phrase = cursor.tokens[start:end]
    if (
        cursor.verb
        and not cursor.passive
        and cursor.names.verb_classes(cursor.verb).isdisjoint(("gaining", "losing"))
    ):
        if phrase[0] in DETERMINERS and phrase[0] != "its":  # the object of a verb such as "put"
            verb, cursor.has = [cursor.verb], False
            for state in read_object(cursor, verb, ()):
                cursor.add(state)
            return
    elif cursor.has and phrase[0] == "its" and len(phrase) > 2:  # "has its skin removed"
        cursor.at, cursor.owner = start + 2, f"{cursor.owner} {phrase[1]}".strip()
        return
    else:
        read_result(cursor, phrase)
    cursor.at = end


def read_object(cursor: Cursor, verb: list[str], states: tuple[State, ...]) -> tuple[State, ...]:
    """An active verb's states are its object's. A particle or a result may follow that."""
    start, end = cursor.at, phrase_end(cursor.tokens, cursor.at)
    if cursor.tokens[start] in ("it", "them"):
        end = start + 1
    elif end - start > 2 and (
        cursor.tokens[end - 1] in ("up", "down", "away") or cursor.names.match_at(cursor.tokens, end - 1)
    ):
        last = cursor.names.match_at(cursor.tokens, end - 1)
        end -= not last or not last.is_verb or cursor.names.is_adjective(cursor.tokens[end - 1])
    if cursor.tokens[start] not in ("its", "their"):  # "loses its shape" is still about the subject
        cursor.owner = bare(cursor.tokens[start:end])
    cursor.at = end
    phrasal = cursor.names.match_at([*verb, cursor.token(0)], 0, cursor.noun())
    if phrasal and phrasal.length > len(verb) and not cursor.token(1):
        cursor.at += 1
        return phrasal.states
    sense = cursor.names.match_at(verb, 0, cursor.noun())
    return sense.states if sense and sense.is_verb else states


def read_result(cursor: Cursor, phrase: list[str]) -> bool:
    """What the thing has become: "smaller pieces", "a different color"."""
    detail = bare(phrase)
    named = [state for token in phrase[-2:] for state in cursor.names.noun_states(token)] if phrase else []
    if phrase and not cursor.names.noun_states(phrase[-1]) and not phrase[-1].endswith(("ed", "ing", "ly")):
        named = []
    if cursor.has:  # what has liquid in it is not liquid
        named = [state for state in named if state.attribute not in ("solidity", "presence", "mixture")]
    else:
        named = [
            state for state in named if state.attribute not in ("integrity", "cleanliness") or not cursor.verb
        ]
    for state in named:
        cursor.add(state._replace(detail=detail if state.attribute in DETAILED else ""))
    if named or (phrase and cursor.names.noun_in(phrase[-1], "guise")):
        for at, token in enumerate(phrase[:-1]):
            for state in (
                match.states
                if (match := cursor.names.match_at(phrase, at)) and token not in QUANTITIES
                else ()
            ):
                if state.attribute != "size" or token.endswith("er") or phrase[-1] == "size":
                    cursor.add(state)
        return True
    return False


def lacks_its_covering(cursor: Cursor) -> bool:
    """As in "has no skin", "no longer has a shell" and "loses its peel". Moves past it."""
    end = cursor.at + 1 + (cursor.token(1) in ("no", "its", "a", "an"))
    if end >= len(cursor.tokens) or not cursor.names.noun_in(cursor.tokens[end], "covering"):
        return False
    if cursor.token(0) in FORMS_OF_HAVE:
        lacks = cursor.token(1) == "no" or (cursor.negated and cursor.ceased)
    else:
        lacks = not cursor.negated and "losing" in cursor.names.verb_classes(cursor.token(0))
    cursor.at = end + 1 if lacks else cursor.at
    return lacks
