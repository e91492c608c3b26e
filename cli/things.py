"""`ensue object` and `ensue infer`."""

from typing import TYPE_CHECKING

from ..kb import KnowledgeBase
from .answering import PLAIN, Output, answer
from .output import print_json, print_line

if TYPE_CHECKING:
    from ..kb.objects import Thing

_SHOWN_SKIPPED = 10


def describe_object(noun: str | None = None, *, output: Output = PLAIN) -> None:
    """Say what a thing is like, and what can be done with it.

    Parameters
    ----------
    noun
        A noun, with any modifiers, such as "mug" or "plastic cup".
    """
    from ..kb import objects

    answer(objects.describe_object, {"noun": noun}, _render, output)


def infer(file: str, *, source: str | None = None, json: bool = False) -> None:
    """Write what `effects` infers for a list of actions into the graph, as a source.

    Parameters
    ----------
    file
        One action on each line, or a table or JSON Lines with the column `action`.
    source
        The name to load it under; it replaces an earlier load of that name. Default: from the file's name.
    json
        Print the summary as JSON.
    """
    summary = KnowledgeBase().infer(file, source)
    if json:
        print_json(summary)
        return
    print_line(
        f"Read {summary.read:,} actions: {summary.inferred:,} inferred, of which {summary.impossible:,}"
        f" cannot be done; {summary.stated:,} already in the graph; {len(summary.skipped):,} skipped."
    )
    for action, reason in list(summary.skipped.items())[:_SHOWN_SKIPPED]:
        print_line(f"  skipped '{action}': {reason}")
    print_line(f"Source '{summary.source}' now holds {summary.claims:,} claims.")


def _render(thing: "Thing") -> None:
    print_line(f"{thing.noun}: {thing.remark or thing.basis}")
    rows = {
        "kinds": ", ".join(thing.kinds),
        "made of": " or ".join(thing.materials),
        "parts": ", ".join(thing.parts),
        "mass": _range(thing.mass_kg, "kg"),
        "size": _range(thing.size_m, "m"),
        "hardness": "" if thing.hardness is None else f"{thing.hardness:g} of 10",
        "affords": ", ".join(thing.affords),
        "used for": ", ".join(thing.used_for),
        "sources": ", ".join(thing.sources),
    }
    for title, text in rows.items():
        if text:
            print_line(f"  {title:9} {text}")
    if thing.reasons:
        print()
    for name, reason in thing.reasons.items():
        print_line(f"  {name:11} {thing.properties[name]:.2f}  {reason.removesuffix(f': {name}')}")


def _range(amounts: list[float] | None, unit: str) -> str:
    return f"{' to '.join(f'{end:g}' for end in dict.fromkeys(amounts))} {unit}" if amounts else ""
