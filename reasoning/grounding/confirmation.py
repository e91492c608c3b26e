"""Whether a clip shows the action that a sentence names, and not its opposite or one like it."""

import numpy as np

from ...perception.scene import gap, ramp, share_inside
from .cues import Stage, placed
from .expectation import HANDLES, HIDING, Expectation
from .handling import Handling, handling_of
from .model import Problem
from .roles import Slot

SHOWN = 0.3
"""The agreement from which a clip shows an action."""

_AS_SURE = 0.9
_FORMS = ("grew", "shrank", "reshaped", "turned")
_SIDES = ("behind", "in front of", "beside", "on")
"""Placings that exclude each other."""

Rows = tuple[int | None, ...]


def agreement(expected: Expectation, stage: Stage, rows: Rows) -> float | None:
    """From 0 to 1, for a track in each slot. None if boxes could not show the action's effect."""
    signs = {name: sureness for name, sureness in expected.changes.items() if name in stage.changes}
    if not expected.shows or not signs:
        return None
    if (theme := rows[0]) is None:
        return 0.0
    bound = [(slot, row) for slot, row in zip(expected.slots, rows, strict=True) if row is not None]
    hand = next((row for slot, row in bound[1:] if slot.relation == HANDLES), None)
    handling = None if hand is None or "moved" not in signs else handling_of(stage, theme, hand)
    places = [(slot, row) for slot, row in bound[1:] if slot.moment and "moved" in signs]
    checks = [_effect(expected, signs, stage, theme, handling)]
    checks += [_placing(expected, slot, stage, theme, row) for slot, row in places]
    if handling:
        checks += [_grip(expected, handling, {slot.moment for slot, _ in places}), _side(expected, handling)]
    # The mean only breaks ties between actions whose worst checks are alike.
    return float(min(checks) * (0.9 + 0.1 * np.mean(checks)) + 1e-3 * np.mean(checks))


def agreement_of(problem: Problem, rows: Rows) -> float | None:
    """As `agreement`, where a landmark that the clip may hold must also have been found."""
    expected = problem.expected
    if problem.labels_only or (found := agreement(expected, problem.stage, rows)) is None:
        return None
    for at, slot in enumerate(expected.slots):
        if at and rows[at] is None and slot.moment == "end" and slot.relation in _SIDES:
            differs = problem.cues(at, problem.anchor(at, rows))["label differs"]
            spare = any(row not in rows and not differs[row] for row in range(len(differs)))
            # A table or a floor is seldom tracked, but what a thing is put beside or behind is.
            found *= 0.1 if slot.relation != "on" else 0.25 if spare and not slot.noun else 0.5
    return found


def _effect(
    expected: Expectation, signs: dict[str, float], stage: Stage, theme: int, handling: Handling | None
) -> float:
    """How strongly the detectors saw the theme change as it should."""
    surest = max(signs.values())
    telling = [name for name, sureness in signs.items() if sureness >= _AS_SURE * surest]
    if len(telling) > 1 and (surest == 1 or {"up", "down"} & {*telling}):  # not any move will do
        telling = [name for name in telling if name != "moved"]
    strengths = [stage.changes[name][theme] for name in telling]
    # A box that crosses the image's border changes its outline a little, and is not thereby folded.
    strengths = [ramp(s, 0.4, 0.7) if n in _FORMS else s for n, s in zip(telling, strengths, strict=True)]
    if handling and {*telling} <= {"moved", "up", "down"}:
        # Seen from above, what is picked up or put down need not rise or fall in the image.
        if expected.grip == "held" and "down" not in telling:
            strengths += [handling.lifted, stage.changes["moved"][theme] * (1 - handling.left) / 2]
        elif expected.grip == "released" and "up" not in telling:
            strengths += [handling.brought, handling.left * (1 - handling.fetched)]
    return float(max(strengths))


def _grip(expected: Expectation, handling: Handling, moments: set[str]) -> float:
    """Whether the thing was taken, or let go. With a place to come from or go to, sliding it will do."""
    if expected.grip == "held":
        kept = max(1 - handling.left, handling.fetched)
        return (1 - handling.brought) * kept * (1 if "start" in moments else 1 - handling.slid)
    if expected.grip == "released":
        if "end" in moments:
            return max(handling.brought, handling.left, 0.4)
        return max(handling.brought, handling.left * (1 - handling.slid * handling.fetched))
    return 1 - handling.brought if moments == {"start"} else 1.0


def _side(expected: Expectation, handling: Handling) -> float:
    """What is pushed has the hand behind it, what is pulled has it ahead, and neither is carried."""
    if not expected.leads or expected.grip == "released" or any(s.moment for s in expected.slots):
        return 1.0
    sideways = not {"left", "right"}.isdisjoint(expected.changes)
    carried = max(handling.brought, handling.lifted * sideways * 0.9)
    level = 0.7 + 0.3 * handling.slid
    return (1 - carried) * level * (1 + handling.ahead * expected.leads) / 2


def _placing(expected: Expectation, slot: Slot, stage: Stage, theme: int, landmark: int) -> float:
    """Whether the theme came to the landmark, or left it, and lies on the side that is named."""
    scene = stage.scene
    boxes, places = scene.edges[theme, [0, -1]], scene.edges[landmark, [0, -1]]
    apart = np.linalg.norm((scene.centres[theme] - scene.centres[landmark])[[0, -1]], axis=1)
    parting = (apart[1] - apart[0]) * (1 if slot.moment == "start" else -1)
    if slot.moment == "start" and slot.role == "destination":  # only where it happens
        return 1.0
    arrives = slot.moment == "end" and scene.late[theme] > 0.5
    # What is put down may be seen only once it is there, but what is taken away is seen to go.
    way = 1.0 if arrives else float(ramp(parting, *((0, 0.5) if slot.moment == "start" else (-0.8, -0.2))))
    if slot.moment == "start" or expected.slots[0].role == "agent":
        return way
    if slot.relation not in _SIDES:
        within = max(share_inside(boxes[1], places[1]), placed("on", boxes[1], places[1:])[0])
        gone = scene.early[theme] * (1 - ramp(gap(boxes[1], places[1]), 0.1, 0.6))
        return way * (float(max(0.55 * within, gone)) if slot.relation == "in" else 1)
    fits = {side: float(placed(side, boxes[1], places[1:])[0]) for side in _SIDES}
    # What lies on a thing has its foot well within that thing's box, and what is behind it is cut off there.
    borne = ramp((boxes[1, 3] - places[1, 1]) / (places[1, 3] - places[1, 1] + 1e-3), 0.2, 0.45)
    fits["behind"] *= float(1 - 0.7 * borne)
    fits["on"] *= float(0.6 + 0.4 * borne)
    cues = stage.related(slot, theme)
    hidden = cues["crosses within"][landmark] * (slot.relation in HIDING)
    fit = max(fits[slot.relation], cues["covered"][landmark], hidden)
    return way * float(ramp(fit / (max(fit, *fits.values()) + 1e-6), 0.3, 1) * ramp(fit, 0, 0.15))
