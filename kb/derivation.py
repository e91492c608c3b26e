"""Keeps the facts in step with the claims."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from ..core.records import Fact
from .aggregation import Evidence, aggregate
from .lexicon import Lexicon, nearest_sense
from .rows import claim_from, fact_row
from .schema import CLAIM_COLUMNS

_INSERT = f"INSERT INTO facts VALUES ({', '.join('?' * len(Fact._fields))})"
_CLAIMS = f"SELECT id, {CLAIM_COLUMNS} FROM active_claims WHERE verb = ?"
_TAXONOMY = "SELECT noun, value, probability FROM facts WHERE verb = '' AND relation IN ('is_a', 'same_as')"


def derive(connection: sqlite3.Connection, verbs: set[str]) -> None:
    """Rebuild the facts of `verbs`, inside the caller's transaction. The empty verb stands for objects."""
    lexicon = Lexicon(lambda: connection)
    if "" in verbs:
        taxonomy = connection.execute(_TAXONOMY).fetchall()
        _replace(connection, "", lexicon)
        if taxonomy != connection.execute(_TAXONOMY).fetchall():  # any pair may now have another sense
            verbs = verbs | {verb for (verb,) in connection.execute("SELECT DISTINCT verb FROM claims")}
    for verb in sorted(verbs - {""}):
        _replace(connection, verb, lexicon)


def _replace(connection: sqlite3.Connection, verb: str, lexicon: Lexicon) -> None:
    connection.execute("DELETE FROM facts WHERE verb = ?", (verb,))
    connection.executemany(_INSERT, map(fact_row, _facts(connection, verb, lexicon)))


def _facts(connection: sqlite3.Connection, verb: str, lexicon: Lexicon) -> Iterator[Fact]:
    senses: defaultdict[str, list[Evidence]] = defaultdict(list)
    if verb:
        for item in _evidence(connection.execute(f"{_CLAIMS} AND general", (verb,)), own=False):
            senses[item.claim.noun].append(item)
    rows = connection.execute(f"{_CLAIMS} ORDER BY noun", (verb,))
    for noun, group in groupby(_evidence(rows, own=True), key=lambda item: item.claim.noun):
        evidence = list(group)
        kind = nearest_sense(lexicon.kinds(noun), senses) if senses else None
        if kind is not None and kind != noun:
            evidence += [item for item in senses[kind] if item.claim.relation in ("causes", "requires")]
        # A dump loaded back into its own store repeats claims word for word.
        yield from aggregate(verb, noun, list({item.claim: item for item in evidence}.values()))


def _evidence(rows: Iterable[tuple], own: bool) -> Iterator[Evidence]:
    return (Evidence(row[0], claim_from(row[1:]), own) for row in rows)
