"""What each of a list of actions is expected to leave behind, as arrays that can be scored together."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import cache
from heapq import nlargest
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors
from ...effects import action_facts
from ..encoding.model import infinitive, model_of, phrase
from ..encoding.state_axes import axes_of
from .borrowed_descriptions import LIKE_OBJECT, Lenders
from .descriptions import Weighted, claimed_texts, typed_texts, without_object
from .keywords import keywords

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

# The shares of an action's expected descriptions, before they are scaled to sum to one.
_TYPED, _VERB, _CLAIMED = 0.1, 0.03, 1.0
_MAX_CLAIMED_TEXTS = 24

_POOLED = 0.02
"""Of claims, against the verb's sense: they decide only where they fit a sentence far better than it does."""
_POOLED_OBJECTS = 4
_NEAR_OBJECT = 0.5
"""Objects at least this alike count as much as the action's own, so that having claims is no advantage."""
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
    words: NDArray[np.int16]
    """The `keywords` of `effects`."""
    word_weights: Vectors
    starts: NDArray[np.int64]
    """An action's descriptions are `links[starts[row] : starts[row + 1]]`."""
    links: NDArray[np.int64]
    shares: Vectors
    """Of each link; an action's sum to one."""


class _Evidence(NamedTuple):
    states: Vectors
    texts: Counter[str]


def profiles_of(
    kb: "KnowledgeBase",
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

    def numbered(texts: Iterable[str]) -> list[int]:
        return [numbers.setdefault(text, len(numbers)) for text in texts]

    links_of_row = cache(lambda row: numbered(lenders.rows[row].texts()))
    states, starts, links, shares = [], [0], [], []
    for at in range(0, len(candidates), _CHUNK):
        chunk, nouns = candidates[at : at + _CHUNK], objects[at : at + _CHUNK]
        evidence = _pooled(kb, chunk, nouns, hidden) if pooled else [_own(kb, *each[:2]) for each in chunk]
        verbs, caused = [each.verb for each in chunk], [each.states for each in evidence]
        for verb, found, lent in zip(
            verbs, evidence, lenders.lend(verbs, nouns, np.array(caused)), strict=True
        ):
            total = _VERB + found.texts.total() + sum(lent.values())
            links += numbered([infinitive(verb), *found.texts])
            shares += [weight / total for weight in (_VERB, *found.texts.values())]
            for row, weight in lent.items():
                links += (borrowed := links_of_row(row))
                shares += [weight / total / len(borrowed)] * len(borrowed)
            starts.append(len(links))
        states += caused
    phrases = model.texts([each.text or phrase(each.verb, each.noun) for each in candidates])
    worded = np.array([bool(each.text) for each in candidates])
    return Profiles(
        *(
            model.towers.trusted("action", phrases),
            worded,
            objects,
            np.array(states),
            model.texts(list(numbers)),
        ),
        *keywords(list(numbers)),
        *(np.array(starts), np.array(links), np.array(shares, np.float32)),
    )


def _own(kb: "KnowledgeBase", verb: str, noun: str, general: bool = False) -> _Evidence:
    facts = [fact for fact in action_facts(kb, verb, noun).facts if fact.general or not general]
    claimed = claimed_texts(kb, verb, noun, facts, general)
    strongest = nlargest(_MAX_CLAIMED_TEXTS, claimed, key=claimed.__getitem__)
    best = {without_object(text, noun): claimed[text] for text in strongest}
    texts = _scaled(typed_texts(facts), _TYPED) + _scaled(best, _CLAIMED)
    return _Evidence(kb.derived(axes_of).of_facts(facts), texts)


def _guessed(kb: "KnowledgeBase", verb: str, noun: str) -> _Evidence:
    """For a verb with no sense and no claims, what its neighbours do."""
    from ..words.neighbours import verb_neighbour_facts

    facts = verb_neighbour_facts(kb, verb, noun).facts
    return _Evidence(kb.derived(axes_of).of_facts(facts), _scaled(typed_texts(facts), _TYPED))


def _pooled(
    kb: "KnowledgeBase", candidates: Sequence[Candidate], objects: Vectors, hidden: Container[tuple[str, str]]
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
        weights = np.exp(LIKE_OBJECT * np.minimum(likeness[nearest] - _NEAR_OBJECT, 0))
        weights *= _POOLED / max(weights.sum(), 1)
        parts += [(weight, _own(kb, verb, others[at])) for weight, at in zip(weights, nearest, strict=True)]
        parts = parts or [(1.0, _guessed(kb, verb, noun))]
        total = sum(weight for weight, _ in parts)
        texts = (Counter({t: share * w / total for t, share in part.texts.items()}) for w, part in parts)
        pooled.append(_Evidence(sum(w / total * part.states for w, part in parts), sum(texts, Counter())))  # pyright: ignore
    return pooled


def _scaled(texts: Weighted, total: float) -> Counter[str]:
    """Weights that sum to `total`, or to less where all the evidence is weak."""
    scale = total / max(sum(texts.values()), 0.5)
    return Counter({text: weight * scale for text, weight in texts.items()})  # pyright: ignore
