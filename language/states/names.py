"""Which states a word names, by the store's words, and where such words stand in running text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.records import Claim
from ...core.vocabulary import ATTRIBUTES, CHANGED, state_problem
from ..lexicon import Words
from ..lexicon.inflection import singular, verb_forms
from ..wording import describe_state
from .state import State
from .tokens import AUXILIARIES, FUNCTION_WORDS, PEOPLE
from .verbs import Senses, moves_something, verb_senses

NO_STATE = "none"
STATE_VALUE = re.compile(r"([^()|]+?)(?: ?\(([^()]+)\))?")
"""A value of the feature `state`: "wetness wet", or "power unpowered (battery | phone)"."""

SCALES = ("temperature", "wetness", "containment", "cleanliness", "solidity", "doneness")
_GRADED = (*SCALES, "size", "weight", "texture", "color", "flavor", "shape", "height", "mobility")
_CACHED = 1 << 16


class Match(NamedTuple):
    length: int
    states: tuple[State, ...]
    is_verb: bool = False


class StateNames:
    """One revision's words for states. Get it with `words.derived(StateNames)`."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.attributes = words.attributes()
        self._nouns, self._listed_verbs = self._table("noun"), self._table("verb")
        self._adjectives = self._table("adjective")
        self._labels: dict[str, tuple[State, ...]] = {}
        self._name_the_vocabulary()
        phrases = sorted(map(str.split, (*self._adjectives, *self._listed_verbs, *self._labels)), key=len)
        self._lengths = {phrase[0]: len(phrase) for phrase in phrases}
        self._listed_from: dict[str, list[Senses]] = {}
        for phrase, senses in (*self._adjectives.items(), *self._listed_verbs.items()):
            self._listed_from.setdefault(phrase.partition(" ")[0], []).append(senses)
        self._effects = lru_cache(_CACHED)(self._effects)
        self._verb = lru_cache(_CACHED)(self._verb)
        self._longest = lru_cache(_CACHED)(self._longest)
        self._match = lru_cache(_CACHED)(self._match)
        self.selectors = lru_cache(_CACHED)(self.selectors)
        self.is_link = lru_cache(_CACHED)(self.is_link)
        self.noun_in = lru_cache(_CACHED)(self.noun_in)
        self.attribute = lru_cache(_CACHED)(self.attribute)
        self.is_thing = lru_cache(_CACHED)(self.is_thing)
        self.is_person = lru_cache(_CACHED)(self.is_person)
        self.is_auxiliary = lru_cache(_CACHED)(self.is_auxiliary)
        self.noun_states = lru_cache(_CACHED)(self.noun_states)
        self.verb_classes = lru_cache(_CACHED)(self.verb_classes)
        self.takes_a_place = lru_cache(_CACHED)(self.takes_a_place)
        self.directions = lru_cache(_CACHED)(self.directions)

    def match_at(self, tokens: Sequence[str], at: int, noun: str = "") -> Match | None:
        """The longest adjective, phrase or verb that starts here, in its sense for `noun`."""
        if at >= len(tokens):
            return None
        if (longest := self._longest(tokens[at])) == 1:
            return self._match((tokens[at],), noun)
        for length in range(min(longest, len(tokens) - at), 0, -1):
            if found := self._match(tuple(tokens[at : at + length]), noun):
                return found
        return None

    def selectors(self, token: str) -> frozenset[str]:
        """The kinds of things for which this word, or a phrase from it, has a sense of its own."""
        forms = set(verb_forms(token))
        verbs = {verb for form in forms for verb in self._effects(form)}
        listed = (senses for form in forms for senses in self._listed_from.get(form, ()))
        plain = self.selectors(token[2:]) if token.startswith("un") and len(token) > 4 else frozenset()
        return plain.union(*map(self._verb, verbs), *listed) - {""}

    def named_by(self, verb: str) -> set[tuple[str, ...]]:
        """The states that the verb itself names, as attribute and value."""
        match = self.match_at(verb.split(), 0)
        return {state[:2] for state in match.states} if match and match.length > verb.count(" ") else set()

    def noun_states(self, noun: str) -> tuple[State, ...]:
        """The states of what has become this, or is left with it: "pieces", "a dent"."""
        return (self._nouns.get(noun) or self._nouns.get(singular(noun), {})).get("", ())

    def attribute(self, noun: str) -> tuple[str, str] | None:
        """The attribute that a noun names, and the value that more of it means: "dryness"."""
        named = next(iter(self.words.features(noun, "noun", "attribute")), "")
        attribute, _, value = (named or noun * (noun not in ATTRIBUTES)).partition(" ")
        return (attribute, value) if attribute in self.attributes else None

    def is_adjective(self, word: str) -> bool:
        return "" in self._adjectives.get(word, ())

    def is_comparative(self, word: str) -> bool:
        return bool(self._comparative(word))

    def is_verb(self, lemma: str) -> bool:
        """Whether the verb, or one that starts with this word, may name a state."""
        return bool(self._effects(lemma)) or lemma in self._listed_verbs

    def is_thing(self, word: str) -> bool:
        return self.words.is_a(singular(word), "thing")

    def is_person(self, word: str) -> bool:
        return word in PEOPLE or self.words.is_a(singular(word), "person")

    def is_auxiliary(self, token: str) -> bool:
        return token in AUXILIARIES or "copula" in self.verb_classes(token)

    def is_link(self, token: str) -> bool:
        """A verb that only leads up to the state: "turns brown", "is made into pieces"."""
        return "leading to a state" in self.verb_classes(token)

    def noun_in(self, token: str, *classes: str) -> bool:
        return not set(classes).isdisjoint(self.words.features(singular(token), "noun", "class"))

    def verb_classes(self, token: str) -> frozenset[str]:
        """The classes of the verbs that this is a form of."""
        return frozenset().union(*(self.words.features(each, "verb", "class") for each in verb_forms(token)))

    def takes_a_place(self, token: str) -> bool:
        """Whether a place after this verb is where the thing ends up: "put in the pan", not "fried in it"."""
        return not self.verb_classes(token).isdisjoint(("placing", "resting", "locative")) or any(
            moves_something(self._effects(lemma).get(lemma, ())) for lemma in verb_forms(token)
        )

    def directions(self, token: str) -> frozenset[str]:
        """Whether the word says `more`, `less` or `other` of an attribute."""
        found = (self.words.features(lemma, "verb", "direction") for lemma in verb_forms(token))
        return frozenset(self.words.features(token, "adjective", "direction")).union(*found)

    def _table(self, part: str) -> dict[str, Senses]:
        table: defaultdict[str, Senses] = defaultdict(dict)
        for word, values in self.words.table(part, "state").items():
            senses = table[word.replace("-", " ")]
            for named, kinds in (m.groups("") for m in map(STATE_VALUE.fullmatch, values) if m):
                attribute, _, value = named.partition(" ")
                full = (
                    attribute in SCALES and part != "verb" and not self.words.in_class(word, part, "partial")
                )
                states = (
                    ()
                    if state_problem(attribute, value, self.attributes)
                    else (State(attribute, value, full=full),)
                )
                for kind in map(str.strip, kinds.split("|")) if states or named == NO_STATE else ():
                    senses[kind] = senses.get(kind, ()) + states
        return dict(table)

    def _name_the_vocabulary(self) -> None:
        """A user's values name themselves. So do the built-in ones, where the store says nothing else."""
        for attribute, values in self.attributes.items():
            for value in (*values, CHANGED):
                state = State(attribute, value, full=attribute in SCALES)
                label = describe_state(attribute, value).replace("-", " ")
                if label in FUNCTION_WORDS:
                    continue
                if value in (*ATTRIBUTES.get(attribute, ()), CHANGED):
                    self._labels[label] = (state,)
                else:
                    senses = self._adjectives.setdefault(label, {})
                    senses[""] = tuple(dict.fromkeys((*senses.get("", ()), state)))

    def _effects(self, head: str) -> dict[str, list[Claim]]:
        by_verb: defaultdict[str, list[Claim]] = defaultdict(list)
        for claim in (
            () if head in AUXILIARIES or head in FUNCTION_WORDS else self.words.curated_effects(head)
        ):
            by_verb[claim.verb].append(claim)
        return dict(by_verb)

    def _verb(self, lemma: str) -> Senses:
        return verb_senses(
            self._effects(lemma.partition(" ")[0]).get(lemma, ()),
            self.words.features(lemma, "verb", "names"),
            self.words.features(lemma, "verb", "may name"),
            self._listed_verbs.get(lemma, {}),
        )

    def _longest(self, word: str) -> int:
        forms = list(verb_forms(word))
        verbs = (verb.count(" ") + 1 for form in forms for verb in self._effects(form))
        return max(*verbs, 1, *(self._lengths.get(form, 1) for form in forms))

    def _fitting(self, senses: Senses | None, noun: str) -> tuple[State, ...] | None:
        if not senses:
            return None
        kinds = self.words.kinds(noun) if noun and senses.keys() != {""} else ()
        return next((senses[kind] for kind in (*kinds, "") if kind in senses), None)

    def _match(self, phrase: tuple[str, ...], noun: str) -> Match | None:
        first, *rest = phrase
        text = " ".join(phrase)
        verbs = (self._fitting(self._verb(" ".join((lemma, *rest))), noun) for lemma in verb_forms(first))
        verb = next((states for states in verbs if states is not None), None)
        if (states := self._fitting(self._adjectives.get(text), noun)) is not None:
            agrees = verb is not None and [s[:2] for s in verb] == [s[:2] for s in states]
            return Match(len(phrase), states, agrees and not rest)
        if not rest and not self._verb(first) and (graded := self._comparative(first)):
            return Match(1, tuple(graded))
        if verb or (rest and verb is not None):
            return Match(len(phrase), verb, True)
        if text in self._labels and not self.is_link(text):
            return Match(len(phrase), self._labels[text])
        if (
            not rest
            and first.startswith("un")
            and len(first) > 4
            and (plain := self._match((first[2:],), noun))
        ):
            opposites = (s.opposite(self.attributes) or s._replace(negated=True) for s in plain.states)
            return Match(1, tuple(opposites))
        return None

    def _comparative(self, word: str) -> list[State]:
        for stem in _positive_forms(word):
            states = self._adjectives.get(stem, {}).get("", ())
            if graded := [s for s in states if s.attribute in _GRADED or s.attribute not in ATTRIBUTES]:
                return [state._replace(full=False) for state in graded]
        return []


def _positive_forms(word: str) -> Iterator[str]:
    """What "drier", "larger", "colder" and "hotter" could be the comparative of."""
    if word.endswith("er") and len(word) > 4:
        yield from (word[:-3] + "y",) if word.endswith("ier") else (word[:-1], word[:-2])
        if word[-3] == word[-4]:
            yield word[:-3]
