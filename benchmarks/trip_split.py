"""Split TRIP's dev pairs by source story: two thirds to work on, one third held out.

python benchmarks/trip_split.py DATA OUT
"""

import argparse
import hashlib
import json
from itertools import combinations
from pathlib import Path

import networkx

SHARED_SENTENCES = 3
"""Stories with this many sentences in common come from one source story."""


def split_pairs(data: Path) -> dict[str, list[dict]]:
    lines = (data / "trip" / "dev-pairs.jsonl").read_text(encoding="utf-8").splitlines()
    pairs = [json.loads(line) for line in lines]
    sentences = [{s.strip().lower() for s in pair["possible"] + pair["impossible"]} for pair in pairs]
    related = networkx.empty_graph(len(pairs))
    related.add_edges_from(
        (a, b)
        for a, b in combinations(range(len(pairs)), 2)
        if len(sentences[a] & sentences[b]) >= SHARED_SENTENCES
    )
    stories = sorted(
        (sorted(group) for group in networkx.connected_components(related)),
        key=lambda group: hashlib.sha256(" ".join(pairs[group[0]]["possible"]).encode()).digest(),
    )
    parts: dict[str, list[dict]] = {"work": [], "held-out": []}
    for story, group in enumerate(stories):
        parts["work" if story % 3 else "held-out"] += [pairs[at] | {"story": story} for at in group]
    return parts


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path)
    arguments.add_argument("out", type=Path)
    given = arguments.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    for name, part in split_pairs(given.data).items():
        (given.out / f"{name}.jsonl").write_text("".join(json.dumps(pair) + "\n" for pair in part))
        print(f"{name}: {len(part)} pairs of {len({pair['story'] for pair in part})} source stories")
