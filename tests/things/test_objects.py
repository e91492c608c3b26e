import json
import subprocess
import sys

import pytest

from ensue.core.errors import InputError, LimitError, ModelError
from ensue.kb.things import describe, probe


def test_a_listed_thing_is_described_with_its_sources(starter_kb):
    mug = starter_kb.object("The Mugs")
    assert (mug.noun, mug.known, mug.remark, mug.sources) == ("mug", True, "", ["starter"])
    assert mug.materials[0] == "ceramic" and "handle" in mug.parts and "container" in mug.kinds
    assert mug.properties["fragile"] > 0.5 > mug.properties["flexible"]
    assert 0.1 < mug.mass_kg[0] < mug.mass_kg[1] < 1 and 0.05 < mug.size_m[0] < mug.size_m[1] < 0.2
    assert {"fill", "break", "lift"} <= set(mug.affords)
    assert not {"fold", "eat", "plug in", "cut with", "wipe with", "drink"} & set(mug.affords)


@pytest.mark.parametrize("noun", ["knife", "towel", "ice", "piano", "lamp", "water"])
def test_it_affords_what_effects_finds_feasible(starter_kb, noun):
    affords = starter_kb.object(noun).affords
    for verb in ("fold", "throw", "plug in", "eat"):
        assert (verb in affords) == (starter_kb.effects(f"{verb} the {noun}").feasibility >= 0.5)


def test_modifiers_count_and_those_that_do_not_are_named(starter_kb):
    assert starter_kb.object("wooden bowls").materials == ["wood"]
    odd = starter_kb.object("zorbian spoon")
    assert (odd.known, odd.basis) == (True, "head") and "zorbian" in odd.remark


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("dust pan", "dustpan"),
        ("woodenspoon", "wooden spoon"),
        ("box of soap", "box"),
        ("piece of chalk", "chalk"),
    ],
)
def test_a_compound_is_found_however_it_is_written(starter_kb, text, noun):
    assert starter_kb.object(text).noun == noun


def test_a_participle_gives_the_state_that_its_verb_leaves(starter_kb):
    assert describe(starter_kb.lexicon, "freezer", ["unplugged"]).states["power"] == "unpowered"
    assert describe(starter_kb.lexicon, "switched-off lamp").states["running"] == "off"
    assert "solidity" not in describe(starter_kb.lexicon, "melting pot").modifiers.states


def test_a_noun_that_the_store_lacks_is_guessed_and_says_so(starter_kb):
    assert not starter_kb.lexicon.is_thing("parang")
    blade = starter_kb.object("parang")
    assert (blade.known, blade.basis) == (False, "guess") and "WordNet" in blade.remark
    assert blade.properties["sharp"] > blade.properties["edible"] and blade.mass_kg


def test_without_the_encoder_the_wordnet_kind_answers(kb, monkeypatch):
    def refuse(_):
        raise ModelError("not downloaded")

    monkeypatch.setattr(probe, "noun_vectors", refuse)
    blade = kb.object("parang")
    assert blade.basis == "wordnet" and blade.properties["sharp"] > 0.5


@pytest.mark.parametrize("noun", ["idea", "blorp", "xqzzt", "frumbleness"])
def test_what_is_no_thing_has_no_properties(starter_kb, noun):
    found = starter_kb.object(noun)
    assert (found.known, found.properties, found.mass_kg, found.affords) == (False, {}, None, [])


def test_a_store_without_the_starter_guesses_nothing(empty_kb):
    assert empty_kb.object("hammer").basis == "unknown"


def test_bad_nouns_are_refused(starter_kb):
    with pytest.raises(InputError, match="give a noun"):
        starter_kb.object(" ?! ")
    with pytest.raises(LimitError):
        starter_kb.object("cup " * 100)


def test_the_command_prints_text_json_and_batches(ensue):
    assert "ceramic" in ensue("object", "mug").stdout
    lines = ensue("object", "--batch", "-", input='{"noun": "mug"}\n{"name": "mug"}\n').stdout.splitlines()
    found, refused = map(json.loads, lines)
    assert {"known", "kinds", "materials", "parts", "properties", "mass_kg", "size_m", "affords"} < set(found)
    assert "noun" in refused["error"]


def test_a_listed_noun_loads_no_model(starter_kb):
    script = f"""import sys; from ensue.kb import KnowledgeBase
KnowledgeBase({str(starter_kb.store.path)!r}).object("wet plastic cup")
assert not {{"numpy", "onnxruntime", "spacy"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_starter_describes_six_thousand_things(starter_kb):
    things = [describe(starter_kb.lexicon, noun) for noun in starter_kb.lexicon.things()]
    assert sum(bool(thing.materials and thing.mass_kg and thing.size_m) for thing in things) >= 6000
    materials = {material for thing in things for material in thing.materials}
    assert [name for name in materials if describe(starter_kb.lexicon, name).hardness is None] == []
