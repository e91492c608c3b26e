"""The vocabulary of properties and measures. Which things have them is in the graph."""

from ..lexicon import Lexicon

OF_MATERIAL = tuple(
    """brittle fragile flexible soft hard elastic malleable smooth absorbent flammable melts fusible heatproof
    dissolves floats tearable granular gaseous transparent magnetic conductive waterproof sticky toxic
    liquid edible""".split()
)
"""A thing takes these from what it is made of."""
OF_FORM = tuple(
    "sharp electrical hollow hinged alive animate wearable rolls flies swims grasps bites".split()
)
BY_MEASURE = {
    "heavy": ("mass", 6.0, 1),
    "light": ("mass", 1.0, -1),
    "large": ("size", 1.0, 1),
    "small": ("size", 0.2, -1),
}
"""The measure, the amount at which half of all people would say so, and on which side of it."""

AS_STATE = {
    "liquid": ("solidity", "liquid"),
    "edible": ("edibility", "edible"),
    "fixed": ("mobility", "fixed"),
    "hot": ("temperature", "hot"),
    "cold": ("temperature", "cold"),
    "wet": ("wetness", "wet"),
    "lit": ("burning", "lit"),
    "broken": ("integrity", "broken"),
    "cooked": ("doneness", "cooked"),
    "raw": ("doneness", "raw"),
    "dirty": ("cleanliness", "dirty"),
    "full": ("containment", "full"),
    "empty": ("containment", "empty"),
}
"""Properties that a usual state gives too."""
PROPERTIES = tuple(dict.fromkeys((*OF_MATERIAL, *OF_FORM, *BY_MEASURE, *AS_STATE)))
NOT_OF_MATERIAL = frozenset(PROPERTIES) - frozenset(OF_MATERIAL)
"""A user's own properties do pass from materials to things."""
ABILITIES = {
    "flies": "fly",
    "swims": "swim",
    "bites": "bite",
    "grasps": "grasp",
    "rolls": "roll",
    "floats": "float",
    "sharp": "cut",
    "absorbent": "absorb",
}
"""What a thing with the property can do."""
SUSCEPTIBILITIES = {
    "melts": "melt",
    "fusible": "melt",
    "dissolves": "dissolve",
    "flammable": "burn",
    "flexible": "bend",
    "tearable": "tear",
    "elastic": "stretch",
    "fragile": "break",
    "edible": "eat",
    "wearable": "wear",
    "liquid": "pour",
}
"""What can be done to a thing with the property."""

MEASURES = {"mass": "kg", "size": "m", "hardness": "", "strength": "kg"}
"""Each with its unit."""

PHYSICAL_RELATIONS = ("made_of", "has_part", "has_property", "has_measure")
YES, NO = "yes", "no"
"""The values of a `has_property` claim, whose attribute is the property."""
DENIED = 0.03
"""The probability of `not NAME`."""


def property_names(lexicon: Lexicon) -> tuple[str, ...]:
    """The shipped properties, then those that users added."""
    return lexicon.derived(_property_names)


def _property_names(lexicon: Lexicon) -> tuple[str, ...]:
    own = (word for word, named in lexicon.table("adjective", "property").items() if word in named)
    return tuple(dict.fromkeys((*PROPERTIES, *own)))
