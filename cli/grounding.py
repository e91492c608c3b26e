"""`ensue ground`, `ensue learn grounding` and `ensue evaluate grounding`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..core.errors import InputError
from ..kb import KnowledgeBase
from ..perception.track_files import TrackFormat
from ..reasoning import grounding
from ..reasoning.grounding import Grounding, Method
from ..reasoning.grounding.binding import clip_of
from .answering import PLAIN, Output, answer
from .output import print_json, print_line, print_table


def ground(
    sentence: str | None = None,
    tracks: str | None = None,
    *,
    format: TrackFormat | None = None,
    clip: str | None = None,
    start: float | None = None,
    end: float | None = None,
    method: Method | None = None,
    picture: Annotated[Path | None, Parameter(name=("--output", "-o"))] = None,
    output: Output = PLAIN,
) -> None:
    """Bind a sentence's roles to the tracks of a clip.

    Parameters
    ----------
    sentence
        Such as "she took the knife from the drawer".
    tracks
        A track file, raw detections, or with the `video` extra a video.
    format
        Default: recognised from the contents.
    clip
        Which one, in a file of several.
    start
        The first frame to look at.
    end
        The last frame to look at.
    method
        Default: learning once `ensue learn grounding` has run, else knowledge.
    picture
        Draw the clip with its roles as .gif, .svg or .png, or write its tracks as .csv.
    """
    if picture is None:
        options = {"format": format, "clip": clip, "start": start, "end": end, "method": method}
        answer(grounding.ground, {"sentence": sentence, "tracks": tracks, **options}, _render, output)
        return
    from ..perception.drawing import save_clip

    if output.batch or sentence is None or tracks is None:
        raise InputError("-o draws one clip: give SENTENCE and TRACKS, and no --batch")
    if picture.exists() and Path(tracks).exists() and picture.samefile(tracks):
        raise InputError("this is the input; choose another name", picture)
    shown = clip_of(tracks, format, clip, start, end)
    result, shown = grounding.ground_clip(KnowledgeBase(), sentence, shown, method)
    save_clip(shown, picture, sentence, {bound.track: role for role, bound in result.roles.items()})
    (print_json if output.json else _render)(result)


def learn_grounding(examples: Path, *, json: bool = False) -> None:
    """Learn role grounding from grounded clips, and keep it in the store.

    Parameters
    ----------
    examples
        A table with the columns file and sentence, and a track id under each role.
    json
        Print the result as JSON.
    """
    result = grounding.learn_grounding(KnowledgeBase(), examples)
    if json:
        print_json(result)
        return
    for sentence in result.skipped:
        print_line(f"Skipped, as it has none of the given roles: {sentence}")
    print_line(
        f"Learned from {result.clips:,} clips. Roles right on those clips: "
        f"{result.accuracy_before:.3f} before, {result.accuracy_after:.3f} after."
    )


def evaluate_grounding(
    examples: Path, *, method: Method | None = None, hide_labels: bool = False, json: bool = False
) -> None:
    """Score role grounding on grounded clips.

    Parameters
    ----------
    examples
        A table with the columns file and sentence, and a track id under each role.
    method
        Default: learning once `ensue learn grounding` has run, else knowledge.
    hide_labels
        Ignore the tracks' labels.
    json
        Print the result as JSON, with each mistake.
    """
    from ..reasoning.evaluation.grounding import evaluate_grounding

    result = evaluate_grounding(KnowledgeBase(), examples, method, hide_labels)
    if json:
        print_json(result)
        return
    rows = [*result.by_role.items(), (f"all {result.roles:,}, in {result.clips:,} clips", result.accuracy)]
    print_table(("role", "accuracy"), ((role, f"{accuracy:.3f}") for role, accuracy in rows))


def _render(result: Grounding) -> None:
    if not result.verb:
        print_line("unknown: Ensue finds no action in this sentence.")
    elif result.basis == "unknown":
        print_line(
            f"Ensue knows no effect of '{result.verb}', so it goes by labels and by motion of any kind."
        )
    elif result.roles and result.confirmed is False:
        print_line(f"The clip does not show the effect of '{result.verb}', so these roles are doubtful.")
    elif result.roles and result.confirmed is None and result.method != "labels":
        print_line("Boxes cannot show whether this happens, so the roles go by labels and contact.")
    if result.roles:
        rows = (
            (role, b.words, b.track, f"{b.probability:.2f}", b.evidence) for role, b in result.roles.items()
        )
        print_table(("role", "words", "track", "probability", "evidence"), rows)
    if result.unbound:
        print_line(f"No track fits: {', '.join(result.unbound)}.")
