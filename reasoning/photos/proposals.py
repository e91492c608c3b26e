"""The results that the store's actions can have on its things, for when the user names no action."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from ...kb.embeddings.causes.feasibility import feasibility_costs
from ...kb.knowledge import Knowledge
from ...kb.starter_files import STARTER
from ...language.encoder import Vectors
from .appearances import Result, results, wide_kind
from .caption_vectors import blended, digest, group_vectors, shipped
from .captions import elsewhere_captions, noun_captions, result_blend
from .model import DEFAULT_MODEL, SCALE, ImageTextModel
from .phrases import Look, look_of

PROPOSED = 10
MAX_STARTER_NOUNS = 1500
"""Those with a shipped vector. The starter's others are mostly rare, and a photo seldom tells them apart."""
MAX_NEW_NOUNS, MAX_NEW_RESULTS = 200, 20
"""Of those that are not the starter's, since each must be encoded."""

_NOUN_WEIGHT = 0.5
"""Of a noun's logit, against its result's."""
_SEARCH_COST = 0.8
"""In logits. Among so many results, some fit any photo by chance."""
_LEAST_FIT, _BEHIND = 0.095, 0.04
"""To name the object: the least cosine with the photo, and the most by which another subject may lead."""

_STARTER = f'"{STARTER.name}"'
_NOUNS = """SELECT noun, max(instr(sources, ?)) > 0 FROM facts
    WHERE verb = '' AND relation != 'has_feature'
    GROUP BY noun HAVING max(relation = 'is_a') ORDER BY count(*) DESC, noun"""
_OWN_SENSES = """SELECT verb, noun FROM facts WHERE general AND relation = 'causes' AND detail != ''
    AND NOT instr(sources, ?) GROUP BY verb, noun ORDER BY max(probability) DESC, verb, noun"""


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
    named: bool = True
    """False if no noun fits the photo, so that `action` is a verb alone."""


class CandidateActions:
    def __init__(self, kb: Knowledge) -> None:
        self._kb = kb
        self.vectors = cache(self._vectors)
        self._subject_vectors = cache(
            lambda model: group_vectors(kb, model, [*map(noun_captions, self.nouns), *elsewhere_captions()])
        )

    @cached_property
    def outcomes(self) -> list[Outcome]:
        kb, found = self._kb, []
        members: dict[str, list[tuple[str, str]]] = {}
        for noun in self.nouns:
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
        for result in self._own_results:
            if nouns := [noun for noun in self.nouns if _may_show(kb, noun, [result])]:
                look = replace(look_of(kb, f"{result.verb} {nouns[0]}"), thing="", said=())
                found.append(Outcome(result, wide_kind(kb, result.of[0]) if result.of else "", look, nouns))
        return found

    def proposals(self, model: ImageTextModel, photo: Vectors) -> list[Proposal]:
        """The best-fitting results, each on its best thing; then what sources say of the very best thing."""
        if not self.outcomes:
            return []
        cosines = self._subject_vectors(model) @ photo
        fit = dict(zip(self.nouns, (_NOUN_WEIGHT * SCALE * cosines).tolist(), strict=False))
        feasible = [(at, noun) for at, each in enumerate(self.outcomes) if (noun := self._object(each, fit))]
        shown = (SCALE * self.vectors(model) @ photo).tolist()
        feasible.sort(key=lambda each: -shown[each[0]] - fit[each[1]])
        if not feasible:
            return []
        best, found = feasible[0][1], dict[str, Proposal]()
        named = bool(cosines[self.nouns.index(best)] >= max(_LEAST_FIT, cosines.max() - _BEHIND))
        for at, noun in feasible:
            verb, look = self.outcomes[at].result.verb, replace(self.outcomes[at].look, noun=noun)
            action, offset = f"{verb} {noun}" if named else verb, fit[noun] - fit[best] - _SEARCH_COST
            found.setdefault(verb, Proposal(action, look, offset, named))
        stated = {verb: f"{verb} {best}" for verb in self._stated_verbs(best) if named}
        kept = [each for verb, each in islice(found.items(), PROPOSED) if verb not in stated]
        return kept + [Proposal(action, look_of(self._kb, action)) for action in stated.values()]

    @cached_property
    def nouns(self) -> list[str]:
        """That can show some result, up to the limits; first those of which the store says most."""
        kb = self._kb
        unsaid = kb.lexicon.words("noun", "class", "technical kind")
        rows = kb.store.connection().execute(_NOUNS, (_STARTER,)).fetchall()
        known = [*kb.derived(results), *self._own_results]

        def first(count: int, nouns: Iterator[str]) -> Iterator[str]:
            return islice(
                (noun for noun in nouns if noun not in unsaid and _may_show(kb, noun, known)), count
            )

        starter = first(MAX_STARTER_NOUNS, (noun for noun, _ in rows if not _is_new(noun)))
        own = first(MAX_NEW_NOUNS, (noun for noun, of_starter in rows if not of_starter and _is_new(noun)))
        return sorted([*starter, *own])

    @cached_property
    def _own_results(self) -> list[Result]:
        """Users' senses that say in words what they leave ("in thin slices"), but have no `results` entry."""
        described = {result.verb for result in self._kb.derived(results)}
        senses = self._kb.store.connection().execute(_OWN_SENSES, (_STARTER,)).fetchall()
        own = (
            Result(v, (kind,) if kind else (), [], [], [], None) for v, kind in senses if v not in described
        )
        return list(islice(own, MAX_NEW_RESULTS))

    def _object(self, outcome: Outcome, fit: dict[str, float]) -> str:
        """The best-fitting of its nouns that the action can be done to."""
        cost, nouns = self._kb.derived(feasibility_costs), sorted(outcome.nouns, key=fit.__getitem__)
        return next((noun for noun in reversed(nouns) if not cost(outcome.result.verb, noun)), "")

    def _vectors(self, model: ImageTextModel) -> Vectors:
        return blended(
            self._kb, model, [result_blend(self._kb, each.look, each.kind) for each in self.outcomes]
        )

    def _stated_verbs(self, noun: str) -> list[str]:
        query = """SELECT verb FROM facts WHERE noun = ? AND verb != '' AND stated AND NOT general
            GROUP BY verb ORDER BY sum(support) DESC, verb LIMIT ?"""
        return [verb for (verb,) in self._kb.store.connection().execute(query, (noun, PROPOSED))]


def _may_show(kb: Knowledge, noun: str, known: list[Result]) -> bool:
    kinds = set(kb.lexicon.kinds(noun))
    return any(not result.of or not kinds.isdisjoint(result.of) for result in known)


def _is_new(noun: str) -> bool:
    known = shipped(DEFAULT_MODEL)
    return bool(known) and digest(noun_captions(noun)) not in known
