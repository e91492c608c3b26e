"""Answers that name no change: "nothing happens" and "it cannot be done", in the ways that people say so."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..core.records import IMPOSSIBLE
from ..language.lexicon import Words, word_set
from ..language.lexicon import function_words as closed
from ..language.lexicon.inflection import singular, verb_forms
from ..language.phrases import Action
from ..language.states import StateNames
from ..language.states.tokens import AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, tokenize

_CLASSES = {
    "adjective": ("possible", "impossible", "unchanged", "qualifying"),
    "adverb": ("qualifying",),
    "noun": ("outcome", "means"),
    "verb": ("outcome", "accomplishing", "qualifying", "trying", "failing"),
}
"""A clause is matched by its outline, in which a word of one of these classes stands as the class's name."""
_MARKS = {
    **dict.fromkeys(PREPOSITIONS, "to"),
    **dict.fromkeys(("not", "never", "no", "zero"), "not"),
    **dict.fromkeys(("nothing", "none", "anything"), "nothing"),
    **dict.fromkeys(("cannot", "unable"), "cannot"),
    **dict.fromkeys(("nobody", "noone"), "not"),
    **dict.fromkeys(("can", "could"), "possible"),
    **dict.fromkeys(("do", "does", "did", "will", "would"), "do"),
    "too": "too",
}
_PASSED_OVER = (AUXILIARIES | DETERMINERS | closed.PRONOUNS) | word_set(
    "that that's there one ever even all much just still previously else whatsoever"
)
_BREAKS = CONJUNCTIONS | word_set(". because since if unless though")
_BREAK = re.compile(r" -+ |[:()\u2013\u2014]")
_CUES = word_set("not nothing cannot impossible unchanged failing too")
_EXCEPTING = word_set("but just only except until then though get gets")
_ACT = "(?:verb |accomplishing |do )"
_CANNOT = re.compile(
    f"(?:to |{_ACT})*(?:cannot|impossible|not possible|not means) (?:to |possible |outcome |{_ACT})*"
    "|(?:verb )?do not (?:verb|accomplishing) (?:to )*"  # "rocks do not fold"
    f"|too \\w+ (?:to )+{_ACT}+(?:to )*"  # "too hard to fold"
    f"|(?:trying )?failing (?:to {_ACT})?"
)
_NOTHING = re.compile(
    "(?:to |verb )*(?:(?:do )?(?:not )?(?:do )?(?:nothing|not) (?:do )?outcome |do (?:not do )?nothing "
    "|(?:do )?not outcome nothing |(?:do )?unchanged (?:to )*(?:unchanged )?)"
    "(?:outcome )?(?:to |verb )*"
)
_ALONE = re.compile(
    r"(?:nothing|not much|none(?: of (?:the above|these|them|those))?)(?: (?:at all|much|really))*"
)


class NonEvent(NamedTuple):
    value: str
    """Of the `no_effect` claim: `IMPOSSIBLE`, or empty if nothing changes."""
    exception: str = ""
    """What may happen all the same: "nothing happens, it only gets wet"."""


class NonEvents:
    """Get it with `words.derived(NonEvents)`."""

    def __init__(self, words: Words) -> None:
        self._names = words.derived(StateNames)
        self._is_cue = lru_cache(1 << 16)(self._is_cue)
        self._mark = lru_cache(1 << 16)(self._mark)

    def read(self, text: str, action: Action) -> NonEvent | None:
        """None unless some clause says no more than that nothing happens, or that it cannot be done."""
        if not any(map(self._is_cue, tokenize(text))) or "no longer" in text.lower():
            return None
        tokens = tokenize(_BREAK.sub(", ", text))
        clauses = [list(clause) for is_break, clause in groupby(tokens, _BREAKS.__contains__) if not is_break]
        outlines = {" ".join(clause): self._outline(clause, action) for clause in clauses}
        if any(map(_CANNOT.fullmatch, outlines.values())):
            return NonEvent(IMPOSSIBLE)  # any state beside it is the reason: "you can't, it would break"
        rest = [
            c for c, outline in outlines.items() if not (_NOTHING.fullmatch(outline) or _ALONE.fullmatch(c))
        ]
        if len(rest) == len(outlines):
            return None
        return NonEvent("", ". ".join(rest) if _EXCEPTING.intersection(tokens) else "")

    def _is_cue(self, token: str) -> bool:
        return self._mark(token) in _CUES or (token.startswith("un") and token.endswith("able"))

    def _outline(self, clause: list[str], action: Action) -> str:
        """ "You cannot fold a rock" is "cannot verb ": the action's own things are left out."""
        verb, *particles = action.verb.split()
        things = {word for noun in (*action.nouns, *action.roles.values()) for word in noun.split()}
        marks = []
        for at, token in enumerate(clause):
            is_thing = token in things or singular(token) in things
            is_verb = verb in verb_forms(token) and not (at and clause[at - 1] in closed.ARTICLES)
            if is_verb and not (is_thing and "verb" in marks):
                marks.append("verb")
            elif token.startswith(verb.removesuffix("e")) and token.endswith(("able", "ible")):
                marks.append("possible")
            elif token.startswith(f"un{verb.removesuffix('e')}") and token.endswith("able"):
                marks.append("impossible")
            elif not is_thing and token not in particles:
                marks.append(self._mark(token))
        return "".join(f"{mark} " for mark in marks if mark)

    def _mark(self, token: str) -> str:
        """Empty for a word that adds nothing. One that is not known stands as itself, and so matches less."""
        words = self._names.words
        forms = {"noun": (singular(token),), "verb": tuple(verb_forms(token))}
        classes = (
            name
            for part, names in _CLASSES.items()
            for name in names
            if any(words.in_class(form, part, name) for form in forms.get(part, (token,)))
        )
        if mark := _MARKS.get(token) or next(classes, ""):
            return "" if mark == "qualifying" else mark
        names = self._names
        is_idle = token in _PASSED_OVER or names.is_auxiliary(token) or "staying" in names.verb_classes(token)
        is_idle = is_idle or names.noun_in(token, "generic", "grasp")
        return "" if is_idle else f"_{token}"
