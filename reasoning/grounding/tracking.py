"""Linking raw detections into tracks under the guidance of a sentence (Mao, 3.1).

A track is the Viterbi path through the detections that has the best sum of detection scores, temporal
coherence and word models. Mao searches the product of all participants' lattices, which grows
exponentially; here the participants take their paths in turn, and the grounding model picks the order.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from statistics import mode

import numpy as np

from ...core.errors import LimitError
from ...kb import KnowledgeBase
from ...perception.clips import Clip, Detections, Floats, Track
from .expectation import Expectation
from .labels import noun_fit

MAX_DETECTIONS = 50_000
MAX_IN_FRAME = 200
MAX_LINKED_TRACKS = 40

_LOOK_BACK = 6
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_COHERENCE = 3.0
_SKIP_COST, _RELABEL_COST, _TRACK_COST, _DOUBT_COST = 0.15, 0.7, 1.0, 0.35


def trackings(kb: KnowledgeBase, clip: Clip, expected: Expectation) -> Iterator[tuple[float, Clip]]:
    """Ways to give the clip's detections ids, each with a score for how well its tracks hold together."""
    if clip.detections is None or not expected.slots:
        yield 0.0, clip
        return
    lattice = _Lattice(clip.detections, clip.frames)
    neutral = np.zeros(len(lattice.steps)), np.zeros(len(lattice.origins))
    guides = []
    for at, slot in enumerate(expected.slots):
        named = 0.5 * noun_fit(kb, slot.noun, slot.person, lattice.labels)
        if not at:
            guides.append((named, lattice.motion_fit(expected.changes)))
        elif named.max() > 0:
            guides.append((named, neutral[1]))
    for order in ([], guides, guides[:1] + guides, guides[1:] + guides[:1]):
        free = np.ones(len(lattice.steps), bool)
        paths = [lattice.take(free, *guide) for guide in order]
        while len(paths) < MAX_LINKED_TRACKS and (path := lattice.take(free, *neutral))[1]:
            paths.append(path)
        ids = (str(number) for number in count(1) if all(track.id != str(number) for track in clip))
        made = tuple(lattice.track(next(ids), path, len(clip)) for _, path in paths if path)
        # Scaled by length, so that the sentence has the same say in long and short clips.
        coherence = sum(score for score, _ in paths) * 12 / len(clip)
        yield coherence, replace(clip, tracks=clip.tracks + made, detections=None)


class _Lattice:
    """Detections in order of time, and the links into each from the frames just before."""

    def __init__(self, detections: Detections, frames: Floats) -> None:
        order = np.lexsort((*detections.boxes.T, detections.frames))
        self.steps = np.searchsorted(frames, detections.frames[order])
        if len(order) > MAX_DETECTIONS or np.bincount(self.steps).max() > MAX_IN_FRAME:
            raise LimitError(
                f"Ensue links at most {MAX_DETECTIONS:,} detections, and {MAX_IN_FRAME} in a frame; "
                "choose fewer frames with --start and --end, or run a tracker first"
            )
        self.boxes, self.labels = detections.boxes[order], [detections.labels[at] for at in order]
        scores = detections.scores[order].clip(0)
        self.worth = scores / max(scores.max(), 1.0) - _DOUBT_COST
        edges = np.hstack(
            [self.boxes[:, :2] - self.boxes[:, 2:] / 2, self.boxes[:, :2] + self.boxes[:, 2:] / 2]
        )
        sizes = self.boxes[:, 2:].mean(axis=1)
        sizes = (sizes + np.median(sizes)) / 2 + 1e-9
        kinds = np.unique(self.labels, return_inverse=True)[1]
        bounds = np.searchsorted(self.steps, np.arange(len(frames) + 1))
        origins, targets, costs = [], [], []
        for step in range(len(frames)):
            now, earlier = (
                np.arange(*bounds[step : step + 2]),
                np.arange(bounds[max(step - _LOOK_BACK, 0)], bounds[step]),
            )
            skipped = step - self.steps[earlier] - 1
            jump = (
                np.abs(edges[now, None] - edges[earlier]).mean(axis=2)
                * 2
                / (sizes[now, None] + sizes[earlier])
            )
            cost = _COHERENCE * jump / np.sqrt(1 + skipped / 2) + _SKIP_COST * skipped
            cost += _RELABEL_COST * (kinds[now, None] != kinds[earlier])
            target, origin = np.nonzero(cost < 2 * _TRACK_COST + 1)
            origins.append(earlier[origin])
            targets.append(now[target])
            costs.append(cost[target, origin])
        self.origins, self.targets, self.costs = map(np.concatenate, (origins, targets, costs))
        self.sizes = sizes
        self._links = np.searchsorted(self.targets, np.arange(len(order) + 1)).tolist()

    def motion_fit(self, changes: dict[str, float]) -> Floats:
        """The verb's word model: a link that moves as the theme should wins back part of its cost."""
        shift = (self.boxes[self.targets, :2] - self.boxes[self.origins, :2]) / self.sizes[self.targets, None]
        way = sum((changes.get(name, 0) * np.array(unit) for name, unit in _WAYS.items()), np.zeros(2))
        return _COHERENCE / 3 * (shift @ way + 0.3 * changes.get("moved", 0) * np.abs(shift).mean(axis=1))

    def take(self, free: np.ndarray, named: Floats, moves: Floats) -> tuple[float, list[int]]:
        """The best path through the free detections, which it uses up, and its score without the motion."""
        worth, gains = (self.worth + named).tolist(), moves - self.costs
        best, back = np.full(len(free), -np.inf), {}
        for at in np.flatnonzero(free).tolist():
            first, last = self._links[at : at + 2]
            best[at] = worth[at]
            if last > first:
                reached = best[self.origins[first:last]] + gains[first:last]
                if reached[link := int(reached.argmax())] > 0:
                    best[at] += reached[link]
                    back[at] = first + link
        path, score = [int(best.argmax())], -_TRACK_COST
        if best[path[0]] <= _TRACK_COST:
            return 0.0, []
        while path[-1] in back:
            score -= float(self.costs[back[path[-1]]])
            path.append(int(self.origins[back[path[-1]]]))
        free[path] = False
        return score + float((self.worth + named.clip(0))[path].sum()), path

    def track(self, id: str, path: list[int], frames: int) -> Track:
        boxes = np.full((frames, 4), np.nan)
        boxes[self.steps[path]] = self.boxes[path]
        return Track(id, boxes, mode(self.labels[at] for at in path))
