"""Saving and printing what a command has imagined."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

from cyclopts import Parameter

from ..core.errors import InputError
from ..core.output_files import atomic_output
from ..kb import KnowledgeBase
from ..perception.track_files import clip_csv
from ..reasoning import motion
from .answering import Output
from .output import print_line

T = TypeVar("T")
Destination = Annotated[Path | None, Parameter(name=["--output", "-o"])]


def saving(
    operation: Callable[..., T], file: Path | None, output: Output, save: Callable[[T, Path], None]
) -> Callable[..., T]:
    """The operation, which also saves its result if there is a file for it."""
    if file is None:
        return operation
    if output.batch:
        raise InputError("--batch prints its clips as JSON; leave out --output")

    @wraps(operation)
    def and_save(kb: KnowledgeBase, **given: Any) -> T:
        result = operation(kb, **given)
        save(result, file)
        return result

    return and_save


def save_clips(clips: list[motion.ImaginedClip], file: Path, title: str) -> None:
    from ..perception.drawing import save_clip

    if file.suffix.lower() == ".csv":
        with atomic_output(file) as scratch:
            scratch.write_bytes(clip_csv([each.clip() for each in clips]).encode())
        return
    for number, each in enumerate(clips, 1):
        save_clip(each.clip(), file.with_stem(f"{file.stem}-{number}") if clips[1:] else file, title)


def print_reading(read_as: dict[str, str], reading: str) -> None:
    for word, near in read_as.items():
        print_line(f"'{word}' is not known, and was read as '{near}'")
    if reading:
        print_line(f"Read so: {reading}")
