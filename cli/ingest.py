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
    dry_run: bool = False,
    limit: int = 20,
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
        Crowd files and tables of objects: the column with the object.
    action_column
        Crowd files: a column with the whole phrase, instead of verb and noun.
    effect_column
        Crowd files: a column with an effect. May be given several times.
    worker_column
        Crowd files: the column that says who answered.
    dry_run
        Change nothing, and list the facts that the load would gain, lose and reverse.
    limit
        With --dry-run: how many changes to list.
    json
        Print the summary as JSON.
    """
    columns = Columns(verb_column, noun_column, action_column, tuple(effect_column or ()), worker_column)
    options = {"source": source, "license": license, "columns": columns}
    if not dry_run:
        summary = loading.ingest(KnowledgeBase(), format, file, **options)
        (print_json if json else _print_summary)(summary)
        return
    from ..ingest import previewing
    from .changes import print_diff

    tried = previewing.dry_run(None, format, file, limit=limit, **options)
    if json:
        print_json(tried)
        return
    _print_summary(tried.summary, is_tried=True)
    print_diff(tried.diff)


def _print_summary(summary: loading.Summary, is_tried: bool = False) -> None:
    skipped = sum(summary.skipped.values())
    print_line(
        f"Read {summary.read:,}: {summary.typed:,} typed, {summary.untyped:,} untyped, {skipped:,} skipped."
    )
    for reason, count in summary.skipped.items():
        print_line(f"  {count:,} skipped: {reason}")
    holds, were = ("would hold", "would be") if is_tried else ("now holds", "were")
    outcome = holds if summary.changed else "is unchanged, with"
    removed = f"; {summary.removed:,} of its earlier claims {were} removed" * bool(summary.removed)
    unchanged = " This is a dry run, so nothing was loaded." * is_tried
    print_line(f"Source '{summary.source}' {outcome} {summary.claims:,} claims{removed}.{unchanged}")
