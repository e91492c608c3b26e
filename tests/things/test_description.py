import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.kb import Claim, KnowledgeBase
from ensue.kb.graph.conceptnet import all_edges
from ensue.kb.graph.shown_facts import shown_facts
from ensue.kb.knowledge_file import read_knowledge
from ensue.kb.things import describe

THINGS = b"""
properties:
  shiny: [glossy]
objects:
  ceramic: {properties: [brittle 0.9, fragile 0.8, not flexible, shiny], hardness: 6}
  paper: {properties: [flexible, fragile 0.2], hardness: 1}
  cup: {made of: [ceramic 0.75, paper 0.25], parts: [handle], properties: [hollow, fragile 0.7],
    mass: 0.2-0.4, size: 0.1, also: [beaker]}
  mug: {is: [cup], mass: 0.3-0.5}
  cone cup: {is: [cup], made of: [paper]}
  toy: {mass: 0.1, made of: [paper]}
  anvil: {mass: 50-100, properties: [shiny 0.2], state: [mobility fixed]}
  idea: {is: [abstraction]}
words:
  adjective:
    material: {paper: [paper]}
    property: {not fragile: [sturdy]}
    scale: {"2": [huge]}
    likeness: {toy: [toy]}
    state: {wetness wet: [wet]}
"""


@pytest.fixture
def things(tmp_path):
    with KnowledgeBase(tmp_path / "things.db", starter=False) as kb:
        kb.load("things", read_knowledge({"things.yaml": THINGS}))
        yield kb


def test_a_property_comes_from_the_nearest_of_phrase_noun_kind_and_material(things):
    def fragile(*phrase):
        return describe(things.lexicon, *phrase).belief("fragile")[:2]

    assert fragile("cup", ["sturdy"]) == (0.03, "phrase")
    assert fragile("cup") == fragile("beaker") == (0.7, "noun")
    assert fragile("mug") == (0.7, "kind")
    assert fragile("paper mug") == fragile("cone cup") == (0.2, "material")
    assert describe(things.lexicon, "paper mug").probability("hollow") == 0.9


def test_materials_mix_by_their_shares(things):
    mug = describe(things.lexicon, "mug")
    assert mug.probability("flexible") == pytest.approx(0.75 * 0.03 + 0.25 * 0.9)
    assert mug.hardness == 4.75
    assert mug.reason("flexible") == "made of ceramic or paper: not flexible"
    assert (mug.mass_kg, mug.size_m, mug.parts) == ((0.3, 0.5), (0.1, 0.1), ("handle",))


def test_modifiers_scale_a_thing_give_it_a_state_or_make_it_a_likeness(things):
    huge = describe(things.lexicon, "cup", ["huge", "wet"])
    assert (huge.size_m, huge.mass_kg) == ((0.2, 0.2), (1.6, 3.2))
    assert huge.probability("wet") > 0.9 and huge.states == {"wetness": "wet"}
    assert describe(things.lexicon, "anvil").probability("heavy") > 0.8
    toy = describe(things.lexicon, "toy anvil")
    assert toy.probability("heavy") < 0.1 and toy.probability("fixed") < 0.1


def test_a_kind_with_the_name_of_a_property_gives_it_unless_the_material_speaks(things):
    things.load("mine", read_knowledge({"mine.yaml": b"objects: {fragile: {kinds: [wug, cone cup]}}"}))
    assert describe(things.lexicon, "wug").probability("fragile") == 0.9
    assert describe(things.lexicon, "cone cup").probability("fragile") == 0.2


def test_what_is_not_known_is_none(things):
    for noun in ("idea", "wug", ""):
        thing = describe(things.lexicon, noun)
        assert not thing.known and thing.probability("brittle") is thing.mass_kg is thing.hardness is None
    assert describe(things.lexicon, "anvil").probability("brittle") is None


def test_a_user_adds_a_property_with_its_adjectives(things):
    assert describe(things.lexicon, "anvil").probability("shiny") == 0.2
    assert describe(things.lexicon, "glossy anvil").probability("shiny") == 0.9
    assert describe(things.lexicon, "cup").probability("shiny") > 0.6


def test_sources_that_disagree_are_weighed_and_can_be_excluded(things):
    things.load("mine", read_knowledge({"mine.yaml": b"objects: {cup: {properties: [not hollow]}}"}))
    assert 0.3 < describe(things.lexicon, "cup").probability("hollow") < 0.5
    things.exclude("mine")
    assert describe(things.lexicon, "cup").probability("hollow") == 0.9


def test_everything_can_be_overruled_even_if_it_is_inherited(things):
    things.overrule("mugs", "property fragile")
    things.overrule("mug", "property sharp", 0.8)
    things.overrule("mug", "made of paper")
    things.overrule("mug", "part lid", 0.9)
    things.overrule("mug", "mass 1-2", 0.9)
    mug, cup = describe(things.lexicon, "mug"), describe(things.lexicon, "cup")
    assert (mug.probability("fragile"), mug.probability("sharp")) == (0, 0.8)
    assert (mug.materials, mug.parts, mug.mass_kg) == ({"ceramic": 0.75}, ("handle", "lid"), (1, 2))
    assert cup.probability("fragile") == 0.7 and "paper" in cup.materials
    with pytest.raises(InputError, match="has no fact"):
        things.overrule("mug", "made of wood")


def test_a_denied_property_is_another_edge(things):
    query = "MATCH (:Object {name: 'ceramic'})-[e]->(p:Property) RETURN p.name AS name, type(e) AS edge"
    edges = {row["name"]: row["edge"] for row in things.cypher(query)}
    assert edges["brittle"] == "HAS_PROPERTY" and edges["flexible"] == "LACKS_PROPERTY"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("properties: [britle]", "did you mean 'brittle'"),
        ("properties: [not soft 0.3]", "write NAME, NAME PROBABILITY or not NAME"),
        ("made of: [glass 85]", "between 0 and 1"),
        ("made of: [glass 85%]", "as in 'glass 0.85'"),
        ("mass: 2 kg", "with no unit"),
        ("size: 3-1", "lower number comes first"),
        ("mass: 0", "more than 0 kg"),
        ("hardness: 11", "from 0 to 10"),
        ("mass: [1, 2]", "expected words"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line(entry, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_knowledge({"mine.yaml": f"objects:\n  wug:\n    {entry}\n".encode()})
    assert "mine.yaml" in str(raised.value) and "3" in str(raised.value)


def test_the_graph_shows_what_a_thing_inherits_and_follows_a_change(things):
    def fragile():
        query = "SELECT ?name { ?thing ensue:hasProperty property:fragile ; rdfs:label ?name }"
        return {row["name"] for row in things.sparql(query)}

    assert fragile() == {"ceramic", "cup", "beaker", "mug"}
    assert things.sparql("ASK { object:mug ensue:madeOf object:ceramic ; ensue:hasPart object:handle }")
    things.overrule("paper", "property fragile", 0.9)
    assert fragile() == {"ceramic", "cup", "beaker", "mug", "paper", "cone cup", "toy"}


def test_conceptnet_says_what_can_be_done_to_a_thing(things):
    edges = {(edge.start_label, edge.relation, edge.end_label) for edge in all_edges(things.store)}
    assert {("mug", "/r/MadeOf", "ceramic"), ("mug", "/r/HasA", "handle")} < edges
    assert {("cone cup", "/r/ReceivesAction", "bend"), ("ceramic", "/r/NotHasProperty", "flexible")} < edges
    assert not {("mug", "/r/ReceivesAction", "bend"), ("ceramic", "/r/HasProperty", "flexible")} & edges


NOUNS = st.sampled_from(["a", "b", "c", "d", "b a"])
CHANCES = st.sampled_from([0.02, 0.4, 0.9, 1.0])
ANY_CLAIM = st.one_of(
    st.builds(
        Claim,
        st.just(""),
        NOUNS,
        st.sampled_from(["is_a", "same_as", "made_of"]),
        value=NOUNS,
        confidence=CHANCES,
    ),
    st.builds(
        Claim,
        *(st.just(""), NOUNS, st.just("has_property")),
        attribute=st.just("soft"),
        value=st.sampled_from(["yes", "no"]),
        confidence=CHANCES,
    ),
    st.builds(
        Claim,
        *(st.just(""), NOUNS, st.just("has_measure")),
        attribute=st.sampled_from(["mass", "hardness"]),
        value=st.sampled_from(["0", "2-3", "much"]),
    ),
)


@given(st.lists(ANY_CLAIM, max_size=14))
def test_any_claims_give_probabilities_and_the_graph_agrees(empty_kb, claims):
    empty_kb.load("any", claims)
    shown = {fact[1:6]: fact.probability for fact in shown_facts(empty_kb.store) if not fact.stated}
    for noun in empty_kb.lexicon.things():
        thing = describe(empty_kb.lexicon, noun)
        assert all(0 <= (thing.probability(name) or 0) <= 1 for name in ("soft", "heavy", "light"))
        assert thing.hardness is None or 0 <= thing.hardness <= 2.5
        if not any(fact.relation == "has_property" for fact in empty_kb.store.facts("", noun)):
            soft = thing.probability("soft") or 0
            assert shown.get((noun, "has_property", "", "soft", "yes")) == (soft if soft >= 0.5 else None)
