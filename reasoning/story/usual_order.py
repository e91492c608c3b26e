"""The usual order of what is done to a thing: got, readied, worked on, used, put away."""

from ..world.rules import Rule
from ..world.scene import Step
from ..world.things import Thing
from ..world.tuning import Chance

_STAGES: tuple[tuple[tuple[str, str], ...], ...] = (
    (("presence", "present"),),
    (("attachment", "detached"), ("wearing", "removed"), ("possession", "held"), ("location", "out")),
    (("openness", "open"), ("openness", "unlocked"), ("power", "powered"), ("containment", "full")),
    (("running", "on"), ("burning", "lit"), ("occlusion", "uncovered"), ("wetness", "wet")),
    (("pieces", "many"), ("integrity", "broken")),
    (("location", "in"), ("location", "on")),
    (("mixture", "mixed"), ("attachment", "attached")),
    (("doneness", "cooked"), ("temperature", "hot"), ("cleanliness", "clean")),
    (("wetness", "dry"), ("wearing", "worn")),
    (("running", "off"), ("burning", "out"), ("containment", "empty")),
    (("openness", "closed"), ("openness", "locked"), ("power", "unpowered")),
    (("presence", "absent"),),
)
_STAGE_OF: dict[tuple[str, str], int] = {
    state: stage for stage, states in enumerate(_STAGES) for state in states
}
_FETCHED, _FILLED, _READIED, _USED, _PUT_AWAY = 1, 2, 3, 7, 10
PLACED = 5
"""Anything may follow it, since things are put down at every stage."""


def stage_of(step: Step, thing: Thing, in_use: bool) -> int | None:
    """How late in a thing's routine this step comes, judged by what it does to the thing."""
    rule = step.rule
    if thing is step.destination and rule.places and thing.is_a("container"):
        return _FILLED
    if thing is not step.patient and thing is not step.supply:
        return _USED if in_use or thing is step.instrument else None
    if rule.takes and not rule.places:
        return _FETCHED
    if rule.gives or (rule.places and (step.again or not step.destination)):
        return _PUT_AWAY
    stage = _main_stage(rule)
    if thing.is_a("food") and rule.does("patient", "cleanliness", "clean"):
        return _READIED
    if thing.is_a("liquid") and stage == _STAGE_OF["mixture", "mixed"]:
        return PLACED
    readies = rule.needs("patient", "running") or rule.does("patient", "temperature")
    return (
        _USED
        if (in_use and not readies)
        or (stage is None and rule.needs("patient", "presence") and not rule.moves)
        else stage
    )


def _main_stage(rule: Rule) -> int | None:
    stages = (
        _STAGE_OF.get((fact.attribute, fact.value))
        for fact in rule.causes[:3]
        if fact.role == "patient" and fact.probability >= Chance.PROBABLE
    )
    return next((stage for stage in stages if stage is not None), None)
