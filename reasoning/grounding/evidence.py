"""Why a track was bound, in words."""

import numpy as np

from ...perception.changes import DETECTORS, REPORTED
from .cues import Cues, Stage
from .expectation import FOLLOWED
from .model import Problem
from .roles import Slot

_FIRED, _TOLD = 0.3, 0.4
"""From these strengths up, a detector has seen its change, and a cue is worth telling."""


def evidence_for(problem: Problem, at: int, row: int, theme: int | None) -> list[str]:
    stage, slot, changes = problem.stage, problem.expected.slots[at], problem.expected.changes
    seen, cues = stage.seen, problem.cues(at, theme)
    track = seen.clip.tracks[row]
    name, found = f"track {track.id}", []
    if problem.labels_only:
        pass
    elif not at:
        fired = [detector for detector in DETECTORS if cues[detector][row] >= _FIRED]
        wanted = [detector for detector in fired if detector in changes] or fired
        if set(wanted) & {"up", "down", "left", "right"}:
            wanted = [detector for detector in wanted if detector != "moved"]
        wanted.sort(key=lambda detector: -changes.get(detector, 1) * cues[detector][row])
        found += [seen.change(row, detector).text for detector in wanted[:2]]
    elif theme is None:
        found += [f"{name} moves as a hand does"] * bool(cues.get("restless", cues["bound"] * 0)[row] > _TOLD)
    else:
        other = f"track {seen.clip.tracks[theme].id}"
        found += _relation_evidence(stage, slot, cues, row, theme, name, other)
    if cues["label fits"][row] > 0:
        found.append(f"{name} is labelled '{track.label}'")
    if cues["description fits"][row] > 0:
        found.append(f"{name} is {' and '.join(slot.modifiers)}")
    return found or [f"no change of {name} can be seen, but it fits the other roles best"]


def _relation_evidence(
    stage: Stage, slot: Slot, cues: Cues, row: int, theme: int, name: str, other: str
) -> list[str]:
    seen = stage.seen
    if slot.moment:
        step = int((stage.scene.first if slot.moment == "start" else stage.scene.last)[theme])
        if cues["crosses within"][row] > REPORTED:
            verb = "appeared" if slot.moment == "start" else "disappeared"
            return [f"{other} {verb} within {name} {seen.when(step, step)}"]
        if cues["covered"][row] > REPORTED:
            return [f"{other} came to cover {name} {seen.when(step, step)}"]
        where = slot.relation if cues["placed"][row] > _TOLD else "near" if cues["near"][row] > 0 else ""
        return [f"{other} {slot.moment}ed {where} {name} {seen.when(step, step)}"] * bool(where)
    if slot.relation == FOLLOWED:
        return [f"{other} moved toward {name} {seen.when(*stage.acting_span(theme))}"] * bool(
            cues["headed for"][row] > 0
        )
    touches = np.flatnonzero((stage.touching(theme)[row] > REPORTED) & stage.scene.present[theme])
    if not len(touches):
        return []
    together = " and moved with it" * bool(cues["moves with"][row] > _TOLD)
    return [f"{name} touched {other} {seen.when(touches[0], touches[-1])}{together}"]
