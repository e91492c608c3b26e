"""What a scene's actions do to the states of its things, according to the store and the story simulator."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from ....core.vocabulary import CHANGED, excludes
from ...world.things import Thing as Simulated
from ..composition.scenes import Deed, Scene, Trait
from ..composition.vocabulary import SHOWN_BY_MOTION, SURE, Vocabulary

BEFORE = -1
"""The time of what held before the first event."""

AT_ITS_END = 0.5
"""Added to an event's number for what holds only once it is over."""

Timed = tuple[float, Trait]

_COMPLETIVE = re.compile(r" (?:away|up|over|down|through)$")
_DAMAGE = ("integrity", "pieces")
_DENIALS = ("no", "not", "free", "without", "less")


def changed_states(scene: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> Iterator[Timed]:
    """Each with the event that brings it about. What a verb says outright comes before what is simulated."""
    settled = set()
    for deed in scene.deeds:
        noun = scene.things[deed.theme].noun
        for name, value in _results(deed.verb, noun, vocabulary):
            settled.add((name, deed.theme, deed.event))
            yield from _change(name, value, deed, vocabulary)
        if not deed.event:
            needs = (fact for fact in vocabulary.facts(deed.verb, noun) if fact.relation == "requires")
            for need in needs:
                if need.role == "patient" and need.hard and not need.when:
                    yield BEFORE, Trait(f"was {need.attribute}", (deed.theme,), need.value)
    asked = _asked(scene, hypothesis, vocabulary)
    if len(scene.deeds) == 1:
        asked -= {(name, thing) for name, thing, _ in settled}
    for simulated in (
        _simulated(tuple(scene.sentences), vocabulary) if asked and (scene.acts or scene.skipped) else ()
    ):
        if (thing := _counterpart(simulated, scene)) is None:
            continue
        deeds = [deed for deed in scene.deeds if deed.theme == thing] or scene.deeds
        deed = (deeds[-1] if deeds else Deed("", thing, thing, scene.events - 1))._replace(theme=thing)
        for name, belief in simulated.beliefs.items():
            sure = belief.stated and not belief.away and belief.certainty >= SURE
            if sure and name not in SHOWN_BY_MOTION and (name, thing, deed.event) not in settled:
                if not belief.told:
                    if name in _DAMAGE and deeds and all(_only_moves(each, vocabulary) for each in deeds):
                        continue
                    yield from _change(name, belief.value, deed, vocabulary)
                elif not any(t[:2] == (name, (thing,)) for c in scene.clauses for t in c.traits):
                    yield deed.event, Trait(name, (thing,), belief.value)


def _only_moves(deed: Deed, vocabulary: Vocabulary) -> bool:
    """Whether its verb says nothing of damage. A dropped glass is likely to break, but need not."""
    defined, effects = vocabulary.defined, vocabulary.effects(deed.verb, "")
    is_motion = deed.verb in defined.acts or deed.verb in defined.goes
    return is_motion and not any(("patient", name) in effects for name in _DAMAGE)


def _asked(scene: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> set[tuple[str, int]]:
    """The states on which the hypothesis may turn. With none, the simulator need not run."""
    described = {trait for clause in scene.clauses if clause.describes for trait in clause.traits}
    traits = (  # "the red cup" only picks the thing out again
        trait
        for clause in hypothesis.clauses
        for trait in clause.traits
        if not (clause.describes and trait in described)
    )
    named = {(trait.name.removeprefix("became "), trait.things[0]) for trait in traits}
    asked = {(name, thing) for name, thing in named if name in vocabulary.attributes}
    if any(vocabulary.changes_state(deed.verb, scene.things[deed.theme].noun) for deed in scene.deeds):
        asked |= {("presence", a.things[0]) for c in hypothesis.clauses for a in c.atoms if not a.typical}
    return asked


def _results(verb: str, noun: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """The verb's defined result, and the qualities that its facts give in words: "smooth" for "iron"."""
    if named := vocabulary.result(verb, noun) or vocabulary.result(_COMPLETIVE.sub("", verb), noun):
        yield named
    for fact in vocabulary.facts(verb, noun):
        if fact.relation == "causes" and fact.role == "patient" and fact.value == CHANGED:
            for word in takewhile(lambda word: word not in _DENIALS, re.findall(r"\w+", fact.detail)):
                if word in vocabulary.defined.qualities or word.endswith("ed"):
                    yield from (
                        (t.name, t.value) for t in vocabulary.traits_named(word) or () if not t.denied
                    )


def _change(name: str, value: str, deed: Deed, vocabulary: Vocabulary) -> Iterator[Timed]:
    yield deed.event, Trait(name, (deed.theme,), value)
    yield deed.event, Trait(f"became {name}", (deed.theme,), value)
    yield deed.event, Trait("changes", (deed.agent, deed.theme))
    opposites = [other for other in vocabulary.attributes.get(name, ()) if excludes(name, other, value)]
    if opposites and not deed.event:
        yield BEFORE, Trait(name, (deed.theme,), opposites[0])


@lru_cache(64)
def _simulated(sentences: tuple[str, ...], vocabulary: Vocabulary) -> list[Simulated]:
    """A premise often comes with several hypotheses."""
    from ...story.simulation import simulate

    return simulate(vocabulary.kb, [sentences])[0].scene.things


def _counterpart(simulated: Simulated, scene: Scene) -> int | None:
    noun = (simulated.name or simulated.noun).lower()

    def fit(at: int) -> tuple[bool, int]:
        thing = scene.things[at]
        return thing.noun == noun, len({*thing.modifiers} & {*simulated.modifiers})

    alike = (at for at, thing in enumerate(scene.things) if thing.noun.split()[-1:] == noun.split()[-1:])
    return max(alike, key=fit, default=None)
