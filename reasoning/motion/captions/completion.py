"""The missing frames of a clip, imagined with or without a sentence (Mao, 4.4)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....core.errors import InputError, LimitError
from ....kb import KnowledgeBase
from ....perception.clips import Clip, Track
from ....perception.sightings import to_sightings
from ....perception.track_files import TrackFormat, TrackSource, read_clip
from ..composition.ambiguity import scenes_of
from ..composition.scenes import Scene
from ..composition.vocabulary import Vocabulary, for_clips
from ..models.features import AXES, FRAMES, HEADING, SIZE, Array, X, Y, Z
from ..models.measures import STEP, length
from ..sampling.density import Models, scene_density
from ..sampling.gibbs import sample
from ..sampling.imagination import Imagined, ImaginedClip, check_samples
from ..sampling.staging import Samples, Stage, stage_of
from .observation import check_clip, coordinates, extents
from .sentence_tracker import Tracker

MAX_ADDED_FRAMES = 10_000
MAX_BOXES = 1_000_000

_CHAINS = 128
_GAP = 3.5
"""Usual steps between two frames, beyond which the frames between them are missing."""
_SEEN_PRECISION = 0.01**-2
_ALONE = Stage((), (), 1, 1)


def complete(
    kb: KnowledgeBase,
    tracks: TrackSource,
    sentence: str | None = None,
    before: int = 0,
    after: int | None = None,
    samples: int = 1,
    seed: int = 0,
    format: TrackFormat | None = None,
    clip: str | None = None,
) -> Imagined:
    """The clip with `before` frames added at its start, `after` at its end, and its gaps filled.

    With neither, a clip that has no gap is continued to twice its length.
    The first sample is the most typical one.
    """
    check_samples(samples, seed)
    given, vocabulary = read_clip(tracks, format, clip), kb.derived(for_clips)
    gapped = Gapped(given, before, after)
    if samples * len(given.tracks) * len(gapped.times) > MAX_BOXES:
        raise LimitError(f"the completed clips may have {MAX_BOXES:,} boxes in all; ask for fewer samples")
    random = np.random.default_rng(seed)
    if sentence is None:
        filled = gapped.filled(vocabulary.models, samples, random)
        return Imagined("", [ImaginedClip(to_sightings(each)) for each in filled])
    scenes = scenes_of(sentence, vocabulary)
    if len(scenes[0].things) > len(given.tracks):
        raise InputError(
            f"the sentence names {len(scenes[0].things)} things, but the clip has {len(given.tracks)}"
        )
    _, scene, chosen = gapped.best_reading(scenes, vocabulary, random)
    filled = gapped.filled(vocabulary.models, samples, random, stage_of(scene), chosen)
    if not filled:
        raise InputError(f"no completion of the clip made '{sentence}' true")
    clips = [ImaginedClip(to_sightings(each), "; ".join(scene.attachments)) for each in filled]
    return Imagined(sentence, clips, scene.read_as)


class Gapped:
    """A clip and the frames that it lacks."""

    def __init__(self, clip: Clip, before: int, after: int | None) -> None:
        check_clip(clip)
        self.clip, gaps = clip, np.diff(clip.frames)
        step = np.quantile(gaps, 0.5, method="lower") if len(clip) > 2 else min(gaps.sum() or 1, 1)
        missing = np.where(gaps > _GAP * step, np.rint(gaps / step) - 1, 0).astype(int)
        if after is None:
            after = 0 if before or missing.any() else min(len(clip), MAX_ADDED_FRAMES)
        if min(before, after) < 0 or before + after + missing.sum() > MAX_ADDED_FRAMES:
            raise LimitError(f"0 to {MAX_ADDED_FRAMES:,} frames may be added to a clip")
        runs = [(clip.frames[0], -step, before), (clip.frames[-1], step, after)]
        runs += [(clip.frames[at], step, missing[at]) for at in missing.nonzero()[0]]
        added = (start + by * np.arange(1, count + 1) for start, by, count in runs)
        self.times = np.unique(np.concatenate([clip.frames, *added]))
        self._extents = extents(clip)
        self._plain: Clip | None = None

    def plain(self, models: Models) -> Clip:
        """Completed with no sentence: things go on as they were."""
        if self._plain is None:
            self._plain = self.filled(models, 1, np.random.default_rng(0))[0]
        return self._plain

    def best_reading(
        self, scenes: Sequence[Scene], vocabulary: Vocabulary, random: np.random.Generator
    ) -> tuple[float, Scene, tuple[int, ...]]:
        """The reading and tracks under which the completed clip scores best."""
        tracker = Tracker(self.plain(vocabulary.models), vocabulary)
        fits = [
            (scene, match.tracks) for scene in scenes for match in tracker.matches(scene)[:4] if match.tracks
        ]
        scored = [(self.score(scene, tracks, vocabulary, random), scene, tracks) for scene, tracks in fits]
        return max(scored, key=lambda fit: fit[0], default=(-np.inf, scenes[0], ()))

    def score(
        self, scene: Scene, tracks: tuple[int, ...], vocabulary: Vocabulary, random: np.random.Generator
    ) -> float:
        """The scene's score on the clip as completed under it, less its departure from the plain one."""
        filled = self.filled(
            vocabulary.models, 1, random, stage_of(scene), tracks, others=False, only_true=False
        )[0]
        departure = (filled.boxes - self.plain(vocabulary.models).boxes)[list(tracks), :, :2] / self._extents[
            list(tracks), None, :2
        ]
        return Tracker(filled, vocabulary).score_of(scene, tracks) - float(
            length(departure).mean(axis=1).sum()
        )

    def filled(
        self,
        models: Models,
        count: int,
        random: np.random.Generator,
        stage: Stage | None = None,
        tracks: Sequence[int] = (),
        others: bool = True,
        only_true: bool = True,
    ) -> list[Clip]:
        """`tracks` are the stage's things. The rest go on alone or, without `others`, as in `plain`."""
        found = [
            list(self.plain(models).tracks) if not others else list(self.clip.tracks) for _ in range(count)
        ]
        alone = [(_ALONE, [at]) for at in range(len(self.clip.tracks)) if others and at not in tracks]
        for each, chosen in ([(stage, list(tracks))] if stage else []) + alone:
            paths = self._sampled(each, chosen, models, count, random, only_true)
            if not len(paths):
                return []
            for number, sampled in enumerate(found):
                for at, path in zip(chosen, paths[number % len(paths)], strict=True):
                    sampled[at] = self._joined(self.clip.tracks[at], path)
        return [replace(self.clip, frames=self.times, tracks=tuple(each), detections=None) for each in found]

    def _sampled(
        self,
        stage: Stage,
        chosen: list[int],
        models: Models,
        count: int,
        random: np.random.Generator,
        only_true: bool,
    ) -> Array:
        """(samples, things, frames, 5) in the clip's units, the one nearest their mean first."""
        grid = np.linspace(self.times[0], self.times[-1], stage.events * (FRAMES - 1) + 1)
        part = replace(self.clip, tracks=tuple(self.clip.tracks[at] for at in chosen))
        seen = coordinates(part.at(grid, hold=True))
        sighted = np.array([_sighted(part.frames[track.seen], grid) for track in part])
        unit, origin = np.ones(AXES), np.zeros(AXES)
        unit[:3], origin[: SIZE + 1] = (
            self._extents[chosen].mean(axis=0),
            seen[..., : SIZE + 1].mean(axis=(0, 1)),
        )
        seen = (seen - origin) / unit
        moving = np.nonzero(length(np.ptp(seen[..., :3], axis=1)) > STEP / 4)[0].tolist()
        density = scene_density(stage.atoms, stage.things, stage.events, models, seen_moving=moving)
        known = np.repeat(sighted[None], AXES, axis=0)
        dimensions = 3 if all(track.z is not None for track in part) else 2
        known[Z] |= dimensions == 2
        cells = np.arange(sighted.size)
        density.precision[:, cells, cells] += _SEEN_PRECISION * known.reshape(AXES, -1)
        density.shift[:] += _SEEN_PRECISION * (known * seen.transpose(2, 0, 1)).reshape(AXES, -1)
        paths = sample(density, max(_CHAINS, 4 * count), random, dimensions)
        true = Samples(paths, models).fit(stage)
        paths = paths[true] if true.any() or only_true else paths
        if len(paths):
            centre = paths.mean(axis=0, keepdims=True)
            central = ((paths - centre)[..., :3] ** 2).sum(axis=(1, 2, 3)).argmin()
            agreed = not stage.atoms or (
                Samples(centre, models).fit(stage)[0]
                and length(paths[central, ..., :3] - centre[0, ..., :3]).max() < 1
            )
            paths = np.concatenate(
                [centre if agreed else paths[central, None], np.delete(paths, central, axis=0)]
            )
        return paths[:count] * unit + origin

    def _joined(self, track: Track, path: Array) -> Track:
        """The track where it was seen, and the imagined path, shifted to meet it, everywhere else."""
        grid = np.linspace(self.times[0], self.times[-1], len(path))
        rows = np.searchsorted(self.times, self.clip.frames[track.seen])

        def joined(imagined: Array, given: Array) -> Array:
            values, known = np.interp(self.times, grid, imagined), ~np.isnan(given)
            values += np.interp(self.times, self.times[rows[known]], given[known] - values[rows[known]])
            values[rows[known]] = given[known]
            return values

        boxes, flat = track.boxes[track.seen], np.zeros(len(path))
        columns = path[:, X], -path[:, Y], flat, flat
        z = None if track.z is None else joined(path[:, Z], track.z[track.seen])
        heading = (
            None if track.heading is None else joined(np.degrees(path[:, HEADING]), track.heading[track.seen])
        )
        return replace(
            track, boxes=np.stack(list(map(joined, columns, boxes.T)), axis=1), z=z, heading=heading
        )


def _sighted(times: Array, grid: Array) -> np.ndarray:
    """Which of the model's frames the sightings fix. Just past them, a place would have to be guessed."""
    after = np.clip(np.searchsorted(times, grid), 0, len(times) - 1)
    gaps = np.minimum(np.abs(times[after] - grid), np.abs(times[np.maximum(after - 1, 0)] - grid))
    inside = (grid >= times[0]) & (grid <= times[-1]) & (gaps <= (grid[1] - grid[0]) / 2)
    return inside if inside.sum() > 1 else gaps <= np.sort(gaps)[min(1, len(times) - 1)]
