"""A direction is one adverb, however many words it has: its "left" is no noun, and no verb."""

from ..lexicon.directions import DIRECTION_ADVERBIALS
from ..lexicon.function_words import COORDINATORS, SUBORDINATORS
from ..lexicon.prepositions import PREPOSITIONS
from .word import Word

_SIDES = ("left", "right", "top", "bottom")
_LONGEST = max(phrase.count(" ") for phrase in DIRECTION_ADVERBIALS) + 1
_OPENINGS = frozenset(
    phrase.rsplit(" ", cut)[0] for phrase in DIRECTION_ADVERBIALS for cut in range(_LONGEST)
)
_FOLLOWERS = (PREPOSITIONS | COORDINATORS | SUBORDINATORS) - {"of"}


def with_directions(line: list[Word]) -> list[Word]:
    if not any(side in word.text for word in line for side in _SIDES):
        return line
    found: list[Word] = []
    at = 0
    while at < len(line):
        reach = at
        while reach < len(line) and _text(line[at : reach + 1]) in _OPENINGS:
            reach += 1
        end = next((end for end in range(reach, at, -1) if _is_direction(line, at, end)), 0)
        found.append(Word(_text(line[at:end]), "adverb", line[end - 1].token) if end else line[at])
        at = end or at + 1
    return found


def _is_direction(line: list[Word], start: int, end: int) -> bool:
    text = _text(line[start:end])
    if text not in DIRECTION_ADVERBIALS or text in ("left", "right", "up", "down"):
        return False
    # In "to the left drawer" and "to the left side of the desk" it is part of a place.
    return all(
        w.text in _FOLLOWERS or w.kind in ("stop", "comma", "adverb", "to") for w in line[end : end + 1]
    )


def _text(words: list[Word]) -> str:
    return " ".join(word.text for word in words)
