from pathlib import Path

import pytest

from ensue.ingest import ingest
from ensue.kb import Claim
from ensue.kb.pseudonyms import pseudonym

WORKERS = ["Jane Doe <jane@example.org>", "a2xk9qw3lm4z7p", "5f3c9a1b2d4e6f7a8b9c0d1e", "Pat Murphy"]


def bytes_on_disk(kb):
    files = (path for path in kb.store.path.parent.rglob("*") if path.is_file() and path.suffix != ".csv")
    return b"".join(map(Path.read_bytes, files))


@pytest.mark.parametrize("worker", WORKERS)
def test_no_worker_is_stored_by_name(worker, empty_kb, write):
    ingest(empty_kb, "crowd", write("batch.csv", f"verb,noun,effect,worker\ndunk,sock,it is wet,{worker}"))
    empty_kb.load("mine", [Claim("dunk", "hat", "causes", text="soggy", survey=True, contributor=worker)])
    assert {claim.contributor for claim in empty_kb.store.claims()} == {pseudonym(worker)}
    assert worker.encode() not in bytes_on_disk(empty_kb)


def test_one_worker_has_one_pseudonym_however_written():
    assert pseudonym("Jane Doe <Jane@Example.org>") == pseudonym("jane@example.org")
    assert (
        pseudonym("a2xk9qw3lm4z7p") == pseudonym("A2XK9QW3LM4Z7P") == pseudonym(pseudonym("A2XK9QW3LM4Z7P"))
    )
    assert pseudonym("jane@example.org") != pseudonym("john@example.org")


def test_forgetting_leaves_no_word_in_any_file(empty_kb, write):
    empty_kb.load("kept", [Claim("dunk", "sock", "causes", "patient", "wetness", "wet")])
    rows = "".join(f"dunk,zorblat{n},it is quuxified {n},w{n}\n" for n in range(300))
    ingest(empty_kb, "crowd", write("hushhush.csv", f"verb,noun,effect,worker\n{rows}"))
    empty_kb.sparql("ASK { ?s ?p ?o }"), empty_kb.cypher("MATCH (n) RETURN count(n)")
    assert empty_kb.forget("hushhush") == []
    left = bytes_on_disk(empty_kb)
    assert not [word for word in (b"zorblat", b"quuxified", b"hushhush") if word in left]


def test_forgetting_drops_and_names_only_the_models_learned_from_the_source(kb, ensue):
    kb.load("crowd", [Claim("dunk", "sock", "causes", "patient", "wetness", "wet")])
    kb.store.put_artifact("embeddings/towers", b"weights", learned_from=["crowd", "starter"])
    kb.store.put_artifact("photos", b"weights")
    assert "ensue learn effects" in ensue("forget", "crowd").stdout
    assert (kb.store.artifact("embeddings/towers"), kb.store.artifact("photos")) == (None, b"weights")
