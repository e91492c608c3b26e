"""`ground`: which track fills which role, and why."""

from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Literal

import numpy as np

from ...core.errors import LimitError, ModelError
from ...core.files import Upload, open_bytes
from ...core.vocabulary import ROLES
from ...kb import KnowledgeBase
from ...kb.effects import Basis
from ...perception.changes import DETECTORS, REPORTED, Change, Observation
from ...perception.clips import Clip
from ...perception.sightings import Sighting, to_sightings
from ...perception.track_files import TrackFormat, TrackSource, read_clip, video_container
from .cues import Cues, Stage
from .expectation import FOLLOWED, expectation_of
from .learning import learned_weights
from .model import Hypothesis, Problem
from .reading import Slot
from .tracking import trackings

Method = Literal["knowledge", "learning", "labels"]

MAX_TRACKS = 2000


@dataclass(frozen=True)
class Binding:
    track: str
    label: str
    words: str
    """The sentence's words for the role; empty if it is only implied."""
    probability: float
    """The model's belief in this track against the others, and against none."""
    evidence: str


@dataclass(frozen=True)
class Grounding:
    verb: str
    basis: Basis
    """Where the verb's effects came from."""
    method: Method
    roles: dict[str, Binding] = field(default_factory=dict)
    unbound: list[str] = field(default_factory=list)
    """Roles that no track fits."""
    changes: list[Change] = field(default_factory=list)
    """What the detectors saw happen to the bound tracks."""
    linked: list[Sighting] = field(default_factory=list)
    """For a video or raw detections, where Ensue made the tracks: the boxes of those that are bound."""


def ground(
    kb: KnowledgeBase,
    sentence: str,
    tracks: TrackSource,
    format: TrackFormat | None = None,
    clip: str | None = None,
    start: float | None = None,
    end: float | None = None,
    method: Method | None = None,
) -> Grounding:
    """Bind the roles of a sentence to the tracks of a clip, or of its frames from `start` to `end`.

    The method is "learning" once `learn_grounding` has run on this store, and else "knowledge".
    """
    return ground_clip(kb, sentence, clip_of(tracks, format, clip, start, end), method)[0]


def clip_of(
    tracks: TrackSource, format: TrackFormat | None, clip: str | None, start: float | None, end: float | None
) -> Clip:
    """As `read_clip`, but a video is read too."""
    if isinstance(tracks, Upload) or (
        isinstance(tracks, str | PathLike) and Path(tracks).expanduser().is_file()
    ):
        with open_bytes(tracks) as stream:
            is_video = video_container(stream.peek(12))
        if is_video:
            from .video import read_video

            return read_video(tracks, start, end)
    return read_clip(tracks, format, clip).between(start, end)


def ground_clip(
    kb: KnowledgeBase, sentence: str, clip: Clip, method: Method | None = None
) -> tuple[Grounding, Clip]:
    """Also gives the clip whose tracks the roles name: raw detections have been linked into tracks."""
    learned = kb.derived(learned_weights) if method in (None, "learning") else None
    if method == "learning" and learned is None:
        raise ModelError("this store has no learned grounding model; run `ensue learn grounding`")
    method = method or ("knowledge" if learned is None else "learning")
    if len(clip.tracks) > MAX_TRACKS:
        raise LimitError(f"a clip may have {MAX_TRACKS:,} tracks; choose fewer frames with --start and --end")
    expected = expectation_of(kb, sentence)
    solved = [
        (coherence + beam[0].score, problem, beam)
        for coherence, tracked in trackings(kb, clip, expected)
        if expected.slots and any(track.seen.any() for track in tracked)
        for problem in [Problem(kb, expected, Stage(Observation(tracked)), method == "labels")]
        for beam in [problem.search(learned or {})]
    ]
    if not solved:
        return Grounding(expected.verb, expected.basis, method, {}, [s.role for s in expected.slots]), clip
    _, problem, beam = max(solved, key=lambda each: each[0])
    return _result(
        problem, beam, method, {track.id for track in clip if not clip.detected}
    ), problem.stage.seen.clip


def _result(problem: Problem, beam: list[Hypothesis], method: Method, given: set[str]) -> Grounding:
    expected, seen, best = problem.expected, problem.stage.seen, beam[0]
    belief = np.exp([hypothesis.score - best.score for hypothesis in beam])
    roles, changes, made = {}, [], []
    for at, (slot, row) in enumerate(zip(expected.slots, best.rows, strict=True)):
        if row is not None:
            track = seen.clip.tracks[row]
            probability = belief @ [hypothesis.rows[at] == row for hypothesis in beam] / belief.sum()
            evidence = "; ".join(_evidence(problem, at, row, best.rows[0]))
            roles[slot.role] = Binding(
                track.id, track.label, slot.words, round(float(probability), 3), evidence
            )
            changes += [
                seen.change(row, name) for name in DETECTORS if problem.stage.changes[name][row] >= REPORTED
            ]
            made += [track] * (track.id not in given)
    return Grounding(
        expected.verb,
        expected.basis,
        method,
        {role: roles[role] for role in ROLES if role in roles},
        [slot.role for slot in expected.slots if slot.role not in roles],
        changes,
        to_sightings(replace(seen.clip, tracks=tuple(made))),
    )


def _evidence(problem: Problem, at: int, row: int, theme: int | None) -> list[str]:
    stage, slot, changes = problem.stage, problem.expected.slots[at], problem.expected.changes
    seen, cues = stage.seen, problem.cues(at, theme if at else None)
    track = seen.clip.tracks[row]
    name, found = f"track {track.id}", []
    if problem.labels_only:
        pass
    elif not at:
        fired = [detector for detector in DETECTORS if cues[detector][row] >= 0.3]
        wanted = [detector for detector in fired if detector in changes] or fired
        if set(wanted) & {"up", "down", "left", "right"}:
            wanted = [detector for detector in wanted if detector != "moved"]
        wanted.sort(key=lambda detector: -changes.get(detector, 1) * cues[detector][row])
        found += [seen.change(row, detector).text for detector in wanted[:2]]
    elif theme is None:
        found += [f"{name} moves as a hand does"] * bool(cues.get("restless", cues["bound"] * 0)[row] > 0.4)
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
        where = slot.relation if cues["placed"][row] > 0.4 else "near" if cues["near"][row] > 0 else ""
        return [f"{other} {slot.moment}ed {where} {name} {seen.when(step, step)}"] * bool(where)
    if slot.relation == FOLLOWED:
        return [f"{other} moved toward {name} {seen.when(*stage.acting_span(theme))}"] * bool(
            cues["headed for"][row] > 0
        )
    touches = np.flatnonzero((stage.touching(theme)[row] > REPORTED) & stage.scene.present[theme])
    if not len(touches):
        return []
    together = " and moved with it" * bool(cues["moves with"][row] > 0.4)
    return [f"{name} touched {other} {seen.when(touches[0], touches[-1])}{together}"]
