"""What holds in every sample, though no sentence says so."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ..composition.scenes import Atom, Clause, Scene, Thing, Trait
from ..composition.vocabulary import Vocabulary
from ..sampling.staging import Stage
from .regions import in_two_places
from .state_changes import AT_ITS_END, BEFORE, Timed

SIDES = frozenset(("left of", "right of", "behind", "in front of"))

_ROWS = SIDES | {"above", "below", "under", "on", "higher"}
_PLACES = ("in", "on", "under")
_RAISED = ("above", "higher", "on")
_VERTICAL = {"rise": 1, "lift": 1, "fall": -1, "lower": -1}
_DISTANCES = ("near", "next to", "far from", "touching")
_AT = ("on", "under", "next to", "touching")
_RIGHT_BY = ("with", "at", "reach")
_LEVELS = ("room", "building", "place")


def impossible(stage: Stage, premise: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> Iterator[Atom]:
    yield from _afloat(premise, hypothesis)
    yield from _parted(stage, hypothesis)
    yield from in_two_places(premise, hypothesis)
    yield from _elsewhere(stage, hypothesis, vocabulary)
    for at, thing in enumerate(hypothesis.things):
        if thing.noun in vocabulary.words("noun", "landmark", "ground") and not thing.modifiers:
            yield from _below_the_ground(stage, at)


def shown_traits(clause: Clause, scene: Scene, vocabulary: Vocabulary) -> Iterator[Timed]:
    """What follows from where things are: a box with a pen in it is not empty."""
    atoms = [atom for atom in clause.atoms if not (atom.denied or clause.negated)]
    falls = any(part[0] in ("airborne", "fall") for part in (*atoms, *clause.traits))
    settled = clause.event + (BEFORE if clause.time == "open" else AT_ITS_END)
    for grip in (trait for trait in clause.traits if trait.name == "grip" and trait.things[1:]):
        if grip.value == "held" and not (grip.denied or clause.negated):
            yield clause.event, Trait("with", grip.things[::-1])
    for atom in atoms:
        figure, ground = atom.things[:1], atom.things[-1:]
        if atom.word == "lift" or (atom.word == "above" and atom.start == 0.5):
            yield clause.event, Trait("airborne", ground if atom.word == "lift" else figure)
        elif atom.word == "with":
            yield from ((clause.event, Trait("alone", (thing,), denied=True)) for thing in atom.things)
        elif atom.word in ("in", "on") and (atom.end == 1 or clause.time in ("open", "end")):
            yield from [
                (clause.event, Trait("land", figure)),
                (clause.event, Trait("hit", atom.things)),
            ] * falls
            yield from ((settled, trait) for trait in _of_resting(atom, scene, vocabulary))


def _of_resting(atom: Atom, scene: Scene, vocabulary: Vocabulary) -> Iterator[Trait]:
    figure, ground = atom.things[:1], atom.things[1:]
    own, kinds = (vocabulary.kinds(scene.things[thing].noun) for thing in atom.things)
    if atom.word == "on":
        yield Trait("airborne", figure, denied=True)
        if "clothing" in own and scene.things[ground[0]].part in vocabulary.defined.nouns("wearing place"):
            yield Trait("wearing", figure, "worn")
    else:
        yield Trait("containment", ground, "empty", denied=True)
    if "outdoors" in vocabulary.defined.sorts(kinds):
        yield Trait("shelter", figure, "out")
    elif atom.word == "in" and "indoors" in vocabulary.defined.sorts(kinds):
        yield Trait("shelter", figure, "in")


def ways_to_hold(clause: Clause, premise: Scene, vocabulary: Vocabulary) -> Iterator[list[Atom]]:
    """The clause's atoms, and others that make it true though boxes are too exact or too small to show it."""
    yield clause.atoms
    needed = [atom for atom in clause.atoms if not atom.typical]
    if len(needed) != 1:
        return
    atom, said = (
        needed[0],
        [a for each in premise.clauses for a in each.atoms if not (a.denied or each.negated)],
    )
    words = {each.word for each in said}
    relations = {trait[:2] for each in premise.clauses if not each.negated for trait in each.traits}
    if (atom.word == "on" and relations & {("attach", atom.things), ("up", atom.things)}) or (
        atom.word == "in" and ("around", atom.things[::-1]) in relations
    ):
        yield [
            atom._replace(word="near")
        ]  # what climbs a thing or sticks to it is on it; what is fenced is in
    if atom.word == "near":  # where someone is, so is their company
        company = (things[-1] for name, things in relations if name == "with" and things[0] == atom.things[0])
        yield from (
            [atom._replace(things=(other, atom.things[1]))] for other in company if other != atom.things[1]
        )
    ends_touch = any(each.word == "touching" and {*each.things} == {*atom.things[1:]} for each in said)
    if atom.word == "between" and not ("between" in words or ends_touch):  # in a row, however crooked
        middle, *ends = atom.things
        for word, (first, last) in product(words & _ROWS, (ends, ends[::-1])):
            yield [atom._replace(word=word, things=pair) for pair in ((first, middle), (middle, last))]
    elif atom.word == "in" and not atom.denied:  # what is on a table in the kitchen is in the kitchen
        figure, place = atom.things
        roomy = place < len(premise.things) and _is_roomy(premise.things[place], vocabulary)
        said += [each._replace(things=each.things[::-1]) for each in said if each.word == "near"]
        for first, second in product(said, repeat=2) if roomy else ():
            if (
                (
                    first.word in _AT
                    or (first.word == "near" and relations & {(name, first.things) for name in _RIGHT_BY})
                )
                and first.things[0] == figure
                and second[:2] == ("in", (first.things[1], place))
            ):
                yield [atom._replace(word=each.word, things=each.things) for each in (first, second)]


def _is_roomy(thing: Thing, vocabulary: Vocabulary) -> bool:
    kinds = vocabulary.kinds(thing.noun)
    return (
        thing.named or not kinds.isdisjoint(("place", "ground")) or "room" in vocabulary.defined.sorts(kinds)
    )


def with_room_to_spare(premise: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> Scene:
    """A garden is larger than its box, so two things that are only said to be in it may be near or far."""
    atoms = [atom for clause in premise.clauses for atom in clause.atoms if not clause.negated]
    places = {
        atom.things[0]: atom.things[1]
        for atom in atoms
        if atom.word in ("in", "on") and not atom.denied
        if _is_roomy(premise.things[atom.things[1]], vocabulary)
    }
    related = {frozenset(atom.things) for atom in atoms}

    def opened(clause: Clause) -> Clause:
        loose = [
            atom
            for atom in clause.atoms
            if atom.word in _DISTANCES and not atom.typical and frozenset(atom.things) not in related
            if places.get(atom.things[0], -1) == places.get(atom.things[1])
        ]
        traits = [Trait(atom.word, atom.things, denied=atom.denied) for atom in loose]
        return replace(
            clause, atoms=[a for a in clause.atoms if a not in loose], traits=clause.traits + traits
        )

    return replace(hypothesis, clauses=list(map(opened, hypothesis.clauses)))


def _afloat(premise: Scene, hypothesis: Scene) -> Iterator[Atom]:
    """What flies or swims is meanwhile on nothing that the premise does not name."""
    asked = [atom for clause in hypothesis.clauses for atom in clause.atoms if atom.word == "on"]
    for clause in (clause for clause in premise.clauses if not clause.negated):
        afloat = [
            trait.things for trait in clause.traits if trait.value in ("fly", "swim") and not trait.typical
        ]
        for atom in asked:
            if atom.things[:1] in afloat and atom.things[1] >= len(premise.things):
                yield Atom("on", atom.things, clause.event + 0.5, clause.event + 0.5)


def _parted(stage: Stage, hypothesis: Scene) -> Iterator[Atom]:
    """Nothing is between two things while they touch."""
    asked = [atom for clause in hypothesis.clauses for atom in clause.atoms if atom.word == "between"]
    for touch, between in product(stage.atoms, asked):
        if touch.word == "touching" and not touch.denied and {*touch.things} == {*between.things[1:]}:
            for time in {touch.start, (touch.start + touch.end) / 2, touch.end}:
                yield Atom("between", between.things, time, time)


def _elsewhere(stage: Stage, hypothesis: Scene, vocabulary: Vocabulary) -> Iterator[Atom]:
    """Nothing is in two places at once, unless the premise may have one within the other."""
    things, models = hypothesis.things, vocabulary.models
    said = [a for a in stage.atoms if (models[a.word].supports or a.word == "under") and not a.denied]
    asked = [atom for clause in hypothesis.clauses for atom in clause.atoms if atom.word in _PLACES]
    related = {frozenset(atom.things) for atom in stage.atoms if not atom.denied}
    holders = {atom.things[0]: atom for atom in said}
    for first, second in dict.fromkeys(product(said, asked)):
        figure, there = second.things
        if first.things[0] != figure or there in holders:
            continue
        chain = [first]  # the key is in the bag, and the bag in the car
        while (outer := holders.get(chain[-1].things[1])) and outer not in chain:
            chain.append(outer)
        heres = [atom.things[1] for atom in chain]
        if any(frozenset((here, there)) in related or _overlap(things, here, there) for here in heres):
            continue
        if _are_apart((chain[-1].word, things[heres[-1]]), (second.word, things[there]), vocabulary):
            yield Atom(second.word, second.things, first.end, first.end)


def _overlap(things: list[Thing], first: int, second: int) -> bool:
    """Whether one is the other or a part of it: "the coat's pocket", "the coat pocket"."""
    return any(
        one in (other, things[other].owner) or things[one].noun in things[other].label.split()[:-1]
        for one, other in ((first, second), (second, first))
    )


def _are_apart(first: tuple[str, Thing], second: tuple[str, Thing], vocabulary: Vocabulary) -> bool:
    """Of two places, each a preposition and its landmark."""
    if first[1].named or second[1].named:  # one country may be within another
        return first[0] == second[0] == "on"
    kinds = [vocabulary.kinds(thing.noun) for _, thing in (first, second)]
    levels = [next((level for level in _LEVELS if level in each), "") for each in kinds]
    indoors, outdoors, standing = (
        [sort in vocabulary.defined.sorts(each) for each in kinds]
        for sort in ("indoors", "outdoors", "furniture")
    )
    if first[0] == "in" and "shelf" in kinds[1]:
        return False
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
