"""`ensue imagine` and `complete`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..perception.track_files import TrackFormat, clip_csv
from ..reasoning import motion
from .answering import PLAIN, Output, answer
from .clips import Destination, print_reading, save_clips, saving
from .output import printable


def imagine(
    sentence: str | None = None,
    *,
    samples: int = 1,
    seed: int = 0,
    file: Destination = None,
    output: Output = PLAIN,
) -> None:
    """Imagine a sentence as boxes in motion, and print or save the tracks.

    Parameters
    ----------
    sentence
        One or more sentences, such as "The dog carried the bag toward the chair".
    samples
        How many clips. Several pictures are numbered; several clips share one CSV.
    seed
        The same seed gives the same clips.
    file
        A .gif, .svg, .png or .csv to write. Without it, the track CSV is printed.
    """
    _answer_with_clips(motion.imagine, {"sentence": sentence, "samples": samples, "seed": seed}, file, output)


def complete(
    tracks: str | None = None,
    sentence: str | None = None,
    *,
    before: int = 0,
    after: int | None = None,
    samples: int = 1,
    seed: int = 0,
    format: TrackFormat | None = None,
    clip: str | None = None,
    file: Destination = None,
    output: Output = PLAIN,
) -> None:
    """Imagine the missing start or end of a clip.

    Parameters
    ----------
    tracks
        A track file.
    sentence
        What happens in the whole clip. Without it, things go on as they were.
    before
        Frames to add at the start.
    after
        Frames to add at the end. Without --before or a gap to fill, as many as the clip has.
    samples
        How many completions. The first is the most typical.
    seed
        The same seed gives the same completions.
    format
        The track file's format, if it is not recognised.
    clip
        Which clip, in a file of several.
    file
        A .gif, .svg, .png or .csv to write. Without it, the track CSV is printed.
    """
    arguments = {"tracks": tracks, "sentence": sentence, "before": before, "after": after, "samples": samples}
    _answer_with_clips(
        motion.complete, arguments | {"seed": seed, "format": format, "clip": clip}, file, output
    )


def _answer_with_clips(
    operation: Callable[..., motion.Imagined], arguments: dict[str, Any], file: Path | None, output: Output
) -> None:
    def save(result: motion.Imagined, file: Path) -> None:
        save_clips(result.clips, file, result.sentence)

    def render(result: motion.Imagined) -> None:
        with redirect_stdout(sys.stdout if file else sys.stderr):
            print_reading(result.read_as, result.clips[0].reading if len(result.clips) == 1 else "")
        if not file:
            print(printable(clip_csv([each.clip() for each in result.clips])), end="")

    answer(saving(operation, file, output, save), arguments, render, output)
