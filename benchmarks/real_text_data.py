"""Real stories, robot instructions, how-tos and recipes, each split by task.

Two thirds of the tasks are to tune on; the rest are scored once and not read.
"""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SETS = ("stories", "alfred", "virtualhome", "crepe", "recipes")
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
    """The texts of one of `SETS` in one of `PARTS`, in a fixed mixed order, so that any slice is a sample."""
    lines = (data / "real-text" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [text for line in lines for text in _texts(json.loads(line)) if part_of(text.task) == part]
    return sorted(texts, key=lambda text: hashlib.sha256(" ".join(text.steps).encode()).digest())


def _texts(record: dict[str, Any]) -> list[Text]:
    if "tellings" in record:
        task = " ".join([record["type"], *sorted(record["scene"])])
        return [
            Text(task, each["steps"], record["scene"], each["goal"], record) for each in record["tellings"]
        ]
    if "sentences" in record:
        return [Text(record["sentences"][0], record["sentences"], record=record)]
    return [Text(record["task"], record["steps"], record=record)]
