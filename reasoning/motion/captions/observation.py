"""Real tracks in the word models' units."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ....core.errors import InputError, LimitError
from ....language.lexicon.inflection import singular
from ....perception.clips import Clip, Track
from ..models.features import AXES, FRAMES, HEADING, SIZE, Array, Participants, X, Y, Z

MAX_TRACKS = 200
MAX_FRAMES = 100_000
_REACH = 1.5
"""How far from its owner a limb may be, in the owner's extents."""
_EVENT_SECONDS = 5
_IDLE_SHARE = 0.002


def check_clip(clip: Clip) -> None:
    if not clip.tracks:
        raise InputError("the clip has no tracks; its boxes need ids")
    if len(clip.tracks) > MAX_TRACKS or len(clip) > MAX_FRAMES:
        raise LimitError(
            f"a clip may have {MAX_TRACKS} tracks and {MAX_FRAMES:,} frames; cut it into shorter ones"
        )


def label_words(track: Track) -> list[str]:
    return re.findall(r"[^\W\d_]+", track.label.lower())


def coordinates(clip: Clip) -> Array:
    """(tracks, frames, 5), in the clip's own units, y up."""
    boxes = clip.boxes
    paths = np.zeros((*boxes.shape[:2], AXES))
    paths[..., X], paths[..., Y] = boxes[..., 0], -boxes[..., 1]
    paths[..., SIZE] = np.log(np.maximum(boxes[..., 2] * boxes[..., 3], 1e-18)) / 2
    for at, track in enumerate(clip):
        paths[at, :, Z] = 0 if track.z is None else track.z
        paths[at, :, HEADING] = 0 if track.heading is None else np.radians(track.heading)
    return paths


def extents(clip: Clip) -> Array:
    """(tracks, 3): each track's usual width, height and depth. A mere point gets a twentieth of the image."""
    left, top, right, bottom = clip.bounds()
    sizes = np.array([np.nanmedian(track.sizes, axis=0) for track in clip.tracks])
    sizes = np.where(sizes > 0, sizes, max(right - left, bottom - top, 1e-6) / 20)
    return sizes[:, [0, 1, 0]]


class Observation:
    def __init__(self, clip: Clip, limbs: Mapping[str, tuple[str, ...]] | None = None) -> None:
        """`limbs` gives "hand" or "foot" for the labels that name one."""
        check_clip(clip)
        self.clip = clip
        self.dimensions = 3 if all(track.z is not None for track in clip) else 2
        self.extents = extents(clip)
        self._start, self._end = _active_time(clip)
        self._sampled: dict[tuple[float, float, int], Array] = {}
        self._limbs: dict[str, list[int]] = {}
        for at, track in enumerate(clip):
            for limb in (limbs or {}).get(singular("".join(label_words(track)[-1:])), ()):
                self._limbs.setdefault(limb, []).append(at)

    @property
    def is_brief(self) -> bool:
        """About as long as an imagined event, so that how far a thing gets says how fast it goes."""
        clip = self.clip
        return (self._end - self._start) / clip.fps <= _EVENT_SECONDS if clip.fps else len(clip) <= 2 * FRAMES

    def participants(
        self,
        tracks: np.ndarray | Sequence[Sequence[int]],
        start: float = 0,
        end: float = 1,
        frames: int = FRAMES,
    ) -> Participants:
        """One clip for each row of track numbers, from one share of the clip's time to another.

        The unit along each axis is the mean extent of the row's tracks, so boxes that touch are 1 apart.
        """
        tracks = np.asarray(tracks)
        key = start, end, frames if end > start else 1
        if key not in self._sampled:
            times = self._start + np.linspace(*key) * (self._end - self._start)
            self._sampled[key] = coordinates(self.clip.at(times, hold=True))
            self._sampled[key][..., Z] *= self.dimensions == 3
        everything = self._sampled[key]
        unit = self.extents[tracks].mean(axis=1)[:, None]
        paths = everything[tracks]
        paths[..., :3] /= unit[:, None]
        limbs = {
            limb: self._nearest(everything, found, tracks[:, 0]) / unit for limb, found in self._limbs.items()
        }
        return Participants(paths, self.dimensions, limbs)

    def _nearest(self, everything: Array, limbs: list[int], owners: np.ndarray) -> Array:
        """(owners, frames, 3): the limb nearest to each owner; NaN if none is within its reach."""
        places = everything[..., :3]
        distances = np.linalg.norm(places[owners, None] - places[limbs], axis=-1).mean(axis=-1)
        distances[owners[:, None] == limbs] = np.inf
        within_reach = distances.min(axis=1) < _REACH * self.extents[owners].max(axis=1)
        return np.where(within_reach[:, None, None], places[limbs][distances.argmin(axis=1)], np.nan)


def _active_time(clip: Clip) -> tuple[float, float]:
    """The clip without the time at its ends in which nothing moves."""
    change = np.nansum(np.abs(np.diff(clip.boxes, axis=1)), axis=(0, 2))
    for track in clip:
        change += 0 if track.heading is None else np.nan_to_num(np.abs(np.diff(track.heading)))
    total = np.concatenate([[0], np.cumsum(change)])
    if not total[-1] or not all(track.seen[[0, -1]].all() for track in clip):
        return clip.frames[0], clip.frames[-1]
    first, last = np.searchsorted(total, total[-1] * np.array([_IDLE_SHARE, 1 - _IDLE_SHARE]))
    return float(clip.frames[max(int(first) - 1, 0)]), float(clip.frames[last])
