"""All that stands in a step's way, and how to say it."""

from ...language.wording import describe_state
from .feasibility import against_nature
from .needs import needs_of, unmet
from .reach import out_of_reach
from .scene import Finding, Scene, Step
from .sites import whereabouts
from .things import Thing

BLOCKING = 0.5
"""A finding stronger than this makes a step impossible."""


_OF_SURROUNDINGS = {
    **{"visible": "light", "hidden": "dark", "powered": "mains power", "unpowered": "without power"},
    **{"full": "running water", "empty": "without water"},
}
_NEEDED = {
    ("presence", "present"): "to be there",
    ("containment", "full"): "not to be empty",
    ("mobility", "movable"): "to be free to move",
}


def findings_for(scene: Scene, step: Step) -> list[Finding]:
    """The strongest finding for each thing and attribute, strongest first."""
    states = (unmet(scene, step, need) for need in needs_of(scene, step))
    best: dict[tuple[Thing, str], Finding] = {}
    for finding in sorted(
        [*against_nature(scene, step), *out_of_reach(scene, step), *filter(None, states)],
        key=_rank,
        reverse=True,
    ):
        if finding.strength > 0:
            best.setdefault((finding.thing, finding.attribute), finding)
    return list(best.values())


def _rank(finding: Finding) -> float:
    return finding.strength * finding.leeway


def need_words(finding: Finding) -> str:
    """As in "the projector to be working"."""
    thing, attribute, value = finding.thing, finding.attribute, finding.needs
    if _is_surroundings(thing):
        return _OF_SURROUNDINGS[value]
    state = _NEEDED.get((attribute, value)) or f"to be {_state_words(thing, attribute, value, finding.place)}"
    return f"{thing.words} {state}"


def found_words(finding: Finding) -> str:
    """As in "in the drawer"."""
    belief = finding.belief
    if _is_surroundings(finding.thing):
        return _OF_SURROUNDINGS.get(belief.value, belief.value)
    if belief.away and belief.place is None and finding.attribute == "location":
        return "behind"
    if belief.away and belief.place and belief.value == "held":
        return f"with {belief.place.words}"
    if belief.place and belief.value == "in" and belief.place.has("far") and belief.away:
        return whereabouts(belief.place)
    if belief.beside and belief.place:
        return f"by {belief.place.words}"
    if (finding.attribute, belief.value) == ("burning", "out"):
        return "unlit"
    return _state_words(finding.thing, finding.attribute, belief.value, belief.place)


def found_clause(finding: Finding) -> str:
    """As in "they are in the drawer"."""
    thing = finding.thing
    if _is_surroundings(thing):
        return f"the place is {found_words(finding)}"
    subject = thing.subject if thing.is_a("person") else "they are" if thing.plural else "it is"
    return f"{subject} {found_words(finding)}"


def _is_surroundings(thing: Thing) -> bool:
    return not thing.kinds


def _state_words(thing: Thing, attribute: str, value: str, place: Thing | None) -> str:
    if attribute == "function" and thing.is_a("thing") and not thing.has("mechanism"):
        sound, unsound = ("alive", "dead") if thing.animate or thing.is_a("plant") else ("usable", "ruined")
        return sound if value == "working" else unsound
    words = describe_state(attribute, value, "\0" if place else "")
    return words.replace("the \0", place.words) if place else words
