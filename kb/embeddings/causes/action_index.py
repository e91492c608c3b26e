"""All of the store's actions and their descriptions, indexed, as a view that follows the store's changes."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path

import numpy as np

from ....language.encoder import Vectors, unit
from ...changes import Subject
from ...knowledge import Knowledge
from ..encoding.model import model_of
from ..indexes.segments import Arrays, Rows, Segment, Table
from ..indexes.vector_index import GPU_MAX_COUNT, VectorIndex
from .borrowed_descriptions import Lenders
from .descriptions import described, stored_actions
from .keywords import WORD_COUNTS
from .profiles import Candidate, Profiles, gathered_profiles, profiles_of
from .scoring import DESCRIBED, OBJECT, WEIGHTS, WORDING, Query

_LAYOUT = 6
_EVERYDAY_REACH = 1.25
"""Common verbs are found from further away, or their many rare synonyms would fill every shortlist."""
_NEAREST_ACTIONS, _NEAREST_EFFECTS, _ACTIONS_OF_AN_EFFECT = 24, 12, 3
_SAMPLES = 2000
_SHARE_DECIMALS = 5
"""Shares that differ by less are tied, whichever batch of arithmetic gave them."""
_APART = "\0"
"""Between the verb and the noun of a key."""


class IndexedActions:
    """One segment's actions."""

    def __init__(self, segment: Segment) -> None:
        self.segment, self.profiles = segment, _profiles(segment.arrays)
        self.actions = VectorIndex.read(segment.file("actions.faiss"))
        self._effects = VectorIndex.read(segment.file("effects.faiss"))
        self._starts, self._causers, self._shares, self._general = (
            segment.arrays[name] for name in ("causer_starts", "causers", "causer_shares", "general")
        )

    def action(self, row: int) -> tuple[str, str, bool]:
        """Verb, noun, and whether it is a sense that holds for all kinds of the noun."""
        verb, _, noun = self.segment.key(row).partition(_APART)
        return verb, noun, bool(self._general[row])

    def nearest_effects(self, states: Vectors) -> tuple[Vectors, Rows]:
        def is_live(effects: Rows) -> np.ndarray:
            live = self.segment.live[self._causers[self._starts[effects]]]
            live[~live] = [any(self.causers(effect)) for effect in effects[~live]]
            return live

        return self._effects.search(states, _NEAREST_EFFECTS, is_live)

    def causers(self, effect: int) -> Iterator[tuple[float, int]]:
        """The share and row of each live action that has the effect, the most typical first."""
        places = range(self._starts[effect], self._starts[effect + 1])
        return ((self._shares[at], row) for at in places if self.segment.live[row := int(self._causers[at])])


class ActionIndex(Table):
    name = "vectors"

    def __init__(self, kb: Knowledge) -> None:
        self._everyday = {row.verb for row in kb.derived(described)}
        own_rows: defaultdict[str, str] = defaultdict(str)
        for row in kb.derived(described):
            if not row.lent:
                own_rows[row.verb] += repr(row)
        settled = _LAYOUT, kb.derived(model_of).version, WEIGHTS.tolist(), kb.derived(Lenders).version
        super().__init__(kb, zlib.crc32(repr(settled).encode() + WORD_COUNTS.read_bytes()), own_rows)

    def shortlists(self, queries: list[Query], size: int) -> Iterator[list[Rows]]:
        """For each query, each part's rows of the actions that are near it or that have an effect near it."""
        texts, states = np.array([q.text for q in queries]), np.array([q.state for q in queries])
        count = min(max(2 * size, _NEAREST_ACTIONS), GPU_MAX_COUNT)
        near = [
            _best([part.actions.search(each, count, part.segment.live.take) for part in self.parts], count)
            for each in (texts, states)
        ]
        effects = [part.nearest_effects(states) for part in self.parts]
        for at in range(len(queries)):
            found = [
                (part, row) for parts, rows in near for part, row in zip(parts[at], rows[at], strict=True)
            ]
            found += self._causers([(scores[at], rows[at]) for scores, rows in effects])
            parts, rows = np.array(found).T
            yield [np.unique(rows[(parts == part) & (rows >= 0)]) for part in range(len(self.parts))]

    def _causers(self, effects: list[tuple[Vectors, Rows]]) -> Iterator[tuple[int, int]]:
        """The part and row of the most typical actions of the nearest effects. Parts may share an effect."""
        nearness: dict[int, float] = {}
        causers: defaultdict[int, list[tuple[float, str, int, int]]] = defaultdict(list)
        for number, (part, (scores, rows)) in enumerate(zip(self.parts, effects, strict=True)):
            for score, effect in zip(scores[rows >= 0].tolist(), rows[rows >= 0].tolist(), strict=True):
                nearness[digest := int(part.profiles.digests[effect])] = score
                for share, row in islice(part.causers(effect), _ACTIONS_OF_AN_EFFECT):
                    causers[digest].append((-share, part.segment.key(row), number, row))
        for digest in sorted(nearness, key=nearness.__getitem__)[-_NEAREST_EFFECTS:]:
            yield from (each[2:] for each in sorted(causers[digest])[:_ACTIONS_OF_AN_EFFECT])

    def opened(self) -> None:
        self.parts = list(map(IndexedActions, self.segments))

    def keys(self, among: Collection[str] | None) -> list[str]:
        actions = stored_actions(self.kb, None if among is None else map(_action, among))
        only_described = {verb + _APART for verb in self.notes if not self.kb.lexicon.is_verb(verb)}
        return [f"{verb}{_APART}{noun}" for verb, noun, _ in actions] + [
            key for key in only_described if among is None or key in among
        ]

    def touched(self, subjects: Collection[Subject], earlier_notes: Mapping[str, str]) -> set[str]:
        actions = {subject for subject in subjects if subject[0]}
        actions |= {(verb, "") for verb, _ in actions if verb in self.notes}
        for verb, _ in set(self.notes.items()) ^ set(earlier_notes.items()):
            actions |= {(verb, ""), *(fact[:2] for fact in self.kb.store.facts(verb))}
        return set(map(_APART.join, actions))

    def computed(self, keys: list[str]) -> Arrays:
        actions = list(map(_action, keys))
        senses = {(verb, noun) for verb, noun, general in stored_actions(self.kb, actions) if general}
        profiles = profiles_of(self.kb, [Candidate(*action) for action in actions], pooled=False)
        return profiles._asdict() | {"general": np.array([action in senses for action in actions])}

    def gathered(self, parts: list[Arrays], rows: Rows) -> Arrays:
        general = np.concatenate([part["general"] for part in parts])[rows]
        return gathered_profiles(list(map(_profiles, parts)), rows)._asdict() | {"general": general}

    def indexed(self, keys: list[str], arrays: Arrays, path: Path) -> Arrays:
        profiles, shuffled = _profiles(arrays), np.random.default_rng(0).permutation
        states = profiles.effects[shuffled(len(profiles.effects))[:_SAMPLES]]
        things = np.resize(profiles.objects[shuffled(len(keys))[:_SAMPLES]], states.shape)
        effects = VectorIndex.build(profiles.effects, unit(states + np.roll(states, 1, 0) / 2))
        effects.write(path.with_suffix(".effects.faiss"))
        # Grouped by their results, since in groups by object a state alone would be near to every group.
        results, samples = mean_results(profiles), np.vstack([states, unit(states + things)])
        actions = VectorIndex.build(self.action_keys(keys, profiles, results), samples, results)
        actions.write(path.with_suffix(".actions.faiss"))
        return _causers_by_effect(profiles)

    def action_keys(self, keys: list[str], profiles: Profiles, results: Vectors) -> Vectors:
        """One vector for each action, whose product with a sentence is close to the action's score."""
        vectors = WEIGHTS[DESCRIBED] * results
        vectors += WEIGHTS[WORDING] * profiles.actions + WEIGHTS[OBJECT] / 2 * profiles.objects
        vectors[[_action(key)[0] in self._everyday for key in keys]] *= _EVERYDAY_REACH
        return vectors


def mean_results(profiles: Profiles) -> Vectors:
    """The mean of each action's descriptions."""
    spans = map(slice, profiles.starts[:-1].tolist(), profiles.starts[1:].tolist())
    return unit(np.array([profiles.shares[span] @ profiles.effects[profiles.links[span]] for span in spans]))


def _causers_by_effect(profiles: Profiles) -> Arrays:
    owners = np.repeat(np.arange(len(profiles.actions)), np.diff(profiles.starts))
    shares = profiles.shares.round(_SHARE_DECIMALS)
    order = np.lexsort((-shares, profiles.links))
    starts = np.searchsorted(profiles.links[order], np.arange(len(profiles.effects) + 1))
    return {"causer_starts": starts, "causers": owners[order], "causer_shares": shares[order]}


def _best(found: list[tuple[Vectors, Rows]], count: int) -> tuple[list[list[int]], list[list[int]]]:
    """For each query, the parts and the rows of the nearest of all that the parts found."""
    scores, rows = (np.hstack(each) for each in zip(*found, strict=True))
    order = np.argsort(-scores, axis=1, kind="stable")[:, :count]
    return (order // count).tolist(), np.take_along_axis(rows, order, 1).tolist()


def _action(key: str) -> Subject:
    verb, _, noun = key.partition(_APART)
    return verb, noun


def _profiles(arrays: Arrays) -> Profiles:
    return Profiles(*map(arrays.__getitem__, Profiles._fields))
