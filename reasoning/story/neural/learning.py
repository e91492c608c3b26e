"""Training the story reader on a user's pairs."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Literal

from ....core.errors import InputError
from ....core.extras import require_extra
from ....core.files import File, name_of
from ....core.output_files import atomic_output, output_target
from ....kb import KnowledgeBase
from ....language.pretrained import device
from .corpus.generated import sources_of
from .corpus.lessons import bundled_pairs, lessons
from .pair_scores import ARTIFACT, shipped_weights
from .pairs import StoryPair, read_pairs

Architecture = Literal["adapter", "attentive"]

MAX_EPOCHS = 100
EPOCHS = {"shipped": 2, "adapter": 3, "attentive": 5}


@dataclass(frozen=True)
class LearnedReader:
    architecture: str
    encoder: str
    pairs: int
    bundled: int
    """Model-written and generated pairs added to each epoch."""
    epochs: int
    loss: float
    device: str
    seconds: float


def learn_story(
    kb: KnowledgeBase,
    pairs: File | Sequence[StoryPair],
    architecture: Architecture = "adapter",
    encoder: str | None = None,
    fresh: bool = False,
    epochs: int | None = None,
    bundled: int | None = None,
    split: str | None = None,
    seed: int = 0,
    output: str | os.PathLike[str] | None = None,
) -> LearnedReader:
    """Train a reader and keep it in the store, where every later check uses it.

    The adapter goes on from the shipped weights, unless it is `fresh` or has another `encoder`. Each
    epoch adds `bundled` of Ensue's own pairs: as many as yours when going on, else all of them.
    """
    if architecture not in ("adapter", "attentive"):
        raise InputError(f"the architecture is adapter or attentive, not {architecture!r}")
    if epochs is not None and not 1 <= epochs <= MAX_EPOCHS:
        raise InputError(f"epochs must be from 1 to {MAX_EPOCHS}")
    if bundled is not None and bundled < 0:
        raise InputError("bundled cannot be negative")
    if isinstance(pairs, Sequence) and not isinstance(pairs, str):
        given, source = pairs, "pairs given in Python"
    else:
        given, source = read_pairs(pairs, split), name_of(pairs).replace("\\", "/").rpartition("/")[2]
    own = [p for p in given if min(len(p.possible), len(p.impossible)) > 1 and p.possible != p.impossible]
    if not own:
        raise InputError("training needs a pair of different stories, each of two or more sentences", source)
    if output:
        output_target(output)
    with kb.store.writing() as connection:  # a store that cannot be written says so before the training
        connection.execute("UPDATE revision SET token = token")

    require_extra("training", "Training the story reader")
    import torch

    from .training import fit
    from .weights import from_bytes, new_model, to_bytes

    started = perf_counter()
    going_on = architecture == "adapter" and not (fresh or encoder)
    ours = bundled_pairs(kb, Random(seed)) if bundled != 0 else []
    extra = min(len(ours), bundled if bundled is not None else len(own) if going_on else len(ours))
    epochs = epochs or EPOCHS["shipped" if going_on else architecture]
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        if going_on:
            model = from_bytes(kb, shipped_weights())
            model.learning_rate /= 3
        else:
            model = new_model(kb, architecture, **({"encoder": encoder} if encoder else {}))
        loss = fit(model.to(device()), lessons(own, ours, extra), epochs, seed)
    credit = f"{len(own)} pairs of {source}" + ", with model-written and generated pairs" * bool(extra)
    weights = to_bytes(model, credit + ", on top of the shipped reader" * going_on)
    kb.store.put_artifact(ARTIFACT, weights, sources_of(kb, ours) if extra else ())
    if output:
        with atomic_output(output) as scratch:
            scratch.write_bytes(weights)
    seconds = round(perf_counter() - started, 1)
    return LearnedReader(
        architecture, model.settings["encoder"], len(own), extra, epochs, round(loss, 4), device(), seconds
    )


def reset_reader(kb: KnowledgeBase) -> None:
    """Go back to the shipped reader."""
    kb.store.put_artifact(ARTIFACT, None)
