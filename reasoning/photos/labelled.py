"""Labelled photos, for learning and for evaluation."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError, LimitError
from ...core.files import File, beside
from ...core.tables import read_table
from ...kb import KnowledgeBase
from ...language.encoder import Vectors
from ...perception.images import MAX_PHOTOS, photos_in
from .learned import BACKGROUND
from .model import ImageTextModel
from .phrases import look_of

Labels = str | os.PathLike[str] | Sequence[tuple[File, str]]
"""A table with `file` and `action`, a folder with a subfolder for each action, or the pairs themselves."""

MAX_ACTIONS = 2000

_FILE, _ACTION = ("file", "photo", "image", "path", "file name"), ("action", "label")


class Labelled(NamedTuple):
    vectors: Vectors
    keys: list[str]
    """Of each photo's action, or BACKGROUND."""
    actions: dict[str, str]
    """Key to the first wording of it."""
    skipped: list[str]


def read_labelled(kb: KnowledgeBase, model: ImageTextModel, labels: Labels) -> Labelled:
    pairs = _pairs(Path(labels).expanduser()) if isinstance(labels, str | os.PathLike) else labels
    wordings = dict.fromkeys(action for _, action in pairs)
    if len(wordings) > MAX_ACTIONS:
        raise LimitError(f"the photos may show {MAX_ACTIONS:,} different actions")
    keys = {
        a: BACKGROUND if a.strip().lower() in (BACKGROUND, "none") else look_of(kb, a).key for a in wordings
    }
    vectors, read, errors = model.photos([file for file, _ in pairs])
    if not read:
        raise InputError(
            f"no photo can be read; first, {errors[0]}" if errors else "there are no labelled photos"
        )
    actions: dict[str, str] = {}
    for _, action in (pairs[at] for at in read):
        actions.setdefault(keys[action], BACKGROUND if keys[action] == BACKGROUND else action)
    return Labelled(vectors, [keys[pairs[at][1]] for at in read], actions, [str(e) for e in errors.values()])


def _pairs(path: Path) -> list[tuple[File, str]]:
    if path.is_dir():
        photos = photos_in(path)
        if loose := next((photo for photo in photos if photo.parent == path), None):
            raise InputError("put each photo in a subfolder named for its action", loose)
        return [(photo, photo.relative_to(path).parts[0].replace("_", " ")) for photo in photos]
    table = read_table(path, [_FILE, _ACTION])
    pairs = []
    for row in table:
        if not row[_FILE] or not row[_ACTION]:
            raise row.error(
                f"a row needs a file and an action; the action of a photo with none is '{BACKGROUND}'"
            )
        if len(pairs) == MAX_PHOTOS:
            raise LimitError(f"a table may name {MAX_PHOTOS:,} photos", table.name)
        pairs.append((beside(path, row[_FILE]), row[_ACTION]))
    return pairs
