"""What others add to Ensue's nodes, and what stays of a node that the store has dropped."""

import pytest

from ensue.kb import Claim, Source
from ensue.kb.graph.elements import LABEL_PROPERTIES, NODE_PROPERTIES
from ensue.kb.graph.word_models import WordModel, put_word_models
from ensue.kb.neo4j.pushing import push

from ..graph.kitchen import said
from .comparing import in_store, on_server

SECRET = Source("xyzzy batch", "xyzzy licence", "xyzzy lab")
WORDS = [
    said("xyzzify egg", "ann", "it smells of xyzzy", value="it smells of xyzzy"),
    said("cut xyzzy", "bob", "the xyzzy is in bits", "pieces", "many"),
    Claim("", "xyzzy", "is_a", value="xyzzy thing"),
    Claim("", "", "has_value", attribute="xyzziness", value="xyzzy"),
    Claim("", "xyzzily", "has_feature", "adverb", "class", "xyzzy"),
    Claim("", "xyzzy", "has_property", attribute="xyzzyish", value="yes"),
    Claim("", "xyzzy", "has_measure", attribute="mass", value="1-2"),
    Claim("xyzzify", "", "has_role", "instrument"),
]


@pytest.fixture
def kb(mirrored_kb):
    mirrored_kb.load(SECRET, WORDS)
    put_word_models(mirrored_kb.store, [WordModel("xyzzify", description="a xyzzy move")])
    push(mirrored_kb, vectors=False)
    return mirrored_kb


def drop_everything(kb):
    for source in kb.sources():
        kb.exclude(source.name)
    put_word_models(kb.store, [])


@pytest.mark.parametrize("full", [False, True])
def test_a_property_that_is_ensues_on_other_labels_is_the_users_own(kb, admin, full):
    added = {
        label: {key: f"my {key}" for key in NODE_PROPERTIES if key not in ours}
        for label, ours in LABEL_PROPERTIES.items()
    }
    for label, properties in added.items():
        assert admin(f"MATCH (n:{label}) SET n += $added RETURN n", added=properties)
    mine = """MATCH (n) UNWIND keys(n) AS key WITH n, key WHERE n[key] = 'my ' + key
        RETURN elementId(n) AS node, key ORDER BY node, key"""
    before, whole = admin(mine), on_server(admin)

    push(kb, vectors=False, full=full)
    assert on_server(admin) == whole
    drop_everything(kb)
    push(kb, vectors=False, full=full)
    assert admin(mine) == before
    assert admin("MATCH (n) RETURN DISTINCT labels(n)") == [[["EnsueRetired"]]]
    for source in kb.sources():
        kb.include(source.name)
    put_word_models(kb.store, [WordModel("xyzzify", description="a xyzzy move")])
    push(kb, vectors=False, full=full)
    assert (admin(mine), on_server(admin)) == (before, whole)


def test_a_retired_node_keeps_its_name_but_quotes_nobody(kb, admin):
    admin("MATCH (n) SET n:Mine")
    kb.exclude(SECRET.name)
    push(kb, vectors=False)
    assert admin("MATCH (n:EnsueRetired {name: 'cut xyzzy'}) RETURN n.verb") == [["cut"]]
    assert not [element for element in on_server(admin) if "of xyzzy" in element or "of_xyzzy" in element]
    kb.forget("crowd")
    push(kb, vectors=False)
    assert admin("MATCH (n:EnsueRetired {name: 'cut xyzzy'}) RETURN n.verb") == [["cut"]]


@pytest.mark.parametrize("excluded_first", [False, True])
def test_no_word_of_a_forgotten_source_stays_and_its_nodes_can_return(kb, admin, excluded_first):
    [[nodes]] = admin("MATCH (n) SET n.mine = 1 RETURN count(n)")
    whole = on_server(admin)
    put_word_models(kb.store, [])
    if excluded_first:
        kb.exclude(SECRET.name)
        push(kb, vectors=False)
    kb.forget(SECRET.name)
    push(kb, vectors=False)
    assert "xyzz" not in str(admin("MATCH (n) RETURN properties(n)") + on_server(admin))
    assert admin("MATCH (n {mine: 1}) RETURN count(n)") == [[nodes]]

    kb.load(SECRET, WORDS)
    put_word_models(kb.store, [WordModel("xyzzify", description="a xyzzy move")])
    push(kb, vectors=False)
    assert on_server(admin) == whole


def test_notes_stay_with_a_claim_whose_licence_changes(mirrored_kb, admin):
    kb, words = (
        mirrored_kb,
        [said(a, w, "it is in bits") for a in ("cut egg", "cut nut") for w in ("al", "bo")],
    )
    noted = """MATCH (:Note)-[:ON]->(c:Claim)-[:ABOUT]->(a)
        WHERE c.note = a.name + c.contributor RETURN c.license"""
    kb.load("bits", words)
    push(kb, vectors=False)
    admin("""MATCH (c:Claim {source: 'bits'})-->(a)
        SET c.note = a.name + c.contributor CREATE (:Note)-[:ON]->(c)""")
    kb.load(Source("bits", "MIT"), words)
    pushed = push(kb, vectors=False)
    assert pushed.added == pushed.removed
    assert admin(noted) == [["MIT"]] * 4
    admin("MATCH (n:Note)-->(c) DETACH DELETE n REMOVE c.note")
    assert on_server(admin) == in_store(kb)


def test_notes_stay_with_a_claim_whose_worker_gets_a_pseudonym(mirrored_kb, admin):
    kb, worker = mirrored_kb, "Jo <jo@example.org>"
    kb.load("bits", [said("cut egg", worker, "it is in bits")])
    push(kb, vectors=False)
    admin("MATCH (n) REMOVE n.ensue_mirror")
    as_typed = "SET c += {ensue_id: 'claim:01', contributor: $worker, note: 1}, r.ensue_id = '01'"
    admin(f"MATCH (c:Claim {{source: 'bits'}})-[r]->() {as_typed}", worker=worker)
    push(kb, vectors=False)
    assert admin("MATCH (c:Claim {note: 1}) REMOVE c.note RETURN c.text") == [["it is in bits"]]
    assert on_server(admin) == in_store(kb)


def test_words_and_worker_ids_that_an_earlier_release_left_go_too(mirrored_kb, admin):
    push(mirrored_kb, vectors=False)
    admin("MATCH (n) REMOVE n.ensue_mirror")
    admin("""CREATE (:EnsueRetired {ensue_id: 'claim:01', text: 'xyzzy', contributor: 'xyzzy', mine: 1}),
        (:EnsueRetired {ensue_id: 'phrase:xyzzy', name: 'xyzzy', mine: 1}),
        (:EnsueRetired {ensue_id: 'action:cut:xyzzy', name: 'cut xyzzy', verb: 'cut', noun: 'xyzzy', my: 1}),
        (:EnsueRetired {ensue_id: 'object:xyzzy', name: 'xyzzy'})""")
    admin("""MATCH (a:Action {name: 'cut cucumber'}) UNWIND [['claim:02', 1], ['claim:03', null]] AS row
        CREATE (c:Claim {ensue_id: row[0], text: 'wet', contributor: 'Jo <xyzzy@example.org>', mine: row[1]})
        CREATE (c)-[:ABOUT {ensue_id: row[0]}]->(a)""")
    push(mirrored_kb, vectors=False)
    assert "xyzzy" not in str(on_server(admin))
    assert admin("MATCH (n:EnsueRetired) DELETE n RETURN count(*)") == [[4]]
    assert on_server(admin) == in_store(mirrored_kb)
