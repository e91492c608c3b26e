"""The "it" that only fills the place of a subject."""

from ..lexicon import Words
from .records import Event

_OUTDOORS = ("outside", "outdoors")


def mark_expletives(events: list[Event], words: Words) -> None:
    for event in events:
        for subject in event.agents:
            if subject.noun == "it" and _has_no_subject(event, events, words):
                subject.expletive = True


def _has_no_subject(event: Event, events: list[Event], words: Words) -> bool:
    if words.in_class(event.lemma, "verb", "weather"):
        return True
    completions = [each for each in events if each.governor is event]
    if event.verb == "be" and not event.phrases and not event.patients:
        # "It was late", "it was cold outside", and "it was a sunny day", whose noun is only a time.
        ambient = any(words.in_class(word, "adjective", "ambient") for word in event.states)
        outdoors = len(event.states) > 1 and event.states[-1] in _OUTDOORS
        after = event.token.doc[event.token.i + 1 :]
        timed = not event.states and any(words.in_class(each.lower_, "noun", "time") for each in after)
        if ambient or outdoors or timed:
            return True
    # "It was hard to open the jar", but not "it was hard to open", which is about the jar.
    if any(words.in_class(word, "adjective", "appraising") for word in event.states):
        return any(each.patients or each.link == "that" for each in completions)
    # "It seemed that the box was empty", "it took an hour to dry the shirt".
    rest = event.token.doc[event.token.i + 1 : completions[0].token.i] if completions else ()
    lasts = any(words.in_class(token.lemma_, "noun", "time") for token in rest)
    stands_in = any(each.link == "that" or (lasts and each.patients) for each in completions)
    return stands_in and not (event.patients or event.states or event.phrases)
