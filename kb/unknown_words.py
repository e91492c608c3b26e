"""The words of an action that the store does not know, and whether an answer about it is a guess."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ..language.lexicon import function_words as closed
from ..language.lexicon.inflection import noun_lemma, regular_lemma, singular, verb_lemma
from ..language.lexicon.numerals import NUMBERS, ORDINALS, QUANTIFIERS
from ..language.lexicon.prepositions import PREPOSITIONS
from ..language.lexicon.wordnet_verbs import is_english_verb
from ..language.lexicon.wordnet_words import adjective_senses, wider_nouns
from ..language.noun_phrases import NounPhrase
from ..language.phrases import Action, tokens_of
from ..language.spelling import spellings
from .knowledge import Knowledge

MAX_UNKNOWN_WORDS = 10

_FUNCTION_WORDS = frozenset().union(
    *(closed.DETERMINERS, closed.DEMONSTRATIVES, closed.PRONOUNS, closed.PRO_NOUNS, closed.RELATIVES),
    *(closed.COORDINATORS, closed.SUBORDINATORS, closed.NEGATIONS, closed.MODALS, closed.AUXILIARIES),
    *(closed.ADVERBS, PREPOSITIONS, NUMBERS, ORDINALS, QUANTIFIERS),
)


@dataclass(frozen=True)
class UnknownWord:
    word: str
    role: str
    """ "verb", "modifier", or the role that the noun fills; empty if no action was read."""
    suggestions: list[str]
    """Known words that it may be a misspelling of, likeliest first; none for an English word."""

    def __str__(self) -> str:
        meant = " or ".join(f"'{word}'" for word in self.suggestions)
        return f"Ensue does not know '{self.word}'." + f" Did you mean {meant}?" * bool(meant)


def unknown_words(kb: Knowledge, text: str, action: Action | None) -> list[UnknownWord]:
    """Those of the action that was read from `text`, or of all the text if none was."""
    verb = action.verb if action else ""
    found = dict(_of_action(kb, action) if action else _of_text(kb, tokens_of(text)))
    return [
        UnknownWord(word, role if action else "", _suggestions(kb, word, role, verb))
        for word, role in list(found.items())[:MAX_UNKNOWN_WORDS]
    ]


def is_guess(kb: Knowledge, text: str, action: Action, unknown: list[UnknownWord]) -> bool:
    """A word is unknown or was passed over, or the text may as well name a thing: "water bottle"."""
    tokens = tokens_of(text)
    names_a_thing = len(tokens) > 1 and noun_lemma(" ".join(tokens), kb.lexicon.is_noun)
    return bool(unknown or not action.exact or names_a_thing)


def _of_action(kb: Knowledge, action: Action) -> Iterator[tuple[str, str]]:
    if not kb.lexicon.is_verb(action.verb):
        yield action.verb, "verb"
    for role, phrase in action.participants.items():
        yield from _of_phrase(kb, role, phrase)


def _of_phrase(kb: Knowledge, role: str, phrase: NounPhrase) -> Iterator[tuple[str, str]]:
    yield from ((word, "modifier") for word in phrase.modifiers if not _is_any_word(kb, word))
    if not kb.lexicon.is_noun(phrase.noun) and not _is_filler(phrase.noun):
        yield phrase.noun, role
    if phrase.of:
        yield from _of_phrase(kb, role, phrase.of)


def _of_text(kb: Knowledge, tokens: list[str]) -> Iterator[tuple[str, str]]:
    for at, word in enumerate(tokens):
        rare_verb = at == 0 and not _is_in_store(kb, word) and verb_lemma(word, is_english_verb)
        if rare_verb or not _is_any_word(kb, word):
            yield word, "" if at else "verb"


def _is_filler(word: str) -> bool:
    return word in _FUNCTION_WORDS or any(map(str.isdigit, word))


def _is_any_word(kb: Knowledge, word: str) -> bool:
    if "-" in word:
        return all(_is_any_word(kb, part) for part in word.split("-") if len(part) > 3)
    return _is_in_store(kb, word) or _is_english(word)


def _is_in_store(kb: Knowledge, word: str) -> bool:
    query = "SELECT 1 FROM facts WHERE noun IN (?, ?) LIMIT 1"
    return bool(
        _is_filler(word)
        or kb.store.connection().execute(query, (word, singular(word))).fetchone()
        or verb_lemma(word, kb.lexicon.is_verb)
    )


def _is_english(word: str) -> bool:
    stems = word, *(word.removesuffix(ending) for ending in ("ly", "er", "r", "est", "st"))
    return bool(
        noun_lemma(word, lambda noun: bool(wider_nouns(noun)))
        or any(map(adjective_senses, stems))
        or verb_lemma(word, is_english_verb)
    )


def _suggestions(kb: Knowledge, word: str, role: str, verb: str) -> list[str]:
    if _is_any_word(kb, word):
        return []
    lexicon = kb.lexicon
    counts = kb.derived(_verb_counts if role == "verb" else _word_counts)

    def suits(other: str) -> float | None:
        """A verb's own sense for the thing counts, and how much the store has to say of the word."""
        if role not in ("verb", "modifier") and not lexicon.is_noun(other):
            return None
        return (role == "patient" and bool(lexicon.sense(verb, other))) + math.log1p(counts[other]) / 2

    forms = word, regular_lemma(word) if role == "verb" else singular(word)
    return next(filter(None, (spellings(form, list(counts), suits) for form in forms)), [])


def _verb_counts(kb: Knowledge) -> dict[str, int]:
    return dict(kb.store.connection().execute("SELECT verb, count(*) FROM facts WHERE verb > '' GROUP BY 1"))


def _word_counts(kb: Knowledge) -> dict[str, int]:
    """Every noun has a mass and materials, but only common ones have actions and features."""
    query = "SELECT noun, sum(verb != '' OR relation = 'has_feature') FROM facts WHERE noun > '' GROUP BY 1"
    return dict(kb.store.connection().execute(query))
