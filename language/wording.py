"""Typed states back into plain words."""

from ..core.vocabulary import CHANGED

_WORDS = {
    ("pieces", "many"): "in pieces",
    ("pieces", "one"): "in one piece",
    ("presence", "absent"): "gone",
    ("function", "failed"): "out of order",
    ("possession", "released"): "let go",
    ("mobility", "fixed"): "fixed in place",
    ("wearing", "removed"): "taken off",
    ("burning", "out"): "put out",
    ("height", "up"): "raised",
    ("height", "down"): "lowered",
    ("location", CHANGED): "moved",
    ("location", "in"): "inside something",
    ("location", "on"): "on something",
    ("location", "out"): "taken out",
    ("orientation", CHANGED): "turned",
}
_WITH_PLACE = {
    ("location", "in"): "in",
    ("location", "on"): "on",
    ("location", "out"): "out of",
    ("possession", "held"): "held by",
    ("possession", "released"): "let go by",
    ("attachment", "attached"): "attached to",
    ("attachment", "detached"): "detached from",
}


def describe_state(attribute: str, value: str, place: str = "") -> str:
    """Words that follow "is": "hot", "in pieces", "in the pan"."""
    if place and (attribute, value) in _WITH_PLACE:
        return f"{_WITH_PLACE[attribute, value]} the {place}"
    return _WORDS.get((attribute, value)) or (f"changed in {attribute}" if value == CHANGED else value)
