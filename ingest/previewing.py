"""What a load would do, found by making it in a temporary copy of the store."""

from dataclasses import dataclass
from typing import Any

from ..core.files import File
from ..kb import KnowledgeBase
from ..kb.comparison import Diff, diff, trial_copy
from ..kb.comparison.copies import Compared
from ..kb.comparison.report import LIMIT, check_limit
from .loading import Format, Summary, ingest


@dataclass(frozen=True)
class DryRun:
    summary: Summary
    diff: Diff


def dry_run(
    kb: Compared, format: Format, file: File | None = None, *, limit: int = LIMIT, **options: Any
) -> DryRun:
    """What `ingest` would do with the same arguments. `kb` may be a store's path, or None for the default.

    The store is not changed, upgraded or created, and may be read-only.
    """
    check_limit(limit)
    with trial_copy(kb) as (original, path), KnowledgeBase(path) as copy:
        summary = ingest(copy, format, file, **options)
        return DryRun(summary, diff(original, copy, limit))
