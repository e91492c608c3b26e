"""The store's verbs and nouns with their text vectors and typed effects, as views that follow its changes."""

import zlib
from abc import abstractmethod
from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np

from ....language.encoder import Vectors
from ...changes import Subject
from ...knowledge import Knowledge
from ..encoding.model import model_of
from ..indexes.segments import Arrays, Table
from .causality import Causality

_LAYOUT = 1


class Words(Table):
    """`words` in alphabetical order, with a row of `texts` for each."""

    condition: str
    """On a fact, for its word to count."""
    column: str

    def __init__(self, kb: Knowledge) -> None:
        self._model, self._causality = kb.derived(model_of), kb.derived(Causality)
        super().__init__(kb, zlib.crc32(self._model.encoder.identity.encode(), _LAYOUT))

    @abstractmethod
    def states(self, rows: np.ndarray) -> Vectors:
        """The causality or affordance vectors of some words."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    def opened(self) -> None:
        self.words, self._arrays = self.merged(self.segments, ([], {}))
        self.texts: Vectors = (self._arrays or self.computed([]))["texts"]

    def keys(self, among: Collection[str] | None) -> list[str]:
        execute, facts = self.kb.store.connection().execute, f"FROM facts WHERE ({self.condition})"
        if among is None:
            return [word for (word,) in execute(f"SELECT DISTINCT {self.column} {facts}") if word]
        query = f"SELECT 1 {facts} AND {self.column} = ? LIMIT 1"
        return [word for word in among if word and execute(query, (word,)).fetchone()]

    def touched(self, subjects: Collection[Subject], earlier_notes: Mapping[str, str]) -> set[str]:
        return {verb if self.column == "verb" else noun for verb, noun in subjects}


class Verbs(Words):
    """Only those whose effects are typed, or that are known to have none."""

    name, column = "verbs", "verb"
    condition = "relation = 'no_effect' OR relation = 'causes' AND attribute != ''"

    def computed(self, keys: list[str]) -> Arrays:
        return {"texts": self._model.verbs(keys), "states": np.array(list(map(self._causality.verb, keys)))}

    def states(self, rows: np.ndarray) -> Vectors:
        return self._arrays["states"][rows]


class Nouns(Words):
    name, column = "nouns", "noun"
    condition = "relation != 'has_feature'"

    def computed(self, keys: list[str]) -> Arrays:
        own = list(map(self._causality.own_affordance, keys))
        states, counts = np.array([mean for mean, _ in own]), np.array([count for _, count in own])
        return {"texts": self._model.nouns(keys), "states": states, "counts": counts}

    def states(self, rows: np.ndarray) -> Vectors:
        """With those of their kinds, which a change to any other noun may alter, so they are not stored."""
        vectors, known = self._inherited
        for row in rows[~known[rows]].tolist():
            vectors[row] = self.affordance(self.words[row])
            known[row] = True
        return vectors[rows]

    def affordance(self, noun: str) -> Vectors:
        return self._causality.noun(noun, self._own)

    @cached_property
    def _inherited(self) -> tuple[Vectors, np.ndarray]:
        return np.zeros(self._arrays["states"].shape, np.float32), np.zeros(len(self.words), bool)

    def _own(self, noun: str) -> tuple[Vectors, int]:
        if (row := self.rows.get(noun)) is None:
            return self._causality.zero, 0
        return self._arrays["states"][row], self._arrays["counts"][row]
