"""How much each crowd worker counts, by their agreement with others who described the same actions.

A worker's tally is a sum over actions, in whole numbers. So a change adds what it brings and takes out
what it removes, and the weights are exactly those of a fresh start.
"""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from zlib import crc32

from ..core.vocabulary import CHANGED
from .changes import Subject

MIN_ANSWERS = 5
"""A worker who shares fewer actions with others counts fully."""
AT_RANDOM, IN_GOOD_FAITH = 0.55, 0.8
"""A worker's agreement over that of their peers, at which the weight is least and at which it is full."""
PASTED = 0.8
"""One answer given this often, where most others say otherwise, says nothing of the action."""
LEAST_WEIGHT = 0.05

WEIGHT_IN_SQL = "coalesce((SELECT value FROM metadata WHERE key = 'weight of ' || contributor), 1)"
"""The weight of a claim's contributor."""

_STEPS = 4
"""Weights are rounded, so that a small load seldom changes one and reopens all of that worker's actions."""
_UNIT = 1000
_TALLY, _WEIGHT = "tally of ", "weight of "
_KEYS = "key >= ?1 AND key < ?1 || '~'"
_ANSWERS = """SELECT noun, contributor,
    iif(relation = 'causes' AND stance = 'asserts', '', stance || relation) || role || attribute, value
    FROM active_claims WHERE verb = ? AND noun IN (SELECT value FROM json_each(?)) AND survey ORDER BY noun"""

Tallies = Mapping[str, Counter[str]]
"""For each worker: `answers`, `agreement`, that of their `peers`, and how often they gave each answer."""
_State = tuple[str, str]
"""A topic and its value. The topic of an untyped answer is empty."""


def tallies_of(connection: sqlite3.Connection, actions: Iterable[Subject]) -> Tallies:
    """What these actions' claims add to each named worker's tally."""
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for verb, group in groupby(sorted({action for action in actions if action[0]}), itemgetter(0)):
        rows = connection.execute(_ANSWERS, (verb, json.dumps([noun for _, noun in group])))
        for _, claims in groupby(rows, itemgetter(0)):
            answers: defaultdict[str, set[_State]] = defaultdict(set)
            for _, worker, topic, value in claims:
                answers[worker].add((topic, value))
            if len(answers) > 1:
                _count(answers, tallies)
    return tallies


def weights(connection: sqlite3.Connection) -> dict[str, float]:
    """Of the workers who count for less than one."""
    rows = connection.execute(f"SELECT key, value FROM metadata WHERE {_KEYS}", (_WEIGHT,))
    return {key.removeprefix(_WEIGHT): float(value) for key, value in rows}


def reweigh(connection: sqlite3.Connection, before: Tallies, after: Tallies) -> set[Subject]:
    """Record the change in some actions' tallies. Returns the actions of those whose weight it changes."""
    earlier, reweighed = weights(connection), []
    for worker in before.keys() | after.keys():
        lost, gained = before.get(worker, Counter()), after.get(worker, Counter())
        if lost == gained:
            continue
        row = connection.execute("SELECT value FROM metadata WHERE key = ?", (_TALLY + worker,)).fetchone()
        tally = Counter(json.loads(row[0]) if row else {})
        tally.subtract(lost)
        tally += gained
        _put(connection, _TALLY + worker, json.dumps(tally, sort_keys=True) if tally else None)
        if (weight := _weight(tally)) != earlier.get(worker, 1):
            _put(connection, _WEIGHT + worker, str(weight) if weight < 1 else None)
            reweighed.append(worker)
    query = "SELECT verb, noun FROM claims WHERE survey AND contributor IN (SELECT value FROM json_each(?))"
    return set(connection.execute(query, (json.dumps(reweighed),))) if reweighed else set()


def clear(connection: sqlite3.Connection) -> None:
    connection.executemany(f"DELETE FROM metadata WHERE {_KEYS}", zip((_TALLY, _WEIGHT)))


def _count(answers: Mapping[str, set[_State]], tallies: Tallies) -> None:
    """An answer's agreement is the share of the others who say the same, averaged over its states."""
    givers: defaultdict[frozenset[_State], list[str]] = defaultdict(list)
    for worker, states in answers.items():
        givers[frozenset(states)].append(worker)
    saying: defaultdict[_State, int] = defaultdict(int)
    for answer, workers in givers.items():
        for state in answer.union([(topic, "any") for topic, _ in answer]):
            saying[state] += len(workers)
    others = len(answers) - 1
    agreement = {
        answer: _UNIT * sum([_support(state, saying) for state in answer]) // (others * len(answer))
        for answer in givers
    }
    total = sum([agreement[answer] * len(workers) for answer, workers in givers.items()])
    for answer, workers in givers.items():
        own, name = agreement[answer], _short_name(answer)
        for worker in workers:
            if worker and not worker.startswith("anonymous-"):  # a row with no worker is a voter of its own
                tally = tallies[worker]
                tally["answers"] += 1
                tally["agreement"] += own
                tally["peers"] += (total - own) // others
                tally[name] += 1


@lru_cache(1 << 12)
def _short_name(answer: frozenset[_State]) -> str:
    """One of a few hundred, so that a tally stays small. It need only show whether one answer prevails."""
    return f"#{crc32(repr(sorted(answer)).encode()) % 256:x}"


def _support(state: _State, saying: Mapping[_State, int]) -> int:
    """How many others say so. A ticked "pieces" agrees with "in two pieces", and the reverse."""
    topic, value = state
    if not topic:
        return 0
    on_topic = saying[topic, "any"]
    return (
        on_topic if value == CHANGED else min(saying[state] + saying.get((topic, CHANGED), 0), on_topic)
    ) - 1


def _weight(tally: Counter[str]) -> float:
    answers, agreement = tally["answers"], tally["agreement"]
    if answers < MIN_ANSWERS:
        return 1.0
    commonest = max(count for key, count in tally.items() if key.startswith("#"))
    if commonest >= max(PASTED * answers, MIN_ANSWERS) and 2 * agreement < _UNIT * answers:
        return LEAST_WEIGHT
    ratio = (agreement + _UNIT) / (tally["peers"] + _UNIT)  # as if one more answer had agreed fully
    weight = round(_STEPS * (ratio - AT_RANDOM) / (IN_GOOD_FAITH - AT_RANDOM)) / _STEPS
    return min(max(weight, LEAST_WEIGHT), 1.0)


def _put(connection: sqlite3.Connection, key: str, value: str | None) -> None:
    if value is None:
        connection.execute("DELETE FROM metadata WHERE key = ?", (key,))
    else:
        connection.execute("REPLACE INTO metadata VALUES (?, ?)", (key, value))
