"""Whether lookups help a reader: the EPIC-KITCHENS verb class of narrations whose verb it has never seen.

    python benchmarks/lookups.py --data DATA

A linear head on frozen MiniLM is trained alone, with `CausalFusion`, and with `CausalFusion` on the lookups
of other narrations. Each seed draws verbs to test on, and others by which the epoch is chosen.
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

EPOCHS, BATCH, LEARNING_RATE = 8, 64, 1e-3


def stem(row: dict[str, str]) -> str:
    """A verb goes by its first word, so that "put-down" does not give away "put-in"."""
    return row["verb"].partition("-")[0]


def split(rows: list[dict[str, str]], seed: int) -> list[Tensor]:
    """Training, validation and test rows. A class's commonest verb is trained on; the rest go in thirds."""
    by_class = defaultdict(list)
    for row in rows:
        by_class[row["verb_class"]].append(stem(row))
    others = sorted({stem(row) for row in rows} - set(map(statistics.mode, by_class.values())))
    random.Random(seed).shuffle(others)
    parts = torch.tensor([others.index(stem(row)) % 3 if stem(row) in others else 0 for row in rows])
    return [torch.where(parts == part)[0] for part in range(3)]


def is_right(
    vectors: Tensor, lookups: dict[str, Tensor] | None, labels: Tensor, parts: list[Tensor]
) -> Tensor:
    """For each test row, after the epoch that was best on the validation rows."""
    train, validation, test = parts
    head, fusion = nn.Linear(vectors.shape[1], int(labels.max()) + 1), CausalFusion(vectors.shape[1])

    def scores(rows: Tensor) -> Tensor:
        if lookups is None:
            return head(vectors[rows])
        return head(fusion(vectors[rows], {name: tensor[rows] for name, tensor in lookups.items()}))

    optimizer, epochs = torch.optim.AdamW([*head.parameters(), *fusion.parameters()], LEARNING_RATE), []
    for _ in range(EPOCHS):
        for rows in train[torch.randperm(len(train))].split(BATCH):
            optimizer.zero_grad()
            nn.functional.cross_entropy(scores(rows), labels[rows]).backward()
            optimizer.step()
        epochs.append([(scores(rows).argmax(1) == labels[rows]).float() for rows in (validation, test)])
    return max(reversed(epochs), key=lambda right: right[0].mean())[1]


def accuracies(right: Tensor, verbs: list[str]) -> tuple[float, float]:
    """By narration, and by verb, since a few verbs have most of the narrations."""
    by_verb = (right[[each == verb for each in verbs]].mean().item() for verb in set(verbs))
    return right.mean().item(), statistics.mean(by_verb)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    with (options.data / "real-text/narrations.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    texts = [row["narration"] for row in rows]
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        lookups = kb.lookup(texts).tensors
    vectors = torch.tensor(encoder(DEFAULT_ENCODER).encode(texts))
    vectors /= (
        vectors.std()
    )  # the scale of an encoder's hidden states; a unit vector is drowned by the effects
    labels = torch.tensor([int(row["verb_class"]) for row in rows])
    print(f"{len(rows):,} narrations, {lookups['mask'].any(1).float().mean():.2f} with an effect")
    print(f"{'':23} {'accuracy by narration':>26} {'accuracy by verb':>26}")
    print("seed  verbs  narrations", *["   alone   fusion shuffled"] * 2)
    results = []
    for seed in range(options.seeds):
        torch.manual_seed(seed)
        parts, order = split(rows, seed), torch.randperm(len(rows))
        verbs = [stem(rows[at]) for at in parts[2]]
        given = None, lookups, {name: tensor[order] for name, tensor in lookups.items()}
        found = [accuracies(is_right(vectors, each, labels, parts), verbs) for each in given]
        results.append([each for column in zip(*found, strict=True) for each in column])
        print(f"{seed:4} {len(set(verbs)):6} {len(verbs):11}", *(f"{each:8.3f}" for each in results[-1]))
    for name, summary in (("mean", statistics.mean), ("standard deviation", statistics.pstdev)):
        print(f"{name:23}", *(f"{summary(column):8.3f}" for column in zip(*results, strict=True)))


if __name__ == "__main__":
    main()
