"""A table of arrays as a view of the store, kept in immutable segments, as a search engine keeps its index.

A change adds a small segment with the rows that it touched, and marks their older copies as dead. The other
segments' files are shared with the view before, so the work does not grow with the store.
"""

import json
import os
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import closing
from copy import copy
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...changes import Changes, Subject
from ...knowledge import Knowledge
from ...store import Store
from ...views import earlier_view, link_files, published, revision_of
from ..encoding.state_axes import axes_of

Arrays = dict[str, np.ndarray]
"""Each has a row for each key. The one called "states" has a column for each typed state."""
Rows = NDArray[np.int64]

_ALWAYS_MERGED = 1000
"""A segment with no more rows than this, or than the next one has, is merged into the next."""


class Segment:
    """Rows in the order of their keys. Its files are mapped, not read."""

    def __init__(self, kb: Knowledge, folder: Path, name: str) -> None:
        self.name, self.path = name, folder / name
        self.arrays: Arrays = {
            file.stem.partition(".")[2]: np.asarray(np.load(file, mmap_mode="r"))
            for file in folder.glob(f"{name}.*.npy")
        }
        self._text, self._offsets = self.arrays.pop("keys").data, self.arrays.pop("offsets")
        self.live = np.ones(len(self._offsets) - 1, bool)
        self.live[self.arrays.pop("dead")] = False
        self._axes, self._states = kb.derived(axes_of), json.loads(self.file("axes.json").read_bytes())

    @cached_property
    def to_axes(self) -> NDArray[np.float32]:
        """From the typed states that the store had when this was written to those that it has now."""
        matrix = np.zeros((len(self._states), len(self._axes.states)), np.float32)
        for row, state in zip(matrix, map(tuple, self._states), strict=True):
            if state in self._axes.number:
                row[self._axes.number[state]] = 1
        return matrix

    def file(self, ending: str) -> Path:
        return self.path.with_name(f"{self.name}.{ending}")

    def key(self, row: int) -> str:
        return str(self._text[self._offsets[row] : self._offsets[row + 1]], "utf-8")

    def drop(self, keys: Iterable[str]) -> None:
        for key in keys:
            row = bisect_left(range(len(self.live)), key, key=self.key)
            if row < len(self.live) and self.key(row) == key:
                self.live[row] = False


class Table(ABC):
    """Get the current one with `kb.derived(TheSubclass)`."""

    name: str

    def __init__(self, kb: Knowledge, version: int, notes: Mapping[str, str] | None = None) -> None:
        """Another `version` is built afresh. `notes` are shown to the next revision's `touched`."""
        self.kb, self.notes = kb, dict(notes or {})
        with published(kb.store, self.name, self._build, version) as folder:
            self.segments = self._read(folder)[0]
            self.opened()

    @abstractmethod
    def keys(self, among: Collection[str] | None) -> list[str]:
        """The keys that the store has a row for: all, or those `among` some."""

    @abstractmethod
    def touched(self, subjects: Collection[Subject], earlier_notes: Mapping[str, str]) -> set[str]:
        """The keys whose rows may differ after a change to these subjects."""

    @abstractmethod
    def computed(self, keys: list[str]) -> Arrays:
        """The rows of some keys."""

    @abstractmethod
    def opened(self) -> None:
        """Read what else is needed of `segments`, while their files are sure to be there."""

    def gathered(self, parts: list[Arrays], rows: Rows) -> Arrays:
        """Chosen rows of the parts laid end to end."""
        return {name: np.concatenate([part[name] for part in parts])[rows] for name in parts[0]}

    def indexed(self, keys: list[str], arrays: Arrays, path: Path) -> Arrays:
        """Write any further files of a segment as `path.ENDING`, and give any further arrays."""
        return {}

    def merged(self, segments: Sequence[Segment], new: tuple[list[str], Arrays]) -> tuple[list[str], Arrays]:
        """The live rows of the segments and the `new` ones, in the order of their keys."""
        if not segments:
            return new
        keys = [segment.key(row) for segment in segments for row in range(len(segment.live))] + new[0]
        live = np.concatenate([*(segment.live for segment in segments), np.ones(len(new[0]), bool)])
        rows = sorted(np.flatnonzero(live).tolist(), key=keys.__getitem__)
        parts = [each.arrays | {"states": each.arrays["states"] @ each.to_axes} for each in segments]
        return [keys[row] for row in rows], self.gathered(parts + [new[1]] * bool(new[0]), np.array(rows))

    def _read(self, folder: Path) -> tuple[list[Segment], dict[str, str]]:
        names, notes = json.loads((folder / "contents.json").read_bytes())
        return [Segment(self.kb, folder, name) for name in names], notes

    def _build(self, draft: Path) -> None:
        segments, touched = [], None
        if (earlier := earlier_view(draft)) and (
            changes := _differences(self.kb.store, revision_of(earlier))
        ):
            segments, notes = self._read(earlier)
            touched = self.touched(changes.subjects, notes)
            for segment in segments:
                segment.drop(touched)
            segments = [segment for segment in segments if segment.live.any()]
        names = []
        if keys := sorted(self.keys(touched)):
            absorbed, size = [], len(keys)
            while segments and (live := segments[-1].live.sum()) <= max(size, _ALWAYS_MERGED):
                absorbed.append(segments.pop())
                size += live
            names.append(self._write(draft, *self.merged(absorbed, (keys, self.computed(keys)))))
        for segment in segments:
            dead, files = segment.file("dead.npy"), segment.path.parent.glob(f"{segment.name}.*")
            link_files((file for file in files if file != dead), draft)
            np.save(draft / dead.name, np.flatnonzero(~segment.live))
        contents = [segment.name for segment in segments] + names, self.notes
        (draft / "contents.json").write_text(json.dumps(contents))

    def _write(self, draft: Path, keys: list[str], arrays: Arrays) -> str:
        name, encoded = os.urandom(4).hex(), [key.encode() for key in keys]
        arrays = arrays | self.indexed(keys, arrays, draft / name)
        arrays["keys"] = np.frombuffer(b"".join(encoded), np.uint8)
        arrays["offsets"], arrays["dead"] = np.cumsum([0, *map(len, encoded)]), np.empty(0, int)
        for column, array in arrays.items():
            np.save(draft / f"{name}.{column}.npy", array)
        (draft / f"{name}.axes.json").write_text(json.dumps(self.kb.derived(axes_of).states))
        return name


def _differences(store: Store, revision: str) -> Changes | None:
    """From an older revision to this snapshot, or from a newer one that another process has reached first."""
    if changes := store.changes_since(revision):
        return changes
    with closing(copy(store)) as latest, latest.snapshot():
        return latest.changes_since(revision) and latest.changes_since(store.revision)
