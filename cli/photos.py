"""`ensue see`, `ensue find`, `ensue learn photos` and `ensue evaluate photos`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..kb import KnowledgeBase
from ..reasoning import photos
from ..reasoning.photos import Found, Seen
from .answering import PLAIN, Output, answer
from .output import print_json, print_line, print_table, printable

_SHOWN_PHOTOS = 20


def see(
    photo: str | None = None,
    *,
    among: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    output: Output = PLAIN,
) -> None:
    """Rank the actions that could have produced what a photo shows.

    Parameters
    ----------
    photo
        An image file.
    among
        The candidates, such as "slice potato" "peel potato". Default: the store's actions.
    """
    answer(photos.see, {"photo": photo, "among": among}, _render_seen, output, photos.see_many)


def find(
    action: str | None = None,
    folder: str | None = None,
    *,
    limit: int | None = None,
    quick: bool = False,
    output: Output = PLAIN,
) -> None:
    """Rank a folder's photos by how well they show the result of an action.

    Parameters
    ----------
    action
        Such as "slice potato".
    folder
        Searched at any depth. Its index is kept in the cache and reused.
    limit
        How many photos to give. Default: 20 in a table, and all as JSON.
    quick
        Look at the photos in half the resolution: four times as fast, and a little less exact.
    """
    if limit is None and not (output.json or output.batch):
        limit = _SHOWN_PHOTOS
    arguments = {"action": action, "folder": folder, "limit": limit, "quick": quick}
    answer(photos.find, arguments, _render_found, output)


def learn_photos(labels: Path, *, noisy: Path | None = None, json: bool = False) -> None:
    """Learn how effects look from labelled photos, and keep that in the store.

    Parameters
    ----------
    labels
        A table with the columns file and action, or a folder with a subfolder for each action.
    noisy
        More photos in either form, whose labels may be wrong, such as those of an image search.
    json
        Print the result as JSON.
    """
    result = photos.learn_photos(KnowledgeBase(), labels, noisy)
    if json:
        print_json(result)
        return
    _name_skipped(result.skipped)
    print_line(f"Learned {len(result.actions):,} actions from {result.photos:,} labelled photos.")
    if noisy:
        print_line(
            f"Used {result.noisy_photos:,} noisy photos, of which {result.relabelled:,} seem to show another "
            f"action; left out {result.duplicates:,} duplicates."
        )


def evaluate_photos(labels: Path, *, json: bool = False) -> None:
    """Score photos to actions, and actions to photos.

    Parameters
    ----------
    labels
        A table with the columns file and action, or a folder with a subfolder for each action.
    json
        Print the result as JSON, with each action's accuracy.
    """
    from ..reasoning.evaluation.photos import evaluate_photos

    result = evaluate_photos(KnowledgeBase(), labels)
    if json:
        print_json(result)
        return
    _name_skipped(result.skipped)
    measures = {
        "photo to action, top-1": result.top_1,
        "photo to action, top-5": result.top_5,
        "action to photos, MAP": result.mean_average_precision,
        "photos that some action fits": result.fits,
        "background photos that none fits": result.background_refused,
    }
    rows = ((measure, f"{value:.3f}") for measure, value in measures.items() if value is not None)
    print_table(("measure", "value"), rows, f"{result.photos:,} photos, {result.actions:,} actions")


def _render_seen(result: Seen) -> None:
    if not result.fits:
        print_line("No action fits this photo well.")
    elif result.effect:
        print_line(f"{result.effect[0].upper()}{result.effect[1:]}.")
    if not result.named:
        print_line("Ensue cannot name the object.")
    rows = ((each.action, f"{each.score:.3f}", each.effect) for each in result.actions)
    print_table(("action", "score", "effect"), rows)


def _render_found(result: Found) -> None:
    _name_skipped(result.skipped)
    print_table(("photo", "score"), ((each.photo, f"{each.score:.3f}") for each in result.photos))


def _name_skipped(causes: list[str]) -> None:
    for cause in causes:
        print(f"Skipped {printable(cause)}", file=sys.stderr)
