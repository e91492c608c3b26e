"""Whether an event happens: what a governing verb, a question or a quotation says about it."""

from itertools import pairwise

from ..lexicon import Words
from .arguments import can_act
from .records import Event, Mode, Phrase
from .sentences import quotations

_LIGHT = frozenset(("aspectual", "success", "trying", "refusing", "ceasing", "causative"))


def govern(
    head: Event, event: Event, infinitive: bool, gerund: bool, subjectless: bool, words: Words
) -> None:
    """What "began to", "wanted to", "used it to" and their like say about the event."""
    classes = words.features(head.lemma, "verb", "class")
    bare = not head.patients and not head.phrases and not head.particle
    direct, controls = bare and subjectless, infinitive and bool(head.patients)
    if controls and "intending" in classes and all(can_act(each, words) for each in head.patients):
        event.agents = list(head.patients)  # "asked Tom to go"
    seen = gerund and subjectless and not head.phrases and not {"perception", "depictive"}.isdisjoint(classes)
    if (controls and "causing" in classes) or (seen and head.patients):
        event.agents = list(head.patients)
    elif controls and "instrumental" in classes:
        event.phrases.append(Phrase("using", head.patients))
    elif direct and "aspectual" in classes:
        event.ongoing = True
    elif (direct and "success" in classes) or "able" in head.states:
        event.ongoing = False
    elif "unable" in head.states:
        event.mode, event.negated = "unable", True
    elif direct and ("refusing" in classes or ("ceasing" in classes and gerund)):
        event.negated = True
    else:
        event.mode = _mode_under(head, classes, infinitive, bare) or event.mode
    event.mode = event.mode if head.mode == "actual" else head.mode
    if head.negated and (infinitive or gerund):
        event.negated = not event.negated
        event.mode = "unable" if "able" in head.states else event.mode


def _mode_under(head: Event, classes: tuple[str, ...], infinitive: bool, bare: bool) -> Mode | None:
    if "trying" in classes:
        return "tried"
    if bare and infinitive and "deciding" in classes:
        return "purpose"
    if "intending" in classes and (infinitive or "factive" not in classes):
        return "intended"
    if infinitive:
        return "intended" if head.lemma == "be" or _is_going_to(head) else "purpose"
    return None


def mark_unreal(events: list[Event], words: Words, asks: bool) -> None:
    """Questions, alternatives and what people say in quotation marks are not the story's own word."""
    for first, second in pairwise(events):
        if second.link == "or" and not first.negated:
            first.mode = second.mode = "intended"
        elif second.link in ("when", "while") and first.mode == "intended" and first.governor:
            second.mode = "intended"  # "said he would come when she was asleep"
    doc = events[0].token.doc if events else ()
    quoted = quotations(events[0].token.doc.text) if any(token.is_quote for token in doc) else []
    for event in events:
        start = event.token.idx
        if any(start in span for span in quoted):
            event.mode = "intended"
        elif words.in_class(event.lemma, "verb", "speech") and any(start == s.stop + 1 for s in quoted):
            event.agents, event.patients = event.patients, []  # ..." said Tom
            event.mode, event.negated, event.governor = "actual", False, None
        elif asks and not (quoted and quoted[-1].stop >= len(event.token.doc.text)):
            event.mode = "intended"


def only_grammar(event: Event, words: Words) -> bool:
    """As "began" in "began to cut", which adds nothing to the cutting."""
    light = not _LIGHT.isdisjoint(words.features(event.lemma, "verb", "class")) or _is_going_to(event)
    return light and not (event.patients or event.phrases or event.particle)


def _is_going_to(event: Event) -> bool:
    return event.lemma == "go" and event.ongoing
