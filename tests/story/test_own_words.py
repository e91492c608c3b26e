"""What a user loads, overrules or excludes reaches `check`, `choose` and `World`."""

import ast
import re
from pathlib import Path

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.reasoning import World, check_story, choose, story, world

WORKSHOP = """
attributes:
  magnetism: [magnetic, inert]
classes:
  zib: {like: [handle], causes: [patient magnetism magnetic], verbs: [zib]}
  dax: {like: [handle], requires: [patient magnetism inert], causes: [patient color changed], verbs: [dax]}
objects:
  wug: {is: [artifact]}
  blicket: {is: [wug]}
words:
  noun:
    trait: {anchor: [wug]}
    rest: {magnetism magnetic: [wug]}
    short for: {blicket: [blick]}
"""


@pytest.fixture
def taught(kb, write):
    ingest(kb, "knowledge", write("workshop.yaml", WORKSHOP), source="workshop")
    return kb


@pytest.mark.parametrize(
    "text",
    [
        "Ann zibbed the nail. The nail was inert.",
        "Ann zibbed the nail. The nail was not magnetic.",
        "Ann zibbed the nail. She picked up the inert nail.",
        "Ann zibbed the wug. She daxed it.",
        "The nail was magnetic. Ann daxed it.",
        "Ann had a zibbed nail. She daxed it.",
    ],
)
def test_an_invented_attribute_conflicts_until_its_source_is_excluded(taught, monkeypatch, text):
    monkeypatch.setenv("ENSUE_READER", "on")
    assert [(c.pair, c.attribute) for c in check_story(taught, text).conflicts] == [((1, 2), "magnetism")]
    taught.exclude("workshop")
    assert not any(c.attribute == "magnetism" for c in check_story(taught, text).conflicts)


def test_choose_and_world_follow_an_invented_verb_and_its_overruling(taught):
    endings = ["The nail was inert.", "The nail was magnetic."]
    assert choose(taught, ["Ann zibbed the nail."], among=endings).best == 2
    nail = World(taught, {"nail": {}})
    assert nail.apply("zib the nail") == {"nail": {"magnetism": "magnetic"}}
    assert nail.obstacles("dax the nail")[0].attribute == "magnetism"

    taught.overrule("zib", "patient magnetism magnetic")
    assert choose(taught, ["Ann zibbed the nail."], among=endings).best is None
    assert World(taught, {"nail": {}}).apply("zib the nail") == {}

    taught.exclude("workshop")
    with pytest.raises(InputError):
        World(taught, {"nail": {"magnetism": "inert"}})


def test_the_reader_does_not_bring_back_an_overruled_fact(kb, monkeypatch):
    monkeypatch.setenv("ENSUE_READER", "on")
    text = "Tom melted the butter. He cut it into cubes."
    assert check_story(kb, text).possible is False
    kb.overrule("melt", "patient solidity liquid")
    assert check_story(kb, text).possible is True
    assert check_story(kb, "Ann had a juicer. It went kaput. She made juice with it.").possible is False


def test_a_nouns_features_hold_for_its_kinds(kb, write):
    text = "Ann chained the bike to the blick. She rode the bike."
    assert check_story(kb, text).possible
    ingest(kb, "knowledge", write("workshop.yaml", WORKSHOP))
    [conflict] = check_story(kb, text).conflicts
    assert conflict.found == "fixed to blicket"


def test_without_the_starter_nothing_is_known(kb):
    kb.exclude("starter")
    for text in ("The power went out. Mia switched on the lamp.", "The soup was scalding. The soup was icy."):
        result = check_story(kb, text)
        assert (result.possible, result.states) == (None, [{}, {}])


def _named(method):
    """The strings that the mechanisms pass to a method of `Thing`."""
    files = (file for package in (story, world) for file in Path(package.__file__).parent.rglob("*.py"))
    nodes = (
        node for file in files if file.stem != "immersion" for node in ast.walk(ast.parse(file.read_text()))
    )
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == method
    )
    return {argument.value for call in calls for argument in call.args if isinstance(argument, ast.Constant)}


def test_the_code_names_only_documented_kinds_and_traits_that_the_starter_has(starter_kb):
    root = Path(__file__).parents[2]
    manual = set(re.findall(r"`(.+?)`", (root / "docs" / "simulator.md").read_text()))
    words = (root / "kb" / "starter" / "words-stories.yaml").read_text()
    explained = {*re.findall(r"([\w-][\w -]*): \[.*\]  # ", words), *re.findall(r"# .*\n +(.+?): \[", words)}
    lexicon, kinds, traits = starter_kb.lexicon, _named("is_a"), _named("has")
    assert {"container"} <= kinds <= manual
    assert {"anchor"} <= traits <= explained
    facts = starter_kb.store.connection().execute("SELECT value FROM facts WHERE relation = 'is_a'")
    assert {kind for kind in kinds - {kind for (kind,) in facts} if not lexicon.is_noun(kind)} == set()
    assert traits <= {trait for values in lexicon.table("noun", "trait").values() for trait in values}
