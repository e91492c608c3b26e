"""The one typed vocabulary: roles, attributes and their values."""

from collections.abc import Mapping

Attributes = Mapping[str, tuple[str, ...]]

ROLES = ("agent", "patient", "instrument", "source", "destination")

CHANGED = "changed"
"""A value of every attribute: it changes, in no stated direction."""

ATTRIBUTES: Attributes = {
    "size": ("larger", "smaller"),
    "shape": (),
    "color": (),
    "texture": (),
    "weight": ("heavier", "lighter"),
    "flavor": (),
    "solidity": ("liquid", "solid"),
    "wetness": ("wet", "dry"),
    "visibility": ("visible", "hidden"),
    "temperature": ("hot", "cold"),
    "containment": ("full", "empty"),
    "integrity": ("broken", "intact"),
    "pieces": ("many", "one"),
    "possession": ("held", "released"),
    "mobility": ("movable", "fixed"),
    "mixture": ("mixed", "separate"),
    "location": ("in", "on", "out"),
    "occlusion": ("covered", "uncovered"),
    "attachment": ("attached", "detached"),
    "presence": ("present", "absent"),
    "orientation": (),
    "openness": ("open", "closed", "locked", "unlocked"),
    "power": ("powered", "unpowered"),
    "running": ("on", "off"),
    "function": ("working", "failed"),
    "cleanliness": ("clean", "dirty"),
    "doneness": ("cooked", "raw"),
    "consciousness": ("awake", "asleep"),
    "wearing": ("worn", "removed"),
    "burning": ("lit", "out"),
    "edibility": ("edible", "inedible"),
    "height": ("up", "down"),
}

GAO_ATTRIBUTES = (
    "attachment color containment flavor location occlusion orientation presence pieces shape size solidity"
    " integrity temperature texture visibility weight wetness"
).split()
"""In the order of the TACoS labels."""

# Pairs of different values that can hold together.
_IMPLIED = {("openness", "locked", "closed"), ("openness", "open", "unlocked")}
_COMPATIBLE = {("openness", "closed", "unlocked"), ("location", "in", "on")}


def implies(attribute: str, value: str, other: str) -> bool:
    """Whether a thing with `value` also has `other`: what is locked is closed."""
    return other in (value, CHANGED) or (attribute, value, other) in _IMPLIED


def excludes(attribute: str, value: str, other: str) -> bool:
    """Whether two values cannot hold together (for location and possession: of the same place)."""
    return not any(
        implies(attribute, first, second) or (attribute, first, second) in _COMPATIBLE
        for first, second in ((value, other), (other, value))
    )


def state_problem(attribute: str, value: str, attributes: Attributes = ATTRIBUTES) -> str | None:
    """Why this state is outside the vocabulary, or None if it is inside."""
    if attribute not in attributes:
        return f"'{attribute}' is not an attribute; use one of {', '.join(sorted(attributes))}"
    values = (*attributes[attribute], CHANGED)
    if value not in values:
        return f"'{value}' is not a value of {attribute}; use one of {', '.join(values)}"
    return None
