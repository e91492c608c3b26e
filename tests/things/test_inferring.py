import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.kb import Claim, Source
from ensue.kb.graph.conceptnet import edges_for
from ensue.kb.graph.shown_facts import shown_facts
from ensue.kb.knowledge_file import read_knowledge

WORLD = b"""
classes:
  heat: {causes: [patient temperature hot], verbs: [heat]}
  fold: {causes: [patient shape changed], verbs: [fold]}
objects:
  butter: {properties: [melts, flexible], hardness: 0.2}
  brick: {properties: [not flexible, not melts], hardness: 5}
  stove: {mass: 50}
rules:
  melting: {for: [heat], if: patient melts, causes: [patient solidity liquid]}
  folding: {for: [fold], needs: patient flexible, else: "{patient} is rigid"}
"""
ACTIONS = ["heat the butter", "fold the brick", "heat the brick on the stove"]
INFERRED = """MATCH (a:Action)-[f {basis: 'inferred'}]->(to) RETURN a.name, type(f), to.name, f.detail"""


@pytest.fixture
def world(empty_kb):
    empty_kb.load("world", read_knowledge({"world.yaml": WORLD}))
    return empty_kb


def shown(kb):
    return {tuple(row) for row in kb.cypher(INFERRED).values}


def test_effects_and_obstacles_reach_the_graph_and_change_no_answer(world):
    before = list(map(world.effects, ACTIONS))
    summary = world.infer(ACTIONS)
    assert (summary.source, summary.inferred, summary.impossible) == ("inferred", 3, 1)
    assert shown(world) == {
        ("heat butter", "CAUSES", "temperature hot", None),
        ("heat butter", "CAUSES", "solidity liquid", None),
        ("fold brick", "HAS_NO_EFFECT", "impossible", "a brick is rigid"),
        ("heat brick (on stove)", "CAUSES", "temperature hot", None),
    }
    assert world.sparql("ASK { action:heat:butter ensue:causes state:solidity:liquid }")
    assert not world.sparql("ASK { action:fold:brick ensue:causes ?any }")
    assert list(map(world.effects, ACTIONS)) == before
    relations = {edge.relation for edge in edges_for(world.store.facts("fold", "brick", inferred=True))}
    assert "/r/NotReceivesAction" in relations and "/r/ReceivesAction" not in relations
    world.forget("inferred")
    assert not shown(world)


def test_what_a_source_states_takes_its_place(world):
    world.infer(ACTIONS)
    world.load("crowd", [Claim("heat", "butter", "causes", "patient", "color", "changed")])
    assert "heat butter" not in {name for name, *_ in shown(world)}
    assert world.infer(ACTIONS).stated == 1


def test_things_and_inferences_survive_the_dump(world, tmp_path):
    world.infer(ACTIONS)
    world.overrule("brick", "mass 2-3", 0.9)
    world.export("conceptnet", tmp_path / "dump.csv")
    with type(world)(tmp_path / "copy.db", starter=False) as copy:
        ingest(copy, "conceptnet", tmp_path / "dump.csv")
        assert [fact[:17] for fact in shown_facts(copy.store)] == [f[:17] for f in shown_facts(world.store)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.txt", "\ufeff# kitchen\r\nHeat the butter.\r\n\r\n".encode()),
        ("list.txt", "heat the butter\n".encode("utf-16")),
        ("list.csv", b"id;Action\n1;heat the butter\n"),
        ("list.jsonl", b'{"action": "heat the butter"}\n'),
    ],
)
def test_lists_as_people_save_them(world, write, name, content):
    summary = world.infer(write(name, content))
    assert (summary.source, summary.read, summary.inferred) == ("inferred-list", 1, 1)


def test_unknown_words_are_reported_and_nothing_is_lost(world):
    assert "buttr" in world.infer(["heat the butter", "heat the buttr"]).skipped["heat the buttr"]
    with pytest.raises(InputError, match="nothing was changed"):
        world.infer([""])
    world.load(Source("mine"), [Claim("", "brick", "has_part", value="frog")])
    with pytest.raises(InputError, match="holds other claims"):
        world.infer(ACTIONS, "mine")
    assert len(shown(world)) == 2
