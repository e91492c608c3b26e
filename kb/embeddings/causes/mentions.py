"""The verb and object of a candidate action, and the objects in an effect sentence, without the parser."""

from collections.abc import Callable
from copy import copy
from itertools import takewhile

from ....language.lexicon.function_words import (
    COORDINATORS,
    DETERMINERS,
    FORMS_OF_BE,
    FORMS_OF_GET,
    FORMS_OF_HAVE,
)
from ....language.lexicon.inflection import noun_lemma, singular, verb_forms, verb_lemma
from ....language.phrases import read_phrase, tokens_of
from ...lexicon import ABSTRACT, Lexicon
from .descriptions import words_of
from .profiles import Candidate

_DETERMINERS = DETERMINERS | {"that"}
_UNNAMED = frozenset(("it", "its", "they", "they're", "something", "everything"))
_LINKS = FORMS_OF_BE | FORMS_OF_HAVE | FORMS_OF_GET | {"will"}
_MEANS = frozenset(("with", "using", "by"))
_OF_ANOTHER = frozenset(("part", "covering", "aspect"))
"""Classes of noun. In "the skin is off the apple" and "a hole is in the wall", the other was acted on."""
_MAX_MENTIONS = 5


def with_more_verbs(lexicon: Lexicon, is_verb: Callable[[str], bool]) -> Lexicon:
    wider = copy(lexicon)
    wider.is_verb = lambda lemma: lexicon.is_verb(lemma) or is_verb(lemma)
    wider.derived = lexicon.derived  # what is cached must not depend on them
    return wider


def candidate_of(text: str, lexicon: Lexicon) -> Candidate:
    """Reads "cut cucumber", "Cutting the cucumbers", "cut_cucumber" and "the robot cuts a cucumber" alike."""
    tokens = tokens_of(text) or [text]
    action = read_phrase(tokens, lexicon)
    if not action and (at := _verb_after_subject(tokens, lexicon)) is not None:
        first_clause = takewhile(lambda token: token not in COORDINATORS, tokens[at:])
        action = read_phrase(list(first_clause), lexicon)
    action = action or read_phrase(tokens, with_more_verbs(lexicon, tokens[0].__eq__))
    if not action:
        return Candidate(" ".join(tokens), "", text)
    noun = action.nouns[0] if action.nouns else ""
    said = [token for token in tokens if token not in _DETERMINERS]
    plain = action.exact and len(said) <= len(f"{action.verb} {noun}".split())
    return Candidate(action.verb, noun, "" if plain else text)


def _verb_after_subject(tokens: list[str], lexicon: Lexicon) -> int | None:
    """It is inflected or, as in "Tom cut the rope", has an object after it."""
    for at in range(2 if tokens[0] in _DETERMINERS else 0, min(len(tokens), 5) if tokens[2:] else 0):
        lemma = verb_lemma(tokens[at], lexicon.is_verb)
        takes_object = at > 0 and _DETERMINERS.intersection(tokens[at + 1 : at + 2])
        if lemma and (takes_object or lemma not in (tokens[at], "be", "have")):
            return at
    return None


def mentioned_nouns(text: str, lexicon: Lexicon) -> list[str]:
    """The things that a sentence may be about, in order; none if its subject is "it"."""
    tokens = [word.removesuffix("'s") for word in words_of(text)]
    if not tokens or tokens[0] in _UNNAMED:
        return []
    starts = (
        at
        for at, token in enumerate(tokens)
        if token not in _DETERMINERS
        and (at == 0 or tokens[at - 1] in _DETERMINERS)
        and not _MEANS.intersection(tokens[max(at - 2, 0) : at])
    )
    nouns = dict.fromkeys(_head(tokens[at : at + 4], lexicon, is_subject=at == 1) for at in starts)
    things = [noun for noun in nouns if noun and not lexicon.is_a(noun, ABSTRACT)]
    wholes = [noun for noun in things if not _is_part(noun, lexicon) and not lexicon.is_a(noun, "person")]
    return (wholes or things)[:_MAX_MENTIONS]


def _is_part(noun: str, lexicon: Lexicon) -> bool:
    return not _OF_ANOTHER.isdisjoint(lexicon.features(noun, "noun", "class"))


def _is_link(token: str, lexicon: Lexicon) -> bool:
    return token in _LINKS or any(lexicon.in_class(lemma, "verb", "linking") for lemma in verb_forms(token))


def _head(tokens: list[str], lexicon: Lexicon, is_subject: bool) -> str:
    """The noun of the phrase that `tokens` starts with."""
    link = next((at for at, token in enumerate(tokens) if _is_link(token, lexicon)), None)
    words = tokens[: 2 if link is None else link]
    # The thing is the first word in "door swings" and "apple skin is", but the last in "cabinet door is".
    singles = words if link is None or _is_part(singular("".join(words[-1:])), lexicon) else words[::-1]
    known = (noun_lemma(option, lexicon.is_noun) for option in (" ".join(words), *singles) if option)
    return next(filter(None, known), singular(words[-1]) if is_subject and link and link <= 2 else "")
