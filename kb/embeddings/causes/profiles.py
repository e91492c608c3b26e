"""What each of a list of actions is expected to leave behind, as arrays that can be scored together."""

from collections.abc import Container, Sequence
from functools import cache
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors
from ....language.states import read_states
from ...action_facts import action_facts
from ...aggregation import LIKELY
from ...knowledge import Knowledge
from ..encoding.model import infinitive, model_of, phrase
from ..encoding.starter_vectors import text_digests
from ..encoding.state_axes import axes_of
from .borrowed_descriptions import LIKE_OBJECT, NEAR_OBJECT, Lenders
from .descriptions import Weighted, claimed_texts, overruled_states, typed_texts, without_object
from .keywords import keywords

# The shares of an action's expected descriptions, before they are scaled to sum to one.
_TYPED, _VERB, _CLAIMED = 0.1, 0.03, 1.0
_MAX_CLAIMED_TEXTS = 24

_POOLED = 0.02
"""Of claims, against the verb's sense: they decide only where they fit a sentence far better than it does."""
_POOLED_OBJECTS = 4
_WEAK_EVIDENCE = 0.5
"""Texts whose weights sum to less keep less than their share."""
_CHUNK = 2000


class Candidate(NamedTuple):
    verb: str
    noun: str
    text: str = ""
    """The action's own words, where they say more than verb and noun."""


class Profiles(NamedTuple):
    """One row for each action, except that `effects` and its words have one for each distinct description."""

    actions: Vectors
    """Of their words, through the action tower."""
    worded: NDArray[np.bool_]
    """Whether those say more than verb and noun."""
    objects: Vectors
    states: Vectors
    effects: Vectors
    digests: NDArray[np.uint64]
    """Of the texts of `effects`."""
    words: NDArray[np.int16]
    """The `keywords` of `effects`."""
    word_weights: Vectors
    starts: NDArray[np.int64]
    """An action's descriptions are `links[starts[row] : starts[row + 1]]`."""
    links: NDArray[np.int64]
    shares: Vectors
    """Of each link; an action's sum to one."""

    def links_of(self, rows: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The `starts` that some rows alone would have, and the places of their links."""
        counts = self.starts[rows + 1] - self.starts[rows]
        starts = np.append(0, np.cumsum(counts))
        return starts, np.repeat(self.starts[rows] - starts[:-1], counts) + np.arange(starts[-1])


class _Evidence(NamedTuple):
    states: Vectors
    texts: Weighted


def profiles_of(
    kb: Knowledge,
    candidates: Sequence[Candidate],
    pooled: bool,
    hidden: Container[tuple[str, str]] = (),
) -> Profiles:
    """With `pooled`, a claim speaks for its verb on all like objects, and no more for its own.

    The claims about the `hidden` verb-noun pairs are then left out.
    """
    model, lenders = kb.derived(model_of), kb.derived(Lenders)
    objects = model.nouns([each.noun for each in candidates])
    numbers: dict[str, int] = {}
    texts_of_row = cache(lambda row: lenders.rows[row].texts())
    states, starts, links, shares = [], [0], [], []
    for at in range(0, len(candidates), _CHUNK):
        chunk, nouns = candidates[at : at + _CHUNK], objects[at : at + _CHUNK]
        evidence = _pooled(kb, chunk, nouns, hidden) if pooled else [_own(kb, *each[:2]) for each in chunk]
        loans = lenders.lend(
            [each.verb for each in chunk], nouns, np.array([each.states for each in evidence])
        )
        for action, found, lent in zip(chunk, evidence, loans, strict=True):
            for row, weight in lent.items():
                for text in (borrowed := texts_of_row(row)):
                    found.texts[text] = found.texts.get(text, 0) + weight / len(borrowed)
            caused, texts = _corrected(kb, action, found)
            total = _VERB + sum(texts.values())
            links += [numbers.setdefault(text, len(numbers)) for text in (infinitive(action.verb), *texts)]
            shares += [weight / total for weight in (_VERB, *texts.values())]
            starts.append(len(links))
            states.append(caused)
    phrases = model.texts([each.text or phrase(each.verb, each.noun) for each in candidates])
    worded, texts = np.array([bool(each.text) for each in candidates]), list(numbers)
    return Profiles(
        *(model.towers.trusted("action", phrases), worded, objects, np.array(states, np.float32)),
        *(model.texts(texts), text_digests(texts), *keywords(texts)),
        *(np.array(starts), np.array(links), np.array(shares, np.float32)),
    )


def gathered_profiles(parts: Sequence[Profiles], rows: NDArray[np.int64]) -> Profiles:
    """Chosen rows of the parts laid end to end, with each description that they use kept once."""
    effects_before = np.cumsum([0, *(len(part.effects) for part in parts)])
    parts = [
        part._replace(starts=np.diff(part.starts), links=part.links + before)
        for part, before in zip(parts, effects_before, strict=False)
    ]
    whole = Profiles(*map(np.concatenate, zip(*parts, strict=True)))
    whole = whole._replace(starts=np.append(0, np.cumsum(whole.starts)))
    starts, places = whole.links_of(rows)
    links = whole.links[places]
    _, firsts, numbers = np.unique(whole.digests[links], return_index=True, return_inverse=True)
    of_actions = (array[rows] for array in (whole.actions, whole.worded, whole.objects, whole.states))
    of_effects = (
        each[links[firsts]] for each in (whole.effects, whole.digests, whole.words, whole.word_weights)
    )
    return Profiles._make((*of_actions, *of_effects, starts, numbers, whole.shares[places]))


def _corrected(kb: Knowledge, action: Candidate, evidence: _Evidence) -> _Evidence:
    """Without the states that were overruled for the action or its sense, and the texts that say them."""
    rulings = kb.derived(overruled_states)
    nouns = (action.noun, kb.lexicon.sense(action.verb, action.noun)) if rulings else ()
    if not (denied := {state for noun in nouns for state in rulings.get((action.verb, noun or ""), ())}):
        return evidence
    facts = action_facts(kb, action.verb, action.noun).facts
    denied -= {fact[4:6] for fact in facts if fact.relation == "causes" and fact.probability >= LIKELY}
    kept = {
        text: weight
        for text, weight in evidence.texts.items()
        if denied.isdisjoint(each[:2] for each in read_states(text, kb.lexicon) if not each.negated)
    }
    return _Evidence(evidence.states * [state not in denied for state in kb.derived(axes_of).states], kept)


def _own(kb: Knowledge, verb: str, noun: str, general: bool = False) -> _Evidence:
    facts = [fact for fact in action_facts(kb, verb, noun).facts if fact.general or not general]
    claimed = claimed_texts(kb, verb, noun, facts, general)
    strongest = nlargest(_MAX_CLAIMED_TEXTS, claimed, key=claimed.__getitem__)
    best = {without_object(text, noun): claimed[text] for text in strongest}
    texts = _summed(_scaled(typed_texts(facts), _TYPED), _scaled(best, _CLAIMED))
    return _Evidence(kb.derived(axes_of).of_facts(facts), texts)


def _guessed(kb: Knowledge, verb: str, noun: str) -> _Evidence:
    """For a verb with no sense and no claims, what its neighbours do."""
    from ..words.neighbours import verb_neighbour_facts

    facts = verb_neighbour_facts(kb, verb, noun).facts
    return _Evidence(kb.derived(axes_of).of_facts(facts), _scaled(typed_texts(facts), _TYPED))


def _pooled(
    kb: Knowledge, candidates: Sequence[Candidate], objects: Vectors, hidden: Container[tuple[str, str]]
) -> list[_Evidence]:
    query = (
        "SELECT DISTINCT noun FROM facts WHERE verb = ? AND relation = 'causes' AND stated AND NOT general"
    )
    connection, model = kb.store.connection(), kb.derived(model_of)
    stated = {
        verb: [noun for (noun,) in connection.execute(query, (verb,)) if (verb, noun) not in hidden]
        for verb in {each.verb for each in candidates}
    }
    every = {noun: at for at, noun in enumerate({noun for nouns in stated.values() for noun in nouns})}
    vectors = model.nouns(list(every))
    pooled = []
    for (verb, noun, *_), vector in zip(candidates, objects, strict=True):
        sense, others = kb.lexicon.sense(verb, noun), stated[verb]
        parts = [] if sense is None else [(1.0, _own(kb, verb, sense, general=True))]
        likeness = np.maximum(
            vectors[[every[other] for other in others]] @ vector, [o == noun for o in others]
        )
        nearest = np.argsort(-likeness, kind="stable")[:_POOLED_OBJECTS]
        weights = np.exp(LIKE_OBJECT * np.minimum(likeness[nearest] - NEAR_OBJECT, 0))
        weights *= _POOLED / max(weights.sum(), 1)
        parts += [(weight, _own(kb, verb, others[at])) for weight, at in zip(weights, nearest, strict=True)]
        parts = parts or [(1.0, _guessed(kb, verb, noun))]
        total = sum(weight for weight, _ in parts)
        texts = ({t: share * w / total for t, share in part.texts.items()} for w, part in parts)
        pooled.append(_Evidence(sum(w / total * part.states for w, part in parts), _summed(*texts)))  # pyright: ignore
    return pooled


def _scaled(texts: Weighted, total: float) -> Weighted:
    """Weights that sum to `total`, or to less where all the evidence is weak."""
    scale = total / max(sum(texts.values()), _WEAK_EVIDENCE)
    return {text: weight * scale for text, weight in texts.items()}


def _summed(*parts: Weighted) -> Weighted:
    total: Weighted = {}
    for part in parts:
        for text, weight in part.items():
            total[text] = total.get(text, 0) + weight
    return total
