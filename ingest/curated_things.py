"""A store's things as its user and the starter describe them, whatever data sets it also holds."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from ..core.records import Fact
from ..kb.aggregation import LIKELY, Evidence, aggregate
from ..kb.lexicon import Lexicon
from ..kb.rows import claim_from
from ..kb.schema import CLAIM_COLUMNS

OF_THINGS = "verb = '' AND relation != 'has_feature'"
FROM_DATA_SET = "source IN (SELECT name FROM loads WHERE origin = 'public')"


class CuratedThings(Lexicon):
    """What a load is checked against, so that it gives the same claims whatever was loaded before."""

    def __init__(self, connection: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connection)
        public = "load IN (SELECT name FROM loads WHERE origin = 'public')"
        rows = self._fetch(f"SELECT noun FROM claims WHERE {public} AND +{OF_THINGS} AND {FROM_DATA_SET}")
        self._mixed = {noun for (noun,) in rows}
        self._curated_facts = lru_cache(1 << 16)(self._weigh_again)

    def is_thing(self, lemma: str) -> bool:
        if lemma in self._mixed:
            return bool(self._curated_facts(lemma))
        return super().is_thing(lemma)

    def facts_about(self, noun: str) -> list[Fact]:
        if noun in self._mixed:
            return self._curated_facts(noun)
        return super().facts_about(noun) if self._may_hold(noun) else []

    def links(self, relation: str) -> list[Any]:
        """Every noun and value with this relation."""
        query = (
            f"SELECT noun, value FROM active_claims WHERE verb = '' AND relation = ? AND NOT {FROM_DATA_SET}"
        )
        return self._fetch(query, relation)

    def _about(self, noun: str, relation: str) -> Sequence[tuple[str, str]]:
        if noun not in self._mixed:
            return super()._about(noun, relation)
        facts = sorted(self._curated_facts(noun), key=lambda fact: (-fact.probability, fact.value))
        return [(f.attribute, f.value) for f in facts if f.relation == relation and f.probability >= LIKELY]

    def _weigh_again(self, noun: str) -> list[Fact]:
        query = f"SELECT id, {CLAIM_COLUMNS} FROM active_claims WHERE {OF_THINGS} AND noun = ?"
        rows = self._fetch(f"{query} AND NOT {FROM_DATA_SET}", noun)
        return list(aggregate("", noun, [Evidence(row[0], claim_from(row[1:]), True) for row in rows]))
