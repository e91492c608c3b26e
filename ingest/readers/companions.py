"""Data sets that come as a folder, or as two files side by side."""

import re
from pathlib import Path

from ...core.files import File, Upload, is_url


def as_folder(file: File) -> Path | None:
    if isinstance(file, Upload) or is_url(file):
        return None
    return path if (path := Path(file).expanduser()).is_dir() else None


def companion(file: File, own_name: str, other_name: str) -> File | None:
    """The file beside this one whose name has `other_name` for `own_name`, gzipped or not."""
    if isinstance(file, Upload):
        return None
    if is_url(file):
        other, found = re.subn(rf"{re.escape(own_name)}(?=[^/?]*(?:\?|$))", other_name, str(file), count=1)
        return other if found else None
    path = Path(file).expanduser()
    if own_name not in path.name:
        return None
    name = path.name.replace(own_name, other_name).removesuffix(".gz")
    return next(filter(Path.is_file, (path.with_name(name), path.with_name(f"{name}.gz"))), None)


def in_folder(file: File, name: str) -> File:
    """The file itself or, if it is a folder, the file of that name in it."""
    if not (folder := as_folder(file)):
        return file
    return next(filter(Path.is_file, (folder / name, folder / f"{name}.gz")), folder / name)
