"""Nouns, verbs and adjectives told apart with the store's words, where the tagger is often wrong."""

from itertools import pairwise

from ..inflection import Words, noun_lemma, verb_lemma
from ..prepositions import PARTICLES
from ..reference_words import gender_of
from . import grammar
from .word import NOMINAL, OPENERS, Kind, Word

_BREAKS = ("stop", "comma", "coordinator")
_VERB_TAKERS = grammar.LIGHT_VERBS | {"be", "have", "do", "go"}


def opens_object(word: Word) -> bool:
    return word.kind in ("determiner", "pronoun") or word.text in grammar.POSSESSIVES


class ContentWord:
    """One word among its neighbours, of which those to its left are already settled."""

    def __init__(self, line: list[Word], at: int, has_verb: bool, words: Words) -> None:
        self._line, self._at, self._words = line, at, words
        self.earlier, self.before, self.word, self.after, self.later = line[at - 2 : at + 3]
        self.has_verb = has_verb
        self.text = text = self.word.text
        self.is_noun = bool(noun_lemma(text, words.is_noun))
        self.lemma = verb_lemma(
            text, lambda verb: words.is_verb(verb) or words.is_verb(f"{verb} {self.after.text}")
        )
        self.inflected = self.lemma not in (None, text)
        self.starts_compound = words.is_noun(f"{text} {self.after.text}")
        self.before_noun = self.after.kind in ("noun", "adjective") or self.starts_compound
        self.closes = self.after.kind in (*_BREAKS, "preposition", "subordinator")
        after_adjective = self.before.kind == "adjective" and self.earlier.kind in (*OPENERS, "adjective")
        self.in_phrase = self.before.kind in OPENERS or after_adjective

    def kind(self) -> Kind:
        if self.word.kind == "adverb":
            return self._tagged_adverb()
        if self.before.kind in ("to", "modal"):
            return "verb"
        if self._follows_its_noun():
            return "adjective"
        if self._is_bare_subject():
            return "noun"
        return self._tagged_verb() if self.word.kind == "verb" else self._tagged_nominal()

    def _follows_its_noun(self) -> bool:
        """As in "swallowed the pill whole" and "no milk left"."""
        before = self.before
        named_subject = (
            self.text == "left" and before.token.is_title and before.token.dep_.startswith("nsubj")
        )
        placed = self.has_verb and self.closes and before.kind == "noun" and self.text in grammar.AFTER_NOUNS
        return placed and not named_subject and not self._words.is_noun(f"{before.text} {self.text}")

    def _is_bare_subject(self) -> bool:
        """As "hand" is in "hand places spam on box", which is no command."""
        verb = self.after.text.endswith("s") and verb_lemma(self.after.text, self._words.is_verb)
        opens = self.before.kind == "stop" and self.later.kind in (*NOMINAL, "verb", "determiner")
        return bool(opens and verb and self._acts(self.text))

    def _acts(self, noun: str) -> bool:
        return any(self._words.is_a(noun, kind) for kind in ("person", "animal", "hand", "arm"))

    def _tagged_adverb(self) -> Kind:
        governed = self.before.kind in ("preposition", "verb") and self.text not in ("home", "well", "right")
        if self.in_phrase or (self.is_noun and governed):
            return "adjective" if self.before_noun and not self.is_noun else "noun"
        if self.text == "home" and self.before.kind == "preposition":
            return "noun"
        return "adjective" if self.lemma and self.before.kind in ("noun", "pronoun", "verb") else "adverb"

    def _tagged_verb(self) -> Kind:
        before, word = self.before, self.word
        bare_object = self.closes and before.kind == "verb" and not self.inflected
        if self.is_noun and self.has_verb and (not self.lemma or bare_object):
            return "noun"
        if before.kind == "verb" and self._is_bare_object():
            return "noun"
        if self.in_phrase and (before.kind != "adjective" or self.is_noun or self.before_noun):
            return "noun" if self.is_noun or self.starts_compound or not self.before_noun else "adjective"
        if self.has_verb and self.after.kind == "noun" and self.starts_compound:  # "washing machine"
            return "noun" if before.kind != "coordinator" or self.text.endswith("ing") else "verb"
        if (
            self.has_verb
            and before.kind == "noun"
            and noun_lemma(f"{before.text} {self.text}", self._words.is_noun)
        ):
            return "noun"
        if before.kind == "preposition" or (
            before.kind == "verb" and before.token.lemma_.lower() not in _VERB_TAKERS
        ):
            if word.participle and self.before_noun:  # "poured melted butter"
                return "adjective"
            if self.is_noun and not self.text.endswith("ing") and not opens_object(self.after):
                return "noun"
        modifies = (
            self.before_noun and word.token.dep_ == "amod" and word.participle and before.kind != "noun"
        )
        return "adjective" if self.has_verb and modifies else "verb"

    def _is_bare_object(self) -> bool:
        """As in "a hand places spam": no bare verb follows a verb in -s, except a few such as "helps"."""
        lemma = verb_lemma(self.before.text, self._words.is_verb)
        takes_verbs = lemma in _VERB_TAKERS | grammar.INTENDING_VERBS | {"let", "make", "come", "get"}
        plain = not self.inflected and not self.text.endswith(("ing", "ed"))
        return plain and self.before.text.endswith("s") and bool(lemma) and not takes_verbs

    def _tagged_nominal(self) -> Kind:
        before, kind = self.before, self.word.kind
        if kind == "adjective" and self.is_noun and self.text not in grammar.AFTER_NOUNS:
            governed = before.kind == "preposition" or (
                before.kind == "verb" and before.token.lemma_ not in grammar.LINKING_VERBS
            )
            ends_phrase = (
                not self.lemma
                and self.after.kind not in NOMINAL
                and (self.in_phrase or before.kind == "noun")
            )
            if (governed and self.closes) or ends_phrase:
                return "noun"
        if not self.lemma or self.in_phrase:
            return kind
        return "verb" if (self._is_further_verb() if self.has_verb else self._is_first_verb()) else kind

    def _starts_clause(self) -> bool:
        return self.before.kind in _BREAKS or (self.before.kind == "adverb" and self.earlier.kind in _BREAKS)

    def _is_first_verb(self) -> bool:
        takes_object = opens_object(self.after)
        if self._starts_clause() and not self.inflected and (takes_object or not self._verb_is_to_come()):
            return True  # a command
        subject = self.earlier if self.before.kind == "adverb" else self.before
        if subject.text in grammar.SUBJECT_PRONOUNS or (
            self.before.kind == "negation" and self.earlier.token.lemma_ == "do"
        ):
            return True
        named = (subject.token.is_title or gender_of(subject.text)) and not self._words.is_noun(subject.text)
        only_a_verb = self.inflected and not self.is_noun and self.word.kind == "noun"
        likely = takes_object or only_a_verb or (named and (self.inflected or not self.is_noun))
        likely = likely or self._agrees_with(subject)
        return subject.kind in ("noun", "pronoun") and bool(likely)

    def _agrees_with(self, subject: Word) -> bool:
        """Whether it is the verb in -s of a caption, such as "a hand picks toffee up"."""
        words = self._words
        if not (self.inflected and self.text.endswith("s")) or subject.text.endswith("s"):
            return False
        if noun_lemma(f"{subject.text} {self.text}", words.is_noun):
            return False
        object_follows = self.after.kind in NOMINAL or (
            self.after.kind == "verb" and not verb_lemma(self.after.text, words.is_verb)
        )
        return self.earlier.text in ("a", "an", "one") or (self._acts(subject.text) and object_follows)

    def _is_further_verb(self) -> bool:
        after, plain_noun = self.after, self.word.kind == "noun" and not self.is_noun
        if self.before.kind == "noun":  # "when the phone rang", "watched the ice melt"
            return (
                plain_noun
                and self.closes
                and self._words.is_noun(self.before.text)
                and not self.text.endswith(("ing", "s"))
                and (self.inflected or self._perceived())
            )
        if not self._starts_clause() and self.before.text not in grammar.SUBJECT_PRONOUNS:
            return False
        phrasal = (
            after.text in PARTICLES and self._words.is_verb(f"{self.lemma} {after.text}") and not self.is_noun
        )
        return (
            opens_object(after)
            or phrasal
            or (plain_noun and after.kind == "noun" and self.later.kind != "verb")
        )

    def _perceived(self) -> bool:
        verbs = (word for word in self._line[max(0, self._at - 4) : self._at] if word.kind == "verb")
        return any(verb.token.lemma_ in ("watch", "see", "hear", "let") for verb in verbs)

    def _verb_is_to_come(self) -> bool:
        """Whether a finite verb follows, which makes this word its subject."""
        for before, word in pairwise(self._line[self._at : self._at + 16]):
            if word.kind in ("stop", "subordinator", "relative") or word.text == "to":
                break
            if (
                word.kind == "verb"
                and word.token.tag_ in ("VBD", "VBZ", "VBP", "MD")
                and before.kind not in OPENERS
            ):
                return True
        text, words = self.after.text, self._words
        only_a_verb = verb_lemma(text, words.is_verb) not in (None, text) and not noun_lemma(
            text, words.is_noun
        )
        return only_a_verb and words.is_noun(self.text) and self.later.kind != "noun"


def find_a_verb(line: list[Word], words: Words) -> None:
    """In a sentence tagged with no verb, take the likeliest word that follows a possible subject."""
    candidates = [
        word
        for before, word in pairwise(line)
        if before.kind in ("noun", "pronoun", "adverb") and word.kind in ("noun", "adjective")
        if verb_lemma(word.text, words.is_verb) or word.text.endswith("ed")
    ]
    if candidates:
        min(
            candidates, key=lambda word: (not word.text.endswith(("s", "ed")), word is line[-1])
        ).kind = "verb"
