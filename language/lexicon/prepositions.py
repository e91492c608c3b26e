"""Prepositions and particles, and the role that each introduces."""

from collections.abc import Sequence

from .words import word_set

_INSIDE = ("in", "into", "inside", "inside of", "within")
_ON_TOP = ("on", "onto", "upon", "atop", "over", "across")
_UNDER = ("under", "underneath", "beneath", "below")
_NEAR = ("to", "toward", "towards", "at", *_UNDER, "above", "behind")
_BESIDE = ("beside", "near", "next to", "against", "around", "between", "through", "in front of")
_AT_A_SIDE = ("to the left of", "to the right of", "on the left of", "on the right of", "left of", "right of")

PREPOSITION_ROLES = {
    **dict.fromkeys(
        (*_INSIDE, *_ON_TOP, *_NEAR, *_BESIDE, *_AT_A_SIDE, "in between", "on top of"), "destination"
    ),
    **dict.fromkeys(("from", "off", "off of", "out of"), "source"),
    **dict.fromkeys(("with", "using"), "instrument"),
}

PLACEMENTS = {**dict.fromkeys(_INSIDE, "in"), **dict.fromkeys((*_ON_TOP, "on top of"), "on")}
"""The value of `location` that a destination's preposition gives."""

PARTICLES = frozenset(
    ("up", "down", "on", "off", "in", "out", "away", "back", "over", "apart", "together", "around", "through")
)
LONG_PREPOSITIONS = frozenset(phrase for phrase in PREPOSITION_ROLES if " " in phrase) | word_set(
    """outside_of close_to far_from ahead_of instead_of because_of along_with in_back_of on_to
    in_to from_under from_inside from_behind adjacent_to closer_to near_to nearer_to closest_to nearest_to
    furthest_from farthest_from across_from"""
)
ADJECTIVAL_PREPOSITIONS = word_set("nearest closest opposite")
"""Prepositions before an article, and else adjectives."""
PREPOSITIONS = (
    frozenset(word for word in PREPOSITION_ROLES if " " not in word)
    | (PARTICLES - {"back"})
    | word_set("of for by without about along past outside during throughout via except despite among aside")
    | word_set("alongside")
)

SPATIAL_RELATIONS = {
    word: relation
    for relation, words in {
        "in": (*_INSIDE, "out of", "through"),
        "on": ("on", "onto", "upon", "atop", "on top of", "on to", "off", "off of", "across"),
        "beside": ("beside", "alongside", "against", "next to", "adjacent to"),
        "behind": ("behind", "in back of"),
        "in front of": ("in front of", "ahead of", "before"),
        "under": _UNDER,
        "above": ("above", "over"),
        "left of": ("to the left of", "on the left of", "left of"),
        "right of": ("to the right of", "on the right of", "right of"),
        "near": ("near", "by", "close to", "closer to", "near to", "nearer to"),
    }.items()
    for word in words
}
"""How a thing stands to the preposition's object, at the end of its path or, for a source, at the start."""
REGION_RELATIONS = {"back": "behind", "rear": "behind", "front": "in front of", "side": "beside"}
"""The same for "at the back of" and its like."""

PATHS = word_set("across over along")
"""These name what is travelled on."""
ASIDE = word_set(
    "for about without except despite during of like as after before until since instead_of because_of"
)
"""The object of one of these takes no part in the action."""
GOALS = word_set("into onto to")
"""These name where a thing ends up, and never where it lies."""
_DESTINATION_RANKS = {
    **dict.fromkeys((*_INSIDE, "on", "upon", "atop", "on top of", "over", *_UNDER), 1),
    **dict.fromkeys(GOALS, 0),
}
_LOOSE_ROLES = {"out": "source", "down": "destination", "outside": "destination"}


def role_of(preposition: str) -> str | None:
    """Also for those that are mostly particles: "out the window", "down the drain"."""
    known = PREPOSITION_ROLES.get(preposition) or _LOOSE_ROLES.get(preposition)
    return "source" if preposition.startswith("from ") else known


def role_positions(prepositions: Sequence[str]) -> dict[str, int]:
    """Which of a verb's phrases fills each role: the first, except that the destination is the most exact.

    In "put it beside the lamp on the desk" that is the desk, and in "move the cup on the desk to the sink"
    the sink.
    """
    ranked = sorted(enumerate(prepositions), key=lambda each: _DESTINATION_RANKS.get(each[1], 2))
    found: dict[str, int] = {}
    for at, preposition in ranked:
        if role := PREPOSITION_ROLES.get(preposition):
            found.setdefault(role, at)
    return found


def placement_of(preposition: str) -> str:
    """At a destination: "in", "on", "by" (beside or under), or empty if the verb decides."""
    if preposition in ("", "to", "at", "toward", "towards"):
        return ""
    return "in" if preposition == "down" else PLACEMENTS.get(preposition, "by")
