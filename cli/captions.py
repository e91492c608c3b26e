"""`ensue caption`, `paraphrase`, `learn words` and `evaluate captions`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..kb import KnowledgeBase
from ..perception.track_files import TrackFormat
from ..reasoning import motion
from .answering import PLAIN, Output, answer
from .output import print_json, print_line, print_table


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


def _print_captions(result: motion.Captions) -> None:
    if not result.captions:
        print_line("None found.")
        return
    rows = (
        (c.text, f"unknown: {', '.join(c.unknown_words)}" if c.unknown_words else f"{c.score:.2f}")
        for c in result.captions
    )
    print_table(("caption", "score"), rows)
