"""Train the tagger of `language/events/` and rewrite its shipped weights.

It needs the data folder, WordNet 3.0's database files, and the teacher: spaCy's en_core_web_trf.
"""

import argparse
import math
import random
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from reading_examples import Sentence, Writer, labelled, loosened
from reading_texts import TEACHER, parsed_by_teacher, written_sentences
from spacy.tokens import Doc
from torch import nn

from ensue.kb import KnowledgeBase
from ensue.language.events.segments import segments_of
from ensue.language.events.tagger import DILATIONS, LABELS, WEIGHTS, Features, allowed, word_key
from ensue.language.parser import parser

WIDTH, EPOCHS, BATCH, GENERATED, MIN_COUNT, HELD_OUT_EVERY = 80, 5, 96, 13000, 25, 25
DROPOUT = {"word": 0.45, "end": 0.2, "tag": 0.1, "prose": 0.03, "dep": 0.2, "store": 0.1}
"""How often each family of features is hidden in training."""
HIDDEN_DROPOUT = 0.1

Example = list[tuple[list[str], int, tuple]]
"""For each word: its features, its label and its allowed classes."""
_NUMBERS = {use or kind: number for number, (kind, use) in enumerate(LABELS)}


def wordnet_levels(folder: Path) -> tuple[np.ndarray, np.ndarray]:
    """For each lemma and part of speech: 1 if WordNet has it, and more the oftener it was seen in text."""
    parts = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
    counts: Counter[tuple[str, str]] = Counter()
    for part in set(parts.values()):
        lines = (folder / f"index.{part}").read_text("utf-8").splitlines()
        counts.update({(part, word): 0 for line in lines if (word := line.partition(" ")[0]).isalpha()})
    for sense, _, count in map(str.split, (folder / "cntlist.rev").read_text("utf-8").splitlines()):
        word, _, code = sense.partition("%")
        counts[parts[code[0]], word] += int(count)
    levels = {word_key(*key): min(6, 1 + math.ceil(math.log(n + 1, 3.5))) for key, n in counts.items()}
    return np.array(sorted(levels), np.uint32), np.array([levels[key] for key in sorted(levels)], np.uint8)


def examples_of(sentences: list[Sentence], features: Features) -> list[Example]:
    nlp, found = parser(), []
    sentences = [sentence for sentence in sentences if sentence]
    docs = (Doc(nlp.vocab, [i.text for i in each], [i.space for i in each]) for each in sentences)
    for sentence, doc in zip(sentences, nlp.pipe(docs, disable=["lemmatizer"]), strict=True):
        line, example = list(segments_of(doc)), []
        for (_, kinds, token), names in zip(line, features.of(line), strict=True):
            label = _NUMBERS.get(sentence[token.i].label, 0)
            example.append((names, label if LABELS[label][0] in kinds else _NUMBERS[kinds[0]], kinds))
        found += [example] * bool(example)
    return found


class Network(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(features, WIDTH, mode="sum")
        nn.init.normal_(self.embedding.weight, std=0.08)
        self.layers = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.output = nn.Linear(WIDTH, len(LABELS), bias=False)

    def forward(self, rows: torch.Tensor, shown: torch.Tensor) -> torch.Tensor:
        """Both are sentences x words x features, and all sentences of a batch have one length."""
        hidden = self.embedding(rows.flatten(0, 1), per_sample_weights=shown.flatten(0, 1))
        hidden = hidden.unflatten(0, rows.shape[:2])
        for layer, step in zip(self.layers, DILATIONS, strict=True):
            padded = nn.functional.pad(hidden, (0, 0, step, step))
            window = torch.cat((padded[:, : -2 * step], hidden, padded[:, 2 * step :]), 2)
            hidden = hidden + layer(nn.functional.dropout(window, HIDDEN_DROPOUT, self.training)).relu()
        return self.output(hidden)


def batches(examples: list[Example], rows: dict[str, int]) -> list[tuple[torch.Tensor, ...]]:
    by_length: dict[int, list[Example]] = {}
    for example in random.Random(0).sample(examples, len(examples)):
        by_length.setdefault(len(example), []).append(example)
    found = []
    for group in by_length.values():
        for start in range(0, len(group), BATCH):
            chosen = group[start : start + BATCH]
            words = [word for example in chosen for word in example]
            numbers = [[rows[name] for name in names if name in rows] for names, _, _ in words]
            most = max(map(len, numbers))
            columns = (
                [each + [0] * (most - len(each)) for each in numbers],
                [label for _, label, _ in words],
                [allowed(kinds) for _, _, kinds in words],
            )
            found.append(tuple(torch.tensor(np.array(c)).unflatten(0, (len(chosen), -1)) for c in columns))
    return found


def train(examples: list[Example], held_out: dict[str, list[Example]]) -> dict[str, np.ndarray]:
    counts = Counter(name for example in examples for names, _, _ in example for name in names)
    names = ["", *sorted(name for name, count in counts.items() if count >= MIN_COUNT)]  # row 0 is padding
    rows = {name: row for row, name in enumerate(names)}
    kept = torch.tensor([bool(name) * (1 - DROPOUT.get(name.partition("=")[0], 0.0)) for name in names])
    torch.manual_seed(0)
    network, data = Network(len(names)), batches(examples, rows)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=EPOCHS * len(data))
    for epoch in range(EPOCHS):
        for numbers, labels, mask in random.Random(epoch).sample(data, len(data)):
            scores = network(numbers, torch.bernoulli(kept[numbers])) + mask
            loss = nn.functional.cross_entropy(scores.flatten(0, 1), labels.flatten(), reduction="sum")
            (loss / (10 * BATCH)).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    network.eval().requires_grad_(False)
    for name, cases in held_out.items():
        right = [
            ((network(numbers, (numbers > 0).float()) + mask).argmax(2) == labels).flatten()
            for numbers, labels, mask in batches(cases, rows)
        ]
        print(f"agreement with the teacher on {name} sentences: {torch.cat(right).float().mean():.4f}")
    parts = {
        "embedding": network.embedding.weight,
        "kernels": torch.stack([layer.weight.T.unflatten(0, (3, WIDTH)) for layer in network.layers]),
        "biases": torch.stack([layer.bias for layer in network.layers]),
        "output": network.output.weight.T,
    }
    weights = {name: part.half().contiguous().numpy() for name, part in parts.items()}
    return weights | {"features": np.frombuffer("\n".join(names).encode(), np.uint8)}


def prepare(
    docs: list[Doc], kb: KnowledgeBase, features: Features
) -> tuple[list[Example], dict[str, list[Example]]]:
    rng, real = random.Random(0), [labelled(doc) for doc in docs]
    # Where the teacher finds no verb, it is mostly wrong.
    real = [each for each in real if any(item.label in ("verb", "command") for item in each)]
    held_out = real[::HELD_OUT_EVERY]
    del real[::HELD_OUT_EVERY]
    writer = Writer(kb, real, rng)
    copies = [writer.with_other_words(each) if rng.random() < 0.5 else each for each in real]
    made = [writer.written() for _ in range(GENERATED)]
    sentences = real + [loosened(each, rng) if rng.random() < 0.7 else each for each in copies + made]
    tests = {"written": held_out, "loosened": [loosened(each, rng) for each in held_out]}
    return examples_of(sentences, features), {name: examples_of(s, features) for name, s in tests.items()}


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--wordnet", type=Path, required=True, help="the folder that holds cntlist.rev")
    arguments.add_argument("--teacher", default=TEACHER, help="the pipeline's name or folder")
    arguments.add_argument("--parses", type=Path, help="a file that keeps the teacher's parses between runs")
    options = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder) / "ensue.db")
        sentences = written_sentences(options.data, options.wordnet)
        docs = parsed_by_teacher(sentences, options.parses or Path(folder) / "parses", options.teacher)
        keys, levels = wordnet_levels(options.wordnet)
        weights = train(*prepare(docs, kb, Features(kb.lexicon, keys, levels)))
        np.savez(WEIGHTS, keys=keys, levels=levels, **weights)
        kb.store.close()


if __name__ == "__main__":
    main()
