"""Which role a preposition introduces."""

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
