"""Whether lookups help a reader: the EPIC-KITCHENS verb class of narrations whose verb it has never seen.

    python benchmarks/lookups.py --data DATA

A linear head on frozen MiniLM is trained alone, with `CausalFusion`, and with `CausalFusion` on the lookups
of other narrations. Each seed holds out other verbs, from classes that keep some for training.
"""

import argparse
import csv
import random
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor, nn

from ensue.kb import KnowledgeBase
from ensue.kb.embeddings import CausalFusion
from ensue.language.encoder import DEFAULT_ENCODER, encoder

STEPS, LEARNING_RATE, WEIGHT_DECAY = 150, 0.02, 0.01
HELD_OUT_SHARE = 1 / 3


def held_out_verbs(rows: list[dict[str, str]], seed: int) -> set[str]:
    """By a verb's first word, so that "put-down" does not give away "put-in". A class keeps its commonest."""
    by_class = defaultdict(list)
    for row in rows:
        by_class[row["verb_class"]].append(stem(row))
    kept = set(map(statistics.mode, by_class.values()))
    others = sorted({stem(row) for row in rows} - kept)
    return set(random.Random(seed).sample(others, round(len(others) * HELD_OUT_SHARE)))


def stem(row: dict[str, str]) -> str:
    return row["verb"].partition("-")[0]


def predictions(vectors: Tensor, lookups: dict[str, Tensor] | None, labels: Tensor, test: Tensor) -> Tensor:
    head, fusion = nn.Linear(vectors.shape[1], int(labels.max()) + 1), CausalFusion(vectors.shape[1])

    def scores(rows: Tensor) -> Tensor:
        if lookups is None:
            return head(vectors[rows])
        return head(fusion(vectors[rows], {name: tensor[rows] for name, tensor in lookups.items()}))

    optimizer = torch.optim.AdamW(
        [*head.parameters(), *fusion.parameters()], LEARNING_RATE, weight_decay=WEIGHT_DECAY
    )
    for _ in range(STEPS):
        optimizer.zero_grad()
        nn.functional.cross_entropy(scores(~test), labels[~test]).backward()
        optimizer.step()
    return scores(test).argmax(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    with (options.data / "real-text/narrations.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    texts = [row["narration"] for row in rows]
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        lookups = kb.lookup(texts).tensors
    vectors = torch.tensor(encoder(DEFAULT_ENCODER).encode(texts))
    labels = torch.tensor([int(row["verb_class"]) for row in rows])
    print(f"{len(rows):,} narrations, {lookups['mask'].any(1).float().mean():.2f} with an effect")
    print("seed  verbs  narrations    alone   fusion shuffled")
    results = []
    for seed in range(options.seeds):
        torch.manual_seed(seed)
        unseen, order = held_out_verbs(rows, seed), torch.randperm(len(rows))
        test = torch.tensor([stem(row) in unseen for row in rows])
        given = None, lookups, {name: tensor[order] for name, tensor in lookups.items()}
        right = [predictions(vectors, each, labels, test) == labels[test] for each in given]
        results.append([each.float().mean().item() for each in right])
        print(f"{seed:4} {len(unseen):6} {int(test.sum()):11}", *(f"{each:8.3f}" for each in results[-1]))
    for name, summary in (("mean", statistics.mean), ("standard deviation", statistics.pstdev)):
        print(f"{name:23}", *(f"{summary(column):8.3f}" for column in zip(*results, strict=True)))


if __name__ == "__main__":
    main()
