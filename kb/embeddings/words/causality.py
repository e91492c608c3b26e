"""Gao's causality and affordance vectors, and the divergence between them (3.1.3 and 3.1.4)."""

from collections import Counter, defaultdict
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ....core.errors import InputError
from ....language.encoder import Vectors
from ....language.inflection import noun_lemma, verb_lemma
from ...effects import action_facts
from ..encoding.state_axes import axes_of

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

_MAX_COMPARED_OBJECTS = 500


class Causality:
    """Every verb's and noun's mean typed effects. Get the current one with `kb.derived(Causality)`."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        self.axes, self._lexicon = kb.derived(axes_of), kb.lexicon
        self.objects: defaultdict[str, list[str]] = defaultdict(list)
        """For each verb, the nouns and kinds that the store has effects for."""
        self._zero = np.zeros(len(self.axes.states), np.float32)
        self._verbs: dict[str, Vectors] = {}
        self._nouns: dict[str, Vectors] = {}
        self._counts: Counter[str] = Counter()
        for verb, facts in groupby(kb.store.facts(), attrgetter("verb")):
            vectors = {noun: self.axes.of_facts(own) for noun, own in groupby(facts, attrgetter("noun"))}
            general = vectors.pop("", self._zero)
            vectors = {noun: vector for noun, vector in vectors.items() if vector.any()}
            # A verb's general sense stands for most of its uses, so it weighs as much as all the others.
            parts = [general] if general.any() else []
            parts += [np.mean(list(vectors.values()), 0)] if vectors else []
            if parts:
                self._verbs[verb], self.objects[verb] = np.mean(parts, 0), list(vectors)
            for noun, vector in vectors.items():
                self._nouns[noun] = self._nouns.get(noun, 0) + vector
                self._counts[noun] += 1

    def verb(self, verb: str) -> Vectors:
        return self._verbs.get(verb, self._zero)

    def noun(self, noun: str) -> Vectors:
        """Over the actions on the noun and, halved at each step, those on its kinds."""
        kinds = [kind for kind in self._lexicon.kinds(noun) if kind in self._nouns]
        means = [self._nouns[kind] / self._counts[kind] for kind in kinds]
        weights = [0.5**step * self._counts[kind] ** 0.5 for step, kind in enumerate(kinds)]
        return np.average(means, 0, weights).astype(np.float32) if kinds else self._zero


def causality_vector(kb: "KnowledgeBase", verb: str) -> dict[str, float]:
    """How likely the verb is to cause each state ("pieces many"), over its objects. Empty if unknown."""
    table = kb.derived(Causality)
    return _named(table, table.verb(known_verb(kb, verb) or ""))


def affordance_vector(kb: "KnowledgeBase", noun: str) -> dict[str, float]:
    """How likely an action on the noun is to leave it in each state. Empty if unknown."""
    table = kb.derived(Causality)
    return _named(table, table.noun(known_noun(kb, noun) or ""))


def js_divergence(first: ArrayLike, second: ArrayLike) -> float:
    """Jensen-Shannon divergence in bits (equation 3.1), from 0 to 1. Each side is scaled to sum to one."""
    return float(_divergences(np.asarray(first, float), np.asarray(second, float)))


def verb_divergence(kb: "KnowledgeBase", first: str, second: str) -> float:
    """The divergence of two verbs' effects, or one minus their similarity: 0 for the same effects."""
    return js_divergence(*(kb.derived(Causality).verb(_typed_verb(kb, verb)) for verb in (first, second)))


def variability(kb: "KnowledgeBase", verb: str, nouns: list[str] | None = None) -> float:
    """How much a verb's effects depend on its object: their mean divergence over pairs (equation 3.2).

    The objects are `nouns`, or else those that the store has for the verb.
    """
    table, lemma = kb.derived(Causality), _typed_verb(kb, verb)
    general = [""] * (kb.lexicon.sense(lemma, "") is not None)
    objects = [known_noun(kb, noun) or noun for noun in nouns] if nouns else general + table.objects[lemma]
    found = (
        table.axes.of_facts(action_facts(kb, lemma, noun).facts) for noun in objects[:_MAX_COMPARED_OBJECTS]
    )
    vectors = np.array([vector for vector in found if vector.any()], float)
    pairs = [_divergences(vector, vectors[:at]) for at, vector in enumerate(vectors) if at]
    return float(np.concatenate(pairs).mean()) if pairs else 0.0


def known_verb(kb: "KnowledgeBase", words: str) -> str | None:
    """The store's lemma for a form such as "Turned on"."""
    first, *rest = words.lower().replace("_", " ").split() or [""]
    stem = verb_lemma(first, lambda stem: kb.lexicon.is_verb(" ".join([stem, *rest])))
    return stem and " ".join([stem, *rest])


def known_noun(kb: "KnowledgeBase", words: str) -> str | None:
    return noun_lemma(" ".join(words.lower().replace("_", " ").split()), kb.lexicon.is_noun)


def _typed_verb(kb: "KnowledgeBase", verb: str) -> str:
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
