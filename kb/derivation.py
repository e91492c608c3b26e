"""Keeps the facts in step with the claims, at a cost that follows what changed."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, groupby
from operator import itemgetter

from ..core.records import INFERRED, Fact
from . import reliability
from .aggregation import Evidence, aggregate
from .changes import Subject
from .lexicon import Lexicon, nearest_sense
from .rows import claim_from, fact_row
from .schema import CLAIM_COLUMNS

VERSION = "3"
"""Raise it whenever the same claims would give other facts; every store then derives its facts again."""

Touched = tuple[str, str, bool]
"""The verb and noun of a claim that came or went, and whether the claim is part of a sense."""

_INSERT = f"INSERT INTO facts VALUES ({', '.join('?' * len(Fact._fields))})"
_CLAIMS = f"SELECT id, {CLAIM_COLUMNS} FROM active_claims WHERE verb = ?"
_AMONG = "noun IN (SELECT value FROM json_each(?))"
_TAXONOMY = "SELECT noun, value, probability FROM facts WHERE verb = '' AND relation IN ('is_a', 'same_as')"
_SELECTORS = """SELECT noun, attribute, value, probability FROM facts
    WHERE verb = '' AND noun = ? AND relation IN ('is_a', 'same_as', 'has_property')"""


def tallies(connection: sqlite3.Connection, touched: Iterable[Touched]) -> reliability.Tallies:
    """What `derive` needs to know of the claims from before their change."""
    return reliability.tallies_of(connection, ((verb, noun) for verb, noun, _ in touched))


def derive(
    connection: sqlite3.Connection, touched: Iterable[Touched], before: reliability.Tallies
) -> set[Subject]:
    """Rebuild, in the caller's transaction, the facts that may have changed. Returns their subjects."""
    touched = set(touched)
    objects = {noun for verb, noun, _ in touched if not verb}
    reclassified = _derive_objects(connection, objects)
    lexicon = Lexicon(lambda: connection)
    actions = {(verb, noun) for verb, noun, _ in touched if verb}
    senses = sorted((verb, noun) for verb, noun, general in touched if verb and general)
    for verb, group in groupby(senses, itemgetter(0)):
        kinds = {kind for _, kind in group}
        pairs = connection.execute("SELECT DISTINCT verb, noun FROM claims WHERE verb = ?", (verb,))
        actions.update(
            [p for p in pairs if p in actions or "" in kinds or not kinds.isdisjoint(lexicon.selectors(p[1]))]
        )
    if reclassified:  # such a noun may now have another sense of any verb
        pairs = connection.execute("SELECT DISTINCT verb, noun FROM claims WHERE verb > ''").fetchall()
        moved = _with_members(connection, reclassified, {noun for _, noun in pairs})
        actions.update(pair for pair in pairs if pair[1] in moved)
    actions |= reliability.reweigh(connection, before, tallies(connection, touched))
    weights = reliability.weights(connection)
    for verb, group in groupby(sorted(actions), itemgetter(0)):
        _replace(connection, verb, [noun for _, noun in group], lexicon, weights)
    return actions | {("", noun) for noun in objects}


def derive_all(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM facts")
    reliability.clear(connection)
    derive(connection, connection.execute("SELECT DISTINCT verb, noun, 0 FROM claims"), {})


def _derive_objects(connection: sqlite3.Connection, nouns: set[str]) -> set[str]:
    """Returns the nouns whose kinds or properties changed."""

    def taxonomy() -> set[tuple[str, str, str, float]]:
        return {row for noun in nouns for row in connection.execute(_SELECTORS, (noun,))}

    before = taxonomy()
    _replace(connection, "", sorted(nouns), Lexicon(lambda: connection), {})
    return {noun for noun, *_ in before ^ taxonomy()}


def _with_members(connection: sqlite3.Connection, kinds: set[str], nouns: set[str]) -> set[str]:
    """The kinds, and all that is listed under them or is a compound with one as its head."""
    members: defaultdict[str, set[str]] = defaultdict(set)
    for noun, kind, _ in connection.execute(_TAXONOMY):
        members[kind].add(noun)
    for noun in nouns.union(members, *members.values()):
        while head := noun.partition(" ")[2]:
            members[head].add(noun)
            noun = head
    found, frontier = set(), kinds
    while frontier:
        found |= frontier
        frontier = {member for kind in frontier for member in members[kind]} - found
    return found


def _replace(
    connection: sqlite3.Connection,
    verb: str,
    nouns: list[str],
    lexicon: Lexicon,
    weights: Mapping[str, float],
) -> None:
    senses: defaultdict[str, list[Evidence]] = defaultdict(list)
    if verb:
        for item in _evidence(connection.execute(f"{_CLAIMS} AND general = 1", (verb,)), False):
            senses[item.claim.noun].append(item)
    subjects = verb, json.dumps(nouns)
    connection.execute(f"DELETE FROM facts WHERE verb = ? AND {_AMONG}", subjects)
    rows = connection.execute(f"{_CLAIMS} AND {_AMONG} ORDER BY noun, id", subjects)
    facts = (
        aggregate(verb, noun, _with_sense(noun, _evidence(own, True), senses, lexicon), weights)
        for noun, own in groupby(rows, itemgetter(2))
    )
    connection.executemany(_INSERT, map(fact_row, chain.from_iterable(facts)))


def _with_sense(
    noun: str, evidence: list[Evidence], senses: Mapping[str, list[Evidence]], lexicon: Lexicon
) -> list[Evidence]:
    is_spoken_of = senses and any(item.claim.relation not in INFERRED for item in evidence)
    kind = nearest_sense(lexicon.selectors(noun), senses) if is_spoken_of else None
    if kind is not None and kind != noun:
        evidence += [item for item in senses[kind] if item.claim.relation in ("causes", "requires")]
    # A dump loaded back into its own store repeats claims word for word.
    return list({item.claim: item for item in evidence}.values())


def _evidence(rows: Iterable[tuple], own: bool) -> list[Evidence]:
    return [Evidence(row[0], claim_from(row[1:]), own) for row in rows]
