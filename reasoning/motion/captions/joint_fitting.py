"""Models for a lesson's words, from the tracks and times that each was said of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ....core.progress import tracked
from ..models import contrast, network
from ..models.features import FRAMES, HEADING, TERMS, Array, Participants
from ..models.fitting import learn_word
from ..models.measures import MEASURES, enclosing_limits, within
from ..models.simulated_clips import motion_at_large
from ..models.word_model import WordModel
from .observation import Observation

LEAST_CLIPS = 2

_UNLEARNED_TERMS = ("beyond", "range", "escort", "drift", "x", "z", "size")
_TELLING = 0.7
"""A limit is kept if no more than this share of motion at large is within it."""
_WOBBLE = 0.06
_NETWORK_WEIGHT = 0.07
"""Of a logit, in the ridge regression's units."""


class Use(NamedTuple):
    seen: Observation
    tracks: tuple[int, ...]
    """The word's participants, then the caption's other things."""
    start: float
    end: float


Uses = dict[tuple[str, int], list[Use]]
"""By word and number of participants."""


def fitted(uses: Uses, source: str) -> list[WordModel]:
    observed = {key: _observed(each, key[1]) for key, each in uses.items() if len(each) >= LEAST_CLIPS}
    models = []
    for (word, count), seen in tracked(observed.items(), "Learning words"):
        simulated = motion_at_large()[:, :count]
        peers = [other.paths[:, :count] for other in observed.values() if other.paths.shape[1] >= count]
        at_large = Participants(np.concatenate([*peers, simulated[::10]]), seen.dimensions)
        keys = list(_telling_measures(seen.paths, simulated))
        models.append(learn_word(word, seen, at_large, list(_terms(seen)), keys, source))
    return models


def contrasted(models: list[WordModel], uses: Uses, count: int) -> list[WordModel]:
    """The models with `count` participants, each with weights that tell it from the lesson's other words."""
    models = [model for model in models if model.participants == count]
    if not models:
        return []
    own = [uses[model.word, count] for model in models]
    words = np.repeat(np.arange(len(models)), [len(each) for each in own])
    paths = _observed([use for each in own for use in each], count, contrast.STEPS).paths
    described = {use.seen for each in own for use in each}
    rest = [
        use for each in uses.values() for use in each if use.seen not in described and use.tracks[count - 1 :]
    ]
    others = [motion_at_large(contrast.STEPS, 2)[:, :count]]
    if len(paths) < network.LEAST_CLIPS:
        # A few clips would otherwise differ from the simulated ones by a tracker's mere jitter.
        steps = np.linspace(0, FRAMES - 1, contrast.STEPS)
        between = np.maximum(1 - np.abs(steps[:, None] - np.arange(FRAMES)), 0)
        plain, random = motion_at_large(FRAMES, 10)[:, :count], np.random.default_rng(0)
        wobble = random.normal(size=plain.shape) * random.uniform(0, _WOBBLE, (len(plain), 1, 1, 1))
        others.append(between @ (plain + wobble * [1, 1, 0, 0, 0]))
    others += [_observed(rest, count, contrast.STEPS).paths] if rest else []
    weights = contrast.fit_contrasts(
        contrast.statistics(paths), words, contrast.statistics(np.concatenate(others))
    )
    layers = None
    if len(paths) >= network.LEAST_CLIPS and models[1:]:
        layers, head = network.train(paths, words)
        head *= _NETWORK_WEIGHT
        weights = np.column_stack([weights[:, :-1], head[:, :-1], weights[:, -1] + head[:, -1]])
    return [replace(model, contrast=each, layers=layers) for model, each in zip(models, weights, strict=True)]


def _observed(uses: Sequence[Use], count: int, frames: int = FRAMES) -> Participants:
    seen = [use.seen.participants([use.tracks[:count]], use.start, use.end, frames) for use in uses]
    missing = np.full((1, frames, 3), np.nan)
    names = {
        limb for each in seen for limb, places in (each.limbs or {}).items() if not np.isnan(places).all()
    }
    limbs = {limb: np.concatenate([(each.limbs or {}).get(limb, missing) for each in seen]) for limb in names}
    return Participants(np.concatenate([each.paths for each in seen]), max(e.dimensions for e in seen), limbs)


def _terms(seen: Participants) -> Iterator[str]:
    """All of Mao's features that these tracks have."""
    count, turns = seen.paths.shape[1], bool(np.ptp(seen.paths[..., HEADING], axis=2).any())
    for name, term in TERMS.items():
        needs = 2 if term.direction == "sight" else len(term.weights)
        observable = (not term.limb or term.limb in (seen.limbs or {})) and (turns or term.axis != HEADING)
        if needs <= count and observable and name not in _UNLEARNED_TERMS:
            yield name


def _telling_measures(paths: Array, at_large: Array) -> Iterator[str]:
    for name, measure in MEASURES.items():
        if measure.participants <= paths.shape[1]:
            limits = enclosing_limits(name, measure.of(paths))
            if within(measure.of(at_large), limits).mean() <= _TELLING:
                yield name
