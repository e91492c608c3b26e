"""The manifest of the files that come with Ensue."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Artifact:
    """An entry of artifacts.yaml, which explains the fields."""

    name: str
    files: list[str]
    holds: str
    data: str
    credit: str
    license: str
    call: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    script: list[str] = field(default_factory=list)

    @property
    def paths(self) -> list[Path]:
        return sorted(path for pattern in self.files for path in ROOT.glob(pattern))

    @property
    def command(self) -> str:
        """Empty for files that are edited directly."""
        needs_data = any(str(each).startswith("DATA") for each in (*self.arguments.values(), *self.script))
        return f"ensue rebuild {self.name}{' --data DATA' * needs_data}" if self.call or self.script else ""


def artifacts() -> list[Artifact]:
    """In an order in which they can be rebuilt."""
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return [Artifact(name, arguments=fields.pop("with", {}), **fields) for name, fields in entries.items()]
