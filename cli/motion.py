"""`ensue nli`, `imagine`, `complete`, `caption`, `paraphrase`, `learn words` and their evaluations."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

from cyclopts import Parameter

from ..core.errors import InputError
from ..core.files import atomic_output
from ..kb import KnowledgeBase
from ..perception.track_files import TrackFormat, clip_csv
from ..reasoning import motion
from .answering import PLAIN, Many, Output, answer
from .output import print_json, print_line, print_table, printable

T = TypeVar("T")
Destination = Annotated[Path | None, Parameter(name=["--output", "-o"])]


def nli(
    premise: str | None = None,
    hypothesis: str | None = None,
    *,
    seed: int = 0,
    file: Destination = None,
    output: Output = PLAIN,
) -> None:
    """Say whether a hypothesis follows from a premise, by imagining the premise.

    Parameters
    ----------
    premise
        One or more sentences about things, where they are and what happens to them.
    hypothesis
        A sentence about the same things over the same short time.
    seed
        The same seed gives the same samples.
    file
        Save the counter-example, if there is one, as .gif, .svg, .png or .csv.
    """

    def save(result: motion.Inference) -> None:
        if file and result.counterexample:
            _save([motion.ImaginedClip(result.counterexample)], file, f"{premise} But not: {hypothesis}")

    def render(result: motion.Inference) -> None:
        if result.share is None:
            lacks = f"Ensue cannot imagine {', '.join(result.unknown_words)}."
            print_line(
                f"unknown: {lacks if result.unknown_words else 'no imagined clip made the premise true.'}"
            )
            return
        print_line(f"{result.label}: true in {result.share:.0%} of the imagined clips")
        _print_reading(result.read_as, result.reading)

    arguments = {"premise": premise, "hypothesis": hypothesis, "seed": seed}
    _answer(motion.nli, arguments, render, output, save if file else None, motion.nli_many)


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


def caption(
    tracks: str | None = None,
    *,
    among: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    limit: int = 5,
    before: int = 0,
    after: int = 0,
    format: TrackFormat | None = None,
    clip: str | None = None,
    output: Output = PLAIN,
) -> None:
    """Describe a clip, or rank captions for it.

    Parameters
    ----------
    tracks
        A track file.
    among
        Sentences or verbs to rank; all come back.
    limit
        How many captions to find.
    before
        Frames that the clip lacks at its start.
    after
        Frames that the clip lacks at its end.
    format
        The track file's format, if it is not recognised.
    clip
        Which clip, in a file of several.
    """
    arguments = {"tracks": tracks, "among": among, "limit": limit, "before": before, "after": after}
    answer(motion.caption, arguments | {"format": format, "clip": clip}, _print_captions, output)


def paraphrase(sentence: str | None = None, *, limit: int = 5, seed: int = 0, output: Output = PLAIN) -> None:
    """Say a sentence in other words, by imagining it and captioning the clips.

    Parameters
    ----------
    sentence
        A sentence about motion, such as "The dog carried the bag toward the chair".
    limit
        How many paraphrases at most.
    seed
        The same seed gives the same paraphrases.
    """
    answer(motion.paraphrase, {"sentence": sentence, "limit": limit, "seed": seed}, _print_captions, output)


def learn_words(captions: Path, *, json: bool = False) -> None:
    """Learn word models from captioned clips.

    Parameters
    ----------
    captions
        A CSV of file,caption. Track files are found from its folder.
    json
        Print the result as JSON.
    """
    result = motion.learn_words(KnowledgeBase(), captions)
    if json:
        print_json(result)
        return
    print_table(
        ("word", "clips", ""),
        ((word, clips, "new" * (word in result.new)) for word, clips in result.words.items()),
    )
    if result.skipped:
        print_line(f"Too few clips to learn: {', '.join(result.skipped)}")


def evaluate_nli(pairs: Path, *, json: bool = False) -> None:
    """Score `nli` on labelled pairs.

    Parameters
    ----------
    pairs
        A CSV or TSV of premise,hypothesis,label, and category if wanted; or JSON Lines with those keys.
    json
        Print the result as JSON.
    """
    from ..reasoning.evaluation import motion as evaluation

    scores = evaluation.evaluate_nli(KnowledgeBase(), pairs)
    if json:
        print_json(scores)
        return
    print_line(f"{scores.pairs} pairs: accuracy {scores.accuracy:.3f}, with unknown counted as wrong")
    print_line(
        f"answered {scores.coverage:.3f} of them, {scores.accuracy_when_answered:.3f} of those rightly"
    )
    if scores.by_category:
        print_table(
            ("category", "accuracy"), ((name, f"{value:.3f}") for name, value in scores.by_category.items())
        )


def evaluate_captions(captions: Path, *, json: bool = False) -> None:
    """Score `caption` by ranking all of a file's captions for each of its clips.

    Parameters
    ----------
    captions
        A CSV of file,caption. Track files are found from its folder.
    json
        Print the result as JSON.
    """
    from ..reasoning.evaluation import motion as evaluation

    scores = evaluation.evaluate_captions(KnowledgeBase(), captions)
    if json:
        print_json(scores)
    else:
        print_line(
            f"{scores.clips} clips, {scores.candidates} captions: "
            f"top-1 {scores.top_1:.3f}, top-5 {scores.top_5:.3f}"
        )


def _answer(
    operation: Callable[..., T],
    arguments: dict[str, Any],
    render: Callable[[T], None],
    output: Output,
    save: Callable[[T], None] | None,
    many: Many | None = None,
) -> None:
    if save and output.batch:
        raise InputError("--batch prints its clips as JSON; leave out --output")

    @wraps(operation)
    def saving(kb: KnowledgeBase, **given: Any) -> T:
        result = operation(kb, **given)
        if save:
            save(result)
        return result

    answer(saving, arguments, render, output, many)


def _answer_with_clips(
    operation: Callable[..., motion.Imagined], arguments: dict[str, Any], file: Path | None, output: Output
) -> None:
    def save(result: motion.Imagined) -> None:
        _save(result.clips, file or Path(), result.sentence)

    def render(result: motion.Imagined) -> None:
        with redirect_stdout(sys.stdout if file else sys.stderr):
            _print_reading(result.read_as, result.clips[0].reading if len(result.clips) == 1 else "")
        if not file:
            print(printable(clip_csv([each.clip() for each in result.clips])), end="")

    _answer(operation, arguments, render, output, save if file else None)


def _save(clips: list[motion.ImaginedClip], file: Path, title: str) -> None:
    from ..perception.drawing import save_clip

    if file.suffix.lower() == ".csv":
        with atomic_output(file) as scratch:
            scratch.write_bytes(clip_csv([each.clip() for each in clips]).encode())
        return
    for number, each in enumerate(clips, 1):
        save_clip(each.clip(), file.with_stem(f"{file.stem}-{number}") if clips[1:] else file, title)


def _print_reading(read_as: dict[str, str], reading: str) -> None:
    for word, near in read_as.items():
        print_line(f"'{word}' is not known, and was read as '{near}'")
    if reading:
        print_line(f"Read so: {reading}")


def _print_captions(result: motion.Captions) -> None:
    if not result.captions:
        print_line("None found.")
        return
    rows = (
        (c.text, f"unknown: {', '.join(c.unknown_words)}" if c.unknown_words else f"{c.score:.2f}")
        for c in result.captions
    )
    print_table(("caption", "score"), rows)
