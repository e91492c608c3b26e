"""What the rest of a sentence says for a finding that one of its clauses gave."""

from dataclasses import replace

from ....language.events import Event
from ...world.feasibility import NATURE
from ...world.scene import Finding, Scene
from ...world.tuning import Leeway

_FEW_CLAUSES = 3


def excused(scene: Scene, finding: Finding, events: list[Event]) -> Finding:
    """Call once the whole sentence has been played."""
    thing = finding.thing
    a_side = scene.rules.lexicon.in_class(thing.noun, "noun", "region") and not thing.is_a("phenomenon")
    within = finding.belief.since == scene.now
    tangled = within and (
        len(events) > _FEW_CLAUSES or (finding.kind == "use" and not thing.is_a("artifact"))
    )
    tangled = tangled or (finding.attribute == NATURE and not _is_simple(events))
    if a_side or tangled:  # "the wet side" and "the dry side" are two
        return replace(finding, leeway=min(finding.leeway, Leeway.MISREAD))
    if len(events) > 1 and _is_shut_again(scene, finding):
        return replace(finding, leeway=min(finding.leeway, Leeway.CLOSED_AGAIN))
    return finding


def _is_simple(events: list[Event]) -> bool:
    """In a longer sentence, a misreading is likelier than a writer who has a rock folded."""
    trimmings = (len(event.phrases) + len(event.patients) + len(event.adverbs) // 2 for event in events)
    return len(events) < _FEW_CLAUSES and max(trimmings) < _FEW_CLAUSES


def _is_shut_again(scene: Scene, finding: Finding) -> bool:
    """To put it in the fridge and shut the door takes the opening for granted."""
    now = finding.thing.beliefs.get("openness")
    closed = finding.belief.value == "closed" and not finding.belief.told and finding.thing.is_a("container")
    return bool(closed and now and now.value == "closed" and now.since == scene.now)
