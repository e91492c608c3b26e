"""The rules of one revision of the store, found by verb and by effect, and parsed on first use."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property, lru_cache

from ...core.records import Claim, Fact
from ...core.vocabulary import Attributes
from ..aggregation import LIKELY
from ..knowledge import Knowledge
from ..statements import read_statement
from .notation import (
    RULE,
    SUBJECTS,
    VERB_CLASS,
    Condition,
    Junction,
    Pattern,
    read_condition,
    read_pattern,
    roles_in,
)

_CACHED = 1 << 14
_FEATURES = "FROM facts WHERE relation = 'has_feature' AND role = ?"
_OF_WORD = f"""SELECT role, attribute, "when", value FROM facts
    WHERE verb = '' AND noun = ? AND relation = 'has_feature' AND probability >= {LIKELY}"""


class Rule:
    """The facts about one rule, read as its parts. Several lines of a condition must all hold."""

    def __init__(self, name: str, facts: Iterable[Fact], attributes: Attributes) -> None:
        self.name = name
        self._attributes = attributes
        self._lines: defaultdict[str, list[Fact]] = defaultdict(list)
        for fact in facts:
            self._lines[fact.attribute].append(fact)
        self.exclusive = "only if" in self._lines
        """Its effects happen on its condition alone, whatever the verb's class says."""

    def spares(self, verb: str, classes: Sequence[str]) -> bool:
        return verb in self._texts("except") or any(name in classes for name in self._texts("not for"))

    @cached_property
    def condition(self) -> Condition | None:
        return _joined([*self._texts("if"), *self._texts("only if")], needs_all=True)

    @cached_property
    def needs(self) -> Condition | None:
        return _joined(self._texts("needs"), needs_all=True)

    @cached_property
    def meaning(self) -> Condition | None:
        """A term's. A further line widens it."""
        return _joined(self._texts("means"), needs_all=False)

    @cached_property
    def needed_roles(self) -> frozenset[str]:
        return frozenset(roles_in(self.needs) if self.needs else ())

    @cached_property
    def certainty(self) -> float:
        """That of its need, or of what it prevents."""
        lines = self._lines["needs"] or self._lines["prevents"]
        return min((fact.probability for fact in lines), default=0.0)

    @cached_property
    def obstacle(self) -> str:
        return next(iter(self._texts("else")), f"the rule '{self.name}' forbids it")

    @cached_property
    def after(self) -> list[Pattern]:
        return list(map(read_pattern, self._texts("after")))

    @cached_property
    def prevents(self) -> list[Pattern]:
        return list(map(read_pattern, self._texts("prevents")))

    @cached_property
    def causes(self) -> list[tuple[Claim, Fact]]:
        """Each statement, with the line that holds it."""
        lines = self._lines["causes"]
        return [(read_statement(line.value, "causes", self._attributes, SUBJECTS), line) for line in lines]

    def is_about_patient_alone(self, named: Set[str]) -> bool:
        """Whether, of the roles that are named, its need turns on no other."""
        roles = self.needed_roles | (roles_in(self.condition) if self.condition else set())
        return roles & named <= {"patient"}

    def _texts(self, key: str) -> list[str]:
        return [fact.value for fact in self._lines.get(key, ())]


class Rulebook:
    """Get the current one from `kb.derived(Rulebook)`."""

    def __init__(self, kb: Knowledge) -> None:
        self._store, self._lexicon = kb.store, kb.lexicon
        self.rule = lru_cache(_CACHED)(self._rule)
        self.applying = lru_cache(_CACHED)(self._applying)
        self._cached_rows = lru_cache(_CACHED)(self._rows)
        self._named: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        keys = "attribute IN ('for', 'verbs', 'after', 'means')"
        for name, key, value in self._rows(f"SELECT noun, attribute, value {_FEATURES} AND {keys}", RULE):
            if key == "after":
                value = read_pattern(value).attribute
            self._named[key, name if key == "means" else value].append(name)

    def term(self, name: str) -> Condition | None:
        return self.rule(name).meaning if ("means", name) in self._named else None

    def classes(self, verb: str, kind: str | None) -> tuple[str, ...]:
        """The classes of the verb's sense for a kind of patient, then all that those are like."""
        found = self._features(verb, "in", kind) if kind is not None else []
        for name in found:
            found.extend(parent for parent in self._features(name, "like", "") if parent not in found)
        return tuple(found)

    def _applying(self, verb: str, kind: str | None) -> "Applying":
        classes = self.classes(verb, kind)
        names = [name for each in classes for name in self._named.get(("for", each), ())]
        names += self._named.get(("verbs", verb), ())
        return Applying(self, names, (verb, *classes))

    def following(self, attribute: str) -> list[str]:
        return self._named.get(("after", attribute), [])

    @cached_property
    def _attributes(self) -> Attributes:
        return self._lexicon.attributes()

    def _rule(self, name: str) -> Rule:
        return Rule(name, (f for f in self._store.facts("", name) if f.role == RULE), self._attributes)

    def _features(self, word: str, feature: str, when: str) -> list[str]:
        return [row[3] for row in self._cached_rows(_OF_WORD, word) if row[:3] == (VERB_CLASS, feature, when)]

    def _rows(self, query: str, *parameters: str) -> list[tuple[str, ...]]:
        return self._store.connection().execute(query, parameters).fetchall()


class Applying:
    """The rules for one sense of a verb."""

    def __init__(self, book: Rulebook, names: Iterable[str], labels: tuple[str, ...]) -> None:
        self._book = book
        self.labels = labels
        """The verb and its classes."""
        self._following: dict[tuple[object, ...], list[Rule]] = {}
        self.rules = self._kept(names)
        """Those that name the verb or its classes."""

    def following(self, effect: Fact) -> list[Rule]:
        """Those whose `after` this effect matches, whatever the verb."""
        if (key := (*effect[3:7], effect.full)) not in self._following:
            self._following[key] = [
                rule
                for rule in self._kept(self._book.following(effect.attribute))
                for pattern in rule.after
                if pattern.matches(effect, effect.role) and (effect.full or not pattern.full)
            ]
        return self._following[key]

    def _kept(self, names: Iterable[str]) -> list[Rule]:
        rules = map(self._book.rule, sorted(set(names)))
        return [rule for rule in rules if not rule.spares(self.labels[0], self.labels[1:])]


def _joined(texts: list[str], needs_all: bool) -> Condition | None:
    parts = tuple(map(read_condition, texts))
    return Junction(needs_all, parts) if parts[1:] else next(iter(parts), None)
