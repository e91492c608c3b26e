"""Learning from a few labelled photos and many noisy ones (Gao, 5.3)."""

from dataclasses import dataclass

import numpy as np

from ...core.errors import InputError
from ...kb import KnowledgeBase
from ...language.encoder import Vectors
from .labelled import Labelled, Labels, read_labelled
from .learned import ARTIFACT, BACKGROUND, Learned
from .model import ImageTextModel, photo_model
from .phrases import look_of
from .scoring import Classifier

BETA = 0.3
"""How far a noisy label is trusted against the model's own prediction."""
DUPLICATE = 0.95
"""The cosine from which two photos count as one."""

_PENALTY = 0.02
_ROUNDS = 3
_NOISY_WEIGHT = 0.3
_BLOCK = 2048


@dataclass(frozen=True)
class LearnedPhotos:
    actions: list[str]
    photos: int
    noisy_photos: int
    duplicates: int
    """Noisy photos left out because they repeat a labelled photo or each other."""
    relabelled: int
    """Noisy photos that the model in the end takes for another action."""
    skipped: list[str]
    """Each file that could not be read, with the cause."""


def learn_photos(kb: KnowledgeBase, labels: Labels, noisy: Labels | None = None) -> LearnedPhotos:
    """Train on labelled photos and keep the model in the store, in place of any earlier one.

    A photo whose action is "background" shows none. The labels of `noisy` are trusted only in part.
    """
    model = photo_model()
    seed = read_labelled(kb, model, labels)
    web = None if noisy is None else read_labelled(kb, model, noisy)
    learned, report = fit(kb, model, seed, web)
    kb.store.put_artifact(ARTIFACT, learned.to_bytes())
    return report


def fit(
    kb: KnowledgeBase, model: ImageTextModel, seed: Labelled, web: Labelled | None = None
) -> tuple[Learned, LearnedPhotos]:
    wordings = (web.actions if web else {}) | seed.actions
    keys = sorted(wordings, key=lambda key: (key == BACKGROUND, key))
    if len(keys) < 2:
        raise InputError(f"give photos of at least two actions, or of one action and of the '{BACKGROUND}'")
    kept = _distinct(seed.vectors, web.vectors) if web else []
    vectors = np.concatenate([seed.vectors, web.vectors[kept]]) if web else seed.vectors
    number = {key: at for at, key in enumerate(keys)}
    labels = np.array([number[key] for key in seed.keys + [web.keys[at] for at in kept if web]])
    given, trusted = np.eye(len(keys), dtype=np.float32)[labels], len(seed.keys)
    looks = [look_of(kb, wordings[key]) for key in keys if key != BACKGROUND]
    prior = Classifier(kb, model, looks, use_learned=False).logits(vectors)[:, : len(keys)]
    # Each action counts alike, however many photos it has.
    counts = np.maximum(given[:trusted].sum(axis=0), 1)
    shares = np.full(len(labels), _NOISY_WEIGHT, np.float32)
    shares[:trusted] = (np.median(counts) / counts)[labels[:trusted]]
    # Some phrases suit every photo of a collection better than others do; centring removes that.
    centre, favour = (
        np.average(each, axis=0, weights=shares).astype(np.float32) for each in (vectors, prior)
    )
    favour -= favour.mean()
    centred, prior = vectors - centre, prior - favour
    weights = np.zeros((len(keys), vectors.shape[1]), np.float32)
    weights = _minimised(weights, centred[:trusted], prior[:trusted], given[:trusted], shares[:trusted])
    targets = given.copy()
    for _ in range(_ROUNDS if kept else 0):
        guesses = (prior + centred @ weights.T)[trusted:].argmax(axis=1)
        targets[trusted:] = BETA * given[trusted:] + (1 - BETA) * np.eye(len(keys), dtype=np.float32)[guesses]
        weights = _minimised(weights, centred, prior, targets, shares)
    relabelled = int(((prior + centred @ weights.T).argmax(axis=1) != labels)[trusted:].sum())
    actions = [wordings[key] for key in keys]
    duplicates, skipped = (
        (len(web.keys) - len(kept), seed.skipped + web.skipped) if web else (0, seed.skipped)
    )
    learned = Learned(model.identity, keys, actions, weights, -favour - weights @ centre)
    return learned, LearnedPhotos(actions, trusted, len(kept), duplicates, relabelled, skipped)


def _distinct(seed: Vectors, web: Vectors) -> list[int]:
    """The web photos that repeat no labelled photo and no earlier web photo."""
    every, kept = np.concatenate([seed, web]), []
    for start in range(len(seed), len(every), _BLOCK):
        block = every[start : start + _BLOCK]
        repeats = np.tril(block @ block.T > DUPLICATE, -1).any(axis=1)
        for earlier in np.array_split(every[:start], start // _BLOCK + 1):
            repeats |= (block @ earlier.T > DUPLICATE).any(axis=1)
        kept += (np.flatnonzero(~repeats) + start - len(seed)).tolist()
    return kept


def _minimised(start: Vectors, photos: Vectors, prior: Vectors, targets: Vectors, shares: Vectors) -> Vectors:
    """Cross-entropy against soft targets, with the weights pulled to zero: to what the phrases say."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(start.shape).astype(np.float32)
        logs = log_softmax(prior + photos @ weights.T, axis=1)
        gradient = ((np.exp(logs) - targets) * shares[:, None]).T @ photos
        value = -(logs * targets).sum(axis=1, dtype=float) @ shares + _PENALTY / 2 * flat @ flat
        return value, gradient.ravel() + _PENALTY * flat

    found = minimize(loss, start.ravel().astype(float), jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return found.x.reshape(start.shape).astype(np.float32)
