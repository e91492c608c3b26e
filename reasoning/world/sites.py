"""How far apart two places are, as the chance that one cannot reach from one into the other."""

from .things import Site, Thing

_FAR = ("building", "landform", "area")
_NEAR = ("room", "grounds")


def is_site(thing: Thing) -> bool:
    """Whether going there leaves other places behind, as going to the window does not."""
    return thing.is_a(*_FAR, *_NEAR)


def _is_far(place: Thing) -> bool:
    return place.is_a(*_FAR) and not place.is_a("dwelling", "grounds")


def distance(there: Site, here: Site, moved: bool, left: bool) -> float:
    """From where a thing is to where the agent is, who may have `moved` since it was `left` on purpose."""
    old, new = there.place, here.place
    if there is here:
        return 0.0
    if (
        left
        and old
        and old.is_a(*_FAR)
        and not (moved and new and (new is old or (old.is_a("dwelling") and not _is_far(new))))
    ):
        return 0.75
    if (old and old is new) or not (moved or (old and new)):
        return 0.0
    if new is None:
        return 0.0 if not here.since else 0.55
    if _is_far(new):
        return 0.5 if old and _is_far(old) and new.is_a("area") and old.is_a("area") and not left else 0.75
    if old is None:
        return 0.0 if new.is_a("dwelling") else 0.4
    if _is_far(old):
        return 0.75 if new.is_a("dwelling") else 0.4
    return 0.0 if old.is_a("dwelling") or new.is_a("dwelling") else 0.6
