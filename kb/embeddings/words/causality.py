"""Gao's causality and affordance vectors, and the divergence between them (3.1.3 and 3.1.4)."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ....core.errors import InputError
from ....language.encoder import Vectors
from ....language.lexicon.inflection import noun_lemma, verb_lemma
from ...action_facts import action_facts
from ...knowledge import Knowledge
from ..encoding.state_axes import WEIGHT_IN_SQL, axes_of

_MAX_COMPARED_OBJECTS = 500
_KIND_DECAY = 0.5
"""The weight of each wider kind's affordances, against those of the kind before."""
_EFFECTS = """SELECT {other}, attribute, value, max({weight}) AS weight FROM facts
    WHERE {own} = ? AND verb != '' AND relation = 'causes' AND attribute != '' AND noun {sense} ''
    GROUP BY 1, 2, 3"""
_SUMS = """WITH effects AS MATERIALIZED ({effects}) SELECT attribute, value, total(weight),
    (SELECT count(DISTINCT {other}) FROM effects) FROM effects GROUP BY 1, 2"""

Mean = tuple[Vectors, int]
"""Typed effects, and the number of actions that they are the mean of."""


class Causality:
    """Verbs' and nouns' mean typed effects. Get the current one with `kb.derived(Causality)`."""

    def __init__(self, kb: Knowledge) -> None:
        self.axes, self._lexicon, self._store = kb.derived(axes_of), kb.lexicon, kb.store
        self.zero = np.zeros(len(self.axes.states), np.float32)
        self._mean = lru_cache(1 << 14)(self._read_mean)

    def verb(self, verb: str) -> Vectors:
        """Its general sense stands for most of its uses, so it weighs as much as all the others."""
        means = self._mean("verb", verb, "="), self._mean("verb", verb, "!=")
        parts = [mean for mean, count in means if count]
        return sum(parts, self.zero) / np.float32(max(len(parts), 1))

    def noun(self, noun: str, own: Callable[[str], Mean] | None = None) -> Vectors:
        """Over the actions on the noun and, halved at each step, those on its kinds."""
        means = [each for each in map(own or self.own_affordance, self._lexicon.kinds(noun)) if each[1]]
        weights = np.array(
            [_KIND_DECAY**step * count**0.5 for step, (_, count) in enumerate(means)], np.float32
        )
        return weights @ np.array([mean for mean, _ in means]) / weights.sum() if means else self.zero

    def own_affordance(self, noun: str) -> Mean:
        return self._mean("noun", noun, "!=")

    def objects(self, verb: str) -> list[str]:
        """The nouns and kinds that the store has the verb's typed effects for."""
        query = _EFFECTS.format(own="verb", other="noun", weight=1, sense="!=")
        return list(dict.fromkeys(noun for noun, *_ in self._store.connection().execute(query, (verb,))))

    def _read_mean(self, column: str, word: str, sense: str) -> Mean:
        other = "noun" if column == "verb" else "verb"
        effects = _EFFECTS.format(own=column, other=other, weight=WEIGHT_IN_SQL, sense=sense)
        rows = (
            self._store.connection().execute(_SUMS.format(effects=effects, other=other), (word,)).fetchall()
        )
        mean = self.axes.of_effects(
            ("patient", name, value, total / count) for name, value, total, count in rows
        )
        return mean, rows[0][-1] if rows else 0


def causality_vector(kb: Knowledge, verb: str) -> dict[str, float]:
    """How likely the verb is to cause each state ("pieces many"), over its objects. Empty if unknown."""
    table = kb.derived(Causality)
    return _named(table, table.verb(known_verb(kb, verb) or ""))


def affordance_vector(kb: Knowledge, noun: str) -> dict[str, float]:
    """How likely an action on the noun is to leave it in each state. Empty if unknown."""
    table = kb.derived(Causality)
    return _named(table, table.noun(known_noun(kb, noun) or ""))


def js_divergence(first: ArrayLike, second: ArrayLike) -> float:
    """Jensen-Shannon divergence in bits (equation 3.1), from 0 to 1. Each side is scaled to sum to one."""
    return float(_divergences(np.asarray(first, float), np.asarray(second, float)))


def verb_divergence(kb: Knowledge, first: str, second: str) -> float:
    """The divergence of two verbs' effects, or one minus their similarity: 0 for the same effects."""
    return js_divergence(*(kb.derived(Causality).verb(_typed_verb(kb, verb)) for verb in (first, second)))


def variability(kb: Knowledge, verb: str, nouns: list[str] | None = None) -> float:
    """How much a verb's effects depend on its object: their mean divergence over pairs (equation 3.2).

    The objects are `nouns`, or else those that the store has for the verb.
    """
    table, lemma = kb.derived(Causality), _typed_verb(kb, verb)
    general = [""] * (kb.lexicon.sense(lemma, "") is not None)
    objects = [known_noun(kb, noun) or noun for noun in nouns] if nouns else general + table.objects(lemma)
    found = (
        table.axes.of_facts(action_facts(kb, lemma, noun).facts) for noun in objects[:_MAX_COMPARED_OBJECTS]
    )
    vectors = np.array([vector for vector in found if vector.any()], float)
    pairs = [_divergences(vector, vectors[:at]) for at, vector in enumerate(vectors) if at]
    return float(np.concatenate(pairs).mean()) if pairs else 0.0


def known_verb(kb: Knowledge, words: str) -> str | None:
    """The store's lemma for a form such as "Turned on"."""
    first, *rest = words.lower().replace("_", " ").split() or [""]
    stem = verb_lemma(first, lambda stem: kb.lexicon.is_verb(" ".join([stem, *rest])))
    return stem and " ".join([stem, *rest])


def known_noun(kb: Knowledge, words: str) -> str | None:
    return noun_lemma(" ".join(words.lower().replace("_", " ").split()), kb.lexicon.is_noun)


def _typed_verb(kb: Knowledge, verb: str) -> str:
    lemma = known_verb(kb, verb) or ""
    if not kb.derived(Causality).verb(lemma).any():
        raise InputError(f"the store has no typed effects of '{verb}'")
    return lemma


def _divergences(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    if any((side < 0).any() or not side.sum(-1).all() for side in (first, second)):
        raise InputError("a distribution needs weights of 0 or more, and not all 0")
    first, second = (side / side.sum(-1, keepdims=True) for side in (first, second))
    return np.clip(_entropy((first + second) / 2) - (_entropy(first) + _entropy(second)) / 2, 0, 1)


def _entropy(shares: np.ndarray) -> np.ndarray:
    return -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(-1)


def _named(table: Causality, vector: Vectors) -> dict[str, float]:
    order = np.argsort(-vector, kind="stable")[: np.count_nonzero(vector)]
    return {" ".join(table.axes.states[at]): round(float(vector[at]), 4) for at in order}
