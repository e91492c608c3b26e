"""What a scene's actions do to the states of its things, according to the story simulator."""

import re
from collections.abc import Iterator

from ...core.vocabulary import ATTRIBUTES, CHANGED, excludes
from ..world.changes import take_step
from ..world.rules import rules_of
from ..world.scene import Scene as Simulation
from ..world.scene import Step
from .scenes import Deed, Scene, Trait
from .vocabulary import Vocabulary

BEFORE = -1
"""The time of what held before the first event."""

_COMPLETIVE = re.compile(r" (?:away|up|over|down|through)$")
_SURE = 0.6
_SHOWN_BY_MOTION = ("location", "height", "possession")


def simulated_traits(scene: Scene, vocabulary: Vocabulary) -> Iterator[tuple[int, Trait]]:
    """Each with the event that brings it about."""
    simulation = Simulation(rules_of(vocabulary.kb))
    things = [simulation.new("person" if thing.named else thing.noun) for thing in scene.things]
    for deed in scene.deeds:
        changed = deed.agent if deed.patient is None else deed.patient
        results = vocabulary.defined.results
        named = results.get(deed.verb) or results.get(_COMPLETIVE.sub("", deed.verb))
        states = dict([named] if named else [])
        if step := _step(deed, simulation, things, vocabulary):
            simulation.now += 1
            take_step(simulation, step)
            for number, thing in enumerate(things):
                for attribute, belief in thing.beliefs.items():
                    sure = (
                        belief.since == simulation.now
                        and belief.stated
                        and not belief.away
                        and belief.certainty >= _SURE
                    )
                    if sure and attribute not in _SHOWN_BY_MOTION:
                        if number == changed:
                            states.setdefault(attribute, belief.value)
                        else:
                            yield deed.event, Trait(attribute, (number,), belief.value)
            for need in step.rule.requires:
                if (
                    not deed.event
                    and need.role == "patient"
                    and need.hard
                    and need.attribute not in _SHOWN_BY_MOTION
                ):
                    yield BEFORE, Trait(f"was {need.attribute}", (changed,), need.value)
        if "running" in states and things[changed].is_a("electric light"):
            states["burning"] = "lit" if states["running"] == "on" else "out"
        for attribute, value in states.items():
            yield deed.event, Trait(attribute, (changed,), value)
            yield deed.event, Trait(f"became {attribute}", (changed,), value)
            yield deed.event, Trait("changes", (deed.agent, changed))
            opposite = [other for other in ATTRIBUTES.get(attribute, ()) if excludes(attribute, other, value)]
            if opposite and value != CHANGED and not deed.event:
                yield BEFORE, Trait(attribute, (changed,), opposite[0])


def _step(deed: Deed, simulation: Simulation, things: list, vocabulary: Vocabulary) -> Step | None:
    agent, patient = things[deed.agent], None if deed.patient is None else things[deed.patient]
    if patient is None and (not agent.animate or deed.verb in vocabulary.defined.results):
        agent, patient = None, agent  # "the ice melted"
    noun = patient.noun if patient else ""
    if vocabulary.lexicon.sense(deed.verb, noun) is None:
        return None
    source, destination = (None if at is None else things[at] for at in (deed.source, deed.destination))
    rule = simulation.rules.rule(deed.verb, noun)
    return Step(
        deed.verb, rule, agent, patient, source=source, destination=destination, placement=deed.placement
    )
