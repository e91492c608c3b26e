import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.language.states import states_of

GADGETS = """
objects:
  gadget: {is: [powered device], state: [temperature cold], for: [cut], kinds: [wug]}
  wug: {is: [fragile], state: [wetness wet], for: [stir], also: [wugget]}
"""


@pytest.fixture
def kb(kb, write):
    ingest(kb, "knowledge", write("gadgets.yaml", GADGETS))
    return kb


def test_a_kind_is_removed_and_given_back(kb):
    kb.overrule("the wugs", "is fragile")
    assert not kb.lexicon.is_a("wug", "fragile")
    assert kb.lexicon.is_a("wug", "gadget")
    kb.overrule("wug", "is a fragile", probability=0.9)
    assert kb.lexicon.is_a("wug", "fragile")


def test_a_new_kind_changes_the_sense_of_a_verb(kb):
    kb.overrule("wug", "is clothing", probability=0.95)
    assert kb.effects("remove the wug").effects[0].attribute == "wearing"


@pytest.mark.parametrize("noun", ["wug", "wugget"])
def test_states_and_uses_are_removed_whether_own_or_inherited(kb, noun):
    for statement in ("state wetness wet", "state temperature cold", "for stir", "for cut"):
        kb.overrule(noun, statement)
    assert {"wetness", "temperature"}.isdisjoint(kb.lexicon.default_state("wug"))
    assert {"stir", "cut"}.isdisjoint(kb.lexicon.uses("wug"))
    assert kb.lexicon.default_state("gadget")["temperature"] == "cold"
    assert "cut" in kb.lexicon.uses("gadget")


def test_a_new_default_state_replaces_its_opposite(kb):
    kb.overrule("wug", "state wetness dry", probability=0.6)
    assert kb.lexicon.default_state("wug")["wetness"] == "dry"


def test_another_name_is_removed(kb):
    kb.overrule("wugget", "same as wug")
    assert kb.lexicon.names("wugget") == ("wugget",)


def test_a_feature_is_removed_or_added(kb):
    kb.overrule("damp", "adjective state wetness wet")
    kb.overrule("sploshy", "adjective state wetness wet", probability=0.9)
    kb.overrule("cut", "verb may name size")
    assert states_of("damp", kb.lexicon) == ()
    assert states_of("sploshy", kb.lexicon)[0][:2] == ("wetness", "wet")
    assert states_of("cut", kb.lexicon, "hair")[0][:2] == ("pieces", "many")


def test_a_correction_of_one_pair_changes_what_the_verb_says_of_that_noun_only(kb):
    kb.overrule("melt wug", "patient solidity liquid")
    assert states_of("melted", kb.lexicon, "wug") == ()
    assert states_of("melted", kb.lexicon, "butter")[0][:2] == ("solidity", "liquid")


def test_corrections_outlast_a_reload_and_go_with_their_source(kb, write):
    kb.overrule("wug", "is fragile")
    ingest(kb, "knowledge", write("gadgets.yaml", GADGETS + "  blicket: {is: [tool]}"))
    assert not kb.lexicon.is_a("wug", "fragile")
    kb.forget("curation")
    assert kb.lexicon.is_a("wug", "fragile")


@pytest.mark.parametrize(
    ("subject", "statement", "probability", "cause"),
    [
        ("wug", "is device", 0, "by way of 'gadget'"),
        ("wug", "is food", 0, "has no fact"),
        ("gadget", "is wug", 0.9, "'wug' is a kind of 'gadget'"),
        ("snark", "is food", 0, "knows no noun 'snark'"),
        ("wug", "state wetness soggy", 0, "not a value of wetness"),
        ("wug", "for", 0, "write is KIND"),
        ("damp", "adjective sate wetness wet", 0, "not a feature of adjectives"),
        ("damp", "adjective state", 0, "give a value"),
        ("damp", "adjective state wetness dry", 0, "has no fact"),
        ("cut", "patinet size smaller", 0, "'patinet' is not a role"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(kb, subject, statement, probability, cause):
    revision = kb.store.revision
    with pytest.raises(InputError, match=cause):
        kb.overrule(subject, statement, probability)
    assert kb.store.revision == revision


def test_the_command_corrects_a_noun(kb, ensue):
    ensue("overrule", "wug", "for stir")
    assert "stir" not in kb.lexicon.uses("wug")


def test_a_correction_of_another_effect_leaves_the_sense_that_a_verb_names(kb):
    kb.overrule("remove shirt", "patient temperature cold", probability=0.3)
    assert states_of("removed", kb.lexicon, "shirt")[0][:2] == ("wearing", "removed")
