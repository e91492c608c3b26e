"""Role grounding on other wordings, other actions and other sets than the cues were made for.

python benchmarks/grounding_transfer.py --data FOLDER [--part design]
"""

import argparse
import csv
import json
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from grounding import cluttered, disguised, real_clips
from grounding_actions import ACTIONS, action_clip
from grounding_wordings import wordings

from ensue.core.files import Upload
from ensue.kb import KnowledgeBase
from ensue.perception.track_files import read_clip
from ensue.reasoning.grounding import GroundedClip, ground_clip

_FALSE = ["She cut it.", "He ate it.", "She broke it.", "He inflated it.", "She folded it.", "He hid it."]
_RELATIONS = {"watch": "watches", "pull": "pulls", "hold": "holds", "away": "walks away from"}


def charades_clips(data: Path, part: str) -> list[GroundedClip]:
    """The big triangle does the verb to the little one. Every second verb is for design."""
    with tarfile.open(data / "charades" / "2-character.tar.xz") as archive:
        files = {Path(m.name): file.read() for m in archive if (file := archive.extractfile(m))}
    verbs = sorted({path.parent.name for path in files})[part == "final" :: 2]
    return [
        GroundedClip(
            f"They {verb} the dog.",
            read_clip(Upload(path.name, content)),
            {"agent": "1"},
        )
        for path, content in sorted(files.items())
        if (verb := path.parent.name) in verbs
    ]


def vidor_clips(data: Path) -> list[GroundedClip]:
    """The span of each relation that is an action."""
    examples = []
    for file in sorted((data / "vidor").glob("*.json")):
        clip = read_clip(file)
        for relation in json.loads(file.read_text())["relation_instances"]:
            if verb := _RELATIONS.get(relation["predicate"]):
                agent, other = (clip.track(str(relation[f"{end}_tid"])) for end in ("subject", "object"))
                roles = {"agent": agent.id, "source" if verb.endswith("from") else "patient": other.id}
                span = clip.between(relation["begin_fid"], relation["end_fid"] - 1)
                examples.append(GroundedClip(f"The {agent.label} {verb} the {other.label}.", span, roles))
    return examples


def reworded_clips(data: Path, part: str, rng: np.random.Generator) -> dict[str, list[GroundedClip]]:
    rows = csv.DictReader((data / "something-else" / "actions.csv").read_text().splitlines())
    templates, real = {row["video_id"]: row["template"] for row in rows}, real_clips(data, part)
    plain, others, false = [], [], []
    for example in real:
        nouns = [example.clip.track(id).label for id in list(example.roles.values())[1:]]
        for wording in wordings(templates[example.clip.name], part):
            plain.append(disguised(cluttered(example, real, rng), rng))
            others.append(replace(plain[-1], sentence=wording.format(*nouns)))
        false += [replace(plain[-1], sentence=sentence, roles={}) for sentence in _FALSE]
    return {"Something-Else, its own wording": plain, "other wordings": others, "false sentences": false}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("design", "final"), default="final")
    arguments = parser.parse_args()
    data, part, rng = arguments.data, arguments.part, np.random.default_rng(0)
    rows = reworded_clips(data, part, rng) | {
        "other actions, simulated": [
            disguised(action_clip(action, rng), rng) for action in ACTIONS[part == "final" :: 2] * 20
        ],
        "Triangle Charades": [disguised(each, rng) for each in charades_clips(data, part)],
        "VidOR, with labels": vidor_clips(data),
        "VidOR, no labels": [disguised(each, rng) for each in vidor_clips(data)],
    }
    print(f"{'':34}  clips  right  wrong unbound chance confirmed")
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        for name, examples in rows.items():
            results = [ground_clip(kb, each.sentence, each.clip)[0] for each in examples]
            outcomes = [
                (
                    bound is not None and bound.track == id,
                    bound is not None and bound.track != id,
                    not bound,
                    chance,
                )
                for each, result in zip(examples, results, strict=True)
                for role, id in each.roles.items()
                for bound, chance in [(result.roles.get(role), 1 / len(each.clip.tracks))]
            ]
            shares = "".join(f"{share:7.3f}" for share in np.mean(outcomes, axis=0)) if outcomes else ""
            judged = [each.confirmed for each in results if each.confirmed is not None]
            print(f"{name:34}{len(examples):7}{shares:28}{np.mean(judged):7.3f} of {len(judged)}")


if __name__ == "__main__":
    main()
