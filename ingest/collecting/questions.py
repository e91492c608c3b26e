"""Gao's two task designs. Every option is a sentence that `ingest crowd` types as it does free text."""

from typing import Literal

from ...core.vocabulary import ATTRIBUTES, CHANGED, GAO_ATTRIBUTES
from ...language.wording import describe_state

Design = Literal["text", "attributes"]

INSTRUCTIONS: dict[Design, str] = {
    "text": "Imagine that someone does this. In your own words, how does the object change as a result?",
    "attributes": "Imagine that someone does this. How does the object change as a result? Tick up to three.",
}
PLACEHOLDER = "It is ..."
OR_ELSE = "Or, if it does not change:"
NO_CHANGE = ("Nothing happens", "It cannot be done")


def options() -> dict[str, list[str]]:
    """Gao's 18 attributes, then Ensue's others: a change that cannot be ticked would count as unseen."""
    return {name: _options_of(name) for name in dict.fromkeys((*GAO_ATTRIBUTES, *ATTRIBUTES))}


def _options_of(attribute: str) -> list[str]:
    values = (CHANGED,) * (attribute == "location") + ATTRIBUTES[attribute]
    return [f"It is {describe_state(attribute, value)}" for value in values] or [f"Its {attribute} changes"]
