"""How many questions `ensue collect` needs, with action-effect's answers standing in for the crowd."""

import argparse
import json
import re
import shutil
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ensue.core.vocabulary import excludes
from ensue.ingest import ingest
from ensue.ingest.collecting.corpus import Passage, passages
from ensue.ingest.collecting.gaps import UNCERTAINTY_POWER, uncertainty
from ensue.ingest.collecting.pairs import Pair, count_pairs
from ensue.kb import Claim, KnowledgeBase

Answers = dict[Pair, list[list[Claim]]]
"""For each pair, each worker's claims."""

WORKERS = 5
BUDGETS = (0.25, 0.5, 0.75)
TIE_BREAKS = 200
ORDERS = {"frequency": (1, 0), "uncertainty": (0, 1), "collect": (1, UNCERTAINTY_POWER)}
"""The powers of a pair's count and of its uncertainty."""


def part_of(pair: Pair) -> str:
    return "tuning" if zlib.crc32(" ".join(pair).encode()) % 2 else "held-out"


def corpus(data: Path) -> Iterator[str]:
    """What people wrote in the other public sets."""

    def records(name: str) -> Iterator[dict]:
        return map(json.loads, (data / name).read_text("utf-8").splitlines())

    files = [
        data / "real-text" / name
        for name in ("recipes.jsonl", "crepe.jsonl", "stories.jsonl", "narrations.csv")
    ]
    yield from (line for passage in passages(files) for line in passage.text.split("\n\n"))
    yield from (data / "tacos/causality_annotation_original_sentences.txt").read_text("latin-1").splitlines()
    yield from (s for task in records("real-text/alfred.jsonl") for t in task["tellings"] for s in t["steps"])
    yield from sorted({sentence for pair in records("trip/dev-pairs.jsonl") for sentence in pair["possible"]})
    steps = (step["question"].split(". ")[:-1] for step in records("openpi/train/id_question.jsonl"))
    yield from sorted({f"{sentence.strip()}." for step in steps for sentence in step})


def frequencies(kb: KnowledgeBase, data: Path, pairs: list[Pair]) -> Counter[Pair]:
    """Only sentences that hold a pair's noun are parsed, each once."""
    nouns = re.compile("|".join({rf"\b{noun[:-1]}" for _, noun in pairs}), re.IGNORECASE)
    texts = Counter(filter(nouns.search, corpus(data)))
    return count_pairs(kb, (Passage(text, times) for text, times in texts.items())).counts


def typed_answers(starter: KnowledgeBase, data: Path, folder: Path) -> Answers:
    with KnowledgeBase(shutil.copy(starter.store.path, folder / "typed.db")) as kb:
        claims = kb.store.claims_of(ingest(kb, "action-effect", data / "action-effect").source)
    answers: dict[Pair, dict[str, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for claim in claims:
        answers[claim.verb, claim.noun][claim.contributor].append(claim)
    return {pair: list(workers.values()) for pair, workers in sorted(answers.items())}


def without_verbs(starter: KnowledgeBase, verbs: list[str], seed: int, folder: Path) -> KnowledgeBase:
    """A store for a field that the starter covers only in part."""
    gone = set(np.random.default_rng(seed).permutation(verbs)[: len(verbs) // 2].tolist())
    kb = KnowledgeBase(shutil.copy(starter.store.path, folder / f"partial-{seed}.db"))
    kb.load("starter", [claim for claim in starter.store.claims_of("starter") if claim.verb not in gone])
    return kb


def likely_states(kb: KnowledgeBase, pair: Pair) -> set[tuple[str, str]]:
    effects = kb.effects(" the ".join(pair), quotes=0).effects
    return {
        (each.attribute, each.value) for each in effects if each.role == "patient" and each.probability >= 0.5
    }


def f1(states: set[tuple[str, str]], judges: list[list[Claim]]) -> float:
    """Over the patient's attributes. One is right if two judges name it, with no other direction."""
    said = [{c[4:6] for c in claims if c.role == "patient" and c.stance == "asserts"} for claims in judges]
    mentions = Counter(attribute for each in said for attribute in dict(each))
    true = {attribute for attribute, count in mentions.items() if count >= 2}
    right = {
        attribute
        for attribute, value in states
        if sum(any(a == attribute and not excludes(a, value, v) for a, v in each) for each in said) >= 2
    }
    return 2 * len(right) / (len(true) + len(dict(states))) if true or states else 1.0


def scores(kb: KnowledgeBase, answers: Answers, seeds: int, folder: Path) -> np.ndarray:
    """By seed, then without and with a pair's answers, then by pair."""
    before, found = {pair: likely_states(kb, pair) for pair in answers}, []
    with KnowledgeBase(shutil.copy(kb.store.path, folder / "asked.db")) as asked:
        for seed in range(seeds):
            random = np.random.default_rng(seed)
            drawn = {
                pair: [each[at] for at in random.permutation(len(each))] for pair, each in answers.items()
            }
            asked.load(
                "crowd", [claim for each in drawn.values() for said in each[:WORKERS] for claim in said]
            )
            after = {pair: likely_states(asked, pair) for pair in answers}
            found.append([[f1(states[p], drawn[p][WORKERS:]) for p in answers] for states in (before, after)])
    return np.array(found)


def curve(scored: np.ndarray, weights: np.ndarray, priority: np.ndarray) -> np.ndarray:
    """Accuracy after 0, 1, 2... questions, averaged over the seeds and over ways to break ties."""
    before, after = scored.mean(0) * weights / weights.sum()
    ties = np.random.default_rng(0).random((TIE_BREAKS, len(weights)))
    gains = np.mean([(after - before)[np.lexsort((tie, -priority))] for tie in ties], 0)
    return before.sum() + np.concatenate(([0], gains.cumsum()))


def report(runs: list[tuple[np.ndarray, np.ndarray]], counts: np.ndarray) -> None:
    """Each run is one store's scores and uncertainties."""
    budgets = [round(share * len(counts)) for share in BUDGETS]
    alike = np.ones(len(counts))
    for title, weights in (("by frequency", counts), ("each pair alike", alike)):
        ends = np.concatenate([scored for scored, _ in runs]) @ weights / weights.sum()
        (start, end), spread = ends.mean(0), np.diff(ends).std()
        print(f"  accuracy {title}: {start:.3f} at first, {end:.3f} at last; sd of the gain {spread:.3f}")
        if end <= start:
            continue
        print(f"    {'random':12}", *(f"{budget:4}" for budget in budgets))
        goals = [start + (end - start) * budget / len(counts) for budget in budgets]  # it gains evenly
        for name, (often, unsure) in ORDERS.items():
            mean = np.mean([curve(each, weights, counts**often * doubts**unsure) for each, doubts in runs], 0)
            floor = np.minimum.accumulate(mean[::-1])[::-1]  # an accuracy is reached once it is kept
            print(f"    {name:12}", *(f"{np.argmax(floor >= goal):4}" for goal in goals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("tuning", "held-out"), default="tuning")
    parser.add_argument("--seeds", type=int, default=5, help="splits of each pair's workers")
    parser.add_argument("--stores", type=int, default=6, help="draws of the verbs to remove")
    parser.add_argument("--counts", type=Path, help="a JSON file that keeps the corpus's counts between runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        starter = KnowledgeBase(folder / "starter.db")
        every = typed_answers(starter, arguments.data, folder)
        if not (saved := arguments.counts or folder / "counts.json").exists():
            found = frequencies(starter, arguments.data, list(every))
            saved.write_text(json.dumps({" ".join(pair): found[pair] for pair in every}))
        answers = {pair: each for pair, each in every.items() if part_of(pair) == arguments.part}
        counted = json.loads(saved.read_text())
        counts = np.array([counted[" ".join(pair)] + 1 for pair in answers])
        print(f"{len(answers)} pairs, {(counts > 1).sum()} of them in the corpus, {(counts - 1).sum()} times")
        verbs = sorted({verb for verb, _ in every})
        partial = (without_verbs(starter, verbs, seed, folder) for seed in range(arguments.stores))
        for title, stores in (("the starter", [starter]), ("without half of the verbs", partial)):
            print(title)
            runs = [
                (
                    scores(kb, answers, arguments.seeds, folder),
                    np.array([uncertainty(kb, *p)[0] for p in answers]),
                )
                for kb in stores
            ]
            report(runs, counts)


if __name__ == "__main__":
    main()
