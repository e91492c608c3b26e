"""The results that the store's actions can have on its things, for when the user names no action."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...kb.knowledge import Knowledge
from ...language.encoder import Vectors
from .appearances import Result, results, wide_kind
from .caption_vectors import blended, digest, group_vectors, shipped
from .captions import noun_captions, result_blend
from .model import DEFAULT_MODEL, SCALE, ImageTextModel
from .phrases import Look, look_of

PROPOSED = 10
MAX_NEW_NOUNS = 200
"""Of those that are not the starter's, since each must be encoded."""

_NOUN_WEIGHT = 0.5
"""Of a noun's logit, against its result's."""
_SEARCH_COST = 0.8
"""In logits. Among so many results, some fit any photo by chance."""


class Outcome(NamedTuple):
    """A result on things of one wide kind."""

    result: Result
    kind: str
    look: Look
    nouns: list[str]


class Proposal(NamedTuple):
    action: str
    look: Look
    offset: float = 0.0
    """Added to its logit, for how well its noun fits the photo."""


class CandidateActions:
    def __init__(self, kb: Knowledge) -> None:
        self._kb = kb
        self.vectors = cache(self._vectors)
        self._noun_vectors = cache(
            lambda model: group_vectors(kb, model, list(map(noun_captions, self._nouns)))
        )

    @cached_property
    def outcomes(self) -> list[Outcome]:
        kb, found = self._kb, []
        members: dict[str, list[tuple[str, str]]] = {}
        for noun in self._nouns:
            for kind in kb.lexicon.kinds(noun):
                members.setdefault(kind, []).append((wide_kind(kb, noun), noun))
        for result in filter(lambda result: kb.lexicon.is_verb(result.verb), kb.derived(results)):
            by_kind: dict[str, list[str]] = {}
            for kind, noun in (each for of in result.of for each in members.get(of, ())):
                if result.suits(kind):
                    by_kind.setdefault(kind, []).append(noun)
            for kind, nouns in by_kind.items():
                look = replace(look_of(kb, f"{result.verb} {nouns[0]}"), thing="", said=())
                found.append(Outcome(result, kind, look, nouns))
        return found

    def proposals(self, model: ImageTextModel, photo: Vectors) -> list[Proposal]:
        """The best-fitting results, each on its best thing; then what sources say of the very best thing."""
        if not self.outcomes:
            return []
        fits = (_NOUN_WEIGHT * SCALE * self._noun_vectors(model) @ photo).tolist()
        fit = dict(zip(self._nouns, fits, strict=True))
        nouns = [max(outcome.nouns, key=fit.__getitem__) for outcome in self.outcomes]
        order = np.argsort(-(SCALE * self.vectors(model) @ photo + [fit[noun] for noun in nouns]))
        best, found = nouns[order[0]], dict[str, Proposal]()
        for at in order:
            verb, noun = self.outcomes[at].result.verb, nouns[at]
            look = replace(self.outcomes[at].look, noun=noun)
            found.setdefault(verb, Proposal(f"{verb} {noun}", look, fit[noun] - fit[best] - _SEARCH_COST))
        stated = {verb: f"{verb} {best}" for verb in self._stated_verbs(best)}
        kept = [each for verb, each in islice(found.items(), PROPOSED) if verb not in stated]
        return kept + [Proposal(action, look_of(self._kb, action)) for action in stated.values()]

    def every_noun(self) -> Iterator[str]:
        """That can show some result: the starter's first, then those of which the store says most."""
        query = """SELECT noun FROM facts WHERE verb = '' AND relation != 'has_feature'
            GROUP BY noun HAVING max(relation = 'is_a') ORDER BY count(*) DESC, noun"""
        unsaid = self._kb.lexicon.words("noun", "class", "technical kind")
        known = [noun for (noun,) in self._kb.store.connection().execute(query) if noun not in unsaid]
        kinds = {kind for result in self._kb.derived(results) for kind in result.of}
        return (
            noun for noun in sorted(known, key=_is_new) if kinds.intersection(self._kb.lexicon.kinds(noun))
        )

    @cached_property
    def _nouns(self) -> list[str]:
        nouns, new = [], 0
        for noun in self.every_noun():
            if (new := new + _is_new(noun)) > MAX_NEW_NOUNS:
                break
            nouns.append(noun)
        return sorted(nouns)

    def _vectors(self, model: ImageTextModel) -> Vectors:
        return blended(
            self._kb, model, [result_blend(self._kb, each.look, each.kind) for each in self.outcomes]
        )

    def _stated_verbs(self, noun: str) -> list[str]:
        query = """SELECT verb FROM facts WHERE noun = ? AND verb != '' AND stated AND NOT general
            GROUP BY verb ORDER BY sum(support) DESC, verb LIMIT ?"""
        return [verb for (verb,) in self._kb.store.connection().execute(query, (noun, PROPOSED))]


def _is_new(noun: str) -> bool:
    known = shipped(DEFAULT_MODEL)
    return bool(known) and digest(noun_captions(noun)) not in known
