import csv
import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.ingest.readers import conceptnet


def edge(relation, start, end, weight=1.0, language="en"):
    info = json.dumps({"dataset": "/d/test", "license": "cc:by/4.0", "sources": [], "weight": weight})
    start, end = f"/c/{language}/{start}", end if "://" in end else f"/c/{language}/{end}"
    return f"/a/[/r/{relation}/,{start}/,{end}/]\t/r/{relation}\t{start}\t{end}\t{info}\n"


DUMP = [
    edge("Causes", "washing_cars", "clean_car"),
    edge("Causes", "writing/n", "ink_stains"),
    edge("Causes", "lightning", "thunder"),
    edge("HasPrerequisite", "eat_pear", "wash_it"),
    edge("HasPrerequisite", "go_to_zoo", "water"),
    edge("UsedFor", "cutting_boards", "chopping_onions"),
    edge("Causes", "cut_fig", "wet", weight=-1),
    edge("CausesDesire", "heat", "swim"),
    edge("Causes", "couper", "morceaux", language="fr"),
    edge("ExternalURL", "fig", "http://example.org/fig"),
]


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: gzip.compress(text.strip().encode()),
    ],
)
def test_english_causal_prerequisite_and_use_edges_are_kept(load, saved):
    summary, claims = load("conceptnet", saved("".join(DUMP)))
    assert (summary.read, summary.typed, summary.untyped) == (10, 3, 3)
    assert {(c.verb, c.noun, c.relation, c.value) for c in claims} == {
        ("wash", "car", "causes", "clean"),
        ("write", "", "causes", ""),
        ("", "lightning", "causes", ""),
        ("eat", "pear", "requires", "clean"),
        ("go", "to zoo", "requires", ""),
        ("", "cutting board", "used_for", "chop onions"),
    }
    assert {(c.license, c.hard, c.general) for c in claims} == {("cc:by/4.0", False, False)}


@given(st.lists(st.sampled_from(DUMP), min_size=1))
def test_the_bulk_filter_drops_no_wanted_line(lines):
    count, candidates = conceptnet._candidates("".join(lines).encode())
    wanted = {(at, line.strip().encode()) for at, line in enumerate(lines) if line in DUMP[:7]}
    assert count == len(lines) and wanted <= set(candidates)


@pytest.mark.parametrize("bad", ["not an edge\n", DUMP[0].replace("}", ""), DUMP[-1][:-9]])
def test_a_damaged_line_is_located_across_blocks(load, monkeypatch, bad):
    monkeypatch.setattr(conceptnet, "_BLOCK_BYTES", 500)
    with pytest.raises(InputError, match="line 31: "):
        load("conceptnet", "".join(DUMP) * 3 + bad)


def test_kgtk_merged_nodes_labels_and_escapes(load):
    rows = [
        "id\tnode1\trelation\tnode2\tnode1;label\tnode2;label\tsource",
        "# a comment",
        "e1\trg:saw+/c/en/saw+vg:saw\t/r/UsedFor\t/c/en/cutting_wood\t\t\tCN",
        "e2\tQ1\t/r/Causes\tQ2\t'wash plate'@en|'laver'@fr\t\"suds \\| foam\"\tmine",
        "e3\t/c/en/saw\t/r/RelatedTo\t/c/en/tool",
    ]
    summary, claims = load("kgtk", "\n".join(rows))
    assert [(c.verb, c.noun, c.value or c.text, c.contributor) for c in claims] == [
        ("", "saw", "cut wood", "conceptnet"),
        ("wash", "plate", "suds | foam", "mine"),
    ]
    assert summary.read == 3
    with pytest.raises(InputError, match="line 2: 2 cells under 3"):
        load("kgtk", "node1\tlabel\tnode2\na\tb\n")


@pytest.mark.parametrize("separator", "\t,;")
def test_dumps_that_a_spreadsheet_saved_read_like_the_originals(load, separator):
    def saved(text, **dialect):
        csv.writer(out := io.StringIO(), **dialect).writerows(line.split("\t") for line in text.splitlines())
        return out.getvalue()

    edges = "node1\tlabel\tnode2\n/c/en/zorb_fig\t/r/Causes\t/c/en/wet\n"
    assert load("kgtk", saved(edges, delimiter=separator, quoting=csv.QUOTE_ALL))[1] == load("kgtk", edges)[1]
    assert load("conceptnet", saved("".join(DUMP), delimiter="\t"))[1] == load("conceptnet", "".join(DUMP))[1]
    lines = "cut fig\tthe fig is in halves\tin halves\t\n"
    assert load("action-effect", saved(lines, delimiter=separator))[1][0].value == "many"


def test_an_edge_in_both_formats_votes_once(load, kb):
    load("conceptnet", edge("Causes", "zorb_fig", "wet"), "a.csv")
    load("kgtk", "node1\tlabel\tnode2\n/c/en/zorb_fig\t/r/Causes\t/c/en/wet\n", "a.tsv")
    [effect] = kb.effects("zorb fig").effects
    assert (effect.support, effect.sources) == (1, ["a", "conceptnet"])


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("/c/en/zorb_jar\t/r/Causes\t/c/en/wet_jar|/c/en/clean_jar", {("jar", "wet"), ("jar", "clean")}),
        (
            "/c/en/zorb_jar|/c/en/zorb_pot\t/r/Causes|/r/RelatedTo\t/c/en/wet",
            {("jar", "wet"), ("pot", "wet")},
        ),
        ("Q1\tP186\twd:Q2\t'Wug'@de|\"wugg\"|'wug'@en-GB\t'Wachs'@de|'wax'@en", {("wug", "wax")}),
        ("'w\\u00fcg'@en\t/r/MadeOf\t\"w\\x61x\"", {("wüg", "wax")}),
        ("my:wug\t/r/MadeOf\twn:wax.n.01\t\t", {("wug", "wax")}),
    ],
)
def test_kgtk_lists_languages_and_escapes(load, row, expected):
    unnamed = "Q3\t/r/MadeOf\t/c/en/wax\nQ4\t/r/MadeOf\t/c/en/wax\t'Kerze'@de"
    _, claims = load("kgtk", f"node1\tlabel\tnode2\tnode1;label\tnode2;label\n{row}\n{unnamed}\n")
    assert {(c.noun, c.value) for c in claims} == expected
