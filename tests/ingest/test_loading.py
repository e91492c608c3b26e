import gzip
import json
from pathlib import Path

import pytest

from ensue.core.errors import InputError
from ensue.ingest.loading import ingest

EXAMPLES = Path(__file__).parents[2] / "examples"
HEADER = "verb,noun,effect\n"


def test_loading_twice_changes_nothing_though_the_store_learned_words(load, kb):
    content = HEADER + "glazes,steel widgets,it is wet\nzorbed,widgets,it is hot\nzorbe,widget,it is hot\n"
    first, claims = load("crowd", content)
    revision = kb.store.revision
    second, again = load("crowd", content)
    assert (first.changed, second.changed, again, kb.store.revision) == (True, False, claims, revision)


def test_an_edited_file_replaces_its_claims_but_a_namesake_does_not(load, kb):
    load("crowd", HEADER + "zorb,fig,it is wet", "may/effects.csv")
    assert load("crowd", HEADER + "zorb,fig,it is hot", "june/effects.csv")[0].source == "effects-june"
    assert load("crowd", HEADER + "zorb,fig,it is dirty", "may/effects.csv")[0].source == "effects"
    assert {effect.value for effect in kb.effects("zorb fig").effects} == {"hot", "dirty"}


def test_a_file_cannot_replace_the_starter_knowledge(load):
    assert load("crowd", HEADER + "zorb,fig,it is wet", "mine/starter.csv")[0].source == "starter-mine"
    with pytest.raises(InputError, match="Ensue's own"):
        load("crowd", HEADER + "zorb,fig,it is wet", source="starter")


@pytest.mark.parametrize("bad", ["", HEADER, HEADER + "cut,fig,\n", HEADER + 'cut,fig,it is hot\ncut,"fig\n'])
def test_an_empty_or_bad_file_leaves_the_earlier_load(load, kb, bad):
    load("crowd", HEADER + "zorb,fig,it is wet")
    revision = kb.store.revision
    with pytest.raises(InputError, match=r"data\.txt"):
        load("crowd", bad)
    assert kb.store.revision == revision


def test_a_gzipped_url(kb, write, site):
    write("round1.csv.gz", gzip.compress((HEADER + "zorb,fig,it is wet").encode()))
    assert ingest(kb, "crowd", f"{site}/round1.csv.gz", license="CC0").source == "round1"
    assert kb.store.claims_of("round1")[0].license == "CC0"


def test_a_store_without_the_starter_still_gets_lemmas(empty_kb, write):
    ingest(empty_kb, "crowd", write("a.csv", HEADER + "Slicing,tomatoes,they are in pieces"))
    assert empty_kb.effects("slice a tomato").effects[0].value == "many"


def test_the_starter_reloads(empty_kb):
    assert [ingest(empty_kb, "starter").changed for _ in range(2)] == [True, False]
    assert empty_kb.effects("cut the cucumber").effects


def test_the_example_knowledge(kb):
    ingest(kb, "knowledge", EXAMPLES / "my-knowledge.yaml")
    assert kb.effects("magnetizing a nail").effects[0].value == "magnetic"
    assert not ingest(kb, "knowledge", EXAMPLES / "my-knowledge.yaml").changed


def test_the_command(ensue, write):
    assert "Read 38: " in ensue("ingest", "crowd", EXAMPLES / "effects.csv").stdout
    file = write("a.csv", "do,a,b\nzorb figs,they are wet,they are hot\n")
    options = "--action-column", "do", "--effect-column", "a", "--effect-column", "b", "--source", "mine"
    summary = json.loads(ensue("ingest", "crowd", file, *options, "--json").stdout)
    assert (summary["source"], summary["typed"]) == ("mine", 2)
    failed = ensue("ingest", "crowd", "absent.csv", check=False)
    assert failed.returncode and failed.stderr.startswith("Error: absent.csv: cannot be opened")


ROWS = "verb,noun,effect\ndunk,sock,it is wet\ndunk,hat,it is wet\n"


def test_a_moved_file_keeps_its_source_from_the_next_file_in_its_old_place(empty_kb, write, tmp_path):
    ingest(empty_kb, "crowd", first := write("t/batch.csv", ROWS))
    assert not ingest(empty_kb, "crowd", first.rename(tmp_path / "batch.csv"), source="batch").changed
    assert ingest(empty_kb, "crowd", write("t/batch.csv", ROWS.replace("dunk", "soak"))).source == "batch-t"
    assert len(empty_kb.sources()) == 2


def test_a_load_says_how_many_claims_it_removed(ensue, write):
    assert "removed" not in ensue("ingest", "crowd", write("batch.csv", ROWS)).stdout
    done = ensue("ingest", "crowd", write("batch.csv", ROWS.replace("hat", "cap")), "--license", "MIT")
    assert "1 of its earlier claims were removed" in done.stdout


def test_a_source_keeps_its_licence_until_another_is_given(empty_kb, write):
    ingest(empty_kb, "crowd", write("batch.csv", ROWS), license="CC0-1.0")
    ingest(empty_kb, "crowd", file := write("batch.csv", ROWS.replace("hat", "cap")))
    assert {claim.license for claim in empty_kb.store.claims()} == {"CC0-1.0"}
    empty_kb.load("batch", [])
    assert empty_kb.sources()[0].license == "CC0-1.0"
    ingest(empty_kb, "crowd", file, license="")
    assert empty_kb.sources()[0].license == ""
