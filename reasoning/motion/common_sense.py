"""What no sample may show, though no sentence says so."""

from collections.abc import Iterator
from itertools import product

from .scenes import Atom, Scene, Thing
from .staging import Stage
from .vocabulary import Vocabulary

_PLACES = ("in", "on", "under")
_RAISED = ("above", "higher", "on")
_VERTICAL = {"rise": 1, "lift": 1, "fall": -1, "lower": -1}
_LEVELS = ("room", "building", "place")


def impossible(stage: Stage, hypothesis: Scene, vocabulary: Vocabulary) -> Iterator[Atom]:
    yield from _elsewhere(stage, hypothesis, vocabulary)
    for at, thing in enumerate(hypothesis.things):
        if thing.noun in ("ground", "floor") and not thing.modifiers:
            yield from _below_the_ground(stage, at)


def _elsewhere(stage: Stage, hypothesis: Scene, vocabulary: Vocabulary) -> Iterator[Atom]:
    """Nothing is in two places at once, unless the premise may have one within the other."""
    things, models = hypothesis.things, vocabulary.models
    said = [a for a in stage.atoms if (models[a.word].supports or a.word == "under") and not a.denied]
    asked = [atom for clause in hypothesis.clauses for atom in clause.atoms if atom.word in _PLACES]
    related = {frozenset(atom.things) for atoms in (stage.atoms, *stage.forbidden) for atom in atoms}
    for first, second in dict.fromkeys(product(said, asked)):
        (figure, here), (other, there) = first.things, second.things
        nested = frozenset((here, there)) in related or any(atom.things[0] in (here, there) for atom in said)
        if (
            figure != other
            or here == there
            or nested
            or things[here].owner == there
            or things[there].owner == here
        ):
            continue
        if _are_apart((first.word, things[here]), (second.word, things[there]), vocabulary):
            yield Atom(second.word, second.things, first.end, first.end)


def _are_apart(first: tuple[str, Thing], second: tuple[str, Thing], vocabulary: Vocabulary) -> bool:
    """Of two places, each a preposition and its landmark."""
    if first[1].named or second[1].named:  # one country may be within another
        return first[0] == second[0] == "on"
    kinds = [vocabulary.kinds(thing.noun) for _, thing in (first, second)]
    levels = [next((level for level in _LEVELS if level in each), "") for each in kinds]
    indoors, outdoors, standing = (
        [not each.isdisjoint(vocabulary.defined.sorts[sort]) for each in kinds]
        for sort in ("indoors", "outdoors", "furniture")
    )
    if all(standing) or (indoors[0] and outdoors[1]) or (indoors[1] and outdoors[0]):
        return True
    return first[0] == second[0] and (first[0] == "on" or (first[0] == "in" and levels[0] == levels[1]))


def _below_the_ground(stage: Stage, ground: int) -> Iterator[Atom]:
    """The ground is lowest: what has just risen is not on it, nor was what then fell."""
    for atom in stage.atoms:
        if atom.denied:
            continue
        if atom.things[1:] == (ground,) and atom.word == "on":
            if atom.start % 1 == 0 and atom.start < stage.events:
                yield Atom("fall", atom.things[:1], atom.start, atom.start + 1)
        elif atom.word in _RAISED and ground not in atom.things:
            yield Atom("on", (atom.things[0], ground), atom.start, atom.start)
        elif atom.word in _VERTICAL and atom.things[-1] != ground:
            time = atom.end if _VERTICAL[atom.word] > 0 else atom.start
            yield Atom("on", (atom.things[-1], ground), time, time)
