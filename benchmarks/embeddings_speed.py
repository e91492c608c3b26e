"""Batch `causes` against sentence-transformers' semantic_search with mpnet, and the index's recall.

python benchmarks/embeddings_speed.py --data FOLDER [--entries 100000] [--keep FOLDER]

The store is simulated: every described verb with each of several hundred objects, one model-written
effect each. The queries are the crowd's effect sentences.
"""

import argparse
import random
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np

from ensue.kb import Claim, KnowledgeBase
from ensue.kb.embeddings.causes.action_index import ActionIndex, mean_results
from ensue.kb.embeddings.causes.descriptions import described, stored_actions
from ensue.kb.embeddings.causes.ranking import causes_many, read_effects
from ensue.kb.embeddings.words.vocabulary import Nouns
from ensue.language.encoder import encoder, unit
from ensue.language.lexicon.inflection import singular
from ensue.language.pretrained import loading, model_folder
from ensue.language.vector_cache import cached_vectors
from ensue.reasoning.evaluation import effect_files

MPNET = "sentence-transformers/all-mpnet-base-v2"
BATCH = 256


def queries_of(data: Path) -> list[tuple[str, str]]:
    rows = effect_files.read_effects(data / "action-effect/action_effect_sentence_phrase.txt")
    return random.Random(0).sample([(singular(action), effect) for action, effect in rows], len(rows))


def simulate(kb: KnowledgeBase, asked: set[str], entries: int) -> list[tuple[str, str]]:
    rows, choose = {row.verb: row for row in reversed(described(kb))}, random.Random(0)
    others = [noun for noun in kb.derived(Nouns).words if noun not in asked]
    nouns = sorted(asked) + choose.sample(others, len(others))
    actions = [(verb, noun) for noun, verb in product(nouns, rows)][:entries]
    claims = (Claim(v, n, "causes", text=choose.choice(rows[v].texts(n))) for v, n in actions)
    kb.load("simulated", claims)
    return actions


def compare(kb: KnowledgeBase, corpus: np.ndarray, sentences: list[str]) -> tuple[list[float], list, list]:
    """Queries a second and answers of both sides, taking turns on the same batches."""
    import torch
    from sentence_transformers import SentenceTransformer, util

    with loading(MPNET):
        peer, vectors = SentenceTransformer(str(model_folder(MPNET))), torch.from_numpy(corpus)
    sides = (
        lambda batch: causes_many(kb, [{"effect": text} for text in batch]),
        lambda batch: util.semantic_search(peer.encode(batch, convert_to_tensor=True), vectors, top_k=10),
    )
    seconds, answers = [0.0, 0.0], ([], [])
    for side in sides:
        side(["it is warm"])
    for at, number in product(range(0, len(sentences), BATCH), (0, 1)):
        start = time.perf_counter()
        answers[number].extend(sides[number](sentences[at : at + BATCH]))
        seconds[number] += time.perf_counter() - start
    return [len(sentences) / each for each in seconds], *answers


def random_vectors(count: int) -> np.ndarray:
    return unit(np.random.default_rng(0).standard_normal((count, 768), np.float32))


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    """On the default store, since encoding 100,000 entries takes more than a minute."""
    with tempfile.TemporaryDirectory() as scratch:
        kb, sentences = KnowledgeBase(scratch), [effect for _, effect in queries_of(data)[: 2 * BATCH]]
        (ours, theirs), _, _ = compare(kb, random_vectors(len(stored_actions(kb))), sentences)
    return [("batch causes, default store", ours, "semantic_search with mpnet", theirs, "queries/s")]


def main(data: Path, entries: int, folder: Path) -> None:
    kb, queries = KnowledgeBase(folder / "ensue.db"), queries_of(data)
    truths, sentences = map(list, zip(*queries, strict=True))
    asked = {action.split()[-1] for action in truths}
    actions = simulate(kb, asked, entries)
    start = time.perf_counter()
    built, count = kb.derived(ActionIndex), len(stored_actions(kb))
    print(f"{count:,} actions indexed or opened in {time.perf_counter() - start:.1f} s", flush=True)

    # The peer searches exactly, so other objects' entries may be random: that can only raise its accuracy.
    names = [f"{verb} {noun}" for verb, noun in actions if noun in asked]
    corpus = np.vstack([cached_vectors(encoder(MPNET), names), random_vectors(count - len(names))])
    rates, ours, theirs = compare(kb, corpus, sentences)
    found = (
        [[each.action for each in answer.actions] for answer in ours],
        [[names[hit["corpus_id"]] for hit in hits if hit["corpus_id"] < len(names)] for hits in theirs],
    )
    for side, rate, ranked in zip(("Ensue", "semantic_search with mpnet"), rates, found, strict=True):
        top = [
            np.mean([truth in each[:k] for truth, each in zip(truths, ranked, strict=True)]) for k in (1, 10)
        ]
        print(f"{side:28} {rate:6.0f} queries/s   top-1 {top[0]:.3f}   top-10 {top[1]:.3f}")

    (part,), read = built.parts, read_effects(kb, sentences)[1]
    keys = built.action_keys(
        list(map(part.segment.key, range(count))), part.profiles, mean_results(part.profiles)
    )
    for name, vectors in (("sentences", [q.text for q in read]), ("states", [q.state for q in read])):
        exact = (np.argpartition(-row, 10)[:10] for row in np.array(vectors) @ keys.T)
        shared = map(np.isin, exact, part.actions.search(np.array(vectors), 10)[1])
        print(f"recall@10 of the index, for {name}: {np.mean(list(shared)):.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="build the store here, and use it again in the next run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(arguments.data, arguments.entries, arguments.keep or Path(temporary))
