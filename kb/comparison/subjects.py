"""Which actions, things and words two stores hold differently."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from ..changes import Subject
from ..schema import FACT_KEY
from ..store import Store

# Denials and corrections bear on rules and on what is inherited, even where they leave no fact.
_FACTS = f"SELECT {FACT_KEY}, probability, stated, general FROM facts WHERE {{}} ORDER BY {FACT_KEY}"
_OBJECTIONS = f"""SELECT DISTINCT {FACT_KEY}, stance, confidence FROM active_claims
    WHERE stance != 'asserts' AND {{}} ORDER BY {FACT_KEY}, stance, confidence"""
_ONE = "verb = ? AND noun = ?"


def differing_subjects(before: Store, after: Store) -> Iterator[Subject]:
    """In order. If one store is the other's past, only what was touched since is read; else both, once."""
    touched = after.changes_since(before.revision) or before.changes_since(after.revision)
    if touched is not None:
        return (each for each in sorted(touched.subjects) if _rows(before, each) != _rows(after, each))
    found = (_differing(before, after, query.format(1)) for query in (_FACTS, _OBJECTIONS))
    return (subject for subject, _ in groupby(heapq.merge(*found)))


def _rows(store: Store, subject: Subject) -> list[Any]:
    connection = store.connection()
    return [connection.execute(query.format(_ONE), subject).fetchall() for query in (_FACTS, _OBJECTIONS)]


def _differing(before: Store, after: Store, query: str) -> Iterator[Subject]:
    both = heapq.merge(*(_by_subject(store.connection().execute(query)) for store in (before, after)))
    for subject, held in groupby(both, itemgetter(0)):
        first, *second = held
        if second != [first]:
            yield subject


def _by_subject(rows: Iterable[Any]) -> Iterator[tuple[Subject, list[Any]]]:
    return ((subject, list(group)) for subject, group in groupby(rows, itemgetter(0, 1)))
