"""Prepositions and particles, and the role that each introduces."""

from .words import word_set

_INSIDE = ("in", "into", "inside", "within")
_ON_TOP = ("on", "onto", "upon", "atop", "over", "across")
_NEAR = ("to", "toward", "towards", "at", "under", "underneath", "beneath", "below", "above", "behind")
_BESIDE = ("beside", "near", "next to", "against", "around", "between", "through", "in front of")

PREPOSITION_ROLES = {
    **dict.fromkeys((*_INSIDE, *_ON_TOP, *_NEAR, *_BESIDE, "on top of"), "destination"),
    **dict.fromkeys(("from", "off", "off of", "out of"), "source"),
    **dict.fromkeys(("with", "using"), "instrument"),
}

PLACEMENTS = {**dict.fromkeys(_INSIDE, "in"), **dict.fromkeys((*_ON_TOP, "on top of"), "on")}
"""The value of `location` that a destination's preposition gives."""

PARTICLES = frozenset(
    ("up", "down", "on", "off", "in", "out", "away", "back", "over", "apart", "together", "around", "through")
)
LONG_PREPOSITIONS = frozenset(phrase for phrase in PREPOSITION_ROLES if " " in phrase) | word_set(
    """inside_of outside_of close_to far_from ahead_of instead_of because_of along_with in_back_of on_to
    in_to to_the_left_of to_the_right_of on_the_left_of on_the_right_of left_of right_of in_the_middle_of
    in_between from_under from_inside from_behind"""
)
PREPOSITIONS = (
    frozenset(word for word in PREPOSITION_ROLES if " " not in word)
    | (PARTICLES - {"back"})
    | word_set("of for by without about along past outside during throughout via except despite among aside")
)
