"""Stories checked a second, beside nli-deberta-v3-base over all sentence pairs; and time by length.

python benchmarks/reader_speed.py --data FOLDER [--lengths]
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import combinations
from pathlib import Path
from time import perf_counter

from reader import stories_of, trip
from sentence_transformers import CrossEncoder

from ensue.kb import KnowledgeBase
from ensue.language.pretrained import model_folder
from ensue.reasoning.story import check_stories

PEER = "cross-encoder/nli-deberta-v3-base"
_PEERS_WAY = "nli-deberta-v3-base on all pairs"
_ROUNDS, _OURS, _THEIRS = 3, 96, 12


def seconds(job: Callable[..., object], *arguments: object) -> float:
    started = perf_counter()
    job(*arguments)
    return perf_counter() - started


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    """Ours is the whole of `check`: parser, simulator and reader. The best of three rounds counts."""
    stories = stories_of(trip(data)[0])
    peer = CrossEncoder(str(model_folder(PEER)), device="cpu")
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        check_stories(kb, stories[-2:])
        ours, theirs = [], []
        for start in range(_ROUNDS):
            batch = stories[start::6][:_OURS]
            pairs = [
                pair for story in batch[:: len(batch) // _THEIRS][:_THEIRS] for pair in combinations(story, 2)
            ]
            ours.append(len(batch) / seconds(check_stories, kb, batch))
            theirs.append(_THEIRS / seconds(peer.predict, pairs))
    return [("check, in batch", max(ours), _PEERS_WAY, max(theirs), "stories/s"), cold_row(data)]


def cold_row(data: Path) -> tuple[str, float, str, float, str]:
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
    given = arguments.parse_args()
    for measure, ours, peer, theirs, unit in speed_rows(given.data):
        print(f"{measure}: {ours:.1f} {unit}; {peer}: {theirs:.1f} ({ours / theirs:.1f}x)")
    if given.lengths:
        lengths(given.data)
