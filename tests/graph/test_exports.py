import csv
import gzip
import io
import json
import re
import shutil
from typing import get_args

import networkx
import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.ingest.loading import ingest
from ensue.kb import Claim, KnowledgeBase, Source
from ensue.kb.exports import graphml
from ensue.kb.exports.dump_claims import decode_claims
from ensue.kb.exports.exporting import Format, export
from ensue.kb.exports.libraries import to_networkx, to_rdflib
from ensue.kb.knowledge_file import read_knowledge

from .kitchen import CROWD, WORDS

FORMATS = get_args(Format)
RDF_FORMATS = {"turtle": "turtle", "ntriples": "nt", "jsonld": "json-ld"}
AWKWARD = st.text(
    st.sampled_from("'\"\t\n\r\\|;,<&>]_:%/. é漢😀\u2028\x85")
    | st.characters(exclude_categories=("Cc", "Cs", "Cn")),
    min_size=1,
    max_size=12,
).filter(str.strip)


def exported(kb, format, folder):
    export(kb, format, path := folder / format)
    return (
        b"".join(file.read_bytes() for file in sorted(path.iterdir())) if path.is_dir() else path.read_bytes()
    )


def strings_in(format, path):
    """All the text in an export, as an independent reader finds it."""
    if format in RDF_FORMATS:
        return set(map(str, rdflib.Graph().parse(path, format=RDF_FORMATS[format]).objects()))
    if format == "graphml":
        graph = networkx.read_graphml(path)
        listed = (json.loads(data[key]) for *_, data in graph.edges.data() for key in {"sources"} & set(data))
        return {value for _, data in graph.nodes.data() for value in data.values()}.union(*listed)
    if format == "neo4j-csv":
        with (path / "nodes.csv").open(encoding="utf-8", newline="") as file:
            return {cell for row in csv.reader(file) for cell in row}
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
    assert len(set(map(len, rows))) == 1
    if format == "conceptnet":
        return {value for row in rows for claim in decode_claims(json.loads(row[4])) for value in claim}
    items = (item for row in rows for cell in row for item in re.findall(r'"(?:[^"\\|]|\\.)*"', cell))
    return {json.loads(re.sub(r"\\(.)", lambda m: "|" if m[1] == "|" else m[0], item)) for item in items}


def knowledge(kb):
    """Each fact with the claims behind it."""
    return [(*fact[:-1], sorted(kb.store.claims_by_id(fact.evidence))) for fact in kb.store.facts()]


@given(AWKWARD, AWKWARD, AWKWARD, AWKWARD)
@settings(max_examples=30)
def test_text_survives_every_format(empty_kb, tmp_path, verb, text, source, license):
    for earlier in empty_kb.sources():
        empty_kb.forget(earlier.name)
    empty_kb.load(Source(source, license), [Claim(verb, "", "causes", "patient", text=text)])
    for format in FORMATS:
        export(empty_kb, format, tmp_path / format)
        assert {text, source, license} <= strings_in(format, tmp_path / format), format
    assert {verb, text, source, license} <= set(map(str, to_rdflib(empty_kb).objects()))


@pytest.mark.parametrize("format", FORMATS)
def test_output_does_not_depend_on_the_order_of_loading(kitchen, own_kitchen, tmp_path, format):
    own_kitchen.forget("crowd")
    own_kitchen.load("crowd", CROWD[::-1])
    assert exported(own_kitchen, format, tmp_path) == exported(kitchen, format, tmp_path)


@pytest.mark.parametrize("format", FORMATS)
def test_an_excluded_source_leaves_no_trace(own_kitchen, tmp_path, format):
    assert b"slices" in exported(own_kitchen, format, tmp_path)
    own_kitchen.exclude("crowd")
    assert not re.search(b"slices|crowd", exported(own_kitchen, format, tmp_path))


@pytest.mark.parametrize("format", RDF_FORMATS)
def test_rdf_exports_equal_to_rdflib(kitchen, tmp_path, format):
    parsed = rdflib.Graph().parse(data=exported(kitchen, format, tmp_path), format=RDF_FORMATS[format])
    assert set(parsed) == set(to_rdflib(kitchen))
    assert (None, rdflib.RDFS.label, rdflib.Literal("cut cucumber")) in parsed


def test_graphml_equals_to_networkx(kitchen, tmp_path):
    read = networkx.read_graphml(io.BytesIO(exported(kitchen, "graphml", tmp_path)), force_multigraph=True)
    graph = to_networkx(kitchen)
    assert dict(read.nodes.data()) == {
        node: data | {"type": data["label"], "label": data.get("name") or data["text"]}
        for node, data in graph.nodes.data()
    }
    assert set(read.edges(keys=True, data="label")) == set(graph.edges(keys=True, data="type"))
    for key in ("type", "probability", "hard"):
        assert set(read.edges(keys=True, data=key)) == set(graph.edges(keys=True, data=key))


def test_the_dump_has_conceptnets_shape(kitchen, tmp_path):
    rows = [line.split("\t") for line in exported(kitchen, "conceptnet", tmp_path).decode().splitlines()]
    for uri, relation, start, end, info in rows:
        assert uri == f"/a/[{relation}/,{start}/,{end}/]"
        assert {"dataset", "license", "sources", "weight"} <= json.loads(info).keys()
    uris = [row[0] for row in rows]
    assert len(set(uris)) == len(uris)
    assert "/a/[/r/Causes/,/c/en/cut_cucumber/,/c/en/in_pieces/]" in uris
    assert [uri for uri in uris if "shake" in uri] == ["/a/[/r/NotCauses/,/c/en/shake_egg/,/c/en/broken/]"]


@pytest.mark.parametrize("format", ["conceptnet", "kgtk"])
def test_export_then_ingest_gives_the_same_facts(kitchen, own_kitchen, empty_kb, tmp_path, format):
    export(kitchen, format, dump := tmp_path / "dump.gz")
    for kb in (empty_kb, own_kitchen):
        ingest(kb, format, dump)
        assert knowledge(kb) == knowledge(kitchen)


@pytest.mark.parametrize("format", ["conceptnet", "kgtk"])
def test_the_features_of_words_survive_the_round_trip(own_kitchen, empty_kb, tmp_path, format):
    denial = Claim("", "cut", "has_feature", "verb", "class", "speech", stance="denies")
    own_kitchen.load("words", [*read_knowledge({"words": WORDS}), denial])
    export(own_kitchen, format, dump := tmp_path / "dump")
    assert "/a/[/r/ensue/HasFeature/,/c/en/say/,/c/en/verb_class_speech/]" in dump.read_text("utf-8")
    ingest(empty_kb, format, dump)
    assert knowledge(empty_kb) == knowledge(own_kitchen)


def test_the_round_trip_counts_no_starter_claim_twice(kb, starter_kb, tmp_path):
    other = KnowledgeBase(shutil.copy(starter_kb.store.path, tmp_path / "other.db"))
    kb.load("crowd", CROWD)
    export(kb, "conceptnet", dump := tmp_path / "dump.csv")
    ingest(other, "conceptnet", dump)
    assert [fact[:-1] for fact in other.store.facts()] == [fact[:-1] for fact in kb.store.facts()]


CLAIMS = st.builds(
    Claim,
    st.sampled_from(["cut", "turn on", "turn-on", ""]),
    st.sampled_from(["egg", "food"]),
    st.sampled_from(["causes", "requires"]),
    st.sampled_from(["patient", "agent"]),
    st.sampled_from(["location", ""]),
    st.sampled_from(["in", "out", "changed"]),
    place=st.sampled_from(["", "pan", "the pan"]),
    when=st.sampled_from(["", "doneness raw"]),
    general=st.booleans(),
    hard=st.booleans(),
    stance=st.sampled_from(["asserts", "asserts", "denies", "overrules"]),
    confidence=st.sampled_from([0.0, 0.3, 0.65, 1.0]),
    survey=st.booleans(),
    text=st.sampled_from(["", "Gone"]) | AWKWARD,
    contributor=st.sampled_from(["", "ann", "bob"]),
)


@given(st.lists(CLAIMS, min_size=1, max_size=12))
def test_any_claims_survive_the_round_trip(empty_kb, tmp_path, claims):
    empty_kb.load("mine", claims)
    export(empty_kb, "conceptnet", dump := tmp_path / "dump.csv")
    ingest(other := KnowledgeBase(tmp_path / "other.db", starter=False), "conceptnet", dump)
    assert knowledge(other) == knowledge(empty_kb)
    uris = [line.split(b"\t")[0] for line in dump.read_bytes().splitlines()]
    assert len(set(uris)) == len(uris)


@pytest.mark.parametrize(
    "carried", [None, {"version": 2, "claims": []}, {"version": 1, "claims": [{"verb": 1}]}]
)
def test_damaged_claims_are_refused(carried):
    with pytest.raises(InputError, match="ensue"):
        decode_claims({"ensue": carried})


def test_a_failed_export_leaves_the_earlier_file(kitchen, tmp_path, monkeypatch):
    (path := tmp_path / "graph.xml").write_text("earlier")
    monkeypatch.setattr(graphml, "_all_data", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        export(kitchen, "graphml", path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "earlier")]


def test_the_store_cannot_be_overwritten(own_kitchen):
    with pytest.raises(InputError, match="this is a store"):
        export(own_kitchen, "turtle", own_kitchen.store.path)


def test_a_gz_name_is_gzipped(kitchen, tmp_path):
    export(kitchen, "turtle", tmp_path / "graph.ttl.gz")
    assert gzip.decompress((tmp_path / "graph.ttl.gz").read_bytes()) == exported(kitchen, "turtle", tmp_path)
