"""All that stands in a step's way, and how to say it."""

from ...language.wording import describe_state
from .needs import needs_of, unmet
from .reach import out_of_reach
from .scene import Finding, Scene, Step
from .things import Thing

BLOCKING = 0.5
"""A finding stronger than this makes a step impossible."""

_OF_SURROUNDINGS = {
    "visible": "light",
    "hidden": "dark",
    "powered": "mains power",
    "unpowered": "without power",
    "full": "running water",
    "empty": "without water",
}
_NEEDED = {
    ("presence", "present"): "there",
    ("containment", "full"): "holding something",
    ("location", "at hand"): "at hand",
}


def findings_for(scene: Scene, step: Step) -> list[Finding]:
    """The strongest finding for each thing and attribute, strongest first."""
    found = [
        *out_of_reach(scene, step),
        *filter(None, (unmet(scene, step, need) for need in needs_of(scene, step))),
    ]
    best: dict[tuple[Thing, str], Finding] = {}
    for finding in sorted(found, key=lambda finding: -finding.strength * finding.leeway):
        if finding.strength > 0:
            best.setdefault((finding.thing, finding.attribute), finding)
    return list(best.values())


def need_words(finding: Finding) -> str:
    """As in "the projector to be working"."""
    if finding.thing.label == "surroundings":
        return _OF_SURROUNDINGS[finding.needs]
    state = _NEEDED.get((finding.attribute, finding.needs)) or _state_words(
        finding.attribute, finding.needs, finding.place
    )
    return f"{finding.thing.words} to be {state}"


def found_words(finding: Finding) -> str:
    """As in "in the drawer"."""
    belief = finding.belief
    if finding.thing.label == "surroundings":
        return _OF_SURROUNDINGS[belief.value]
    if belief.away and belief.place is None and finding.attribute == "location":
        return "behind"
    return _state_words(finding.attribute, belief.value, belief.place)


def _state_words(attribute: str, value: str, place: Thing | None) -> str:
    words = describe_state(attribute, value, "\0" if place else "")
    return words.replace("the \0", place.words) if place else words
