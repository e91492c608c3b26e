"""The notation of a word's definition, read into a template over the roles a, b and c."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from .scenes import Atom, Trait

_ROLES = ("a", "b", "c")
_TIMES = {"@start": 0.0, "@mid": 0.5, "@end": 1.0}
FLAGS = frozenset(
    (
        "nothing",  # the word adds nothing
        "causable",  # with an object, the object does it: "rolled the ball"
        "ends",  # a position after it is where the subject ends up: "landed on the roof"
        "places",  # the same, for the object
        "needs place",  # and such a position cannot describe the object instead: "put"
        "escorts",  # the subject goes along with the object's path
        "propels",  # "into" a solid thing is a collision, though the subject handles the object
        "upward",  # it rises unless its path says otherwise
        "leaps",  # it goes up and down unless its path says otherwise
        "rests",  # a position after it is where the subject stays
        "drifts",  # the same, though the subject may move
        "suspended",  # it does not touch what it is above
        "voiced",  # a path after it is not the subject's: "shouted across the street"
        "locates object",  # a setting after it is only the object's: "saw Tom in the garden"
        "leaves object",  # the object stays in the setting, and the subject does not
        "states",  # it says how things are, not what happens
        "lasts",  # the same, in the present tense
        "mutual",  # what a does to b, b does to a
        "handed",  # its traits turn into their denials when two of the three things change places
        "habitual",  # a position after it is not where the subject is now: "lives near the park"
        "swaps",  # the two things compared change places
        "to c",  # c is the object of "to"
        "from c",
    )
)


@dataclass(frozen=True)
class Meaning:
    """Atoms and traits whose things are roles: 0 for a, 1 for b, 2 for c."""

    atoms: tuple[Atom, ...] = ()
    traits: tuple[Trait, ...] = ()
    moves: tuple[int, ...] = ()
    """The roles of which a path is said."""
    flags: frozenset[str] = frozenset()

    @property
    def roles(self) -> int:
        return 1 + max((role for part in (*self.atoms, *self.traits) for role in part.things), default=0)

    def bound(self, things: Sequence[int] | Mapping[int, int]) -> tuple[list[Atom], list[Trait]]:
        def filled(roles: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(things[role] for role in roles)

        return (
            [atom._replace(things=filled(atom.things)) for atom in self.atoms],
            [trait._replace(things=filled(trait.things)) for trait in self.traits],
        )


def items_of(definition: str) -> list[str]:
    return [item.strip() for item in definition.split(";") if item.strip()]


def meaning_of(items: Iterable[str]) -> Meaning:
    items = list(items)
    atoms, traits, moves = [], [], ()
    binary = any("b" in item.split() for item in items)
    for item in items:
        typical, denied = item.startswith("~"), item.lstrip("~").startswith("not ")
        words = item.lstrip("~").removeprefix("not ").split()
        if item in FLAGS or not words:
            continue
        start, end = (_TIMES[words[-1]],) * 2 if words[-1] in _TIMES else (0.0, 1.0)
        roles = tuple(_ROLES.index(word) for word in words if word in _ROLES)
        name = " ".join(word for word in words if word not in (*_ROLES, *_TIMES))
        if name == "moves":
            moves = roles
        elif name.startswith("+") or "=" in name or name.endswith(">"):
            name, _, value = name.removeprefix("+").partition("=")
            traits.append(Trait(name, roles or (0, 1)[: 1 + binary], value or "yes", denied, typical))
        else:
            atoms.append(Atom(name, roles, start, end, denied, typical))
    return Meaning(tuple(atoms), tuple(traits), moves, FLAGS.intersection(items))
