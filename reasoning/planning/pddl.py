"""Operators and problems as PDDL text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from ..world.things import Thing
from .atoms import Atom, Literal
from .operators import Effect, Operator

_REQUIREMENTS = (
    ":strips :typing :negative-preconditions :equality :universal-preconditions :conditional-effects"
)
_KEYWORDS = frozenset(
    """and or not imply exists forall when either define domain problem object number increase decrease assign
    maximize minimize oneof always sometime within preference at over start end all""".split()
)


class Names:
    """Gives each key its own PDDL name, as near to its words as PDDL allows."""

    def __init__(self) -> None:
        self._names: dict[object, str] = {}
        self._taken: set[str] = set()

    def of(self, key: object, words: str) -> str:
        if key not in self._names:
            plain = "".join(c for c in unicodedata.normalize("NFKD", words) if not unicodedata.combining(c))
            stem = "-".join(re.findall(r"[a-z0-9]+", plain.lower()))
            stem = f"{stem}_" if stem in _KEYWORDS else stem if stem[:1].isalpha() else f"x{stem}"
            name, count = stem, 1
            while name in self._taken:
                name = f"{stem}_{(count := count + 1)}"
            self._taken.add(name)
            self._names[key] = name
        return self._names[key]


class Domain:
    """Collects actions, and the predicates that they use."""

    def __init__(self, constants: Sequence[Thing], costs: bool = False) -> None:
        self._names = Names()
        self._constants = {thing: self._names.of(thing, thing.label) for thing in constants}
        self._costs = costs
        self._predicates: dict[str, int] = {}
        self._actions: list[str] = []

    def add(self, words: str, operator: Operator, comment: str = "") -> str:
        """Add an action, whose parameters are those of its things that are no constants. Returns its name."""
        roles = {t: f"?{role}" for role, t in operator.way.roles().items() if t not in self._constants}
        terms = {**self._constants, **roles}
        name = self._names.of(len(self._actions), words)
        requires = [_for_all([each], self._literal(each, terms)) for each in operator.requires]
        effects = [self._effect(effect, terms) for effect in operator.effects]
        effects += [f"(increase (total-cost) {operator.cost})"] * self._costs
        self._actions.append(
            "".join(f"  ; {line}\n" for line in comment.splitlines())
            + f"  (:action {name}\n    :parameters ({_typed(roles.values())})\n"
            + f"    :precondition {_all_of(requires)}\n    :effect {_all_of(effects)})\n"
        )
        return name

    def declare(self, attribute: str, value: str, arity: int = 1) -> str:
        name = self._names.of((attribute, value), f"{attribute} {value}")
        self._predicates[name] = arity
        return name

    def problem(self, start: Iterable[Atom], goal: Iterable[Literal]) -> str:
        """A problem about the constants. Ask for it before `text`, which declares its predicates too."""
        atoms = sorted(self._literal(Literal(atom), self._constants) for atom in start)
        atoms += ["(= (total-cost) 0)"] * self._costs
        wanted = [self._literal(each, self._constants) for each in goal]
        metric = "\n  (:metric minimize (total-cost))" * self._costs
        return (
            f"(define (problem scene)\n  (:domain ensue)\n  (:init {' '.join(atoms)})\n"
            f"  (:goal {_all_of(wanted)}){metric})\n"
        )

    def text(self, comment: str = "") -> str:
        predicates = "".join(
            f"\n    ({name} {_typed(['?x', '?y'][:arity])})"
            for name, arity in sorted(self._predicates.items())
        )
        return (
            "".join(f"; {line}".rstrip() + "\n" for line in comment.splitlines())
            + f"(define (domain ensue)\n  (:requirements {_REQUIREMENTS}{' :action-costs' * self._costs})\n"
            + f"  (:types thing)\n  (:constants {_typed(self._constants.values())})\n"
            + f"  (:predicates{predicates})\n"
            + "  (:functions (total-cost) - number)\n" * self._costs
            + "".join(f"\n{action}" for action in self._actions)
            + ")\n"
        )

    def _literal(self, literal: Literal, terms: Mapping[Thing, str]) -> str:
        attribute, value, things = literal.atom
        predicate = "=" if attribute == "=" else self.declare(attribute, value, len(things))
        atom = f"({predicate} {' '.join(term if isinstance(term, str) else terms[term] for term in things)})"
        return atom if literal.holds else f"(not {atom})"

    def _effect(self, effect: Effect, terms: Mapping[Thing, str]) -> str:
        text = self._literal(effect.literal, terms)
        if effect.when:
            text = f"(when (and {' '.join(self._literal(each, terms) for each in effect.when)}) {text})"
        return _for_all([effect.literal, *effect.when], text)


def _for_all(literals: Iterable[Literal], text: str) -> str:
    variables = sorted({term for each in literals for term in each.atom.terms if isinstance(term, str)})
    return f"(forall ({_typed(variables)}) {text})" if variables else text


def _typed(names: Iterable[str]) -> str:
    return f"{listed} - thing" if (listed := " ".join(names)) else ""


def _all_of(parts: Iterable[str]) -> str:
    return "(and" + "".join(f"\n      {part}" for part in parts) + ")"
