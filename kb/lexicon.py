"""The words of one revision of the store: verbs and their senses, objects and their kinds."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from ..core.records import INFERRED, Claim, Fact
from ..core.vocabulary import ATTRIBUTES, Attributes, excludes
from .aggregation import LIKELY
from .rows import claim_from, fact_from
from .schema import CLAIM_COLUMNS, FACT_COLUMNS

ABSTRACT = "abstraction"
"""The kind of things that physical verbs apply to only figuratively."""

CURATED_ABOVE = 0.6
"""The confidence that a sense from outside data never passes."""
CURATED = f"(general AND confidence > {CURATED_ABOVE} OR stance = 'overrules')"
"""In SQL, the claims about verbs that come from knowledge files and corrections."""

_KNOWN = f"FROM facts WHERE relation NOT IN {tuple(INFERRED)}"
_FIRM = f"confidence > {CURATED_ABOVE} AND relation NOT IN {tuple(INFERRED)}"
_OF_THINGS = "FROM facts WHERE verb = '' AND relation != 'has_feature'"
_IS_VERB = f"SELECT 1 {_KNOWN} AND verb = ? LIMIT 1"
_IS_NOUN = f"SELECT 1 {_KNOWN} AND noun = ? AND relation != 'has_feature' LIMIT 1"
_IS_THING = f"SELECT 1 {_OF_THINGS} AND noun = ? LIMIT 1"
_CACHED_WORDS = 1 << 16
_FEW_LOOKUPS, _ROWS_A_LOOKUP = 1000, 50
_MAX_SHORT_CUTS = 50
"""Kinds that go round in a circle never settle."""


T = TypeVar("T")


class _FeatureTable(NamedTuple):
    values_of: dict[str, tuple[str, ...]]
    words_with: dict[str, frozenset[str]]


class _Headwords:
    """All the verbs and nouns of facts. Most lookups of a long text are for forms that are neither."""

    def __init__(self, fetch: Callable[[str], list[Any]]) -> None:
        self._fetch, self._asked = fetch, 0
        self._words: frozenset[str] | None = None

    def may_hold(self, word: str) -> bool:
        """True for any word, until single lookups have cost about as much as reading them all."""
        if self._words is None:
            self._asked += 1
            if self._asked < _FEW_LOOKUPS or self._asked * _ROWS_A_LOOKUP < self._size:
                return True
            rows = self._fetch("SELECT DISTINCT verb FROM facts UNION ALL SELECT DISTINCT noun FROM facts")
            self._words = frozenset(word for (word,) in rows)
        return word in self._words

    @cached_property
    def _size(self) -> int:
        return self._fetch("SELECT coalesce(max(id), 0) FROM claims")[0][0]


class Lexicon:
    """Cached word lookups. Get the current one from `KnowledgeBase.lexicon`."""

    def __init__(self, connection: Callable[[], sqlite3.Connection]) -> None:
        self._connection = connection
        self._rows = lru_cache(_CACHED_WORDS)(self._fetch)
        self._may_hold = _Headwords(self._fetch).may_hold
        self._parents = lru_cache(_CACHED_WORDS)(self._parents)
        self._cached_kinds = lru_cache(_CACHED_WORDS)(self._kinds)
        self._cached_sense = lru_cache(_CACHED_WORDS)(self._sense)
        self._stated = lru_cache(_CACHED_WORDS)(self._statements)
        self._opposed = lru_cache(_CACHED_WORDS)(self._find_opposed)
        self._tables: dict[tuple[str, str], _FeatureTable] = {}
        self._derived: dict[Callable[..., Any], Any] = {}

    def derived(self, build: Callable[["Lexicon"], T]) -> T:
        """`build(self)`, computed once."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return self._derived[build]

    def is_verb(self, lemma: str) -> bool:
        return bool(lemma and self._may_hold(lemma) and self._rows(_IS_VERB, lemma))

    def is_described(self, verb: str) -> bool:
        """Whether more is known of the verb than what a corpus or an outside lexicon suggests."""
        return bool(self._rows(f"SELECT 1 FROM active_claims WHERE verb = ? AND {_FIRM} LIMIT 1", verb))

    def is_noun(self, lemma: str) -> bool:
        return bool(lemma and self._may_hold(lemma) and self._rows(_IS_NOUN, lemma))

    def is_described_noun(self, lemma: str) -> bool:
        """Whether more is known of the noun than that a corpus has it as the object of some verb."""
        verbs = "verb IN (SELECT verb FROM facts WHERE noun = ?1 AND verb != '')"
        query = f"SELECT 1 FROM active_claims WHERE {verbs} AND noun = ?1 AND {_FIRM} LIMIT 1"
        return self.is_noun(lemma) and (self.is_thing(lemma) or bool(self._rows(query, lemma)))

    def is_thing(self, lemma: str) -> bool:
        """Whether the noun has an entry of its own, and is not only the object of some action."""
        return bool(lemma and self._may_hold(lemma) and self._rows(_IS_THING, lemma))

    def things(self) -> list[str]:
        """Every noun with an entry, in order. Not cached."""
        return [
            noun for (noun,) in self._fetch(f"SELECT DISTINCT noun {_OF_THINGS} AND noun != '' ORDER BY 1")
        ]

    def table(self, part: str, feature: str) -> Mapping[str, tuple[str, ...]]:
        """Every word of that part of speech with the feature, and its values, likeliest first."""
        return self._table(part, feature).values_of

    def features(self, word: str, part: str, feature: str) -> tuple[str, ...]:
        return self._table(part, feature).values_of.get(word, ())

    def words(self, part: str, feature: str, value: str) -> frozenset[str]:
        return self._table(part, feature).words_with.get(value, frozenset())

    def in_class(self, word: str, part: str, name: str) -> bool:
        return name in self.features(word, part, "class")

    def kinds(self, noun: str) -> tuple[str, ...]:
        return self._cached_kinds(noun)

    def is_a(self, noun: str, kind: str) -> bool:
        return kind in self.kinds(noun)

    def names(self, noun: str) -> tuple[str, ...]:
        """The noun, then what it is another name for."""
        return (noun, *(name for _, name in self._about(noun, "same_as")))

    def uses(self, noun: str) -> tuple[str, ...]:
        """What the noun or any of its kinds is used for, nearest first."""
        found: dict[str, bool] = {}
        for kind in self.kinds(noun):
            for _, use in self._about(kind, "used_for"):
                found.setdefault(use, True)
            for _, use in self._ruled_out(kind, "used_for"):
                found.setdefault(use, False)
        return tuple(filter(found.get, found))

    def everyday_verbs(self) -> tuple[str, ...]:
        """The plain verb for each kind of change, as "verb" or "verb (kind | kind)" like a use."""
        listed = self.table("verb", "everyday")
        return tuple(
            sorted(verb if of == "any" else f"{verb} ({of})" for verb in listed for of in listed[verb])
        )

    def default_state(self, noun: str) -> dict[str, str]:
        """Attribute to value; a nearer kind overrides a wider one."""
        state: dict[str, str] = {}
        for kind in reversed(self.kinds(noun)):
            if state and (ruled_out := self._ruled_out(kind, "has_state")):
                state = dict(item for item in state.items() if item not in ruled_out)
            for attribute, value in self._about(kind, "has_state"):
                if attribute and (attribute not in state or excludes(attribute, state[attribute], value)):
                    state[attribute] = value
        return state

    def facts_about(self, noun: str) -> list[Fact]:
        """The facts of the thing itself, without those that it inherits. Not cached."""
        query = f"SELECT {FACT_COLUMNS} {_OF_THINGS} AND noun = ?"
        return list(map(fact_from, self._fetch(query, noun))) if noun else []

    def sense(self, verb: str, noun: str) -> str | None:
        """The kind or property whose sense of `verb` fits `noun`: "" for the general one, None for none."""
        return self._cached_sense(verb, noun)

    def _sense(self, verb: str, noun: str) -> str | None:
        query = "SELECT DISTINCT noun FROM facts WHERE verb = ? AND general AND general = 1"  # as indexed
        senses = self._rows(query, verb)
        return nearest_sense(self.selectors(noun), {kind for (kind,) in senses})

    def selectors(self, noun: str) -> Iterator[str]:
        """What may choose a verb's sense: each kind, nearest first, then the properties stated of it."""
        settled: set[str] = set()
        for kind in self.kinds(noun):
            yield kind
            stated = self._about(kind, "has_property")
            yield from (name for name, value in stated if value == "yes" and name not in settled)
            settled.update(name for name, _ in stated)

    def opposed_nouns(self, verb: str) -> frozenset[str]:
        """Those of which someone denies or corrects a fact of this verb."""
        return self._opposed(verb)

    def _find_opposed(self, verb: str) -> frozenset[str]:
        query = "SELECT noun FROM active_claims WHERE verb = ? AND stance != 'asserts'"
        return frozenset(noun for (noun,) in self._fetch(query, verb))

    def curated_effects(self, head: str) -> list[Claim]:
        """What the verbs that start with this word cause, by knowledge files and corrections alone."""
        query = f"SELECT {CLAIM_COLUMNS} FROM active_claims WHERE verb >= ? AND verb < ? AND {CURATED}"
        rows = self._fetch(f"{query} AND relation = 'causes' ORDER BY id", head, f"{head}!") if head else []
        return list(map(claim_from, rows))

    def attributes(self) -> Attributes:
        """The vocabulary, with the attributes that users added."""
        found = dict(ATTRIBUTES)
        for attribute, value in self._about("", "has_value"):
            found[attribute] = tuple(filter(None, dict.fromkeys((*found.get(attribute, ()), value))))
        return found

    def _table(self, part: str, feature: str) -> _FeatureTable:
        if (table := self._tables.get((part, feature))) is None:
            rows = self._fetch(
                "SELECT noun, value FROM facts WHERE relation = 'has_feature' AND role = ? AND attribute = ?"
                f" AND probability >= {LIKELY} ORDER BY probability DESC, noun, value",
                part,
                feature,
            )
            values: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
            words: defaultdict[str, list[str]] = defaultdict(list)
            for word, value in rows:
                values[word] += (value,)
                words[value].append(word)
            table = _FeatureTable(dict(values), {value: frozenset(each) for value, each in words.items()})
            self._tables[part, feature] = table
        return table

    def _kinds(self, noun: str) -> tuple[str, ...]:
        """The noun and all that it is a kind of, each before its own kinds, nearest first."""
        found = [noun] if noun else []
        for kind in found:
            found.extend(parent for parent in self._parents(kind) if parent not in found)
        # A wide kind reached by a short cut must still come after the narrower ones.
        depth, parents = dict.fromkeys(found, 0), {kind: self._parents(kind) for kind in found}
        for _ in range(min(len(found), _MAX_SHORT_CUTS)):
            before = dict(depth)
            for kind in found:
                for parent in parents[kind]:
                    if parent != noun:
                        depth[parent] = max(depth[parent], depth[kind] + 1)
            if depth == before:
                break
        return tuple(sorted(found, key=depth.__getitem__))

    def _parents(self, noun: str) -> Iterable[str]:
        parents = [value for relation in ("same_as", "is_a") for _, value in self._about(noun, relation)]
        # An unlisted compound is a kind of its head: a "steel bolt" is a bolt.
        return parents or noun.split(" ", 1)[1:]

    def _about(self, noun: str, relation: str) -> Sequence[tuple[str, str]]:
        return self._stated(noun).get(relation, ())

    def _statements(self, noun: str) -> dict[str, list[tuple[str, str]]]:
        """For each relation, the noun's likely attributes and values, likeliest first."""
        query = f"SELECT relation, attribute, value {_OF_THINGS} AND noun = ? AND probability >= {LIKELY}"
        rows = self._fetch(f"{query} ORDER BY probability DESC, value", noun) if self._may_hold(noun) else ()
        found: dict[str, list[tuple[str, str]]] = {}
        for relation, attribute, value in rows:
            found.setdefault(relation, []).append((attribute, value))
        return found

    def _ruled_out(self, noun: str, relation: str) -> list[Any]:
        """What a correction denies of this noun, which it then does not inherit either."""
        query = "SELECT relation, attribute, value FROM active_claims WHERE verb = '' AND noun = ?"
        rows = self._rows(f"{query} AND stance = 'overrules' AND confidence < {LIKELY}", noun)
        return [row[1:] for row in rows if row[0] == relation]

    def _fetch(self, query: str, *parameters: str) -> list[Any]:
        return self._connection().execute(query, parameters).fetchall()


def nearest_sense(kinds: Iterable[str], senses: Container[str]) -> str | None:
    """The first of `kinds` with a sense, else the general sense unless the noun is abstract."""
    for kind in chain(kinds, [""]):
        if kind in senses:
            return kind
        if kind == ABSTRACT:
            break
    return None
