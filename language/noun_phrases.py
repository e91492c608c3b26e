"""The noun phrases of an action ("a wet paper cup of water"), read from the store's own words."""

from collections.abc import Sequence
from typing import NamedTuple

from .lexicon import Words, word_set
from .lexicon import function_words as closed
from .lexicon.inflection import noun_lemma, singular
from .lexicon.numerals import NUMBERS, QUANTIFIERS

DETERMINERS = closed.DETERMINERS | word_set("that all both")
PRONOUNS = closed.PRONOUNS | {"one"}

_MAX_COMPOUND_WORDS = 4


class NounPhrase(NamedTuple):
    noun: str
    """The longest compound that the store knows, else the last word; singular."""
    modifiers: tuple[str, ...] = ()
    """The other words that describe it: "wet" and "paper" in "two wet paper cups"."""
    of: "NounPhrase | None" = None
    """The water in "a glass of water"."""

    @property
    def nouns(self) -> tuple[str, ...]:
        return (self.noun, *(self.of.nouns if self.of else ()))

    def about(self, noun: str) -> "NounPhrase":
        """The part of the phrase that is about one of its `nouns`."""
        return self.of.about(noun) if self.of and noun != self.noun else self


def read_noun_phrase(tokens: list[str], words: Words) -> NounPhrase | None:
    """None for a pronoun, or no words."""
    if "of" in tokens and not noun_lemma(" ".join(t for t in tokens if t not in DETERMINERS), words.is_noun):
        at = tokens.index("of")
        return _joined(tokens[:at], read_noun_phrase(tokens[at + 1 :], words), words)
    tokens = [t for t in tokens if t not in DETERMINERS and t not in PRONOUNS and not t.endswith("'s")]
    tokens = [token for token in tokens if not is_adverb(token, words)]
    colors = words.words("adjective", "contrast", "color")
    if len(tokens) > 1 and tokens[-1] in colors and not words.is_noun(" ".join(tokens[-2:])):
        tokens = tokens[:-1]  # "paint the fence white", but "beat the egg white"
    if not tokens:
        return None
    # A resultative may follow the noun: "push the door open".
    ends = (len(tokens), len(tokens) - 1) if words.is_verb(tokens[-1]) else (len(tokens),)
    known = (_known_head(tokens[:end], words) for end in ends)
    return next(filter(None, known), None) or NounPhrase(singular(tokens[-1]), _modifiers(tokens[:-1]))


def from_compound(noun: str, modifiers: Sequence[str], words: Words) -> NounPhrase:
    """A parsed noun, whose unlisted compounds ("plastic cup") are whole, as `read_noun_phrase` gives it."""
    *front, last = noun.split(" ")
    head = _known_head([*front, last], words) or NounPhrase(last, tuple(front))
    return head._replace(modifiers=(*modifiers, *head.modifiers))


def is_adverb(token: str, words: Words) -> bool:
    return token.endswith("ly") and len(token) > 5 and not words.is_noun(token) and not words.is_verb(token)


def _known_head(tokens: list[str], words: Words) -> NounPhrase | None:
    for start in range(max(len(tokens) - _MAX_COMPOUND_WORDS, 0), len(tokens)):
        if noun := noun_lemma(" ".join(tokens[start:]), words.is_noun):
            only_a_form = not {"portion", "shape"}.isdisjoint(words.features(noun, "noun", "class"))
            stuff = only_a_form and _known_head(tokens[:start], words)  # "apple slices"
            if stuff and not words.features(stuff.noun, "adjective", "contrast"):
                return stuff
            return NounPhrase(noun, _modifiers(tokens[:start]))
    return None


def _joined(before: list[str], content: NounPhrase | None, words: Words) -> NounPhrase | None:
    is_material = before[-1:] == ["made"]
    holder = read_noun_phrase(before[:-1] if is_material or before[1:][-1:] == ["full"] else before, words)
    if not holder or not content:
        return holder or content
    if is_material:
        return holder._replace(modifiers=(*holder.modifiers, content.noun))
    classes = words.features(holder.noun, "noun", "class")
    if holder.noun in QUANTIFIERS or not {"portion", "collection", "region"}.isdisjoint(classes):
        shared = (word for word in holder.modifiers if not words.features(word, "adjective", "contrast"))
        return content._replace(modifiers=(*shared, *content.modifiers))
    return holder._replace(of=content)


def _modifiers(tokens: list[str]) -> tuple[str, ...]:
    counts = (NUMBERS.keys() | QUANTIFIERS.keys()) - {"little", "whole"}
    return tuple(token for token in tokens if token not in counts and not token.isdigit())
