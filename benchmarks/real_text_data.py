"""Real stories, robot instructions, how-tos and recipes, each split by task.

Two thirds of the tasks are to tune on; the rest are scored once and not read.
"""

import argparse
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SETS = ("stories", "alfred", "virtualhome", "crepe", "recipes")
FURTHER_SETS = ("openpi", "propara", "piglet")
"""Made for other tasks, but valid text all the same."""
PARTS = ("tune", "held-out")


@dataclass(frozen=True)
class Text:
    """One valid story or procedure. ALFRED has one for each person's telling of a task."""

    task: str
    steps: list[str]
    """A step may hold several sentences."""
    scene: list[str] = field(default_factory=list)
    goal: str = ""
    record: dict[str, Any] = field(default_factory=dict)
    """The file's line, with ALFRED's `actions` and CREPE's `changes`, one entry for each step."""

    @property
    def sentences(self) -> list[str]:
        return [*self.scene, *self.steps]


def part_of(task: str) -> str:
    return "tune" if hashlib.sha256(task.lower().encode()).digest()[0] % 3 else "held-out"


def load(data: Path, name: str, part: str) -> list[Text]:
    """The texts of a set in one of `PARTS`, in a fixed mixed order, so that any slice is a sample."""
    texts = [text for text in _all_texts(data, name) if part_of(text.task) == part]
    return sorted(texts, key=lambda text: hashlib.sha256(" ".join(text.steps).encode()).digest())


def sample_options(description: str | None) -> argparse.ArgumentParser:
    """For a benchmark that scores a slice of one part."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--skip", type=int, default=0)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--show", action="store_true", help="print each wrong answer")
    return parser


def _records(*files: Path) -> Iterator[dict[str, Any]]:
    return (json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines())


def _all_texts(data: Path, name: str) -> list[Text]:
    if name == "openpi":
        return _how_tos(_records(*sorted(data.glob("openpi/*/id_question.jsonl"))))
    if name == "propara":
        paragraphs = _records(*sorted(data.glob("propara/grids*")))
        return [Text(each["para_id"], each["sentence_texts"]) for each in paragraphs]
    if name == "piglet":
        return [
            Text(each["precondition"], [each[key + n] for key in ("precondition", "action", "postcondition")])
            for each in _records(*sorted(data.glob("piglet/*_sents.json")))
            for n in ("", "0")
        ]
    return [text for record in _records(data / "real-text" / f"{name}.jsonl") for text in _texts(record)]


def _how_tos(questions: Iterator[dict[str, Any]]) -> list[Text]:
    """Each of OpenPI's questions repeats the steps before it, and adds one."""
    steps: dict[str, list[str]] = {}
    for each in questions:
        earlier = steps.setdefault(each["id"].partition("||")[0], [])
        said = each["question"].removesuffix("Now, what happens?").strip()
        earlier.append(said.removeprefix(" ".join(earlier)).strip())
    return [Text(page, each) for page, each in steps.items()]


def _texts(record: dict[str, Any]) -> list[Text]:
    if "tellings" in record:
        task = " ".join([record["type"], *sorted(record["scene"])])
        return [
            Text(task, each["steps"], record["scene"], each["goal"], record) for each in record["tellings"]
        ]
    if "sentences" in record:
        return [Text(record["sentences"][0], record["sentences"], record=record)]
    return [Text(record["task"], record["steps"], record=record)]
