"""The verb of a Triangle Charades clip, among 32: learned word models beside extra trees.

    python benchmarks/motion_charades.py --data FOLDER

A quarter of the clips, by a hash of their names, is held out. `--folds` cross-validates on the rest instead.
"""

import argparse
import hashlib
import tarfile
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from ensue.core.files import Upload
from ensue.kb import KnowledgeBase
from ensue.perception.track_files import read_clip
from ensue.reasoning.evaluation.motion import evaluate_captions
from ensue.reasoning.motion import learn_words
from ensue.reasoning.motion.captions.caption_files import Captioned
from ensue.reasoning.motion.captions.observation import Observation
from ensue.reasoning.motion.composition.vocabulary import for_clips
from ensue.reasoning.motion.models import contrast

IRREGULAR = {
    "creep": "crept",
    "fight": "fought",
    "hit": "hit",
    "lead": "led",
    "leave": "left",
    "throw": "threw",
}
IRREGULAR |= {"accompany": "accompanied", "hug": "hugged", "mimic": "mimicked"}


def sentence(verb: str) -> str:
    head, *tail = verb.split()
    past = IRREGULAR.get(head) or head.removesuffix("e") + "ed"
    return " ".join(("The big triangle", past, *tail, "the little triangle."))


def examples(data: Path) -> list[Captioned]:
    with tarfile.open(data / "charades" / "2-character.tar.xz") as archive:
        files = [(Path(m.name), archive.extractfile(m).read()) for m in archive if m.name.endswith(".txt")]
    return [
        Captioned(read_clip(Upload(path.name, text), "charades"), sentence(path.parent.name))
        for path, text in sorted(files)
    ]


def motion_statistics(example: Captioned) -> np.ndarray:
    """Quantiles, spread and course of speeds, distances, turning and facing."""
    values = contrast.channels(Observation(example.clip).participants([(0, 1)], frames=contrast.STEPS).paths)[
        0
    ]
    parts = [part.mean(axis=1) for part in np.array_split(values, 4, axis=1)]
    return np.concatenate(
        [*np.quantile(values, (0.05, 0.25, 0.5, 0.75, 0.95), axis=1), values.std(axis=1), *parts]
    )


def compare(train: list[Captioned], test: list[Captioned]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder) / "ensue.db")
        start = time.perf_counter()
        learn_words(kb, train)
        print(
            f"learned from {len(train)} clips in {time.perf_counter() - start:.0f} s; testing on {len(test)}",
            flush=True,
        )
        scores = evaluate_captions(kb, test)
        vocabulary = kb.derived(for_clips)
        vocabulary.models = {name: replace(model, contrast=None) for name, model in vocabulary.models.items()}
        alone = evaluate_captions(kb, test)
    trees = ExtraTreesClassifier(500, random_state=0).fit(
        list(map(motion_statistics, train)), [e.caption for e in train]
    )
    return {
        "Ensue, top-1": scores.top_1,
        "Ensue, top-5": scores.top_5,
        "the HMMs alone, top-1": alone.top_1,
        "extra trees, top-1": trees.score(list(map(motion_statistics, test)), [e.caption for e in test]),
    }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--folds", type=int)
    options = arguments.parse_args()
    every = examples(options.data)
    held_out = [not hashlib.sha256(example.clip.name.encode()).digest()[0] % 4 for example in every]
    train = [example for example, out in zip(every, held_out, strict=True) if not out]
    splits = [(train, [example for example, out in zip(every, held_out, strict=True) if out])]
    if count := options.folds:
        splits = [
            ([e for at, e in enumerate(train) if at % count != fold], train[fold::count])
            for fold in range(count)
        ]
    results = [compare(*split) for split in splits]
    for name in results[0]:
        print(f"{name:24} {np.mean([result[name] for result in results]):.3f}")


if __name__ == "__main__":
    main()
