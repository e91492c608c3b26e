"""When a clause is said to hold, and whether it is negated."""

from ....language.events import Event
from .definitions import definitions
from .reading import all_mentions

TOGETHER = ("while", "whilst", "as", "when")
NOBODY = ("nobody", "nothing", "none", "no one")

_PRESENT = ("is", "are", "am", "'s", "'re", "does", "do")
_RESULTING = ("end", "wind", "become", "get")


def has_helper(event: Event, *words: str) -> bool:
    before = event.token.doc[max(0, event.token.i - 3) : event.token.i + 1]
    return any(token.lower_ in words for token in before)


def is_present(event: Event) -> bool:
    if has_helper(event, "was", "were", "did", "had", "has" * (event.lemma != "have")):
        return False
    inflected = event.token.lower_.endswith("s") and event.token.lower_ != event.lemma
    return has_helper(event, *_PRESENT) or inflected


def is_negated(event: Event) -> bool:
    return event.negated or any(
        m.determiner in ("no", "neither") or m.quantity == "no" or m.noun in NOBODY
        for m in all_mentions(event)
    )


def time_of_state(event: Event, is_hypothesis: bool, after_action: bool) -> str:
    """A hypothesis in the past tense, "the cup was on the table", is true if that held at any time."""
    times = definitions().times
    cued = [times[word] for word in event.adverbs if word in times]
    if event.lemma in ("stay", "remain", "keep"):
        return "end" if is_negated(event) or (after_action and not is_hypothesis) else "always"
    if cued:
        return cued[0]
    if not is_hypothesis:
        return "always" if event.link in TOGETHER else "end" if after_action else "open"
    if event.earlier and has_helper(event, "had"):
        return "start"
    return "end" if is_present(event) or is_negated(event) or event.lemma in _RESULTING else "sometime"
