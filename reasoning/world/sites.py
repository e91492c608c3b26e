"""Things stay where they were left, while people come and go."""

from collections.abc import Iterator

from .scene import Finding, Scene, Step
from .things import Belief, Site, Thing
from .tuning import Chance, Leeway

AT_HAND = "at hand"


def is_site(thing: Thing) -> bool:
    """Whether going there leaves other places behind, as going to the window does not."""
    return thing.has("far", "near")


def whereabouts(place: Thing) -> str:
    """As in "at home", "at the beach" and "in the kitchen"."""
    if place.label == "home":
        return "at home"
    return f"{'in' if place.is_a('room') else 'at'} {place.words}"


def stays_put(thing: Thing) -> bool:
    """Whether nobody would take it along without the text saying so, as they would a bag."""
    return thing.has("stays put")


def is_work_vessel(thing: Thing) -> bool:
    """Whether ingredients are brought together in it, as in a pan, a mug or a blender."""
    return thing.has("takes ingredients") and thing.is_a("artifact")


def elsewhere(scene: Scene, step: Step, actor: Thing, thing: Thing) -> Iterator[Finding]:
    chain = list(thing.supports())
    if any(outer.animate or (link.beside and is_site(outer)) for outer, link in chain) or (
        thing is step.destination and step.rule.goes
    ):
        return
    chain = chain[: next((at + 1 for at, (outer, _) in enumerate(chain) if is_site(outer)), len(chain))]
    root = chain[-1][0] if chain else thing
    link = (
        next((link for _, link in reversed(chain) if link.stated), None)
        if chain
        else thing.beliefs.get("location")
    )
    if link is None or not link.stated or (link.value == "out" and not link.away):
        return
    there, here = Site(root, link.since) if is_site(root) else root.site, scene.site_of(actor)
    if there is None or actor.within(root) or (is_site(root) and root in (step.source, step.destination)):
        return
    if leeway := _leeway(link, root, there, here):
        fetched_from_it = step.source and step.rule.takes and thing.within(step.source) and not link.away
        left = next((each for each in (thing, *(outer for outer, _ in chain)) if each.support is link), thing)
        note = f"{actor.subject} {whereabouts(here.place) if here.place else 'somewhere else'}"
        note = note if left is thing else f"{thing.subject} in it and {note}"
        leeway *= Leeway.WALKED_BACK if fetched_from_it else 1
        seen = (
            thing is not step.patient and not step.rule.physical and step.rule.needs("patient", "visibility")
        )
        leeway *= Leeway.ONLY_LOOKED_AT if seen and not here.place else 1
        leeway *= Leeway.BROUGHT_BACK if step.brings_back(thing) else 1
        yield Finding("elsewhere", left, "location", AT_HAND, link, link.certainty, leeway, note=note)


def departed(scene: Scene, step: Step, actor: Thing, other: Thing) -> Iterator[Finding]:
    """One cannot touch, or hand anything to, somebody who has left."""
    rule, there = step.rule, scene.site_of(other)
    touches = (
        rule.physical and (other is step.patient or rule.gives) and not (rule.goes or rule.makes("presence"))
    )
    near = there.place and there.place.has("near")
    if touches and scene.site_of(actor).since < there.since < scene.now and not near:
        belief = Belief("in" if there.place else "changed", there.since, place=there.place)
        yield Finding("elsewhere", other, "location", AT_HAND, belief, 1, Leeway.DEPARTED)


def _leeway(link: Belief, root: Thing, there: Site, here: Site) -> float:
    if there is not here and there.since > here.since and not link.away:  # somebody else took it there
        return (
            Leeway.PERHAPS_THE_SAME_PLACE
            if there.place and not there.place.is_a("building", "area")
            else Leeway.MOVED_BY_ANOTHER
        )
    moved = here.since >= link.since and here.since > 0
    apart = 0.0 if there is here else _distance(there.place, here.place, moved, link.away)
    if link.away:
        forgotten = link.place is None and link.certainty > Chance.SURE
        return min(Chance.SURE, Leeway.LEFT_BEHIND * max(apart, Chance.EVEN * forgotten))
    return apart * (
        1 if stays_put(root) else Leeway.DRIVEN_ALONG if root.is_a("vehicle") else Leeway.CARRIED_ALONG
    )


def _is_far(place: Thing) -> bool:
    return place.has("far") and not place.is_a("dwelling", "grounds")


def _distance(old: Thing | None, new: Thing | None, moved: bool, left: bool) -> float:
    """The chance that `old` cannot be reached from `new`. Either is None where the text does not say."""
    if left and old and old.has("far"):  # "left it at home" says that the agent is not there
        back = moved and new and (new is old or (old.is_a("dwelling") and not _is_far(new)))
        return 0.0 if back else Leeway.OUT_OF_REACH
    if (old and old is new) or not (moved or (old and new)):
        return 0.0
    if new is None:
        return Leeway.UNNAMED_PLACE
    if _is_far(new):
        return (
            Leeway.NEXT_AREA
            if old and old.is_a("area") and new.is_a("area") and not left
            else Leeway.OUT_OF_REACH
        )
    if old is None:
        return 0.0 if new.is_a("dwelling") else Leeway.PERHAPS_THE_SAME_PLACE
    if _is_far(old):
        return Leeway.OUT_OF_REACH if new.is_a("dwelling") else Leeway.PERHAPS_THE_SAME_PLACE
    return 0.0 if old.is_a("dwelling") or new.is_a("dwelling") else Leeway.NEXT_ROOM
