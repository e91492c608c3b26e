"""`ensue ingest`."""

from ..ingest import loading
from ..ingest.reading import Columns
from ..kb import KnowledgeBase
from .output import print_json, print_line


def ingest(
    format: loading.Format,
    file: str | None = None,
    *,
    source: str | None = None,
    license: str | None = None,
    verb_column: str | None = None,
    noun_column: str | None = None,
    action_column: str | None = None,
    effect_column: list[str] | None = None,
    worker_column: str | None = None,
    json: bool = False,
) -> None:
    """Load crowd answers, a data set or your own knowledge into the store.

    Parameters
    ----------
    format
        What the file is. `starter` reloads the shipped knowledge and takes no file.
    file
        A path or URL, gzipped or not.
    source
        The name to load it under; it replaces an earlier load of that name.
    license
        The licence to record, which exports keep. Default: the one that the source has.
    verb_column
        Crowd files: the column with the verb.
    noun_column
        Crowd files: the column with the object.
    action_column
        Crowd files: a column with the whole phrase, instead of verb and noun.
    effect_column
        Crowd files: a column with an effect. May be given several times.
    worker_column
        Crowd files: the column that says who answered.
    json
        Print the summary as JSON.
    """
    columns = Columns(verb_column, noun_column, action_column, tuple(effect_column or ()), worker_column)
    summary = loading.ingest(KnowledgeBase(), format, file, source=source, license=license, columns=columns)
    if json:
        print_json(summary)
        return
    skipped = sum(summary.skipped.values())
    print_line(
        f"Read {summary.read:,}: {summary.typed:,} typed, {summary.untyped:,} untyped, {skipped:,} skipped."
    )
    for reason, count in summary.skipped.items():
        print_line(f"  {count:,} skipped: {reason}")
    outcome = "now holds" if summary.changed else "is unchanged, with"
    removed = f"; {summary.removed:,} of its earlier claims were removed" * bool(summary.removed)
    print_line(f"Source '{summary.source}' {outcome} {summary.claims:,} claims{removed}.")
