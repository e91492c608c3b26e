"""Story readers on the held-out third of TRIP dev, each trained on the other two thirds.

python benchmarks/reader.py --data FOLDER --models FOLDER [--only NAME...]

An adapter is trained once and kept in the models folder: about a minute on a GPU, far longer on a CPU.
"""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from itertools import product
from math import exp
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
import torch
from reader_baselines import BiGru, EntNet
from trip_split import split_pairs

from ensue.kb import KnowledgeBase
from ensue.language.pretrained import device
from ensue.reasoning.evaluation.metrics import calibration_error
from ensue.reasoning.story.neural.attentive import AttentiveReader
from ensue.reasoning.story.neural.corpus.lessons import bundled_pairs, lessons
from ensue.reasoning.story.neural.learning import EPOCHS
from ensue.reasoning.story.neural.model import StoryModel
from ensue.reasoning.story.neural.pair_scores import PairScores, Reader, read_with, reader_from
from ensue.reasoning.story.neural.pairs import Story, StoryPair
from ensue.reasoning.story.neural.training import fit
from ensue.reasoning.story.neural.weights import new_model, to_bytes
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.story.verdict import Suspect, Verdict, joint_verdict, simulator_verdict

TASKS = ("cloze", "order")
SMALL: dict[str, Callable[[KnowledgeBase], StoryModel]] = {
    "Bi-GRU": lambda _: BiGru(),
    "EntNet": lambda _: EntNet(),
    "Attentive": lambda kb: AttentiveReader(kb, knowledge=False),
    "Attentive+knowledge": AttentiveReader,
}


def trip(data: Path) -> tuple[list[StoryPair], list[StoryPair]]:
    """The pairs to work on, and those held out."""
    work, held_out = (
        [
            StoryPair(
                *(tuple(p["possible"]), tuple(p["impossible"])),
                *(p["task"], p["breakpoint"], tuple(p["evidence"]), str(p["story"])),
            )
            for p in part
        ]
        for part in split_pairs(data).values()
    )
    return work, held_out


def trained(
    kb: KnowledgeBase, name: str, own: list[StoryPair], bundled: list[StoryPair], file: Path
) -> Reader:
    torch.manual_seed(0)
    plan = lessons(own, bundled, len(bundled))
    if name in SMALL:
        told = plan(Random(0))  # one retelling, since encoding new sentences would take most of the time
        fit(model := SMALL[name](kb), lambda _: told, EPOCHS["attentive"])
        model.freeze()
        return model
    if not file.exists():
        fit(model := new_model(kb, "adapter").to(device()), plan, EPOCHS["adapter"])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(to_bytes(model, "part of TRIP dev, with model-written pairs"))
    return reader_from(kb, file.read_bytes())


def stories_of(pairs: Sequence[StoryPair]) -> list[Story]:
    return list(dict.fromkeys(story for pair in pairs for story in (pair.possible, pair.impossible)))


def reader_verdict(reading: PairScores) -> Verdict:
    odds = sum(map(exp, reading.pairs.values()))
    because, sentence = max(reading.pairs, key=reading.pairs.__getitem__)
    return Verdict(odds < 1, odds / (1 + odds), Suspect(sentence, because), [])


def figures(pairs: Sequence[StoryPair], verdicts: Sequence[Verdict]) -> dict[str, float]:
    """`verdicts` are those of `stories_of(pairs)`. A tie counts as half right."""
    of = dict(zip(stories_of(pairs), verdicts, strict=True))
    rows = {}
    for task in TASKS:
        if part := [(pair, of[pair.possible], of[pair.impossible]) for pair in pairs if pair.task == task]:
            rows[task] = mean(float(np.sign(bad.anomaly - good.anomaly) + 1) / 2 for _, good, bad in part)
            rows[f"{task} consistency"] = mean(
                bad.anomaly > good.anomaly
                and bad.suspect is not None
                and (bad.suspect.because - 1, bad.suspect.sentence - 1) in pair.conflicts
                for pair, good, bad in part
            )
    rows["false alarms"] = mean(of[story].possible is not True for story in {p.possible for p in pairs})
    rows["caught"] = mean(of[pair.impossible].possible is False for pair in pairs)
    anomalies = [of[story].anomaly for pair in pairs for story in (pair.possible, pair.impossible)]
    rows["calibration error"] = calibration_error(anomalies, [False, True] * len(pairs))
    return rows


def show(name: str, rows: dict[str, float]) -> None:
    print(f"{name:30}", "  ".join(f"{key} {value:.3f}" for key, value in rows.items()), flush=True)


def main(kb: KnowledgeBase, data: Path, models: Path, names: list[str]) -> None:
    """Each model is trained on both tasks; then on one, to be tested on the other."""
    work, held_out = trip(data)
    bundled = bundled_pairs(kb, Random(0))
    for task, name in product(("", *TASKS), names):
        own, ours = ([pair for pair in pairs if task in ("", pair.task)] for pairs in (work, bundled))
        model = trained(kb, name, own, ours, models / f"{task or 'work'}.safetensors")
        test = [pair for pair in held_out if pair.task != task]
        readings = read_with(model, stories_of(test))
        show(f"{name}, from {task}" if task else name, figures(test, [*map(reader_verdict, readings)]))
        if name == "adapter" and not task:
            simulations = simulate(kb, stories_of(test))
            show("simulator", figures(test, [*map(simulator_verdict, simulations)]))
            both = zip(simulations, readings, strict=True)
            show("adapter and simulator", figures(test, [joint_verdict(*each) for each in both]))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--models", type=Path, required=True)
    arguments.add_argument("--only", nargs="+", choices=[*SMALL, "adapter"], default=[*SMALL, "adapter"])
    given = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as starter:
        main(starter, given.data, given.models, given.only)
