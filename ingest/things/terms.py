"""Which physical thing a data set's term names, if any."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from ...kb.lexicon import ABSTRACT
from ...kb.objects import MAX_NOUN_CHARACTERS
from ...kb.things import Description, describe
from ...kb.things.modifiers import is_modifier
from ...language.lexicon.function_words import DETERMINERS, PRONOUNS
from ...language.lexicon.inflection import noun_lemma, singular, verb_forms
from ...language.lexicon.numerals import NUMBERS, QUANTIFIERS
from ...language.lexicon.wordnet_intangibles import is_intangible
from ...language.lexicon.wordnet_verbs import is_english_verb
from ...language.lexicon.wordnet_words import adjective_senses, wider_nouns
from ...language.states.tokens import FUNCTION_WORDS
from ..words import CuratedWords

_NAME = re.compile(r"[^\W\d_][\w-]*(?: [^\W\d_][\w-]*){0,2}")
_GENERIC = (DETERMINERS - {"some"}) | {"all", "most"}
_CACHED = 1 << 16


class Term(NamedTuple):
    words: str
    domain: str = ""
    """WordNet's file for the sense that is meant, such as "food", if the source gives it."""


class Noun(NamedTuple):
    name: str
    standing: Literal["listed", "placed", "new"]
    """The store has an entry; its head or WordNet places it under one; or it is no word that Ensue knows."""
    thing: Description
    domains: frozenset[str]


class Nouns:
    def __init__(self, words: CuratedWords) -> None:
        self.words = words
        self.named = lru_cache(_CACHED)(self._named)
        self.is_physical = lru_cache(_CACHED)(self.is_physical)
        self.is_object = lru_cache(_CACHED)(self.is_object)
        self.is_abstract = lru_cache(_CACHED)(self.is_abstract)

    def counted(self, term: Term) -> Noun | None:
        """The same, for a term such as "four wheels"."""
        first, _, rest = term.words.partition(" ")
        is_count = rest and first != "no" and (first in NUMBERS or first in QUANTIFIERS or first.isdigit())
        return self.named(term._replace(words=rest) if is_count else term)

    def kind(self, term: Term) -> Noun | None:
        """The same, but what is a "large mammal" or an "orange liqueur" is a mammal or a liqueur."""
        noun, words = self.named(term), term.words.removeprefix("an ").removeprefix("a ")
        if (noun and noun.standing == "listed") or " " not in words or is_intangible(words):
            return noun
        *modifiers, last = words.split(" ")
        head = self.named(term._replace(words=last))
        is_plain = _NAME.fullmatch(words) and FUNCTION_WORDS.isdisjoint(modifiers)
        if (
            is_plain
            and head
            and head.standing == "listed"
            and not describe(self.words, last, modifiers).modifiers.likeness
        ):
            return head
        return noun

    def material(self, term: Term) -> str:
        """The store's name for a material: "oak" is wood. Empty for an ingredient, or anything else."""
        noun = self.named(term)
        names = self.words.names(noun.name) if noun and noun.standing == "listed" else ()
        stuff = next((name for name in names if name in self._materials), "")
        stuff = stuff or next(iter(self.words.features(term.words, "adjective", "material")), "")
        return stuff or (names[-1] if noun and names and noun.thing.is_a("material") else "")

    def is_physical(self, noun: str) -> bool:
        """Whether a noun phrase surely names a thing."""
        named = self.named(Term(noun)) or (
            not is_intangible(noun) and self.named(Term(noun.rpartition(" ")[2]))
        )
        return bool(named and named.standing != "new")

    def is_object(self, noun: str) -> bool:
        """The same, but for people and places."""
        kinds = describe(self.words, singular(noun)).kinds if self.is_physical(noun) else ("place",)
        return "person" not in kinds and "place" not in kinds

    def is_abstract(self, noun: str) -> bool:
        """Whether a noun phrase surely names none."""
        head = noun.rpartition(" ")[2]
        return not self.is_physical(noun) and (is_intangible(head) or self.words.is_a(head, ABSTRACT))

    def domains(self, thing: Description) -> frozenset[str]:
        return frozenset(name for kind in thing.kinds for name in self.words.features(kind, "noun", "domain"))

    def wholes(self, part: str) -> set[str]:
        """The things that the store says have such a part."""
        return self._wholes.get(part, set())

    def has_members(self, noun: str) -> bool:
        """Whether other things inherit from it."""
        return noun in self._kinds or noun in self._materials

    def _named(self, term: Term) -> Noun | None:
        if len(term.words) > MAX_NOUN_CHARACTERS:
            return None
        first, _, rest = term.words.partition(" ")
        text = rest if rest and first in _GENERIC else term.words
        listed = noun_lemma(text, self.words.is_thing)
        name = listed or (text if wider_nouns(text) and not wider_nouns(singular(text)) else singular(text))
        if not listed and not self._may_name_a_thing(name, term.domain):
            return None
        thing = describe(self.words, name)
        if thing.is_a(ABSTRACT) or thing.is_a("time"):
            return None
        domains = self.domains(thing)
        if term.domain and (term.domain not in (domains or self._domains)):
            return None
        domains = domains or frozenset(filter(None, [term.domain]))
        if listed or (thing.name.entry == thing.noun and not thing.name.modifiers):  # "dust pan"
            return Noun(thing.noun, "listed", thing, domains)
        return Noun(name, "placed" if thing.name.entry else "new", thing, domains)

    def _may_name_a_thing(self, name: str, domain: str) -> bool:
        """Not a phrase: "plastic cup" is read word by word, and "open door" may be an action."""
        if not _NAME.fullmatch(name):
            return False
        *modifiers, head = tokens = name.split(" ")
        if any(word in FUNCTION_WORDS or word in PRONOUNS or word in QUANTIFIERS for word in tokens):
            return False
        if any(is_modifier(self.words, word) or self._is_no_noun(word) for word in modifiers):
            return False
        if is_intangible(name) and not domain:
            return False
        return (
            bool(domain) or self.words.is_thing(head) or not (is_intangible(head) or self._is_no_noun(head))
        )

    def _is_no_noun(self, word: str) -> bool:
        if noun_lemma(word, self.words.is_thing):
            return False
        return bool(adjective_senses(word)) or any(map(is_english_verb, verb_forms(word)))

    @cached_property
    def _domains(self) -> set[str]:
        return {domain for named in self.words.table("noun", "domain").values() for domain in named}

    @cached_property
    def _kinds(self) -> set[str]:
        return {kind for _, kind in self.words.links("is_a")}

    @cached_property
    def _materials(self) -> set[str]:
        return {material for _, material in self.words.links("made_of")}

    @cached_property
    def _wholes(self) -> dict[str, set[str]]:
        found: defaultdict[str, set[str]] = defaultdict(set)
        for whole, part in self.words.links("has_part"):
            found[part].add(whole)
        return dict(found)
