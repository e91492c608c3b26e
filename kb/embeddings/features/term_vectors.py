"""The store's terms as vectors, for other tools."""

import os
from collections.abc import Collection, Iterator, Sequence
from typing import TextIO

import numpy as np

from ....core.output_files import text_output
from ....language.encoder import Vectors
from ....language.wording import describe_state
from ...graph.terms import term_uri
from ...knowledge import Knowledge
from ..causes.descriptions import stored_actions
from ..encoding.model import model_of, phrase
from ..encoding.state_axes import axes_of, cached_states
from ..words.similarity import joined, word_vectors
from ..words.vocabulary import Nouns, Verbs

_CHUNK = 2000


def vector_version(kb: Knowledge) -> str:
    """Differs whenever an action that has not changed would get another vector."""
    return kb.derived(model_of).version


def action_vectors(
    kb: Knowledge, subjects: Collection[tuple[str, str]] | None = None
) -> Iterator[tuple[str, str, Vectors]]:
    """Verb, noun and the action tower's unit vector, for the actions with an effect: all, or `subjects`."""
    model, actions = kb.derived(model_of), stored_actions(kb, subjects)
    for at in range(0, len(actions), _CHUNK):
        chunk = actions[at : at + _CHUNK]
        vectors = model.towers("action", model.texts([phrase(verb, noun) for verb, noun, _ in chunk]))
        yield from ((verb, noun, vector) for (verb, noun, _), vector in zip(chunk, vectors, strict=True))


def effect_vectors(kb: Knowledge, effects: Sequence[str]) -> Vectors:
    """The effect tower's unit vectors, to search among `action_vectors` with."""
    model = kb.derived(model_of)
    return model.towers("effect", model.encoder.encode(effects))


def export_vectors(kb: Knowledge, output: str | os.PathLike[str] | TextIO) -> int:
    """Write word2vec text keyed by ConceptNet URIs, as Numberbatch does. Gives the number of terms."""
    with kb.store.snapshot(), text_output(output) as file:
        terms: dict[str, Vectors] = {}
        for words, vector in _terms(kb):  # one URI has one vector: the verb's, if it is also a noun
            terms.setdefault(term_uri(words), vector)
        width = len(next(iter(terms.values())))
        file.write(f"{len(terms)} {width}\n")
        numbers = " %.4f" * width
        file.writelines(f"{uri}{numbers % tuple(terms[uri].tolist())}\n" for uri in sorted(terms))
    return len(terms)


def _terms(kb: Knowledge) -> Iterator[tuple[str, Vectors]]:
    model, axes = kb.derived(model_of), kb.derived(axes_of)
    verbs, nouns = kb.derived(Verbs).words, kb.derived(Nouns).words
    yield from zip(verbs, word_vectors(kb, verbs, "verb"), strict=True)
    yield from zip(nouns, word_vectors(kb, nouns, "noun"), strict=True)
    for verb, noun, vector in action_vectors(kb):
        yield f"{verb} {noun}", joined(vector, kb.derived(cached_states)(verb, noun))
    states = [describe_state(*state) for state in axes.states]
    texts = model.towers("effect", model.texts([f"it is {state}" for state in states]))
    yield from zip(states, joined(texts, np.eye(len(states), dtype=np.float32)), strict=True)
