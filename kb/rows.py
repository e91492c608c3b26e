"""Records to and from SQLite rows."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..core.records import Claim, Fact


def claim_from(row: Sequence[Any]) -> Claim:
    full, hard, general, stance, confidence, survey = row[9:15]
    return Claim._make(
        (*row[:9], bool(full), bool(hard), bool(general), stance, confidence, bool(survey), *row[15:])
    )


def fact_from(row: Sequence[Any]) -> Fact:
    probability, text, sources, licenses, support, against, voters, evidence = row[13:]
    return Fact._make(
        (
            *row[:9],
            *map(bool, row[9:13]),
            *(probability, text, _names(sources), _names(licenses), support, against, voters),
            tuple(map(int, evidence.split())),
        )
    )


def fact_row(fact: Fact) -> tuple[Any, ...]:
    full, hard, general, stated, probability, text, sources, licenses, support, against, voters, ids = fact[
        9:
    ]
    evidence = str(ids[0]) if len(ids) == 1 else " ".join(map(str, ids))
    return fact[:9] + (  # noqa: RUF005 - this runs for every fact, and sqlite3 binds a bool three times slower
        *(+full, +hard, +general, +stated, probability, text),
        *(_listed(sources), _listed(licenses), support, against, voters, evidence),
    )


@lru_cache(1024)
def _names(listed: str) -> tuple[str, ...]:
    return tuple(json.loads(listed))


@lru_cache(1024)
def _listed(names: tuple[str, ...]) -> str:
    return json.dumps(names)
