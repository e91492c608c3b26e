"""CPU time of the motion and grounding operations, beside an earlier release.

python benchmarks/motion_speed.py --old FOLDER

`--old` holds that release's `ensue` package. The first call includes loading; the others are on new inputs.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
SENTENCES = [
    f"The {who} {did}."
    for who, what in (("woman", "bag"), ("dog", "ball"), ("boy", "box"))
    for did in (f"carried the {what} toward the table", "approached the chair", f"picked up the {what}")
]


def measure(store: str) -> dict[str, float]:
    from ensue.kb import KnowledgeBase
    from ensue.reasoning import motion
    from ensue.reasoning.grounding import ground

    kb, seconds = KnowledgeBase(store), {}
    with Path(__file__).with_name("motion_pairs.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        pairs = [{key: row[key] for key in ("premise", "hypothesis")} for row in rows][::12]
    carry, tracks = EXAMPLES / "carry.csv", EXAMPLES / "tracks.csv"
    calls = {
        "nli": [lambda at=at: motion.nli_many(kb, pairs[at : at + 32]) for at in range(0, len(pairs), 32)],
        "imagine": [lambda text=text: motion.imagine(kb, text, 5) for text in SENTENCES],
        "paraphrase": [lambda text=text: motion.paraphrase(kb, text) for text in SENTENCES],
        "caption": [lambda clip=clip: motion.caption(kb, clip) for clip in (carry, tracks) * 3],
        "complete": [lambda seed=seed: motion.complete(kb, carry, seed=seed) for seed in range(6)],
        "ground": [lambda text=text: ground(kb, text, tracks) for text in SENTENCES],
    }
    for name, (first, *others) in calls.items():
        for title, some in ((f"{name}, first call", [first]), (name, others)):
            start = time.process_time()
            for call in some:
                call()
            seconds[title] = (time.process_time() - start) / len(some)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", type=Path)
    parser.add_argument("--store", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.store:
        print(json.dumps(measure(options.store)))
        return
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, more in (("old", {"PYTHONPATH": str(options.old.resolve())}), ("now", {})):
            store, environment = str(Path(scratch, f"{name}.db")), os.environ | more
            create = f"from ensue.kb import KnowledgeBase; KnowledgeBase({store!r})"
            subprocess.run([sys.executable, "-c", create], env=environment, check=True, cwd=scratch)
            output = subprocess.check_output([sys.executable, __file__, "--store", store], env=environment)
            runs.append(json.loads(output))
    print(f"{'CPU ms a call (nli: 32 pairs)':30}{'old':>9}{'now':>9}{'ratio':>7}")
    for title, old in runs[0].items():
        print(f"{title:30}{1000 * old:9.1f}{1000 * runs[1][title]:9.1f}{runs[1][title] / old:7.2f}")


if __name__ == "__main__":
    main()
