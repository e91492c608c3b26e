"""Where a thing is put, when a sentence names several places, a loose one or none."""

from itertools import islice

from ....language.events import Event
from ....language.lexicon.prepositions import PLACEMENTS, placement_of, role_of
from ...world.movement import place
from ...world.scene import Scene, Step
from ...world.sites import is_site, is_work_vessel, stays_put
from ...world.things import Thing
from ...world.tuning import Chance
from .entities import Entities, Filler

_RECALL = 6


def exact_first(scene: Scene, obliques: list[tuple[str, Filler]]) -> list[tuple[str, Filler]]:
    """With the desk first, for "beside the lamp on the desk" and "in the corner, on the desk"."""
    goals = [each for each in obliques if role_of(each[0]) == "destination"]
    if not goals or not (placement_of(goals[0][0]) == "by" or _is_side(scene, goals[0][1].thing)):
        return obliques
    holders = ((word, f) for word, f in goals if word in PLACEMENTS and not _is_side(scene, f.thing))
    exact = next((each for each in holders if not is_site(each[1].thing)), None)
    return sorted(obliques, key=lambda each: each != exact)


def settle(scene: Scene, entities: Entities, event: Event, step: Step) -> None:
    """Give a step that puts or takes its patient the place that is meant."""
    if step.source and (whole := _shelved_in(scene, step, step.source)):
        step.source = whole
    if not (step.rule.places and step.actor) or step.rule.takes or step.rule.gives or step.rule.removes:
        return
    where = step.destination
    if where and step.placement in ("in", "on") and not _is_side(scene, where):
        if whole := _shelved_in(scene, step, where):
            step.destination, step.placement = whole, "in"
        else:
            _note_what_bears(scene, step, where)
    elif (where is None or step.placement) and (implied := _implied(scene, entities, event, step)):
        step.others += [("", where)] if where else []
        step.destination, hollow = implied, implied.is_a("container") or is_work_vessel(implied)
        step.placement = "in" if hollow and not _is_used_from_above(implied) else "on"


def _is_side(scene: Scene, thing: Thing) -> bool:
    last = thing.noun.rpartition(" ")[2]
    return scene.rules.lexicon.in_class(last, "noun", "region") and not thing.is_a("artifact", "phenomenon")


def _is_ingredient(thing: Thing) -> bool:
    """With no place named, it goes into the pan or bowl in use."""
    return thing.is_a("food", "liquid") and not thing.is_a("artifact")


def _is_used_from_above(thing: Thing) -> bool:
    return thing.is_a("furniture") and thing.value("openness") != "open"


def _shelved_in(scene: Scene, step: Step, ledge: Thing) -> Thing | None:
    """The fridge, for a shelf that is said to be in it, or that is named right after it is opened."""
    if not ledge.has("ledge"):
        return None
    named = (thing for word, thing in step.others if PLACEMENTS.get(word) == "in")
    opened = (thing for thing in scene.touched if _just_opened(scene, thing) and not _came_from(step, thing))
    holder = step.patient.holder if step.patient and ledge is step.source else None
    return next(
        (each for each in (ledge.whole, *named, holder, *opened) if each and each.has("shelved")), None
    )


def _just_opened(scene: Scene, thing: Thing) -> bool:
    belief = thing.beliefs.get("openness")
    return bool(belief and belief.value == "open" and belief.since == scene.now and thing.is_a("container"))


def _came_from(step: Step, thing: Thing) -> bool:
    left = step.patient.beliefs.get("location") if step.patient else None
    return bool(left and left.place is thing and step.rule.places)


def _note_what_bears(scene: Scene, step: Step, where: Thing) -> None:
    """ "On the plate on the table" also says where the plate is."""
    word, outer = next(((word, thing) for word, thing in step.others if word in PLACEMENTS), ("", None))
    if outer and outer.is_a("artifact") and stays_put(outer) and not (where.support or stays_put(where)):
        place(scene, where, PLACEMENTS[word], outer, stated=False, certainty=Chance.FAIR)


def _implied(scene: Scene, entities: Entities, event: Event, step: Step) -> Thing | None:
    """What has just been opened, what bears the landmark, where it was before, or where the agent stands."""
    landmark, patient, actor = step.destination, step.patient, step.actor
    if (
        patient is None
        or actor is None
        or (landmark and (landmark.is_a("furniture", "place", "body part") or landmark.animate))
    ):
        return None
    inside = PLACEMENTS.get(event.particle) == "in"
    for thing in islice(entities.discourse.recent(), _RECALL):
        thing = thing.whole or thing if thing.is_a("door") else thing
        receives = thing.is_a("container") and thing not in (patient, landmark) and not thing.within(patient)
        if receives and (inside or (landmark and _just_opened(scene, thing))):
            return thing
    if step.commanded and not (landmark or event.particle or event.phrases) and _is_ingredient(patient):
        holders = (each for thing in entities.discourse.recent() for each in (thing, thing.holder) if each)
        return next((each for each in holders if is_work_vessel(each) and not patient.within(each)), None)
    if landmark and landmark.support and landmark.support.value != "held":
        return landmark.holder
    left = patient.beliefs.get("location")
    if event.again and left and left.value == "out" and not landmark:
        return left.place
    sets_down = step.rule.does("patient", "location", at_least=Chance.SURE) and not step.rule.leaves_behind
    near = sets_down and (landmark or event.particle == "down") and actor.station
    return (
        near
        if near and near is not landmark and near.is_a("surface", "furniture", "open container")
        else None
    )
