"""Inference by imagination beside its peers.

python benchmarks/motion.py --data FOLDER [corpus] [baselines] [free] [public] [speed]
"""

import argparse
import random
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from motion_baselines import ablated, deberta, likelihood_mixture, with_judge, with_shuffled_models
from motion_corpus import by_convention, corpus

from ensue.kb import KnowledgeBase
from ensue.reasoning.evaluation.motion import Pair, inference_scores, read_pairs
from ensue.reasoning.motion import nli_many

FREE_PAIRS = Path(__file__).with_name("motion_pairs.tsv")
SAMPLED = 630
"""The corpus pairs, drawn with seed 0, on which the slower peers and the baselines are run."""


def ensue(kb: KnowledgeBase, pairs: Sequence[Pair]) -> list[str]:
    return [found.label for found in nli_many(kb, [pair._asdict() for pair in pairs])]


def report(name: str, pairs: Sequence[Pair], labels: Sequence[str]) -> None:
    scores = inference_scores(pairs, list(map(by_convention, pairs, labels)))
    print(
        f"  {name:34} {scores.accuracy:.3f} of {scores.pairs}; answered {scores.coverage:.2f}, "
        f"{scores.accuracy_when_answered:.3f} right ",
        *(f"{accuracy:.2f}" for _, accuracy in sorted(scores.by_category.items())),
        flush=True,
    )


def on_corpus(kb: KnowledgeBase, _: Path) -> None:
    pairs, sample = corpus(), random.Random(0).sample(corpus(), SAMPLED)
    print(f"Mao's corpus, regenerated. Categories: {'; '.join(sorted({pair.category for pair in pairs}))}")
    labels = dict(zip(pairs, ensue(kb, pairs), strict=True))
    report("Ensue", pairs, [labels[pair] for pair in pairs])
    report("Ensue, on the sample", sample, [labels[pair] for pair in sample])
    report("nli-deberta-v3-base", sample, deberta("base")(sample))


def baselines(kb: KnowledgeBase, _: Path) -> None:
    sample = random.Random(0).sample(corpus(), SAMPLED)
    print("Mao's classifier and ablations, on the sample")
    report("likelihood mixture", sample, with_judge(kb, sample, likelihood_mixture))
    report("without verbs", sample, with_judge(kb, sample, ablated(prepositions=True)))
    report("without verbs or prepositions", sample, with_judge(kb, sample, ablated(prepositions=False)))
    free = [
        pair._replace(category=pair.label)
        for pair in read_pairs(FREE_PAIRS)
        if pair.category.endswith("motion")
    ]
    reworded = [
        pair._replace(category=pair.label)
        for pair in sample
        if pair.category.endswith(("structures", "implications"))
    ]
    for name, pairs in (("Free motion pairs", free), ("Corpus pairs with different structures", reworded)):
        commonest = max(Counter(pair.label for pair in pairs).values()) / len(pairs)
        print(f"{name}, then by label; always giving the commonest label scores {commonest:.2f}")
        report("Ensue", pairs, ensue(kb, pairs))
        report(
            "word models shuffled, 3 ways",
            pairs * 3,
            [x for seed in range(3) for x in with_shuffled_models(kb, pairs, seed)],
        )


def on_free_pairs(kb: KnowledgeBase, _: Path) -> None:
    peer, pairs = deberta("small"), read_pairs(FREE_PAIRS)
    for batch in sorted({pair.category.split()[0] for pair in pairs}):
        chosen = [pair for pair in pairs if pair.category.split()[0] == batch]
        print(
            f"Free pairs, model-written. Categories: {'; '.join(sorted({pair.category for pair in chosen}))}"
        )
        report("Ensue", chosen, ensue(kb, chosen))
        if batch != "development":
            report("nli-deberta-v3-small", chosen, peer(chosen))


def spacenli(data: Path) -> list[Pair]:
    """The examples of every second group of patterns; the others were used in development."""
    root = ElementTree.parse(data / "spacenli" / "problem_patterns.xml").getroot()
    pairs = []
    for group in [each for each in root if each.tag in ("group", "problem")][1::2]:
        for problem in group.iter("problem"):
            for example in problem.iter("ex"):
                *premise, hypothesis = (
                    line.strip().lstrip("^") + "." for line in example.text.strip().splitlines()
                )
                pairs.append(Pair(" ".join(premise), hypothesis, problem.get("label")))
    return pairs


def snli(data: Path) -> list[Pair]:
    """Half, by a hash of the premise; the others were used in development."""
    pairs = read_pairs(data / "real-text" / "snli.csv")
    return [pair for pair in pairs if zlib.crc32(pair.premise.encode()) % 2]


def on_public_pairs(kb: KnowledgeBase, data: Path) -> None:
    peer = deberta("small")
    for name, pairs in (
        ("SpaceNLI", spacenli(data)),
        ("SICK", read_pairs(data / "sick" / "SICK_trial.txt")[1::2]),
        ("SNLI", snli(data)),
    ):
        print(f"{name}, held out")
        ours, theirs = ensue(kb, pairs), peer(pairs)
        report("Ensue", pairs, ours)
        report("nli-deberta-v3-small", pairs, theirs)
        report(
            "the same, where Ensue answers",
            pairs,
            [b if a != "unknown" else a for a, b in zip(ours, theirs, strict=True)],
        )


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    """On distinct pairs, interleaved, with models loaded."""
    peer, rows = deberta("base"), []
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder) / "ensue.db")
        for name, pairs in (("corpus", corpus(seed=2)), ("free", read_pairs(FREE_PAIRS))):
            pairs = random.Random(0).sample(pairs, 4 * 64)
            seconds = [0.0, 0.0]
            for start in range(0, len(pairs), 64):
                for at, run in enumerate((lambda batch: ensue(kb, batch), peer)):
                    began = time.perf_counter()
                    run(pairs[start : start + 64])
                    seconds[at] += (time.perf_counter() - began) * bool(start)  # the first batch warms up
            rows.append(
                (
                    f"nli in batch, {name} pairs",
                    192 / seconds[0],
                    "nli-deberta-v3-base",
                    192 / seconds[1],
                    "pairs/s",
                )
            )
    return rows


def speed(_: KnowledgeBase, data: Path) -> None:
    for measure, ours, peer, theirs, unit in speed_rows(data):
        print(f"{measure}: {ours:.0f} {unit}; {peer} {theirs:.0f}; {ours / theirs:.1f}x")


PARTS = {
    "corpus": on_corpus,
    "baselines": baselines,
    "free": on_free_pairs,
    "public": on_public_pairs,
    "speed": speed,
}

if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("parts", nargs="*")
    options = arguments.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        store = KnowledgeBase(Path(scratch) / "ensue.db")
        for part in options.parts or PARTS:
            PARTS[part](store, options.data)
