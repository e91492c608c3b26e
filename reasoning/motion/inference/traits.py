"""The part of a sample that no box shows: colours, manners, states and who acts on whom."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from ....core.vocabulary import excludes, implies
from ..composition.scenes import Atom, Clause, Scene, Trait
from ..composition.vocabulary import Vocabulary
from .common_sense import shown_traits
from .state_changes import AT_ITS_END, BEFORE, Timed, changed_states

_LASTING = ("grip", "posture", "shelter")
"""These, like the attributes, hold until something changes them."""
_MUTUAL = frozenset(("with", "meet", "same way", "opposite ways", "closer", "farther"))
_RETURNED = ("see",)
"""Who sees another may well be seen."""
_EXHAUSTIVE = ("wetness", "running", "integrity", "consciousness", "burning", "presence", "doneness")
"""What is not wet is dry, but what is not hot need not be cold."""
_SHARED = ("running", "wetness", "temperature", "cleanliness")
"""A part has these of its whole: the engine of a started car runs."""
_OPEN_VALUES = 3


class Traits:
    """What a premise fixes."""

    def __init__(self, scene: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> None:
        self._things, self._vocabulary = scene.things, vocabulary
        self._owners = [thing.owner for thing in hypothesis.things]
        self._roles = {role for c in scene.clauses if not c.negated for role in self._roles_in(c)}
        self._history: dict[tuple[str, tuple[int, ...]], list[Timed]] = defaultdict(list)
        known = [
            timed
            for clause in scene.clauses
            for timed in (*_stated(clause), *shown_traits(clause, scene, vocabulary))
        ]
        seen = {atom.things[:1] for c in scene.clauses for atom in c.atoms if atom.start == 1}
        known[:0] = (
            (when, trait)
            for when, trait in changed_states(scene, hypothesis, vocabulary)
            if trait.name != "presence" or trait.things not in seen  # "vanished behind the barn"
        )
        known += [  # a lamp that is on is lit
            (when, Trait("burning", trait.things, "lit" if trait.value == "on" else "out", trait.denied))
            for when, trait in known
            if trait.name == "running"
            and vocabulary.is_a(scene.things[trait.things[0]].noun, "electric light")
        ]
        for when, trait in sorted(known, key=lambda timed: timed[0]):
            self._history[trait[:2]].append((when, trait))
        for when, trait in [entries[-1] for entries in self._history.values()]:
            for implied in () if trait.denied else vocabulary.defined.implications(trait.name, trait.value):
                entries = self._history[implied.name, trait.things]
                if not entries or entries[-1][0] < when or not implied.denied:
                    entries.append((when, implied._replace(things=trait.things)))

    def verdict(self, trait: Trait, clause: Clause, event: int | None) -> bool | None:
        """None if the premise leaves it open. `event` is None for all events together."""
        if trait.name.endswith(">"):
            ahead, behind = (self._exceeds(trait.name, *pair) for pair in (trait.things, trait.things[::-1]))
            return True if ahead else False if behind else None
        entries = self._history.get(trait[:2], [])
        if not entries and trait.name in _SHARED and (owner := self._owners[trait.things[0]]) is not None:
            entries = self._history.get((trait.name, (owner,)), [])
        if trait.name == "kind":  # kinds do not exclude each other: a dog may be a pet
            nouns = [known.value for _, known in entries] + [
                t.noun for t in self._things[trait.things[0] :][:1]
            ]
            return any(self._vocabulary.may_name(trait.value, noun) for noun in nouns) or None
        if trait.value == "present" and not entries and trait.things[0] < len(self._things):
            return not trait.denied  # what the premise speaks of is there
        verdicts = [_compare(known, trait) for _, known in self._bearing_on(entries, trait, clause, event)]
        return True if True in verdicts else False if False in verdicts else None

    def _bearing_on(
        self, entries: list[Timed], trait: Trait, clause: Clause, event: int | None
    ) -> list[Timed]:
        if clause.describes:
            return entries
        if clause.time == "start":
            needed = self._history.get((f"was {trait.name}", trait.things), [])
            return [entry for entry in (*entries, *needed) if entry[0] == BEFORE]
        since = [entry for entry in entries if entry[0] != BEFORE]
        if clause.time == "sometime":
            return since or entries
        if clause.time == "during" and trait.name not in (*_LASTING, *self._vocabulary.attributes):
            return [entry for entry in entries if event is None or entry[0] in (event, BEFORE)]
        if clause.time == "during" and event is not None:
            entries = [entry for entry in entries if entry[0] <= event + AT_ITS_END]
        return [entry for entry in entries if entry[0] == entries[-1][0]]

    def rules_out(self, clause: Clause, event: int | None) -> bool:
        """What is gone is nowhere, nothing is in what is empty, and what is dried is not soaked.

        And in one short interval, if the dog approached the cat then the cat did not approach the dog.
        """
        placed = [
            a for a in clause.atoms if not a.denied and (clause.time in ("end", "always") or clause.whole)
        ]
        against = [Trait("presence", atom.things[:1], "absent") for atom in placed]
        against += [Trait("containment", atom.things[1:], "empty") for atom in placed if atom.word == "in"]
        against += [
            trait._replace(denied=not trait.denied)
            for trait in clause.traits
            if trait.typical
            and (
                trait.name.removeprefix("became ") in (*self._vocabulary.attributes, "reach")
                or (trait.value == "moving" and clause.present)
            )
        ]
        roles = self._roles_in(clause, typical=False) - self._roles
        return any((name, things[::-1]) in self._roles for name, things in roles) or any(
            self.verdict(trait, clause, event) for trait in against
        )

    def _roles_in(self, clause: Clause, typical: bool = True) -> set[tuple[str, tuple[int, ...]]]:
        models = self._vocabulary.models
        moving = (a for a in clause.atoms if not models[a.word].is_static)
        acts = (trait for trait in clause.traits if clause.time == "during" or trait.name == "grip")
        return {
            part[:2]
            for part in (*moving, *acts)
            if len(part.things) == 2 and not part.denied and (typical or not part.typical)
            if part[0] not in (_MUTUAL if isinstance(part, Atom) else _RETURNED)
        }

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


def _stated(clause: Clause) -> Iterator[Timed]:
    when = clause.event - (clause.time in ("start", "open") or clause.describes)
    needed = [trait for trait in clause.traits if not trait.typical]
    if not clause.negated:
        yield from ((when, trait) for trait in clause.traits)
    elif len(needed) == 1 and all(atom.typical for atom in clause.atoms):
        yield when, needed[0]._replace(denied=not needed[0].denied)
    for trait in needed if clause.negated else ():
        if trait.name.startswith("became "):  # what was not turned off is on
            yield when, trait._replace(name=trait.name.removeprefix("became "), denied=True)


def _compare(known: Trait, asked: Trait) -> bool | None:
    attribute = known.name.removeprefix("became ").removeprefix("was ")
    if known.denied:
        if implies(attribute, asked.value, known.value):
            return asked.denied
        return not asked.denied if attribute in _EXHAUSTIVE and attribute == known.name else None
    if implies(attribute, known.value, asked.value):
        return not asked.denied
    return asked.denied if excludes(attribute, known.value, asked.value) else None
