"""`ensue models`."""

from pathlib import Path

from cyclopts import App

from ..reasoning import model_catalog
from .output import print_json, print_line, print_table

app = App(help="List the pretrained models, or fetch them.")


@app.default
def models(*, json: bool = False) -> None:
    """List the pretrained models, with their size and whether each is on this machine.

    Parameters
    ----------
    json
        Print the result as JSON.
    """
    found = model_catalog.models()
    if json:
        print_json({"models": found})
        return
    rows = (
        (
            *(each.role, each.name, "?" if each.megabytes is None else f"{each.megabytes:,}"),
            *("yes" if each.present else "no", each.needed_by),
        )
        for each in found
    )
    print_table(("role", "model", "MB", "present", "needed by"), rows)


@app.command
def fetch(*models: str, into: Path | None = None) -> None:
    """Fetch models now, instead of on their first use.

    Parameters
    ----------
    models
        Roles, names or "all". Default: parser, encoder and reader.
    into
        Also copy them into this folder, for a machine with no network.
    """
    for name in model_catalog.chosen(models):
        print_line(f"{name}: {model_catalog.fetch(name, into)}")
    if into:
        print_line(f"Copy {into} to the other machine, and set ENSUE_MODELS to it there.")
