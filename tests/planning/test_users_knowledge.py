"""What a user loads, overrules and excludes reaches plans and the exported domain."""

import io

import pytest

from ensue.ingest import ingest
from ensue.reasoning import plan
from ensue.reasoning.planning import export_pddl

KNOWLEDGE = """
attributes: {magnetism: [magnetic, inert]}
classes:
  zib: {causes: [patient magnetism magnetic], verbs: [zib]}
objects:
  blick: {is: [artifact]}
  dax: {is: [artifact]}
words:
  noun:
    trait: {immovable: [dax]}
  verb:
    class: {wishing: [crave]}
  adjective:
    contrast: {color: [octarine]}
"""
SCENE = "The blick is in the closed box."


@pytest.fixture
def loaded(kb, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(KNOWLEDGE)
    ingest(kb, "knowledge", file)
    return kb


def domain(kb):
    export_pddl(kb, text := io.StringIO(), ["zib"])
    return text.getvalue()


@pytest.mark.parametrize(
    "goal", ["The blick is magnetic.", "Zib the blick.", "I crave the blick to be magnetic."]
)
def test_an_invented_verb_noun_and_attribute_are_planned_with(loaded, goal):
    assert plan(loaded, SCENE, goal).steps[-1] == "Zib the blick."


def test_a_users_traits_and_adjectives_count(loaded):
    scene = "There is a dax. There is a blick. There is a shelf."
    assert plan(loaded, scene, "The blick is on the shelf.").status == "found"
    assert plan(loaded, scene, "The dax is on the shelf.").status == "unreachable"
    assert plan(loaded, "The red cup is dirty.", "The octarine cup is clean.").status == "unreachable"


def test_an_overruled_effect_leaves_plans_and_the_domain(loaded):
    loaded.overrule("zib", "patient wetness wet", 0.9)
    assert "(magnetism-magnetic ?patient)" in domain(loaded)
    loaded.overrule("zib", "patient magnetism magnetic")
    assert plan(loaded, SCENE, "The blick is magnetic.").status == "unreachable"
    assert "(magnetism-magnetic ?patient)" not in domain(loaded)


def test_an_excluded_source_is_not_planned_with(loaded):
    loaded.exclude("starter")
    assert plan(loaded, "The blick is inert.", "The blick is magnetic.").steps == ["Zib the blick."]
    assert plan(loaded, "The door is closed.", "The door is open.").status != "found"
    loaded.include("starter")
    loaded.exclude("mine")
    assert plan(loaded, SCENE, "The blick is magnetic.").status == "not understood"
