"""What ConceptNet, KGTK, ATOMIC and BEHAVIOR-1K say of things."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.ingest import ingest
from ensue.ingest.readers import kgtk
from ensue.ingest.reading import Reading
from ensue.kb.things import describe
from ensue.reasoning import check_story, plan

from .test_graph_dumps import edge


def table(*triples):
    rows = ("/c/en/{}\t/r/{}\t/c/en/{}\n".format(*triple.split()) for triple in triples)
    return "node1\tlabel\tnode2\n" + "".join(rows)


def said(claims):
    return {
        " ".join(filter(None, (c.noun, "denies" * (c.stance == "denies"), c.relation, c.attribute, c.value)))
        for c in claims
    }


def read(kb, *triples):
    return list(kgtk.read(Reading(kb, Upload("edges.tsv", table(*triples).encode()))))


def test_a_new_thing_of_wax_melts_for_every_reasoner(load, kb):
    def melts():
        return any(e.value == "liquid" and e.probability > 0.5 for e in kb.effects("heat the wug").effects)

    story = "Ann heated the wug. The wug was solid."
    load("conceptnet", edge("MadeOf", "wug", "steel"), source="edges")
    assert not melts() and not check_story(kb, story).conflicts
    load("conceptnet", edge("MadeOf", "wug", "wax"), source="edges")
    assert melts() and check_story(kb, story).conflicts
    assert plan(kb, "The wug is on the table. There is a stove.", "The wug is liquid.").steps


@pytest.mark.parametrize(
    ("triples", "expected"),
    [
        ("wugs MadeOf oak", "wug made_of wood"),
        ("wug ReceivesAction made_from_glass", "wug made_of glass"),
        ("wug HasProperty wooden", "wug made_of wood"),
        ("wug NotMadeOf glass", "wug denies made_of glass"),
        ("wug IsA kind_of_small_bowl", "wug is_a bowl"),
        ("wug IsA blicket, blicket IsA vase, blicket IsA wug", "wug is_a blicket, blicket is_a vase"),
        ("wug IsA blicket, blicket MadeOf wax", "wug is_a blicket, blicket made_of wax"),
        ("wug HasProperty very_breakable", "wug has_property fragile yes"),
        ("wug HasProperty stiff", "wug has_property flexible no"),
        ("wug NotHasProperty rigid", "wug has_property flexible yes"),
        ("wug ReceivesAction worn_on_feet", "wug has_property wearable yes"),
        ("wug CapableOf melting_in_sun", "wug has_property melts yes"),
        ("wug IsA bird, wug NotCapableOf fly", "wug is_a bird, wug has_property flies no"),
        ("handle PartOf wug, wug HasA four_wheels", "wug has_part handle, wug has_part wheel"),
        ("dax PartOf wug, dax MadeOf wax", "wug has_part dax, dax made_of wax"),
        ("knife CapableOf cut_bread", "knife used_for cut bread"),
        ("window MadeOf glass", "window made_of glass"),
    ],
)
def test_what_an_edge_says_of_a_thing(starter_kb, triples, expected):
    assert said(read(starter_kb, *triples.split(", "))) == set(expected.split(", "))


def test_what_is_not_physical_or_another_sense_is_left_out(starter_kb):
    assert not read(
        starter_kb,
        *("bidet UsedFor making_jokes", "democracy HasProperty fragile", "promise ReceivesAction broken"),
        *("wug IsA company", "paris IsA city", "argument Causes violence", "wug/n/wp/film IsA book"),
        *("wug IsA plant/n/wn/artifact", "wug/v IsA vase", "bat HasA wing", "pilot CapableOf fly_plane"),
        *("wug CapableOf burn_house", "wug ReceivesAction eaten_by_moths", "wug NotCapableOf cut_steel"),
        *("wug IsA fish", "wug IsA hammer"),
    )


def test_noise_leaves_known_things_as_they_were(load, kb):
    nouns = "knife", "apple", "container", "cup", "plastic cup", "steak knife", "bird", "sparrow", "water"
    before = [replace(kb.object(noun), sources=[]) for noun in nouns]
    noise = (
        *("knife IsA weapon", "apple IsA company", "apple IsA computer", "container IsA cup", "cup IsA mug"),
        *("knife MadeOf rubber", "steak_knife MadeOf wood", "cup MadeOf paper", "knife HasProperty soft"),
        *("bird NotCapableOf fly", "sparrow IsA animal", "sparrow CapableOf fly", "water HasProperty hot"),
        *("plastic_cup UsedFor drinking", "apple UsedFor cutting", "apple NotIsA fruit", "wug IsA cup"),
    )
    load("kgtk", table(*noise))
    assert [replace(kb.object(noun), sources=[]) for noun in nouns] == before


def test_a_stray_fact_does_not_hide_what_stands_in_for_a_noun(load, kb):
    before = kb.object("parang")
    load("kgtk", table("parang UsedFor cutting_cane"))
    after = kb.object("parang")
    assert "cut cane" in after.used_for
    assert (after.kinds, after.properties, after.mass_kg) == (before.kinds, before.properties, before.mass_kg)
    load("objects", "noun,sticky\nplastic goblet,yes")
    assert describe(kb.lexicon, "plastic goblet").materials == {"plastic": 1.0}


def test_an_agreeing_use_is_as_likely_as_the_inherited_one(starter_kb):
    [claim] = read(starter_kb, "knife UsedFor cutting")
    [inherited] = [fact for fact in starter_kb.store.facts("", "cutting tool") if fact.value == "cut"]
    assert claim.confidence == inherited.probability


def test_loading_again_changes_nothing(load):
    edges = table("wug IsA cup", "wug HasProperty soft", "wug MadeOf foam", "glass HasProperty fragile")
    assert [load("kgtk", edges)[0].changed for _ in range(2)] == [True, False]


_NOUNS = st.sampled_from("wug dax blicket gyoza dumpling wonton cup container".split())


@settings(max_examples=15)
@given(st.lists(st.tuples(_NOUNS, _NOUNS), min_size=3, max_size=12))
def test_kinds_never_go_round_in_a_circle(starter_kb, pairs):
    links = {(c.noun, c.value) for c in read(starter_kb, *(f"{noun} IsA {kind}" for noun, kind in pairs))}
    for start, kind in links:
        above = [kind]
        for each in above:
            wider = {*starter_kb.lexicon.kinds(each), *(value for noun, value in links if noun == each)}
            above.extend(wider.difference(above))
        assert start not in above


_ATOMIC = {
    ("wug", "MadeUpOf"): ["wax", "handle"],
    ("hose", "ObjectUse"): ["water the plants", "to water plants with", "tie a crate", "tell jokes"],
    ("PersonX zests the car", "xWant"): ["to rest"],
    ("PersonX washes PersonX's car", "xEffect"): ["PersonX gets wet", "is thanked", "none"],
}


def test_atomic_in_both_layouts(load, kb, write):
    evaluation = "".join(f"{head} @@ {name}\t{'| '.join(tails)}\n" for (head, name), tails in _ATOMIC.items())
    summary, claims = load("atomic", evaluation)
    assert said(c for c in claims if c.relation != "used_for") == {
        "wug made_of wax",
        "wug has_part handle",
        "car causes wetness wet",
    }
    assert {"water plant", "tie crate"} & set(kb.object("hose").used_for) == {"water plant"}
    assert (summary.source, summary.read, kb.store.source("atomic").license) == ("atomic", 10, "CC-BY")
    lines = [f"{head}\t{name}\t{tail}\n" for (head, name), tails in _ATOMIC.items() for tail in tails]
    write("train.tsv", "".join(lines[:3]))
    folder = write("dev.tsv", "".join(lines[3:]).replace("\t", ";")).parent
    ingest(kb, "atomic", folder, source="atomic")
    assert set(kb.store.claims_of("atomic")) == set(claims)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("a,ObjectUse,b", "expected head, relation"), ("a\tUses\tb", "'uses' is not a relation")],
)
def test_a_bad_atomic_line_is_named(load, line, cause):
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        load("atomic", f"wug\tMadeUpOf\twax\n{line}\n")


def test_behavior(kb, tmp_path):
    synsets = {
        "wug.n.01": {"breakable": {}, "rigidBody": {}},
        "vase.n.01": {"rigidBody": {}},
        "pancake.n.01": {"flammable": {}},
        "half__wug.n.01": {"breakable": {}},
        "mouse.n.09": {"breakable": {}},
    }
    with pytest.raises(InputError, match="no generated_data/propagated_annots_params"):
        ingest(kb, "behavior", tmp_path)
    (folder := tmp_path / "generated_data").mkdir()
    (folder / "propagated_annots_params.json").write_text(json.dumps(synsets))
    jugs = {"name": "jug.n.01", "children": [{"name": "wug.n.01"}]}
    devices = {"name": "device.n.01", "children": [{"name": "mouse.n.09"}]}
    (folder / "output_hierarchy.json").write_text(
        json.dumps({"name": "artifact.n.01", "children": [jugs, devices]})
    )
    (folder / "category_mapping.csv").write_text(
        "synset,mass (auto)\nwug.n.01,0.5\nwug.n.01,0.7\nvase.n.01,9\n"
    )
    ingest(kb, "behavior", tmp_path)
    assert said(kb.store.claims_of("behavior")) == {
        "wug has_property fragile yes",
        "wug is_a jug",
        "wug has_measure mass 0.6",
    }
    assert kb.store.source("behavior").license == "MIT"
