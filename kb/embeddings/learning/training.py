"""Training the towers on the store's own claims (Gao, equations 3.4 to 3.6)."""

import random
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np

from ....core.errors import InputError
from ....core.extras import require_extra
from ....core.progress import tracked
from ....language.encoder import Encoder, Vectors
from ....language.encoder import encoder as encoder_named
from ....language.pretrained import device
from ....language.vector_cache import cached_vectors
from ...knowledge import Knowledge
from ..causes.descriptions import claimed_texts, described, stored_actions, typed_texts
from ..encoding.model import ARTIFACT, cache_origin, phrase
from ..encoding.towers import Side, Towers
from .validation import MIN_TESTED, Action, earned_trust

if TYPE_CHECKING:
    from torch import Tensor

Pair = tuple[str, str]
"""An action and one of its effects, in words."""

MIN_ACTIONS = 10
MAX_PAIRS = 200_000
"""A larger store is sampled."""

_HIDDEN = 256
_BATCH = 256
_LEARNING_RATE = 1e-3
_DROPOUT = 0.2
_ANCHOR = 10.0
"""The weight of unrelated pairs, which must keep their similarity, against related ones."""
_HELD_OUT_SHARE, _MAX_HELD_OUT = 0.1, 400
_TESTED_SHARE, _MAX_TESTED = 0.2, 200
"""Of the actions that contributors described: on these, the towers must earn their trust."""
_PATIENCE = 3
_LIKELY = 0.5


@dataclass(frozen=True)
class Learned:
    encoder: str
    pairs: int
    held_out_actions: int
    epochs: int
    best_epoch: int
    """0 if no epoch improved on the encoder alone."""
    before: float
    """Mean reciprocal rank of the held-out actions for their effects, by the encoder alone."""
    after: float
    trust: float = 0.0
    """How far `causes` now uses the towers: 0 unless they surely helped it on claims held out."""


def learn_effects(kb: Knowledge, encoder: str | None = None, epochs: int = 20, seed: int = 0) -> Learned:
    """Train the towers on the store's claims, and keep them in the store."""
    require_extra("training", "Learning effects")
    if epochs < 1:
        raise InputError("epochs must be 1 or more")
    with kb.store.snapshot():
        (pairs, claimed), origin = _training_pairs(kb), cache_origin(kb)
        sources = [source.name for source in kb.store.sources() if not source.excluded]
    actions = random.Random(seed).sample(sorted(claimed), len(claimed))
    count = min(int(_TESTED_SHARE * len(actions)), _MAX_TESTED)
    tested = {action: claimed[action] for action in actions[:count]} if count >= MIN_TESTED else {}
    withheld = {phrase(*action) for action in tested}
    towers, learned = fit_towers(encoder_named(encoder), pairs, epochs, seed, withheld, origin)
    kb.store.put_artifact(ARTIFACT, towers.to_bytes(), sources)  # first, since the test needs their encoder
    with kb.store.snapshot():
        trust = earned_trust(kb, towers, tested, actions[count:]) if tested else 0.0
    kb.store.put_artifact(ARTIFACT, replace(towers, trust=trust).to_bytes(), sources)
    return replace(learned, trust=trust)


def _training_pairs(kb: Knowledge) -> tuple[list[Pair], dict[Action, list[str]]]:
    """All the pairs; and contributors' sentences about particular actions, as opposed to verb senses."""
    pairs = [
        (phrase(row.verb, noun), row.texts(noun)[at])
        for row in kb.derived(described)
        for at, noun in zip(range(len(row.templates)), cycle(row.nouns or ("",)))
    ]
    claimed = {}
    for verb, noun, general in stored_actions(kb):
        facts = list(kb.store.facts(verb, noun))
        said = claimed_texts(kb, verb, noun, facts)
        texts = [text for text, weight in (typed_texts(facts, noun) | said).items() if weight >= _LIKELY]
        pairs += [(phrase(verb, noun), text) for text in texts]
        if said and not general:
            claimed[verb, noun] = list(said)
    return pairs, claimed


def fit_towers(
    encoder: Encoder,
    pairs: Sequence[Pair],
    epochs: int = 20,
    seed: int = 0,
    withheld: Container[str] = (),
    origin: str = "",
) -> tuple[Towers, Learned]:
    """Start from the encoder alone, and go on until actions kept out, `withheld` among them, stop gaining."""
    shuffler = random.Random(seed)
    pairs = shuffler.sample(sorted(set(pairs)), min(len(set(pairs)), MAX_PAIRS))
    actions = list(dict.fromkeys(action for action, _ in pairs))
    if len(actions) < MIN_ACTIONS:
        raise InputError(f"learning needs the effects of {MIN_ACTIONS} actions; the store has {len(actions)}")
    import torch

    shuffler.shuffle(actions)
    actions.sort(key=lambda action: action not in withheld)
    usual = min(round(_HELD_OUT_SHARE * len(actions)), _MAX_HELD_OUT)
    held_out = max(usual, 2, sum(action in withheld for action in actions))
    numbers = {action: at for at, action in enumerate(actions)}
    owners = np.array([numbers[action] for action, _ in pairs])
    causes, effects = (
        cached_vectors(encoder, actions, origin),
        cached_vectors(encoder, [effect for _, effect in pairs], origin),
    )
    tested = np.flatnonzero(owners < held_out)[: 10 * _MAX_HELD_OUT]
    rivals = causes[: 10 * _MAX_HELD_OUT]

    def quality(towers: Towers) -> float:
        scores = towers("effect", effects[tested]) @ towers("action", rivals).T
        return float(np.mean(1 / (scores >= scores[np.arange(len(tested)), owners[tested], None]).sum(1)))

    generator = np.random.default_rng(seed)
    first = _untrained(causes.shape[1], generator)
    weights = {
        name: torch.tensor(array, device=device(), requires_grad=True) for name, array in first.items()
    }
    optimizer = torch.optim.Adam(weights.values(), _LEARNING_RATE)
    best, best_epoch, epoch = Towers(encoder.name, encoder.identity), 0, 0
    before = after = quality(best)
    for epoch in tracked(range(1, epochs + 1), "Learning effects"):
        order = generator.permutation(np.flatnonzero(owners >= held_out))
        for batch in np.array_split(order, -(-len(order) // _BATCH)):
            kept = (generator.random((2, len(batch), causes.shape[1])) > _DROPOUT) / np.float32(1 - _DROPOUT)
            arrays = causes[owners[batch]], effects[batch], owners[batch], kept.astype(np.float32)
            optimizer.zero_grad()
            _loss(weights, *(torch.from_numpy(array).to(device()) for array in arrays)).backward()
            optimizer.step()
        arrays = {name: weight.detach().cpu().numpy().copy() for name, weight in weights.items()}
        towers = Towers(encoder.name, encoder.identity, arrays)
        if (reached := quality(towers)) > after:
            best, best_epoch, after = towers, epoch, reached
        elif epoch - best_epoch >= _PATIENCE:
            break
    return best, Learned(
        encoder.name, len(pairs), held_out, epoch, best_epoch, round(before, 4), round(after, 4)
    )


def _loss(
    weights: dict[str, "Tensor"], causes: "Tensor", effects: "Tensor", owners: "Tensor", kept: "Tensor"
) -> "Tensor":
    """Related pairs are drawn to a cosine of one; every other pair in the batch keeps the one it had."""
    from torch.nn.functional import normalize

    def tower(side: Side, vectors: "Tensor", dropout: "Tensor") -> "Tensor":
        hidden = ((vectors * dropout) @ weights[f"{side}.first"] + weights[f"{side}.bias"]).tanh()
        return normalize(vectors + hidden @ weights[f"{side}.second"])

    cosines = tower("action", causes, kept[0]) @ tower("effect", effects, kept[1]).T
    related = owners[:, None] == owners
    drift = ((cosines - causes @ effects.T) * ~related).square().sum() / (~related).sum().clamp(min=1)
    return (cosines[related] - 1).square().mean() + _ANCHOR * drift


def _untrained(width: int, generator: np.random.Generator) -> dict[str, Vectors]:
    """The last layer is zero, so training starts from the encoder's own vectors."""
    layers = {"first": (width, _HIDDEN), "bias": (_HIDDEN,), "second": (_HIDDEN, width)}
    return {
        f"{side}.{layer}": generator.standard_normal(shape, np.float32) * np.float32(0.5 * (layer == "first"))
        for side in ("action", "effect")
        for layer, shape in layers.items()
    }
