"""`ensue find --quick` beside an earlier release, on cooking-states: seconds for new photos, or MAP.

python benchmarks/photo_search.py --data FOLDER --old FOLDER speed [--photos 500]
python benchmarks/photo_search.py --data FOLDER --old FOLDER accuracy [--photos 616]

`--old` holds that release's `ensue` package. Photos' vectors are cached, so a stopped `accuracy` run goes on
where it was.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from photos import STATES, WORDINGS, Photos, photos_of, worded

from ensue.reasoning.evaluation.metrics import average_precision

ACTIONS = WORDINGS["verb + food"]


def find(old: Path | None, store: Path, folder: Path, actions: list[str]) -> list[dict[str, float]]:
    """For each action, the score of each photo's name."""
    quick = {} if old else {"quick": True}
    batch = "\n".join(json.dumps({"action": action, "folder": str(folder)} | quick) for action in actions)
    command = [str(Path(sys.executable).with_name("ensue")), "--kb", str(store), "find", "--batch", "-"]
    environment = os.environ | ({"PYTHONPATH": str(old.resolve())} if old else {})
    done = subprocess.run(command, input=batch, env=environment, capture_output=True, text=True, check=True)
    found = (json.loads(line)["photos"] for line in done.stdout.splitlines())
    return [{Path(each["photo"]).stem: each["score"] for each in photos} for photos in found]


def written(photos: Photos, folder: Path, new: bool) -> Path:
    """Bytes after a JPEG's end change no pixel, but make the photo new to the cache."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    for number, (photo, _) in enumerate(photos):
        (folder / f"{number}.jpg").write_bytes(photo.content + os.urandom(8 * new))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--old", type=Path, required=True)
    parser.add_argument("--photos", type=int, default=616)
    parser.add_argument("measure", choices=("speed", "accuracy"))
    options = parser.parse_args()
    photos = worded(photos_of(options.data, "final"), STATES)
    photos = [photos[at] for at in np.random.default_rng(0).permutation(len(photos))[: options.photos]]
    with tempfile.TemporaryDirectory() as scratch:
        for name, old in (("quick", None), ("old", options.old)):
            store = Path(scratch, f"{name}.db")
            if options.measure == "accuracy":
                scores = find(old, store, written(photos, Path(scratch), new=False), ACTIONS)
                precisions = [
                    average_precision(
                        np.array([found[str(number)] for number in range(len(photos))]),
                        np.array([own == state for _, own in photos]),
                    )
                    for state, found in zip(STATES, scores, strict=True)
                ]
                print(f"{name}: MAP {np.mean(precisions):.3f} on {len(photos)} photos", flush=True)
                continue
            seconds = []
            for some in (photos[:1], photos[:1], photos):  # the first run creates the store
                folder, start = written(some, Path(scratch), new=True), time.perf_counter()
                find(old, store, folder, ACTIONS[:1])
                seconds.append(time.perf_counter() - start)
            each = (seconds[2] - seconds[1]) / (len(photos) - 1)
            print(
                f"{name}: 1 photo {seconds[1]:.1f} s, {len(photos)} photos {seconds[2]:.1f} s, "
                f"each further photo {each:.3f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
