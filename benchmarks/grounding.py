"""Role grounding on the real Something-Else clips and on simulated ones.

python benchmarks/grounding.py --data FOLDER [--part design]
"""

import argparse
import csv
import io
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from grounding_simulated import SENTENCES, simulated_clip

from ensue.core.files import Upload
from ensue.kb import KnowledgeBase
from ensue.perception.clips import Clip, Detections
from ensue.perception.track_files import read_clip, read_clips
from ensue.reasoning.evaluation.grounding import evaluate_grounding
from ensue.reasoning.grounding import GroundedClip, ground_clip, learn_grounding

REPEATS = 10
IDS = {"agent": "object hand", "patient": "object 0", "destination": "object 1"}
Rng = np.random.Generator


def real_clips(data: Path, part: str) -> list[GroundedClip]:
    """Each action's clips go in turn to "design" and "final". Clips with no `object 0` are left out."""
    clips = {clip.name: clip for clip in read_clips(data / "something-else" / "boxes.json")}
    by_action: dict[str, list[Clip]] = {}
    for row in csv.DictReader((data / "something-else" / "actions.csv").read_text().splitlines()):
        by_action.setdefault(row["template"], []).append(clips[row["video_id"]])
    examples = []
    for template, alike in by_action.items():
        for clip in alike[part == "final" :: 2]:
            ids = {track.id for track in clip}
            roles = dict(list(IDS.items())[: 1 + template.count("[something]")])
            if set(roles.values()) <= ids:
                sentence = template
                for id in list(roles.values())[1:]:
                    sentence = sentence.replace("[something]", f"the {clip.track(id).label}", 1)
                examples.append(GroundedClip(sentence, clip, roles))
    return examples


def disguised(example: GroundedClip, rng: Rng, labels: bool = False) -> GroundedClip:
    tracks = [example.clip.tracks[at] for at in rng.permutation(len(example.clip.tracks))]
    ids = {track.id: str(number) for number, track in enumerate(tracks, 1)}
    hidden = tuple(replace(track, id=ids[track.id], label=track.label * labels) for track in tracks)
    roles = {role: ids[id] for role, id in example.roles.items()}
    return GroundedClip(example.sentence, replace(example.clip, tracks=hidden), roles)


def cluttered(example: GroundedClip, others: list[GroundedClip], rng: Rng) -> GroundedClip:
    """Add three landmarks of other clips, where they lay there and with their own camera's shake."""
    donors = [other.clip for other in others if "destination" in other.roles and other is not example]
    added = []
    for at in rng.choice(len(donors), 3, replace=False):
        frames = np.linspace(donors[at].frames[0], donors[at].frames[-1], len(example.clip))
        added.append(replace(donors[at].at(frames, hold=True).track("object 1"), id=f"added {at}"))
    return replace(example, clip=replace(example.clip, tracks=(*example.clip.tracks, *added)))


def degraded(example: GroundedClip, rng: Rng, rate: float) -> GroundedClip:
    """Another frame rate, jitter of 3 pixels, and a fifth of the detections missed."""
    clip = example.clip.resampled(int(len(example.clip) * rate))
    for track in clip:
        track.boxes[:] = np.abs(track.boxes + rng.normal(0, 3, track.boxes.shape))
        track.boxes[rng.random(len(clip)) < 0.2] = np.nan
    return replace(example, clip=clip)


def unlinked_accuracy(kb: KnowledgeBase, examples: list[GroundedClip], rng: Rng) -> float:
    """No ids, no labels, two false detections a frame. A role is right if most of its boxes are its own."""
    right = []
    for example in examples:
        clip = example.clip
        rows = np.vstack([np.column_stack([clip.frames, track.boxes])[track.seen] for track in clip])
        false = np.column_stack(
            [np.repeat(clip.frames, 2), rng.uniform(30, (400, 240, 120, 120), (2 * len(clip), 4))]
        )
        scores = np.concatenate([rng.uniform(0.4, 1, len(rows)), rng.uniform(0.1, 0.7, len(false))])
        rows = np.vstack([rows, false])
        raw = replace(
            clip, tracks=(), detections=Detections(rows[:, 0], rows[:, 1:], ("",) * len(rows), scores)
        )
        found, linked = ground_clip(kb, example.sentence, raw)
        for role, id in example.roles.items():
            track = linked.track(found.roles[role].track) if role in found.roles else None
            right.append(
                bool(track) and (track.boxes == clip.track(id).boxes).all(axis=1)[track.seen].mean() > 0.5
            )
    return float(np.mean(right))


def conditions(examples: list[GroundedClip], rng: Rng) -> dict[str, list[GroundedClip]]:
    def repeated(change: Callable[[GroundedClip], GroundedClip], labels: bool = False) -> list[GroundedClip]:
        return [disguised(change(example), rng, labels) for example in examples * REPEATS]

    return {
        "no labels": [disguised(example, rng) for example in examples],
        "no labels, 3 objects added": repeated(lambda e: cluttered(e, examples, rng)),
        "the same, noisy, 6 fps": repeated(lambda e: degraded(cluttered(e, examples, rng), rng, 0.5)),
        "the same, noisy, 60 fps": repeated(lambda e: degraded(cluttered(e, examples, rng), rng, 5)),
        "labels, 3 objects added": repeated(lambda e: cluttered(e, examples, rng), labels=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("design", "final"), default="final")
    arguments = parser.parse_args()
    rng = np.random.default_rng(0)
    examples = real_clips(arguments.data, arguments.part)
    other = conditions(real_clips(arguments.data, "design" if arguments.part == "final" else "final"), rng)
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        learn_grounding(
            kb, other["no labels"] + other["no labels, 3 objects added"][: 4 * len(other["no labels"])]
        )
        rows = conditions(examples, rng)
        rows |= {
            f"simulated {kind}": [disguised(simulated_clip(kind, rng), rng) for _ in range(100)]
            for kind in SENTENCES
        }
        print(
            f"{len(examples)} real clips\n{'':30}{'chance':>8}{'labels':>8}{'knowledge':>10}{'learning':>10}"
        )
        for name, clips in rows.items():
            chance = np.mean([1 / len(each.clip.tracks) for each in clips for _ in each.roles])
            started = time.perf_counter()
            labels, known, learned = (
                evaluate_grounding(kb, clips, way) for way in ("labels", "knowledge", "learning")
            )
            each = 1000 * (time.perf_counter() - started) / 3 / len(clips)
            scores = f"{chance:8.3f}{labels.accuracy:8.3f}{known.accuracy:10.3f}{learned.accuracy:10.3f}"
            print(f"{name:30}{scores}  {known.by_role}  {each:.1f} ms a clip")
        kb.store.put_artifact("grounding", None)
        print(f"raw detections, knowledge: {unlinked_accuracy(kb, examples, rng):.3f}")


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    """A MOT file of 100,000 boxes, from text to tracks. Grounding itself has no installable peer."""
    import motmetrics

    rows = np.loadtxt(data / "track-formats/mot/TUD-Stadtmitte/gt/gt.txt", delimiter=",")
    many = np.vstack([np.add(rows, [10 * n, 10 * n, *[0] * 8]) for n in range(87)])
    text = io.BytesIO()
    np.savetxt(text, many, "%g", ",")
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        read_clip(Upload("gt.txt", text.getvalue()))
        middle = time.perf_counter()
        motmetrics.io.loadtxt(io.BytesIO(text.getvalue()))
        runs.append((middle - start, time.perf_counter() - middle))
    ours, theirs = (len(many) / np.min(runs, axis=0)).tolist()
    return [("read MOT tracks", ours, "motmetrics", theirs, "boxes/s")]


if __name__ == "__main__":
    main()
