"""A clip made ready for detectors: evenly timed, free of jitter, short gaps and camera motion."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .clips import Clip, Floats, Track

STEPS = 48
"""Every clip is cut into this many steps, so no threshold depends on the frame rate."""

_REACH = 2
_LONG_GAP = 0.2
_STEADY_TRACKS = 30


@dataclass(frozen=True, eq=False)
class Scene:
    """Arrays are (tracks, steps, ...). Lengths are in units of the typical box."""

    frames: Floats
    edges: Floats
    """Left, top, right and bottom. An unseen track stays where it was last, or will first be, seen."""
    present: NDArray[np.bool_]
    """Between a track's first sighting and its last."""
    hidden: NDArray[np.bool_]
    """Present, but unseen for a long while."""
    jitter: Floats
    """(tracks,) how far an edge of `edges` wanders by noise alone."""
    late: Floats
    """(tracks,) from 0 to 1: it came after the start, by more than missed detections explain."""
    early: Floats
    """(tracks,) likewise, it went before the end."""
    at_border: Floats
    """(tracks,) share of its time spent touching the image's border."""
    heading: Floats
    """Degrees, NaN where unknown."""

    @property
    def centres(self) -> Floats:
        return (self.edges[..., :2] + self.edges[..., 2:]) / 2

    @property
    def sizes(self) -> Floats:
        return np.maximum(self.edges[..., 2:] - self.edges[..., :2], 1e-3)

    @property
    def first(self) -> NDArray[np.intp]:
        return self.present.argmax(axis=1)

    @property
    def last(self) -> NDArray[np.intp]:
        return STEPS - 1 - self.present[:, ::-1].argmax(axis=1)

    def shifts(self) -> Floats:
        """How far each edge moves around each step."""
        steps = np.arange(STEPS)
        return (
            self.edges[:, np.minimum(steps + _REACH, STEPS - 1)]
            - self.edges[:, np.maximum(steps - _REACH, 0)]
        )


def scene_of(clip: Clip) -> Scene:
    """Every track must have been seen at least once."""
    frames = np.linspace(clip.frames[0], clip.frames[-1], STEPS)
    parts = zip(*(_cleaned(track, clip.frames, frames) for track in clip), strict=True)
    edges, present, hidden, jitter, late, early, heading = map(np.array, parts)
    left, top, right, bottom = clip.bounds()
    if not clip.size:  # pixels count from zero, so the outermost box need not be at the border
        left, top = min(left, 0), min(top, 0)
    margin = 0.015 * max(right - left, bottom - top)
    inside = (edges[..., :2] > (left + margin, top + margin)) & (
        edges[..., 2:] < (right - margin, bottom - margin)
    )
    at_border = (~inside.all(axis=2) & present).sum(axis=1) / present.sum(axis=1)
    if not clip.size:  # the far borders are then only a guess
        at_zero = (edges[..., :2] <= (left + margin, top + margin)).any(axis=2)
        at_border = 0.4 * at_border + 0.6 * (at_zero & present).sum(axis=1) / present.sum(axis=1)
    spans = np.median((edges[..., 2:] - edges[..., :2]).mean(axis=2), axis=1)
    unit = max(float(np.median(spans)), 3 * margin) or 1.0
    edges, jitter = edges / unit, jitter / unit
    edges -= _camera(edges[present.all(axis=1)], jitter[present.all(axis=1)])
    return Scene(frames, edges, present, hidden, jitter, late, early, at_border, heading)


def ramp(value: Floats | float, low: Floats | float, high: Floats | float) -> Floats:
    """0 up to `low`, 1 from `high`."""
    return np.minimum(np.maximum((value - low) / (high - low), 0.0), 1.0)


def gap(first: Floats, second: Floats) -> Floats:
    """The distance between boxes, given by their edges; 0 if they overlap."""
    apart = np.maximum(np.maximum(first[..., :2] - second[..., 2:], second[..., :2] - first[..., 2:]), 0)
    return np.hypot(apart[..., 0], apart[..., 1])


def area(edges: Floats) -> Floats:
    return np.maximum(edges[..., 2:] - edges[..., :2], 1e-3).prod(axis=-1)


def share_inside(inner: Floats, outer: Floats) -> Floats:
    """The share of `inner` that lies within `outer`."""
    common = np.minimum(inner[..., 2:] + 1e-3, outer[..., 2:]) - np.maximum(inner[..., :2], outer[..., :2])
    return np.minimum(np.maximum(common, 0).prod(axis=-1) / area(inner), 1)


def _cleaned(track: Track, times: Floats, steps: Floats) -> tuple[Floats | float | NDArray[np.bool_], ...]:
    seen = np.flatnonzero(track.seen)
    when, boxes = times[seen], track.boxes[seen]
    edges = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])
    # A second difference of white noise has a median size of 1.65 deviations; smooth motion adds little.
    noise = float(np.median(np.abs(np.diff(edges, 2, axis=0)))) / 1.65 if len(seen) > 11 else 0.0
    window = min(max(len(times) // 24, 1), 15, len(seen) // 4) if len(seen) > 7 else 0
    if window:
        padded = np.pad(edges, ((window, window), (0, 0)), "edge")
        edges = np.median(sliding_window_view(padded, 2 * window + 1, axis=0), axis=2)
        noise /= (window * len(seen) / (seen[-1] - seen[0] + 1)) ** 0.4
    duration = float(times[-1] - times[0]) or 1.0
    half_step = duration / (STEPS - 1) / 2
    present = (steps >= when[0] - half_step) & (steps <= when[-1] + half_step)
    present[np.abs(steps - when[0]).argmin()] = True
    hidden = np.zeros(STEPS, bool)
    for at in np.flatnonzero((np.diff(when) > _LONG_GAP * duration) & (np.diff(seen) > 3)):
        hidden |= (steps > when[at]) & (steps < when[at + 1])
    missed = 1 - len(seen) / (seen[-1] - seen[0] + 1)
    late, early = (
        float(ramp(length / duration, 0.02, 0.1)) * (1 - missed ** (rows / 3))
        for length, rows in ((when[0] - times[0], seen[0]), (times[-1] - when[-1], len(times) - 1 - seen[-1]))
    )
    heading = np.full(STEPS, np.nan)
    if track.heading is not None and (known := ~np.isnan(track.heading)).any():
        heading = np.interp(steps, times[known], np.unwrap(track.heading[known], period=360))
    sampled = np.stack([np.interp(steps, when, edge) for edge in edges.T], axis=1)
    return sampled, present, hidden, noise, late, early, heading


def _camera(edges: Floats, jitter: Floats) -> Floats:
    """The camera's drift: that of the most tracks that never touch yet keep their distances.

    Two such things may also be walking side by side, so they must be over half of those always seen.
    """
    edges, jitter = edges[:_STEADY_TRACKS], jitter[:_STEADY_TRACKS]
    if len(edges) < 3:
        return np.zeros(4)
    drift = (edges[..., :2] + edges[..., 2:]) / 2
    drift -= drift[:, :1].copy()
    slip = (drift[:, None] - drift[None]).std(axis=2).max(axis=2)
    apart = gap(edges[:, None], edges[None]).min(axis=2) > 0.2
    rigid = apart & (slip < 0.06 + jitter[:, None] + jitter[None]) | np.eye(len(edges), dtype=bool)
    group = rigid[rigid.sum(axis=1).argmax()]
    # If something else stands still in the image, it is they that move.
    others_move = (np.ptp(drift[~group], axis=1).max(axis=1) > 0.25).all()
    if not len(edges) / 2 < group.sum() or not others_move:
        return np.zeros(4)
    return np.tile(np.median(drift[group], axis=0), 2)
