"""One subject and object's share of a clause, as it is being filled."""

from dataclasses import dataclass, field
from itertools import combinations

from .notation import Meaning
from .scenes import Atom, Clause, Trait


@dataclass
class Frame:
    clause: Clause
    subject: int
    object: int | None = None
    movers: list[int] = field(default_factory=list)
    """The things of which a path is said."""
    flags: frozenset[str] = frozenset()

    @property
    def theme(self) -> int:
        """What the clause is about: the object if there is one."""
        return self.subject if self.object is None else self.object

    def add(self, meaning: Meaning, things: tuple[int, ...], time: float | None = None) -> None:
        """`time` places a position."""
        if len(set(things)) < len(things):
            return
        atoms, traits = meaning.bound(things)
        self.clause.atoms += (
            atoms if time is None else [atom._replace(start=time, end=time) for atom in atoms]
        )
        self.clause.traits += map(_in_order, traits) if "handed" in meaning.flags else traits
        if "mutual" in meaning.flags:
            self.clause.traits += [
                t._replace(things=t.things[::-1], typical=True) for t in traits if t.things[1:]
            ]

    def expect(self, word: str, *things: int) -> None:
        """Imagine a motion that the clause suggests but does not assert."""
        self.clause.atoms.append(Atom(word, things, 0, 1, typical=True))

    def within_reach(self, inward: bool) -> None:
        """What is pulled toward oneself, or pushed away, is not taken along."""
        self.clause.atoms = [
            Atom("closer" if inward else "farther", (self.theme, self.subject), 0, 1),
            Atom("touching", (self.subject, self.theme), inward, inward),
        ]

    def say(self, traits: list[Trait], thing: int) -> None:
        self.clause.traits += [trait._replace(things=(thing,)) for trait in traits]

    def has(self, *words: str) -> bool:
        return any(part[0] in words and not part.denied for part in (*self.clause.atoms, *self.clause.traits))


def _in_order(trait: Trait) -> Trait:
    """Three things lie clockwise or not, from whichever of them one looks."""
    swaps = sum(first > second for first, second in combinations(trait.things, 2))
    return trait._replace(things=tuple(sorted(trait.things)), denied=trait.denied != bool(swaps % 2))
