"""The part of a sample that no box shows: colours, manners, states and who acts on whom."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ...core.vocabulary import ATTRIBUTES, excludes, implies
from .scenes import Clause, Scene, Trait
from .states import BEFORE, simulated_traits
from .vocabulary import Vocabulary

_LASTING = frozenset((*ATTRIBUTES, "grip", "posture", "shelter"))
"""These hold until something changes them."""
_MUTUAL = frozenset(("with", "meet", "same way", "opposite ways", "closer", "farther"))
_RULED_OUT = {("pieces", "many"): ("integrity", "intact"), ("integrity", "broken"): ("pieces", "one")}
_OPEN_VALUES = 3


class Traits:
    """What a premise fixes."""

    def __init__(self, scene: Scene, vocabulary: Vocabulary) -> None:
        self._history: dict[tuple[str, tuple[int, ...]], list[tuple[int, Trait]]] = defaultdict(list)
        self._fixed: set[tuple[str, tuple[int, ...]]] = set()
        self._roles: set[tuple[str, tuple[int, ...]]] = set()
        self.conflicted = False
        """Whether a trait has been asked about and found false."""
        self._things, self._kinds = scene.things, vocabulary.kinds
        ends_somewhere = {atom.things[:1] for c in scene.clauses for atom in c.atoms if atom.start == 1}
        for event, trait in simulated_traits(scene, vocabulary):
            if trait.name != "presence" or trait.things not in ends_somewhere:  # "vanished behind the barn"
                self._history[trait[:2]].append((event, trait))
        for clause in scene.clauses:
            denies_one = clause.negated and len(clause.traits) == 1 and not clause.atoms
            if clause.negated and not denies_one:
                continue
            early = clause.time in ("start", "open") or clause.describes
            for trait in clause.traits:
                trait = trait._replace(denied=trait.denied != clause.negated)
                self._history[trait[:2]].append((clause.event - early, trait))
                if early or clause.time != "during":
                    self._fixed.add(trait[:2])
            self._roles |= _roles(clause, vocabulary)
            for atom in clause.atoms:
                if (
                    atom.word == "in"
                    and not atom.denied
                    and (atom.end == 1 or clause.time in ("open", "end"))
                ):
                    filled = Trait("containment", atom.things[1:], "empty", denied=True)
                    self._history[filled[:2]].append((clause.event - (clause.time == "open"), filled))
        for (name, things), entries in list(self._history.items()):
            when, last = entries[-1]
            if not last.denied and (other := _RULED_OUT.get((name, last.value))):
                self._history[other[0], things].append((when, Trait(other[0], things, other[1], denied=True)))
        for entries in self._history.values():
            entries.sort(key=lambda entry: entry[0])

    def verdict(self, trait: Trait, clause: Clause, event: int | None) -> bool | None:
        """None if the premise leaves it open. `event` is None for all events together."""
        if trait.name.endswith(">"):
            ahead, behind = (self._exceeds(trait.name, *pair) for pair in (trait.things, trait.things[::-1]))
            return True if ahead else False if behind else None
        entries = self._history.get(trait[:2], [])
        if trait.name == "kind":  # kinds do not exclude each other: a dog may be a pet
            nouns = [known.value for _, known in entries] + [
                t.noun for t in self._things[trait.things[0] :][:1]
            ]
            return any(trait.value in self._kinds(noun) for noun in nouns) or None
        if clause.describes:
            verdicts = [_compare(known, trait) for _, known in entries]
            return True if True in verdicts else False if False in verdicts else None
        if clause.time == "start":
            needed = self._history.get((f"was {trait.name}", trait.things), [])
            entries = [entry for entry in (*entries, *needed) if entry[0] == BEFORE]
        elif trait.name in _LASTING and clause.time == "during" and event is not None:
            entries = [entry for entry in entries if entry[0] <= event]
        elif clause.time == "during" and event is not None and trait[:2] not in self._fixed:
            entries = [entry for entry in entries if entry[0] == event]
        latest = [_compare(known, trait) for when, known in entries if when == entries[-1][0]]
        return True if True in latest else False if False in latest else None

    def rules_out(self, clause: Clause, event: int | None) -> bool:
        """What is gone is nowhere, nothing is in what is empty, and what is parked is not now on the move."""
        placed = [
            atom.things[:1] for atom in clause.atoms if clause.time in ("end", "always") and not atom.denied
        ]
        gone = (self.verdict(Trait("presence", things, "absent"), clause, event) for things in placed)
        moving = (trait for trait in clause.traits if trait.value == "moving" and clause.present)
        holders = (
            a.things[1:] for a in clause.atoms if a.word == "in" and not a.denied and clause.time == "end"
        )
        empty = (self.verdict(Trait("containment", things, "empty"), clause, event) for things in holders)
        return any(gone) or any(empty) or any(self.verdict(trait, clause, event) is False for trait in moving)

    def reverses_roles(self, clause: Clause, vocabulary: Vocabulary) -> bool:
        """In one short interval, if the dog approached the cat then the cat did not approach the dog."""
        roles = _roles(clause, vocabulary, typical=False) - self._roles
        return any((name, things[::-1]) in self._roles for name, things in roles)

    def _exceeds(self, scale: str, first: int, second: int) -> bool:
        reached = [first]
        for thing in reached:
            lesser = (
                things[1]
                for (name, things), said in self._history.items()
                if name == scale and things[0] == thing and not said[-1][1].denied
            )
            reached.extend(other for other in lesser if other not in reached)
        return second in reached[1:]


class OpenTraits:
    """Draws of what the premise leaves open. Those `wanted` are drawn true."""

    def __init__(self, count: int, random: np.random.Generator, wanted: Iterable[Trait] = ()) -> None:
        self._count, self._random = count, random
        self._wanted = {trait[:2]: trait for trait in wanted}
        self._draws: dict[tuple[str, tuple[int, ...]], tuple[np.ndarray, list[str]]] = {}

    def holds(self, trait: Trait) -> np.ndarray:
        if (wanted := self._wanted.get(trait[:2])) and (verdict := _compare(wanted, trait)) is not None:
            return np.full(self._count, verdict)
        if trait[:2] not in self._draws:
            self._draws[trait[:2]] = self._random.integers(_OPEN_VALUES, size=self._count), []
        draws, values = self._draws[trait[:2]]
        values.extend([trait.value] * (trait.value not in values))
        return (draws == values.index(trait.value)) != trait.denied


def _compare(known: Trait, asked: Trait) -> bool | None:
    attribute = known.name.removeprefix("became ").removeprefix("was ")
    if known.denied:
        return asked.denied if known.value == asked.value else _other_of_two(attribute, asked)
    if implies(attribute, known.value, asked.value):
        return not asked.denied
    return asked.denied if excludes(attribute, known.value, asked.value) else None


def _other_of_two(attribute: str, asked: Trait) -> bool | None:
    """What is not wet is dry, but what is not hot need not be cold."""
    exhaustive = attribute in ("wetness", "running", "integrity", "consciousness", "burning", "presence")
    return not asked.denied if exhaustive else None


def _roles(clause: Clause, vocabulary: Vocabulary, typical: bool = True) -> set[tuple[str, tuple[int, ...]]]:
    moving = (
        atom
        for atom in clause.atoms
        if not vocabulary.models[atom.word].is_static and atom.word not in _MUTUAL
    )
    acts = (trait for trait in clause.traits if clause.time == "during" or trait.name == "grip")
    return {
        part[:2]
        for part in (*moving, *acts)
        if len(part.things) == 2 and not part.denied and (typical or not part.typical)
    }
