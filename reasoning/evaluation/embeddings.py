"""Scoring `causes`, `effects` and word similarity on labelled data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import File
from ...core.vocabulary import GAO_ATTRIBUTES
from ...kb import KnowledgeBase
from ...kb.embeddings.causes.ranking import candidate_scores
from ...kb.embeddings.encoding.model import model_of
from ...kb.embeddings.words.causality import known_verb
from ...kb.embeddings.words.changed_attributes import changed_attributes
from ...kb.embeddings.words.similarity import relatedness, thematic_fit
from .effect_files import ActionEffect, AttributeLabel, RatedPair, read_attributes, read_effects, read_ratings
from .metrics import average_precision, calibration_error, rank_of, spearman, top_k

MAX_SCORES = 50_000_000
"""Sentences times actions."""

_IN_GAOS_TERMS = {"possession": "location", "height": "location", "openness": "occlusion"}
"""What stands for these attributes in labels that do not use them."""


@dataclass(frozen=True)
class CausesScore:
    sentences: int
    actions: int
    top1: float
    top5: float
    mean_reciprocal_rank: float
    calibration_error: float
    """Of the best action's score, as the chance that it is right."""
    encoder_top1: float
    """Of the store's encoder alone."""


@dataclass(frozen=True)
class EffectsScore:
    sentences: int
    actions: int
    mean_average_precision: float
    encoder_mean_average_precision: float


@dataclass(frozen=True)
class AttributesScore:
    rows: int
    """Those with at least one attribute marked."""
    answered: int
    mean_average_precision: float
    calibration_error: float


@dataclass(frozen=True)
class SimilarityScore:
    pairs: int
    spearman: float
    encoder_spearman: float
    known_pairs: int
    """Those whose verbs the store knows."""
    known_spearman: float
    known_encoder_spearman: float


def evaluate_causes(
    kb: KnowledgeBase, examples: File | list[ActionEffect], among: Sequence[str] = ()
) -> CausesScore:
    """For each effect sentence, rank all the actions of the examples, and those of `among`."""
    owners, scores, plain = _scores(kb, examples, among)
    ranks = list(map(rank_of, scores, owners))
    return CausesScore(
        *scores.shape,
        *_rounded(top_k(ranks), top_k(ranks, 5), float(np.mean(1 / np.array(ranks)))),
        *_rounded(calibration_error(scores.max(1), np.equal(ranks, 1)), top_k(map(rank_of, plain, owners))),
    )


def evaluate_effects(kb: KnowledgeBase, examples: File | list[ActionEffect]) -> EffectsScore:
    """For each action, rank all the effect sentences of the examples."""
    owners, scores, plain = _scores(kb, examples, ())
    means = (
        np.mean([average_precision(row, owners == at) for at, row in enumerate(s.T)]) for s in (scores, plain)
    )
    return EffectsScore(*scores.shape, *_rounded(*means))


def evaluate_attributes(
    kb: KnowledgeBase, labels: File | list[AttributeLabel], unseen: bool = False
) -> AttributesScore:
    """For each action, rank the attributes that it changes. With `unseen`, from neighbours only."""
    rows = [
        row for row in (labels if isinstance(labels, list) else read_attributes(labels)) if row.attributes
    ]
    if not rows:
        raise InputError("no row has an attribute marked")
    names = list(dict.fromkeys((*GAO_ATTRIBUTES, *(name for row in rows for name in row.attributes))))
    predicted = {action: _attributes(kb, action, names, unseen) for action in {row.action for row in rows}}
    scores = np.array([predicted[row.action] for row in rows])
    marked = np.array([[name in row.attributes for name in names] for row in rows])
    precision, stated = np.mean(list(map(average_precision, scores, marked))), scores > 0
    error = calibration_error(scores[stated], marked[stated])
    return AttributesScore(len(rows), int(stated.any(1).sum()), *_rounded(precision, error))


def evaluate_similarity(
    kb: KnowledgeBase,
    ratings: File | list[RatedPair],
    measure: Literal["verbs", "nouns", "fit"] = "verbs",
) -> SimilarityScore:
    """Rank correlation with people's ratings of two verbs, two nouns, or a noun's fit as a verb's object."""
    rows = ratings if isinstance(ratings, list) else read_ratings(ratings)
    if len(rows) < 2:
        raise InputError("a correlation needs at least two rated pairs")
    firsts, seconds, rated = zip(*rows, strict=True)
    part = "noun" if measure == "nouns" else "verb"
    ours = [thematic_fit(kb, a, b) if measure == "fit" else relatedness(kb, a, b, part) for a, b, _ in rows]
    encode = kb.derived(model_of).encoder.encode
    table = np.array([rated, ours, (encode(firsts) * encode(seconds)).sum(1)])
    is_known = kb.lexicon.is_noun if measure == "nouns" else lambda word: known_verb(kb, word)
    known = [bool(is_known(a) and (measure == "fit" or is_known(b))) for a, b, _ in rows]
    whole, part_known = (
        _rounded(spearman(t[0], t[1]), spearman(t[0], t[2])) for t in (table, table[:, known])
    )
    return SimilarityScore(len(rows), whole[0], whole[1], sum(known), *part_known)


def _scores(
    kb: KnowledgeBase, examples: File | list[ActionEffect], among: Sequence[str]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each sentence's own action, then sentences x actions by Ensue and by the encoder alone."""
    rows = examples if isinstance(examples, list) else read_effects(examples)
    actions = {name: at for at, name in enumerate(dict.fromkeys((*(action for action, _ in rows), *among)))}
    if not rows or len(actions) < 2:
        raise InputError("ranking needs examples, and at least two actions")
    if len(rows) * len(actions) > MAX_SCORES:
        raise LimitError(f"sentences times actions may be {MAX_SCORES:,}; evaluate a sample")
    sentences, encode = [effect for _, effect in rows], kb.derived(model_of).encoder.encode
    scores = candidate_scores(kb, sentences, list(actions))
    return (
        np.array([actions[action] for action, _ in rows]),
        scores,
        encode(sentences) @ encode(list(actions)).T,
    )


def _attributes(kb: KnowledgeBase, action: str, names: list[str], unseen: bool) -> np.ndarray:
    scores = np.zeros(len(names))
    for attribute, chance in changed_attributes(kb, action, unseen).items():
        if (name := attribute if attribute in names else _IN_GAOS_TERMS.get(attribute)) in names:
            scores[names.index(name)] = max(scores[names.index(name)], chance)
    return scores


def _rounded(*values: float | np.floating) -> tuple[float, ...]:
    return tuple(round(float(value), 4) for value in values)
