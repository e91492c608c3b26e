"""Prepositional phrases in a predicate: where the thing is, or what it is turned into."""

from ...core.vocabulary import CHANGED
from ..lexicon.function_words import PRO_NOUNS
from ..lexicon.prepositions import PLACEMENTS
from .cursor import Cursor
from .noun_phrases import read_result
from .state import State
from .tokens import DETERMINERS, PRONOUNS, RESULT_PREPOSITIONS, bare, phrase_end


def read_prepositional_phrase(cursor: Cursor, preposition: str) -> None:
    cursor.at += 1
    for filler in ("top", "of"):
        cursor.at += preposition in ("on", "inside") and cursor.token(0) == filler
    end = phrase_end(cursor.tokens, cursor.at)
    phrase = cursor.tokens[cursor.at : end]
    if preposition == "to" and (not phrase or _starts_with_verb(cursor, phrase)):
        # "begins to melt" tells the outcome; "is cut to fit the box" only tells the purpose
        if cursor.verb or cursor.states or cursor.possible:
            cursor.at = len(cursor.tokens)
        return
    if not phrase:
        _particle(cursor, preposition)
    elif (
        preposition in RESULT_PREPOSITIONS
        and not _names_a_place(cursor, preposition, phrase)
        and read_result(cursor, phrase)
    ) or (preposition in ("to", "on", "onto", "by") and _place_last(cursor, preposition, phrase)):
        pass
    elif (
        preposition == "to"
        and len(phrase) == 1
        and cursor.names.match_at(phrase, 0)
        and not cursor.verb_is_placing()
    ):
        return  # "from raw to cooked"
    elif preposition in PLACEMENTS and preposition != "across":
        _place(cursor, PLACEMENTS[preposition], phrase, directed=preposition in ("into", "onto"))
    elif (
        preposition not in ("of", "with", "by", "for", "like", "as", "than", "using", "via", "about")
        and cursor.verb_is_placing()
        and not cursor.names.noun_in(phrase[-1], "standstill", "time")
    ):
        cursor.add(State("location", CHANGED))
    cursor.at = end


def read_leaving(cursor: Cursor) -> bool:
    token = cursor.token(0)
    if cursor.match() and (
        cursor.names.match_at(cursor.tokens, cursor.at) or not cursor.token(1)
    ):  # "out of order"
        return False
    start = cursor.at + 1 + (cursor.token(1) in ("of", "from"))
    end = phrase_end(cursor.tokens, start)
    phrase = cursor.tokens[start:end]
    if token == "from" and cursor.token(1) == "being":  # the state before: "goes from being raw to ..."
        end = next(
            (at for at in range(start, len(cursor.tokens)) if cursor.tokens[at] == "to"), len(cursor.tokens)
        )
    elif cursor.states and cursor.states[-1].attribute == "attachment":
        cursor.states[-1] = cursor.states[-1]._replace(place=bare(phrase))
    elif token == "off" and not phrase and not cursor.verb and not cursor.states:
        cursor.add(State("running", "off"))
    elif phrase and not _is_a_place(cursor, phrase[-1]):
        pass
    elif (cursor.verb_is_placing() and "to" not in cursor.tokens[end:]) or (
        token != "from" and not cursor.verb and not cursor.states
    ):
        cursor.add(State("location", "out", place=bare(phrase)))
    cursor.at = end
    return True


def _names_a_place(cursor: Cursor, preposition: str, phrase: list[str]) -> bool:
    """ "In the mixture" is a place, and "into a mixture" a result."""
    return phrase[0] == "the" or (
        preposition == "in" and cursor.names.words.in_class(phrase[-1], "noun", "medium")
    )


def _starts_with_verb(cursor: Cursor, phrase: list[str]) -> bool:
    if phrase[0] in DETERMINERS or cursor.names.noun_states(phrase[-1]):
        return False
    is_verb = cursor.names.is_verb(phrase[0]) and not cursor.names.is_thing(phrase[0])
    match = cursor.names.match_at(phrase, 0)
    after = cursor.token(len(phrase))
    return (is_verb and (not match or match.is_verb)) or after in DETERMINERS or phrase[-1] in PRONOUNS


def _particle(cursor: Cursor, particle: str) -> None:
    if particle == "on" and not cursor.verb and not cursor.states:
        cursor.add(State("running", "on"))
    elif particle in ("in", "inside") and (not cursor.verb or cursor.verb_is_placing()):
        cursor.add(State("location", "in"))


def _place_last(cursor: Cursor, preposition: str, phrase: list[str]) -> bool:
    """Says to what it is attached, or by whom it is held."""
    wanted = "possession" if preposition == "by" else "attachment"
    if not cursor.states or cursor.states[-1].attribute != wanted or cursor.states[-1].place:
        return False
    cursor.states[-1] = cursor.states[-1]._replace(place=bare(phrase))
    return True


def _place(cursor: Cursor, value: str, phrase: list[str], directed: bool) -> None:
    if cursor.states and cursor.states[-1].place and cursor.states[-1].attribute != "possession":
        return  # "in the bowl on the table"
    if cursor.names.noun_in(phrase[-1], "grasp") and value == "in":
        cursor.add(State("possession", "held"))
    elif _is_a_place(cursor, phrase[-1]) and (
        cursor.verb_is_placing()
        or (not cursor.verb and not cursor.states)
        or (directed and not cursor.states)
    ):
        cursor.add(State("location", value, place=bare(phrase).removesuffix(" next")))


def _is_a_place(cursor: Cursor, word: str) -> bool:
    return not (
        word in PRONOUNS or word in PRO_NOUNS or cursor.names.noun_in(word, "no place", "standstill", "time")
    )
