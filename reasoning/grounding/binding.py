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
from ...kb.action_facts import Basis
from ...perception.changes import DETECTORS, REPORTED, Change, Observation
from ...perception.clips import Clip
from ...perception.sightings import Sighting, to_sightings
from ...perception.track_files import TrackFormat, TrackSource, read_clip, video_container
from .confirmation import SHOWN, agreement_of
from .cues import Stage
from .evidence import evidence_for
from .expectation import expectation_of
from .learning import learned_weights
from .model import Hypothesis, Problem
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
    confirmed: bool | None = None
    """Whether the clip shows this action, and not one like it. None if boxes could not show its effect."""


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
            evidence = "; ".join(evidence_for(problem, at, row, problem.anchor(at, best.rows)))
            roles[slot.role] = Binding(
                track.id, track.label, slot.words, round(float(probability), 3), evidence
            )
            changes += [
                seen.change(row, name) for name in DETECTORS if problem.stage.changes[name][row] >= REPORTED
            ]
            made += [track] * (track.id not in given)
    shown = agreement_of(problem, best.rows)
    return Grounding(
        expected.verb,
        expected.basis,
        method,
        {role: roles[role] for role in ROLES if role in roles},
        [slot.role for slot in expected.slots if slot.role not in roles],
        changes,
        to_sightings(replace(seen.clip, tracks=tuple(made))),
        None if shown is None else shown >= SHOWN,
    )
