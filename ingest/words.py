"""Verbs and nouns spelled as lookups will spell them."""

import re
from copy import copy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ..kb.lexicon import CURATED_ABOVE
from ..kb.starter_words import with_starter
from ..language.lexicon.inflection import noun_lemma, singular, verb_forms, verb_lemma
from ..language.lexicon.prepositions import PARTICLES
from ..language.phrases import MAX_ACTION_CHARACTERS, Action, read_phrase, tokens_of
from ..language.states import StateNames
from ..language.states.tokens import FUNCTION_WORDS, is_adverb
from .curated_things import FROM_DATA_SET, CuratedThings

if TYPE_CHECKING:
    from ..kb import KnowledgeBase

Effect = tuple[str, str, str, str]
"""A role, an attribute, its value and a place."""

_OF_SENSES = f"FROM claims WHERE general = 1 AND confidence > {CURATED_ABOVE}"
_VERB = f"SELECT 1 {_OF_SENSES} AND verb = ?"
_STEM = f"SELECT 1 {_OF_SENSES} AND verb >= ?1 AND verb < ?1 || '!'"
_GENERAL_SENSE = f"{_VERB} AND noun = ''"
_NOUN = f"""SELECT 1 FROM claims WHERE verb = '' AND noun = ?1
    AND relation IN ('is_a', 'same_as', 'has_state') AND NOT {FROM_DATA_SET}
    UNION ALL SELECT 1 {_OF_SENSES} AND noun = ?1
    AND verb IN (SELECT verb FROM facts WHERE noun = ?1 AND general)"""
_SENSE_EFFECTS = f"""SELECT verb, noun, role, attribute, value, place, confidence FROM claims
    WHERE general = 1 AND relation = 'causes' AND "when" = '' AND (verb, noun, source) IN
    (SELECT verb, noun, source FROM claims WHERE general = 1 AND confidence > {CURATED_ABOVE})
    ORDER BY confidence"""
_SILENT_E = re.compile(r"(?:[cvuz]|[^s]s|[^aeiou]g|[^aeioulr]l|[^aeiou][aeiou][^aeiouwxy])$")
_NO_SILENT_E = re.compile(r"(?:[aeiou].*(?:e[rnlt]|o[nr]|it)|[^ae]ng|zz)$")


class CuratedWords(CuratedThings):
    """The words of knowledge files only, so that no load changes how a later one is read.

    Text is typed with the starter's words even if the store lacks them; none of its claims are stored.
    """

    def __init__(self, kb: "KnowledgeBase") -> None:
        borrowed = with_starter(kb.store)
        super().__init__((lambda: borrowed) if borrowed else kb.store.connection)
        self.states = self.derived(StateNames)
        self._store, self._only_verb = kb.store, ""
        self._holds = lru_cache(1 << 17)(self._holds)
        self.known_verb = lru_cache(1 << 16)(self._known_verb)
        self.action = lru_cache(1 << 16)(self._action)
        self.noun = lru_cache(1 << 16)(self._noun)
        self.pair = lru_cache(1 << 16)(self._pair)

    def is_verb(self, lemma: str) -> bool:
        return lemma == self._only_verb if self._only_verb else self._holds(_VERB, lemma)

    def is_noun(self, lemma: str) -> bool:
        return bool(lemma) and self._holds(_NOUN, lemma)

    def has_general_sense(self, verb: str) -> bool:
        return self._holds(_GENERAL_SENSE, verb)

    def _holds(self, query: str, word: str) -> bool:
        return self._store.connection().execute(query, (word,)).fetchone() is not None

    @cached_property
    def sense_effects(self) -> dict[str, dict[str, dict[Effect, float]]]:
        """By verb and kind, the probability of each effect of a sense, the unlikely ones too."""
        senses: dict[str, dict[str, dict[Effect, float]]] = {}
        for verb, kind, role, attribute, value, place, confidence in self._fetch(_SENSE_EFFECTS):
            senses.setdefault(verb, {}).setdefault(kind, {})[role, attribute, value, place] = confidence
        return senses

    def has_part(self, noun: str, part: str) -> bool:
        return any(("", part) in self._about(kind, "has_part") for kind in self.kinds(noun))

    def _known_verb(self, word: str) -> str | None:
        return verb_lemma(word, lambda lemma: self._holds(_STEM, lemma) or self.states.is_verb(lemma))

    def known_noun(self, words: str) -> str | None:
        return noun_lemma(words, self.is_noun)

    def verb(self, word: str) -> str:
        """The lemma of a word that is used as a verb, known or not."""
        return self.known_verb(word) or _guessed_lemma(word)

    def _noun(self, text: str) -> str:
        """The lemma of a noun phrase: "The Cucumbers" is "cucumber"."""
        action = read_phrase(["do", *_tokens(text)], self._with_only("do"))
        return self._patient(action) if action else singular(" ".join(_tokens(text)))

    def _pair(self, verb: str, noun: str) -> Action | None:
        """The action of a verb and a noun that are given apart. A particle stays with its verb."""
        first, *rest = _tokens(re.sub(r"^\s*to\s+(?=\w)", "", verb, flags=re.IGNORECASE)) or [""]
        if not first:
            return None
        if not noun and not PARTICLES.issuperset(rest):
            return self.action(verb)
        return Action(" ".join((self.verb(first), *rest)), (self.noun(noun),))

    def _action(self, text: str) -> Action | None:
        """The action of a phrase that starts with its verb, with one reading of the patient."""
        tokens = _tokens(text)
        action = read_phrase(tokens, self) if tokens else None
        if action is None:
            tokens = tokens[1:] if tokens[:1] == ["to"] else tokens
            if not tokens or tokens[0] in FUNCTION_WORDS or not tokens[0][0].isalpha():
                return None
            verb = self.verb(tokens[0])
            action = read_phrase([verb, *tokens[1:]], self._with_only(verb)) or Action(verb)
        return Action(action.verb, (self._patient(action),), action.roles, action.preposition)

    def _with_only(self, verb: str) -> "CuratedWords":
        """The same nouns, and one verb."""
        words = copy(self)
        words._only_verb = verb
        return words

    def _patient(self, action: Action) -> str:
        nouns = [noun for noun in action.nouns if self.is_noun(noun) or not is_adverb(noun)]
        return next(filter(self.is_noun, nouns), next(iter(nouns), ""))


def _tokens(text: str) -> list[str]:
    text = text.replace("_", " ")[:MAX_ACTION_CHARACTERS]
    return tokens_of(text) if text.strip() else []


def _guessed_lemma(word: str) -> str:
    """By spelling alone. It is always among `verb_forms(word)`, so typing the same word finds it."""
    stem = re.sub(r"(?:ing|(?<!e)ed)$", "", word)
    if stem == word or not re.search("[aeiouy]", stem) or len(stem) < 3 or stem.endswith("tn"):
        return singular(word) if singular(word) in verb_forms(word) else word
    if word.endswith("ied"):
        return stem[:-1] + "y"
    if stem[-1] == stem[-2] and stem[-1] not in "lsfzeo" and len(stem) > 3:
        return stem[:-1]
    return stem + "e" if _SILENT_E.search(stem) and not _NO_SILENT_E.search(stem) else stem
