"""Cues that a track fills a role, given the theme's track (Gao, Table 4.2). Each lies within -1 and 1."""

from functools import cached_property

import numpy as np

from ...perception.changes import Observation
from ...perception.clips import Floats
from ...perception.scene import STEPS, gap, ramp, share_inside
from .expectation import FOLLOWED, HIDING
from .roles import Slot

Cues = dict[str, Floats]

_ENDS = 4


class Stage:
    """An observed clip, with the cues that do not depend on the sentence."""

    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self.scene = seen.scene
        self.changes = {name: signal.strength for name, signal in seen.signals.items()}

    @cached_property
    def busy(self) -> Floats:
        """It does anything at all."""
        scene = self.scene
        reach = np.ptp(scene.edges, axis=1).max(axis=1)
        floor = 0.1 + 5 * scene.jitter
        return np.maximum(
            ramp(reach, floor, floor + 0.3),
            ramp(self.restless, 0.1, 0.3) * np.maximum(scene.late, scene.early),
        )

    @cached_property
    def restless(self) -> Floats:
        return self.seen.stirring.sum(axis=1) / self.scene.present.sum(axis=1)

    @cached_property
    def handlike(self) -> Cues:
        """A hand comes in from the border, never settles, changes its outline, and goes."""
        scene = self.scene
        outline = np.abs(np.diff(scene.sizes, axis=1)).sum(axis=(1, 2)) / scene.sizes.max(axis=1).sum(axis=1)
        return {
            "visits": scene.late * scene.early,
            "restless": self.restless,
            "at border": scene.at_border * self.busy,
            "elongated": ramp(np.abs(np.median(np.log(scene.sizes) @ (1, -1), axis=1)), 0.8, 1.4),
            "deforms": ramp(outline - 12 * scene.jitter, 0.3, 1.5),
        }

    @cached_property
    def theme(self) -> Cues:
        still = (1 - self.seen.stirring) * self.scene.present
        changed = np.max(
            [self.changes[name] for name in ("moved", "appeared", "split", "merged", "reshaped")], 0
        )
        return self.changes | {
            "changed": np.maximum(changed, self.changes["disappeared"]),
            "stays": 1 - self.changes["moved"],
            "starts at rest": still[:, :_ENDS].mean(axis=1) * changed,
            "ends at rest": still[:, -_ENDS:].mean(axis=1) * changed,
        }

    def related(self, slot: Slot, theme: int | None) -> Cues:
        if slot.moment:
            return {} if theme is None else self._place(slot, theme)
        if slot.relation == FOLLOWED:
            return {} if theme is None else self._followed(theme)
        handling = {"visits alone": self.handlike["visits"]} if theme is None else self._handling(theme)
        return {"busy": self.busy} | self.handlike | handling

    def touching(self, theme: int) -> Floats:
        """(tracks, steps)"""
        scene = self.scene
        slack = 2 * (scene.jitter + scene.jitter[theme])[:, None]
        return (1 - ramp(gap(scene.edges, scene.edges[theme]), 0.03 + slack, 0.3 + slack)) * scene.present

    def acting_span(self, theme: int) -> tuple[int, int]:
        """The steps during which something happens to the theme; all of them if nothing does."""
        signals = [
            self.seen.signals[name] for name in ("moved", "split", "merged", "appeared", "disappeared")
        ]
        spans = [(s.start[theme], s.end[theme]) for s in signals if s.strength[theme] > 0.4]
        return (int(np.min(spans)), int(np.max(spans))) if spans else (0, STEPS - 1)

    def _handling(self, theme: int) -> Cues:
        seen, present = self.seen, self.scene.present
        touching = self.touching(theme)
        start, end = self.acting_span(theme)
        moves = seen.moving[theme] * np.linalg.norm(seen.velocity[theme], axis=1)
        moves = moves / (moves.sum() + 0.3)
        speeds = np.linalg.norm(seen.velocity, axis=2)
        along = (seen.velocity * seen.velocity[theme]).sum(axis=2) / (speeds * speeds[theme] + 1e-3)
        still = (1 - seen.stirring) * present
        # What is handled moves only while touched; its handler also moves before and after.
        alone = seen.moving * (1 - seen.stirring[theme] * touching)
        theme_alone = seen.moving[theme] * (1 - seen.stirring * touching)
        offset = self.scene.centres - self.scene.centres[theme]
        ahead = (offset * seen.velocity[theme]).sum(axis=2) / (speeds[theme] + 1e-3)

        def around(step: int) -> Floats:
            return touching[:, max(step - 3, 0) : step + 4].max(axis=1) * self.busy

        return {
            "closes in": self._closing_in(theme) * touching.max(axis=1),
            "is close": np.exp(-np.linalg.norm(offset, axis=2) / 2 - 9 * ~present)[:, start : end + 1].max(
                axis=1
            ),
            "touches": touching.max(axis=1) * self.busy,
            "there at the start": around(start),
            "there at the end": around(end),
            "holds on": touching @ moves * self.busy,
            "moves with": (touching * seen.moving * along) @ moves,
            "leads": (touching * seen.moving * np.tanh(4 * ahead)) @ moves,
            "moves first": np.tanh((alone.sum(axis=1) - theme_alone.sum(axis=1)) / 10),
            "leaves it at rest": ramp(~present @ still[theme], 0, 5),
            "is left at rest": ramp(still @ ~present[theme], 0, 5),
            "is shorter seen": np.tanh((present[theme].sum() - present.sum(axis=1)) / 8),
        }

    def _closing_in(self, theme: int) -> Floats:
        """From -1, if the theme does all of the coming closer, to 1, if the track does."""
        way = self.scene.centres[theme] - self.scene.centres
        way /= np.linalg.norm(way, axis=2, keepdims=True) + 1e-3
        own, its = (
            ((velocity * way).sum(axis=2).clip(0) * self.scene.present).sum(axis=1)
            for velocity in (self.seen.velocity, -self.seen.velocity[theme])
        )
        return (own - its) / (own + its + 1)

    def _followed(self, theme: int) -> Cues:
        seen = self.seen
        offset = self.scene.centres - self.scene.centres[theme]
        distance = np.linalg.norm(offset, axis=2)
        toward = (offset * seen.velocity[theme]).sum(axis=2) / (distance + 1e-3) * self.scene.present
        way = np.linalg.norm(seen.velocity[theme], axis=1).sum() + 0.3
        return {
            "headed for": toward.sum(axis=1) / way,
            "reached": np.exp(-distance[:, -_ENDS:].mean(axis=1) / 3),
        }

    def _place(self, slot: Slot, theme: int) -> Cues:
        scene = self.scene
        first, last = int(scene.first[theme]), int(scene.last[theme])
        step, other = (first, last) if slot.moment == "start" else (last, first)
        box, places = scene.edges[theme, step], scene.edges[:, step]
        there = scene.present[:, max(step - _ENDS, 0) : step + _ENDS + 1].any(axis=1)
        fit = placed(slot.relation, box, places)
        crossed = scene.late if slot.moment == "start" else scene.early
        hides = slot.relation in (*HIDING, "at")
        reach = 0.25 if slot.relation in ("in", "on") else 2.0
        # What is put in front of a thing, or on it, may cover it.
        covered = np.zeros(len(places))
        if slot.moment == "end" and slot.relation in ("in front of", "on", "above"):
            shrank = self.changes["shrank"] * (slot.relation == "in front of")
            lost = np.maximum(scene.early, shrank) * (1 - scene.late)
            covered = lost * ramp(share_inside(self.seen.before, box), 0.3, 0.8) * (1 - self.restless)
        return {
            "placed": fit * there,
            "near": (1 - ramp(gap(box, places), reach / 6, reach)) * there,
            "only then": np.maximum(
                fit - placed(slot.relation, scene.edges[theme, other], scene.edges[:, other]), 0
            ),
            "crosses within": hides * crossed[theme] * share_inside(box, places),
            "stays": (1 - self.changes["moved"]) * (1 - np.maximum(scene.late, scene.early) / 2),
            "covered": covered,
            "in its way": self._followed(theme)["headed for"] * (1 if slot.moment == "end" else -1),
            "visits": self.handlike["visits"],
        }


def placed(relation: str, box: Floats, places: Floats) -> Floats:
    """How well a box lies behind, on, beside... each place, seen from the side or from a little above."""
    left, top, right, bottom = box
    lefts, tops, rights, bottoms = places.T
    width, height = (right - left + rights - lefts) / 2 + 1e-3, (bottom - top + bottoms - tops) / 2 + 1e-3
    size = np.sqrt(width * height)
    across = (left + right - lefts - rights) / 2
    down = (top + bottom - tops - bottoms) / 2
    in_line = _bell(across / width, 0.4)
    inside = share_inside(box, places)
    if relation in ("behind", "above"):
        clear = _between((tops - bottom) / size, -0.3, 0.3 if relation == "behind" else 1.0)
        return in_line * clear * ramp((bottoms - bottom) / height, 0, 0.4) * ramp(-down / height, 0, 0.4)
    if relation in ("in front of", "under"):
        clear = 0.4 * _between((top - bottoms) / size, -0.8, 1.5) + 0.6 * _between(
            (top - bottoms) / size, -0.5, 0.3
        )
        fit = in_line * clear * ramp((bottom - bottoms) / height, 0, 0.3) * ramp(down / height, 0, 0.3)
        return np.maximum(fit, 0.7 * inside) if relation == "under" else fit
    if relation in ("beside", "left of", "right of"):
        side = np.abs(across) if relation == "beside" else across * (1 if relation == "right of" else -1)
        level = np.maximum(_bell((bottom - bottoms) / height, 0.4), _bell(down / height, 0.3))
        return level * _between((side - width) / size, -0.1, 0.4) * ramp(side / width, 0.3, 0.8)
    if relation in ("in", "on"):
        centred = _bell(across / (rights - lefts + 1e-3), 0.35)
        borne = _between((bottom - tops) / (bottoms - tops + 1e-3), 0.1, 0.85, 0.12)
        fit = centred * borne * ramp((rights - lefts) / (right - left + 1e-3), 0.3, 1.0)
        return np.maximum(fit, (1.0 if relation == "in" else 0.8) * inside**2)
    close = _bell(gap(box, places) / size, 0.5)
    if relation == "near":
        return 0.6 * close * (1 - inside / 2) + 0.4 * placed("beside", box, places)
    return close * (0.6 + 0.4 * inside)


def _bell(value: Floats, spread: float) -> Floats:
    """Long-tailed, so that poor fits are still ranked."""
    return (1 + (value / spread) ** 2 / 4) ** -2


def _between(value: Floats, low: float, high: float, spread: float = 0.3) -> Floats:
    return _bell(value - np.clip(value, low, high), spread)
