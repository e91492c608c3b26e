"""The whole `ensue ingest crowd` command, side by side with another checkout of Ensue, such as 0.2.0's.

The rows are simulated from action-effect's real sentences, with the starter's nouns put in for their own.
"""

import argparse
import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from ensue.core.gao_files import effect_lines
from ensue.kb import KnowledgeBase
from ensue.language.lexicon.inflection import singular

PER_PAIR, WORKERS = 10, 500
OPENINGS = "", "", "", "Now ", "I think ", "Afterwards, ", "Usually ", "In the end "
JOINTS = " and ", ", and ", ". ", ", so ", " but "


def write_rows(file: Path, data: Path, nouns: list[str], rows: int, varied: bool) -> int:
    """Ten answers a pair. Varied ones get an opening or a second sentence. Returns how many texts differ."""
    rng, sentences = random.Random(0), defaultdict(list)
    for _, pair, sentence, _ in effect_lines(data / "action-effect/action_effect_sentence_phrase.txt"):
        sentences[pair].append(sentence)
    texts = set()
    with file.open("w", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["verb", "noun", "effect", "worker"])
        for _ in range(rows // PER_PAIR):
            pair, noun = rng.choice(list(sentences)), rng.choice(nouns)
            verb, _, own = pair.rpartition(" ")
            for worker in rng.sample(range(WORKERS), PER_PAIR):
                text, other = rng.sample(sentences[pair], 2)
                if varied:
                    text = rng.choice(OPENINGS) + text + (rng.choice(JOINTS) + other) * (rng.random() < 0.3)
                    text = text.replace(singular(own), noun)
                texts.add(text)
                writer.writerow([verb, noun if varied else own, text, f"w{worker}"])
    return len(texts)


def run(package: Path, store: Path, *arguments: object) -> tuple[float, float, float]:
    """Seconds by the clock and of CPU, and the peak memory of the largest process in MB."""
    command = [sys.executable, "-m", "ensue.cli", "--kb", store, *arguments]
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert not status, f"{command} failed"
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--peer", type=Path, help="the folder `ensue` of another checkout")
    parser.add_argument("--rows", type=int, nargs="+", default=[100, 50_000])
    parser.add_argument("--texts", nargs="+", choices=["varied", "repeated"], default=["varied", "repeated"])
    arguments = parser.parse_args()
    packages = {"this": Path(__file__).resolve().parents[1]} | (
        {"peer": arguments.peer} if arguments.peer else {}
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, package in packages.items():
            run(package, folder / f"{label}.db", "sources")
        with KnowledgeBase(folder / "this.db") as kb:
            nouns = random.Random(0).sample(kb.lexicon.things(), 2000)
        print(
            f"{'rows':>8}{'texts':>8}{'':6}{'seconds':>9}{'CPU s':>8}{'rows/s':>8}{'MB':>6}{'speed-up':>10}"
        )
        for rows in arguments.rows:
            for texts in arguments.texts:
                count = write_rows(folder / "rows.csv", arguments.data, nouns, rows, texts == "varied")
                times = {}
                for label, package in packages.items():
                    copies = (tempfile.mkdtemp(dir=folder) for _ in range(5 if rows < 5000 else 1))
                    stores = (Path(shutil.copy(folder / f"{label}.db", each)) for each in copies)
                    times[label] = min(
                        run(package, each, "ingest", "crowd", folder / "rows.csv") for each in stores
                    )
                for label, (seconds, cpu, memory) in times.items():
                    ratio = (
                        f"{times['peer'][0] / seconds:9.2f}x" if label == "this" and "peer" in times else ""
                    )
                    print(
                        f"{rows:8}{count:8}{label:>6}{seconds:9.2f}{cpu:8.2f}"
                        f"{rows / seconds:8.0f}{memory:6.0f}{ratio}"
                    )


if __name__ == "__main__":
    main()
