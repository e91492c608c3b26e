"""`diff`: the changes from one store to another, counted and ranked or as a stream."""

import heapq
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ...core.errors import InputError
from ...core.progress import tracked
from ..knowledge import Knowledge
from .beliefs import beliefs_of
from .changes import Change, Shift, is_untyped, shifts, with_evidence
from .copies import Compared, untouched
from .subjects import differing_subjects

LIMIT = 20
MAX_LIMIT = 100_000


@dataclass(frozen=True)
class Diff:
    gained: int
    """Facts that became likely."""
    lost: int
    reversed: int
    """Likely facts that gave way to their opposite. They count as neither gained nor lost."""
    changed: int
    """Other facts whose probability moved by 0.05 or more."""
    untyped: int
    """Descriptions that fit no attribute, and that only one of the stores has."""
    changes: list[Change]
    """The largest first."""


def diff(before: Compared, after: Compared = None, limit: int = LIMIT) -> Diff:
    """What differs between two knowledge bases, stores or snapshots. Neither is changed."""
    check_limit(limit)
    counts: Counter[str] = Counter()
    with untouched(before) as old, untouched(after) as new:
        found = _shifts(old, new, counts)
        largest = heapq.nlargest(limit or 1, found, key=lambda shift: shift.size)[:limit]
        changes = [with_evidence(shift, old, new) for shift in largest]
    return Diff(
        counts["gained"], counts["lost"], counts["reversed"], counts["changed"], counts["untyped"], changes
    )


def all_changes(before: Compared, after: Compared = None) -> Iterator[Change]:
    """Every change, by verb and noun, one at a time."""
    with untouched(before) as old, untouched(after) as new:
        for shift in _shifts(old, new, Counter()):
            yield with_evidence(shift, old, new)


def check_limit(limit: int) -> None:
    if not 0 <= limit <= MAX_LIMIT:
        raise InputError(f"the limit must be from 0 to {MAX_LIMIT:,}")


def _shifts(before: Knowledge, after: Knowledge, counts: Counter[str]) -> Iterator[Shift]:
    for subject in tracked(differing_subjects(before.store, after.store), "Comparing"):
        old, new = beliefs_of(before, after, subject)
        counts["untyped"] += sum(map(is_untyped, old.keys() ^ new.keys()))
        for shift in shifts(subject, old, new):
            counts[shift.kind] += 1
            yield shift
