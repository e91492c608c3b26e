"""What an event's auxiliaries say."""

from .records import Event

_PRESENT = ("is", "are", "am", "'s", "'re", "does", "do")
_REACH = 3
"""How many words before its verb an auxiliary may stand."""


def has_helper(event: Event, *words: str) -> bool:
    before = event.token.doc[max(0, event.token.i - _REACH) : event.token.i + 1]
    return any(token.lower_ in words for token in before)


def is_present(event: Event) -> bool:
    if has_helper(event, "was", "were", "did", "had", "has" * (event.lemma != "have")):
        return False
    inflected = event.token.lower_.endswith("s") and event.token.lower_ != event.lemma
    return has_helper(event, *_PRESENT) or inflected


def modals_of(event: Event) -> list[str]:
    """Those of its whole sentence, since one may govern several verbs."""
    return [token.lower_ for token in event.token.doc if token.tag_ == "MD"]
