"""A database that has followed the store's changes holds what one push to an empty one would."""

import os
import random
from dataclasses import replace

import numpy as np
import pytest

from ensue.kb.embeddings.features import term_vectors
from ensue.kb.graph import updates
from ensue.kb.neo4j import syncing, writer
from ensue.kb.neo4j.pushing import push

from ..graph.test_view_updates import random_change, zap
from .comparing import in_store, on_server

VECTORS = "MATCH (n) WHERE n.ensue_embedding IS NOT NULL RETURN n.ensue_id, n.ensue_embedding"


def totals(pushed):
    return replace(pushed, added=0, removed=0)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ENSUE_TEST_PUSH_HISTORIES", "3"))))
def test_pushed_in_steps_equals_pushed_afresh(mirrored_kb, admin, monkeypatch, seed):
    kb, choose = mirrored_kb, random.Random(seed)
    monkeypatch.setattr(updates, "_SUBJECTS_AT_ONCE", (250, 3)[seed % 2])
    held = push(kb).added
    with monkeypatch.context() as patch:
        patch.delattr(syncing, "graph_elements")  # no push may compare the whole graph
        for step in range(12):
            for _ in range(choose.randint(1, 3)):
                random_change(kb, choose)
            pushed = push(kb, vectors=step != 4)
            held += pushed.added - pushed.removed
            assert on_server(admin) == in_store(kb)
            assert held == pushed.nodes + pushed.relationships == len(in_store(kb))
    in_steps = dict(admin(VECTORS))
    admin("MATCH (n) DETACH DELETE n")
    assert totals(push(kb)) == totals(pushed)
    afresh = dict(admin(VECTORS))
    assert in_steps.keys() == afresh.keys()
    assert all(np.allclose(in_steps[node], vector, atol=1e-5) for node, vector in afresh.items())


def test_a_small_change_reads_little_of_the_store_and_of_the_database(mirrored_kb, monkeypatch):
    kb, run = mirrored_kb, writer.BatchWriter.run
    kb.load("bulk", zap(*map(str, range(2000))))
    push(kb, vectors=False)
    steps, hits = [], []

    def total_hits(plan):
        return plan["dbHits"] + sum(map(total_hits, plan.get("children", ())))

    def profiled(self, statement, **parameters):
        list(result := run(self, f"PROFILE {statement}", **parameters))
        hits.append(total_hits(result.consume().profile))
        return run(self, statement, **parameters)

    def work(**options):
        steps.clear(), hits.clear()
        push(kb, vectors=False, **options)
        return np.array([len(steps), sum(hits)])

    monkeypatch.setattr(writer.BatchWriter, "run", profiled)
    kb.store.connection().set_progress_handler(lambda: steps.append(1), 100)
    whole = work(full=True)
    kb.load("one", zap("new"))
    assert all(work() < whole / 50)


def test_only_changed_actions_are_embedded_until_the_model_changes(mirrored_kb, monkeypatch):
    kb, embed, asked = mirrored_kb, term_vectors.action_vectors, []
    first = push(kb).vectors
    monkeypatch.setattr(
        term_vectors, "action_vectors", lambda *given: asked.append(given[1]) or embed(*given)
    )
    push(kb, vectors=False)
    kb.load("one", zap("new"))
    assert push(kb).vectors == first + 1
    monkeypatch.setattr(term_vectors, "vector_version", lambda kb: "another")
    assert push(kb).vectors == first + 1
    assert asked == [{("zap", "thing 0")}, None]
