"""Which actions would leave things as a sentence describes them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np

from ....core.errors import InputError, LimitError
from ....language.encoder import Vectors
from ...knowledge import Knowledge
from ..encoding.model import model_of
from ..encoding.state_axes import axes_of
from .descriptions import plain_wording
from .feasibility import feasibility_costs
from .keywords import keyword_vectors
from .mentions import candidate_of, mentioned_nouns
from .profiles import Profiles, profiles_of
from .scoring import Query, probabilities, scores_among

MAX_EFFECT_CHARACTERS = 2000
MAX_CANDIDATES = 20_000
MAX_LIMIT = 1000

_FIRST_MENTION = 0.1
"""The head start, in cosine, of the first thing that a sentence names."""


@dataclass(frozen=True)
class Cause:
    action: str
    score: float
    """The chance that it was this action, rather than another candidate or none of them."""


@dataclass(frozen=True)
class Causes:
    actions: list[Cause]
    """Best first. Without `among`, empty if nothing in the store is near."""


def causes(kb: Knowledge, effect: str, among: list[str] | None = None, limit: int = 10) -> Causes:
    """Rank actions for a described state: all of `among`, known or not, else the store's best `limit`."""
    return causes_many(kb, [{"effect": effect, "among": among, "limit": limit}])[0]


def causes_many(kb: Knowledge, questions: Sequence[Mapping[str, Any]]) -> list[Causes]:
    """The answers to many `causes` questions, each a dict of its arguments, several times faster."""
    groups: defaultdict[tuple[tuple[str, ...] | None, int], list[int]] = defaultdict(list)
    for at, question in enumerate(questions):
        groups[_checked(**question)].append(at)
    answers: dict[int, Causes] = {}
    pool = frozenset(action for among, _ in groups for action in among or ())
    with kb.store.snapshot():
        nouns, queries = read_effects(kb, [question["effect"] for question in questions])
        for (among, limit), members in groups.items():
            asked = [queries[at] for at in members]
            if among is None:
                ranked = _search(kb, asked, [nouns[at] for at in members], limit)
            else:
                scores = _scores(kb, asked, among, pool if len(pool) <= MAX_CANDIDATES else None)
                ranked = (_ranked(among, each) for each in scores)
            answers |= zip(members, map(Causes, ranked), strict=True)
    return [answers[at] for at in range(len(questions))]


def candidate_scores(kb: Knowledge, effects: Sequence[str], among: list[str]) -> np.ndarray:
    """The scores that `causes` gives, as effects x candidates."""
    for effect in effects:
        _checked(effect, among)
    with kb.store.snapshot():
        return np.array(list(map(probabilities, _scores(kb, read_effects(kb, effects)[1], among))))


def read_effects(kb: Knowledge, effects: Sequence[str]) -> tuple[list[str], list[Query]]:
    """The noun that each sentence is about, if it names one, and the sentence as vectors."""
    model, axes, lexicon = kb.derived(model_of), kb.derived(axes_of), kb.lexicon
    mentions = [mentioned_nouns(effect, lexicon) or [""] for effect in effects]
    names = {noun: at for at, noun in enumerate(dict.fromkeys(noun for each in mentions for noun in each))}
    things = model.encoder.encode([f"the {noun}" for noun in names])
    plain = list(map(kb.derived(plain_wording), effects))
    texts = model.encoder.encode(plain)
    nouns, queries = [], []
    towers, words = model.towers.trusted("effect", texts), keyword_vectors(plain)
    for at, (text, named) in enumerate(zip(texts, mentions, strict=True)):
        salience = things[[names[noun] for noun in named]] @ text
        salience[0] += _FIRST_MENTION
        nouns.append(noun := named[salience.argmax()])
        thing = things[names[noun]] * bool(noun)
        queries.append(
            Query(text, towers[at], axes.of_text(effects[at], lexicon), words[at], thing, text @ thing)
        )
    return nouns, queries


def profiled(kb: Knowledge, among: Sequence[str]) -> tuple[Profiles, np.ndarray]:
    """Profiles, and each candidate's row in them."""
    pool = kb.derived(_recent_pools)(frozenset(among))
    return pool.profiles, pool.rows(among)


class _Pool:
    def __init__(self, kb: Knowledge, actions: frozenset[str]) -> None:
        self._numbers = {action: at for at, action in enumerate(sorted(actions))}
        candidates = [candidate_of(action, kb.lexicon) for action in self._numbers]
        self.profiles, cost = profiles_of(kb, candidates, pooled=True), kb.derived(feasibility_costs)
        self.costs = np.array([cost(each.verb, each.noun) for each in candidates], np.float32)

    def rows(self, among: Sequence[str]) -> np.ndarray:
        return np.array([self._numbers[action] for action in among])


def _recent_pools(kb: Knowledge) -> Callable[[frozenset[str]], _Pool]:
    return lru_cache(4)(partial(_Pool, kb))


def _scores(
    kb: Knowledge, queries: list[Query], among: Sequence[str], wider: frozenset[str] | None = None
) -> Iterator[Vectors]:
    """A `wider` pool of candidates is prepared only once."""
    pool = kb.derived(_recent_pools)(wider or frozenset(among))
    rows = pool.rows(among)
    return (scores - pool.costs[rows] for scores in scores_among(pool.profiles, queries, rows))


def _search(kb: Knowledge, queries: list[Query], nouns: list[str], limit: int) -> Iterator[list[Cause]]:
    from .search import Searcher  # FAISS is not needed to rank given candidates

    for found in kb.derived(Searcher).search(queries, nouns, limit):
        yield _ranked(list(found), np.array(list(found.values())), limit)


def _ranked(actions: Sequence[str], scores: Vectors, limit: int | None = None) -> list[Cause]:
    shares = probabilities(scores).tolist()
    order: list[int] = np.argsort(-scores, kind="stable")[:limit].tolist()
    return [Cause(actions[at], float(f"{shares[at]:.4g}")) for at in order]


def _checked(
    effect: str, among: list[str] | None = None, limit: int = 10
) -> tuple[tuple[str, ...] | None, int]:
    if not effect.strip():
        raise InputError("the effect is empty; describe a state, such as 'it is in slices'")
    if len(effect) > MAX_EFFECT_CHARACTERS:
        raise LimitError(f"an effect may have {MAX_EFFECT_CHARACTERS:,} characters")
    if not 1 <= limit <= MAX_LIMIT:
        raise LimitError(f"limit must be from 1 to {MAX_LIMIT:,}")
    if among is None:
        return None, limit
    if isinstance(among, str) or not among:
        raise InputError("among must be a list of one or more actions; leave it out to search the store")
    if len(among) > MAX_CANDIDATES:
        raise LimitError(f"among may have {MAX_CANDIDATES:,} actions")
    return tuple(among), limit
