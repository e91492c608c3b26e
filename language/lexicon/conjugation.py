"""A verb's forms, from its lemma."""

import re
from typing import NamedTuple

from .inflection import IRREGULAR_VERBS, VERB_PREFIXES, with_s

_UNCHANGED = "become burst cast come cut hit hurt let put run set shed shut slit split spread thrust upset"
# The table lists each verb's participle last.
_IRREGULAR = {lemma: form for form, lemma in IRREGULAR_VERBS.items()} | {v: v for v in _UNCHANGED.split()}
_SHORT = re.compile(r"(?:un|re)?(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")


def past_participle(lemma: str) -> str:
    """Of one word; in "deep-fry" the last part is inflected."""
    front, hyphen, verb = lemma.rpartition("-")
    for prefix in VERB_PREFIXES:
        if verb.startswith(prefix) and (form := _IRREGULAR.get(verb[len(prefix) :])):
            return front + hyphen + prefix + form
    if verb.endswith("e"):
        return lemma + "d"
    if re.search(r"[^aeiou]y$", verb):
        return lemma[:-1] + "ied"
    return lemma + verb[-1:] * bool(_SHORT.fullmatch(verb)) + "ed"


def third_person(verb: str) -> str:
    """From "switch on" to "switches on"."""
    head, space, rest = verb.partition(" ")
    return (head + "es" if head.endswith("o") and not head.endswith("oo") else with_s(head)) + space + rest


class Forms(NamedTuple):
    base: str
    third_person: str
    past: str
    participle: str
    gerund: str


def forms_of(lemma: str) -> Forms:
    """Of one word."""
    if lemma == "be":
        return Forms("be", "is", "was", "been", "being")
    participle = past_participle(lemma)
    irregular = [form for form, verb in IRREGULAR_VERBS.items() if verb == lemma]
    present = "has" if lemma == "have" else third_person(lemma)
    past = next((form for form in irregular if form != present), participle)
    stem = re.sub(r"(?<![eoy])e$", "", re.sub("ie$", "y", lemma)) + lemma[-1:] * bool(_SHORT.fullmatch(lemma))
    return Forms(lemma, present, past, participle, stem + "ing")
