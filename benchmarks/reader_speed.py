"""Stories checked a second, beside the simulator alone and nli-deberta-v3-base over all sentence pairs.

python benchmarks/reader_speed.py --data FOLDER [--cold] [--lengths]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from time import perf_counter
from unittest.mock import patch

from reader import stories_of, trip
from real_text_data import PARTS, load
from sentence_transformers import CrossEncoder

from ensue.kb import KnowledgeBase
from ensue.language.pretrained import model_folder
from ensue.reasoning.story import check_stories
from ensue.reasoning.story.neural.gate import is_worth_reading

PEER = "cross-encoder/nli-deberta-v3-base"
_PEERS_WAY = "nli-deberta-v3-base on all pairs"
_ROUNDS, _TRIP, _THEIRS = 3, 64, 6

Row = tuple[str, float, str, float, str]


def seconds(job: Callable[..., object], *arguments: object) -> float:
    started = perf_counter()
    job(*arguments)
    return perf_counter() - started


def speed_rows(data: Path) -> list[Row]:
    return [*batch_rows(data), cold_row(data)]


def batch_rows(data: Path) -> list[Row]:
    """Ours is the whole of `check`. Each round has new stories, and the best round counts."""
    real = [text.steps for part in PARTS for text in load(data, "stories", part)]
    physical = stories_of(trip(data)[0])
    print(f"The gate passes {sum(map(is_worth_reading, real))} of {len(real)} ROCStories.")
    peer = CrossEncoder(str(model_folder(PEER)), device="cpu")
    rows = []
    # Each has a store of its own, so that neither finds a word already looked up by the other.
    with (
        tempfile.TemporaryDirectory() as folder,
        KnowledgeBase(Path(folder, "whole.db")) as whole,
        KnowledgeBase(Path(folder, "alone.db")) as alone,
    ):
        for name, stories in (("ROCStories", real), ("TRIP", physical[: 3 * _ROUNDS * _TRIP : 3])):
            _rate(whole, physical[-2:], "on"), _rate(alone, physical[-2:], "off")
            rounds = [
                (_rate(whole, batch, "on"), _rate(alone, batch, "off"), _peers_rate(peer, batch[:_THEIRS]))
                for batch in (stories[start::_ROUNDS] for start in range(_ROUNDS))
            ]
            ours, simulator, theirs = map(max, zip(*rounds, strict=True))
            rows.append((f"check, in batch, {name}", ours, _PEERS_WAY, theirs, "stories/s"))
            print(
                f"{name}: the simulator alone does {simulator:.0f} a second, {simulator / ours:.1f}x as many."
            )
    return rows


def _rate(kb: KnowledgeBase, stories: Sequence[Sequence[str]], reader: str) -> float:
    with patch.dict(os.environ, ENSUE_READER=reader):
        return len(stories) / seconds(check_stories, kb, stories)


def _peers_rate(peer: CrossEncoder, stories: Sequence[Sequence[str]]) -> float:
    return len(stories) / seconds(peer.predict, [pair for each in stories for pair in combinations(each, 2)])


def cold_row(data: Path) -> Row:
    """One story in a new process, with the store made and the files cached."""
    story = trip(data)[0][0].possible
    peer = (
        "from sentence_transformers import CrossEncoder;"
        f"CrossEncoder({str(model_folder(PEER))!r}, device='cpu').predict({[*combinations(story, 2)]})"
    )
    run = partial(subprocess.run, check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder:
        check = [sys.executable, "-m", "ensue.cli", "--kb", folder, "check", "--text", " ".join(story)]
        ours = min(seconds(run, check) for _ in range(3))
    theirs = min(seconds(run, [sys.executable, "-c", peer]) for _ in range(2))
    return "check, cold", 60 / ours, _PEERS_WAY, 60 / theirs, "runs a minute"


def lengths(data: Path) -> None:
    """Possible stories end to end, in which the reader should find no more than in one."""
    sentences = [s for story in dict.fromkeys(p.possible for part in trip(data) for p in part) for s in story]
    sentences += [f"Later, {sentence}" for sentence in sentences]
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        check_stories(kb, [sentences[-5:]])
        for length in (5, 10, 100, 1000):
            started = perf_counter()
            conflicts = check_stories(kb, [sentences[:length]])[0].conflicts
            alarms = sum(conflict.basis == "reader" for conflict in conflicts)
            print(f"{length} sentences: {perf_counter() - started:.2f} s, {alarms} conflicts from the reader")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--lengths", action="store_true", help="also time long texts")
    arguments.add_argument("--cold", action="store_true", help="also time one story in a new process")
    given = arguments.parse_args()
    for measure, ours, peer, theirs, unit in (speed_rows if given.cold else batch_rows)(given.data):
        print(f"{measure}: {ours:.1f} {unit}; {peer}: {theirs:.1f} ({ours / theirs:.1f}x)")
    if given.lengths:
        lengths(given.data)
