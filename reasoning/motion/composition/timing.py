"""When a clause is said to hold, and whether it is negated."""

from ....language.events import Event, has_helper, is_present, mentions_in
from .vocabulary import Vocabulary

TOGETHER = ("while", "whilst", "as", "when")


def is_negated(event: Event) -> bool:
    return event.negated or any(
        m.determiner in ("no", "neither") or m.quantity == "no" or m.noun in ("nobody", "nothing", "none")
        for m in mentions_in(event)
    )


def persists(event: Event, vocabulary: Vocabulary) -> bool:
    """As "stayed" and "remained" do."""
    return "always" in vocabulary.features(event.lemma, "verb", "time")


def time_of_state(event: Event, vocabulary: Vocabulary, is_hypothesis: bool, after_action: bool) -> str:
    """A hypothesis in the past tense, "the cup was on the table", is true if that held at any time."""
    times = vocabulary.defined.times
    if persists(event, vocabulary):
        return "end" if is_negated(event) or (after_action and not is_hypothesis) else "always"
    if cued := [times[word] for word in event.adverbs if word in times]:
        return cued[0]
    if not is_hypothesis:
        return "always" if event.link in TOGETHER else "end" if after_action else "open"
    if event.earlier and has_helper(event, "had"):
        return "start"
    results = "end" in vocabulary.features(event.lemma, "verb", "time")
    return "end" if is_present(event) or is_negated(event) or results else "sometime"
