"""The definitions in verbs.yaml and modifiers.yaml, read into templates over the roles a, b and c."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from ....core.shipped_yaml import read_shipped
from ....core.vocabulary import ATTRIBUTES
from .scenes import Atom, Trait

_ROLES = "abc"
_TIMES = {"@start": 0.0, "@mid": 0.5, "@end": 1.0}
_FLAGS = frozenset(
    (
        "causable",  # with an object, the object does it: "rolled the ball"
        "ends",  # a position after it is where the subject ends up: "landed on the roof"
        "places",  # the same, for the object
        "needs place",  # and such a position cannot describe the object instead: "put"
        "escorts",  # the subject goes along with the object's path
        "upward",  # it rises unless its path says otherwise
        "leaps",  # it goes up and down unless its path says otherwise
        "rests",  # a position after it is where the subject stays
        "drifts",  # the same, though the subject may move
        "voiced",  # a path after it is not the subject's: "shouted across the street"
        "states",  # it says how things are, not what happens
        "lasts",  # the same, in the present tense
        "mutual",  # what a does to b, b does to a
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


@dataclass(frozen=True)
class Definitions:
    goes: dict[str, Meaning]
    acts: dict[str, Meaning]
    positions: dict[str, Meaning]
    paths: dict[str, Meaning]
    adverbs: dict[str, Meaning]
    arrangements: dict[str, Meaning]
    results: dict[str, tuple[str, str]]
    """A verb's attribute and value."""
    qualities: dict[str, tuple[str, str]]
    """An adjective's quality and value."""
    implications: dict[tuple[str, ...], tuple[Trait, ...]]
    """What else is so of a thing that has this value."""
    times: dict[str, str]
    kinds: dict[str, list[str]] = field(repr=False)
    """A noun's wider nouns."""
    sorts: dict[str, frozenset[str]]
    """The nouns and kinds of each sort of landmark that a word may have a special meaning for."""
    attributes: frozenset[str]
    concrete: frozenset[str]
    locates: frozenset[str]
    lodges: frozenset[str]
    sequence: frozenset[str]
    hedges: frozenset[str]
    idle: frozenset[str]
    parts: frozenset[str]
    groups: frozenset[str]

    @cached_property
    def prepositions(self) -> frozenset[str]:
        return frozenset((*self.positions, *self.paths, "than", "than to", "than from"))

    @cached_property
    def adverbials(self) -> frozenset[str]:
        return frozenset((*self.adverbs, *self.arrangements, *self.times, *self.sequence, *self.idle))

    @cached_property
    def scales(self) -> frozenset[str]:
        """The names of traits that have values."""
        meanings = (*self.goes.values(), *self.acts.values(), *self.adverbs.values())
        valued = (trait.name for meaning in meanings for trait in meaning.traits if trait.value != "yes")
        named = (name for name, _ in (*self.qualities.values(), *self.results.values()))
        return frozenset((*ATTRIBUTES, *valued, *named, "count", "kind", "changes"))


@cache
def definitions() -> Definitions:
    tables = read_shipped(__file__, "verbs.yaml") | read_shipped(__file__, "modifiers.yaml")
    kinds: dict[str, list[str]] = {}
    for kind, nouns in tables["kinds"].items():
        for noun in nouns.split(", "):
            kinds.setdefault(noun, []).append(kind)
    return Definitions(
        *(
            _section(tables[name])
            for name in ("goes", "acts", "positions", "paths", "adverbs", "arrangements")
        ),
        results={
            word: tuple(state.split("="))
            for words, state in tables["results"].items()
            for word in _each(words)
        },
        qualities={
            word: (quality, _each(words)[0])
            for quality, values in tables["qualities"].items()
            for words in values.split(", ")
            for word in _each(words)
        },
        implications={
            tuple(state.split("=")): _meaning(implied.split("; ")).traits
            for states, implied in tables["implications"].items()
            for state in _each(states)
        },
        times={word: time for time, words in tables["times"].items() for word in words.split(", ")},
        kinds=kinds,
        sorts={sort: frozenset(kinds.split(", ")) for sort, kinds in tables["sorts"].items()},
        **{name: frozenset(words.split(", ")) for name, words in tables.items() if isinstance(words, str)},
    )


def _each(words: str) -> list[str]:
    return [word.strip('"') for word in words.split(" | ")]


def _section(entries: dict[str, str]) -> dict[str, Meaning]:
    written = {word: (_each(words)[0], text) for words, text in entries.items() for word in _each(words)}

    def items(word: str) -> Iterator[str]:
        name, text = written[word]
        for item in filter(None, text.split("; ")):
            yield from items(item[1:]) if item.startswith("^") else [f"+{name}" if item == "+" else item]

    return {word: _meaning(list(items(word))) for word in written}


def _meaning(items: list[str]) -> Meaning:
    atoms, traits, moves = [], [], ()
    binary = any("b" in item.split() for item in items)
    for item in items:
        if item in _FLAGS:
            continue
        typical, denied = item.startswith("~"), item.lstrip("~").startswith("not ")
        words = item.lstrip("~").removeprefix("not ").split()
        start, end = (_TIMES[words[-1]],) * 2 if words[-1] in _TIMES else (0.0, 1.0)
        roles = tuple(_ROLES.index(word) for word in words if word in tuple(_ROLES))
        name = " ".join(word for word in words if word not in (*_ROLES, *_TIMES))
        if name == "moves":
            moves = roles
        elif name.startswith("+"):
            traits.append(Trait(name[1:], roles or (0, 1)[: 1 + binary], "yes", denied, typical))
        elif "=" in name or name.endswith(">"):
            name, _, value = name.partition("=")
            traits.append(Trait(name, roles, value or "yes", denied, typical))
        else:
            atoms.append(Atom(name, roles, start, end, denied, typical))
    return Meaning(tuple(atoms), tuple(traits), moves, _FLAGS.intersection(items))
