import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError, StoreError
from ensue.ingest import ingest
from ensue.ingest.previewing import dry_run
from ensue.kb import Claim, KnowledgeBase
from ensue.kb.changes import restart_history
from ensue.kb.comparison import all_changes, diff

ANSWERS = "verb,noun,effect,worker\n" + "".join(f"zonk,towel,it is wet,w{n}\n" for n in range(3))


def said(action, state, workers=3, **fields):
    claim = Claim(*action.split(), "causes", "patient", *state.split(), survey=True, text=f"it is {state}")
    return [claim._replace(contributor=f"{state} {number}", **fields) for number in range(workers)]


def listed(found, *kinds):
    return [
        (change.kind, f"{change.verb} {change.noun}".strip(), change.after.fact)
        for change in found.changes
        if change.kind in (kinds or ("gained", "lost", "reversed"))
    ]


def files_in(folder):
    return {path: path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


@pytest.fixture
def old_store(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as connection:
        connection.executescript((Path(__file__).parent / "stores/format-1.sql").read_text("utf-8"))
    return path


def test_gained_lost_reversed_and_changed_come_largest_first(empty_kb, tmp_path):
    kept = said("stew cup", "temperature hot", 2)
    empty_kb.load("old", [*said("zonk towel", "wetness wet"), *said("swell box", "size larger"), *kept])
    before = empty_kb.snapshot(tmp_path / "before.db")
    empty_kb.forget("old")
    more = said("stew cup", "temperature hot", 6, confidence=0.9)
    empty_kb.load("new", [*said("zonk towel", "wetness dry"), *said("pry jar", "openness open"), *more])
    empty_kb.overrule("stew cup", "patient temperature hot", 0.55)
    found = diff(before, empty_kb)
    assert (found.gained, found.lost, found.reversed, found.changed) == (1, 1, 1, 1)
    assert [each.size for each in found.changes] == sorted((c.size for c in found.changes), reverse=True)
    reversal = found.changes[0]
    assert (reversal.before.fact, reversal.after.fact) == ("patient wetness wet", "patient wetness dry")
    assert {quote.source for quote in reversal.before.evidence} == {"old"}
    assert (reversal.after.evidence[0].text, reversal.after.support) == ("it is wetness dry", 3)
    assert diff(before, empty_kb, limit=1).changes == [reversal]
    assert diff(before, empty_kb, limit=0).gained == 1
    assert sorted(map(repr, all_changes(before, empty_kb))) == sorted(map(repr, found.changes))


def test_what_a_pair_inherited_is_not_gained(starter_kb, kb):
    assert kb.effects("chop the leek").basis == "inferred"
    kb.load("crowd", said("chop leek", "pieces many") + said("chop leek", "color changed"))
    assert listed(diff(starter_kb, kb)) == [("gained", "chop leek", "patient color changed")]
    assert listed(diff(kb, starter_kb)) == [("lost", "chop leek", "patient color changed")]


def test_the_probabilities_are_those_of_effects(starter_kb, kb):
    kb.load("crowd", said("heat butter", "color changed"))
    kb.overrule("heat butter", "patient solidity liquid")
    found = diff(starter_kb, kb)
    assert ("lost", "heat butter", "patient solidity liquid") in listed(found)
    for change in found.changes:
        for store, side in ((starter_kb, change.before), (kb, change.after)):
            answer = store.effects("heat butter").effects
            shown = {f"{e.role} {e.attribute} {e.value}": e.probability for e in answer}
            assert side.probability == shown.get(side.fact, 0)


def test_a_more_exact_fact_does_not_lose_the_vaguer_one(empty_kb, tmp_path):
    empty_kb.load("a", said("zonk log", "pieces changed"))
    before = empty_kb.snapshot(tmp_path / "before.db")
    empty_kb.load("b", said("zonk log", "pieces many"))
    assert listed(diff(before, empty_kb)) == [("gained", "zonk log", "patient pieces many")]


def test_things_words_and_feasibility_count(starter_kb, kb):
    kb.overrule("mug", "is container", 0.9)  # as it was, by way of its kinds
    kb.overrule("wug", "made of wax", 0.9)
    kb.overrule("brick", "property flexible", 0.9)
    kb.overrule("ice", "state temperature hot", 0.9)
    kb.overrule("zesty", "adjective state flavor changed", 0.9)
    kb.overrule("cut cucumber", "impossible", 0.95)
    assert set(listed(diff(starter_kb, kb, limit=100), "gained", "reversed")) >= {
        ("gained", "wug", "made of wax"),
        ("reversed", "brick", "property flexible yes"),
        ("reversed", "ice", "state temperature hot"),
        ("gained", "cut cucumber", "impossible"),
    }
    found = listed(diff(starter_kb, kb, limit=100))
    assert "mug" not in [subject for _, subject, _ in found]
    assert ("gained", "zesty", "adjective state flavor changed") in found


_CLAIMS = st.lists(
    st.builds(
        lambda verb, noun, value, stance, worker: Claim(
            *(verb, noun, "causes", "patient", "wetness", value),
            general=not noun,
            stance=stance,
            contributor=worker,
        ),
        *map(st.sampled_from, (["a", "é"], ["", "x", "y"], ["wet", "dry", "changed"])),
        *map(st.sampled_from, (["asserts", "asserts", "denies"], "123")),
    ),
    max_size=8,
)


@settings(max_examples=25)
@given(_CLAIMS, _CLAIMS)
def test_a_full_scan_finds_what_the_history_does(empty_kb, tmp_path, first, second):
    empty_kb.load("source", first)
    before = empty_kb.snapshot(tmp_path / "before.db")
    empty_kb.load("source", second)
    found, undone = diff(before, empty_kb), diff(empty_kb, before)
    assert (found.gained, found.lost, found.reversed) == (undone.lost, undone.gained, undone.reversed)
    with empty_kb.store.writing() as connection:
        restart_history(connection)
    assert diff(before, empty_kb) == found
    assert diff(empty_kb, empty_kb).changes == []


def test_an_old_store_is_compared_and_tried_without_being_upgraded(old_store, tmp_path, write):
    answers = write("answers.csv", ANSWERS)
    with KnowledgeBase(shutil.copy(old_store, tmp_path / "new.db")) as newer:
        ingest(newer, "crowd", answers)
    files = files_in(tmp_path)
    found = diff(old_store, tmp_path / "new.db")
    assert listed(found) == [("gained", "zonk towel", "patient wetness wet")]
    assert dry_run(old_store, "crowd", answers).diff == found
    assert files_in(tmp_path) == files


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_dry_run_changes_nothing_and_foretells_the_load(starter_kb, kb, tmp_path, write, mode):
    answers = write("answers.csv", ANSWERS)
    kb.store.close()
    kb.store.path.chmod(mode)
    files = files_in(tmp_path)
    foretold = dry_run(kb.store.path, "crowd", answers, source="mine")
    with pytest.raises(InputError, match="nothing to load"):
        dry_run(kb.store.path, "crowd", write("answers.csv", "verb,noun,effect\nzonk,towel,\n"))
    write("answers.csv", ANSWERS)
    assert files_in(tmp_path) == files
    kb.store.path.chmod(0o644)
    assert ingest(kb, "crowd", answers, source="mine") == foretold.summary
    assert diff(starter_kb, kb) == foretold.diff
    assert dry_run(kb, "crowd", answers, source="mine").diff.changes == []


def test_a_missing_store_counts_as_a_new_one_and_is_not_created(starter_kb, tmp_path, write):
    missing, answers = tmp_path / "folder" / "new.db", write("answers.csv", ANSWERS)
    assert dry_run(missing, "crowd", answers) == dry_run(starter_kb, "crowd", answers)
    with pytest.raises(StoreError, match="no store or snapshot"):
        diff(missing, missing)
    assert not missing.parent.exists()


def test_the_command(ensue, starter_kb, kb):
    kb.load("crowd", said("zonk towel", "wetness wet", text="wet\x1b[2J\nthrough"))
    lines = ensue("diff", starter_kb.store.path).stdout.splitlines()
    assert lines[0] == "Facts: 1 gained, 0 lost, 0 reversed, 0 changed."
    assert lines[2].startswith("gained    zonk towel: patient wetness wet 0.00 -> 0.")
    assert lines[3].strip() == 'now: crowd (3/3); "wet\ufffd[2J through"'
    whole = json.loads(ensue("diff", starter_kb.store.path, kb.store.path, "--json").stdout)
    streamed = ensue("diff", starter_kb.store.path, "--all", "--json").stdout.splitlines()
    assert list(map(json.loads, streamed)) == whole["changes"]


def test_the_dry_run_command(ensue, kb, write):
    revision = kb.store.revision
    tried = json.loads(ensue("ingest", "crowd", write("a.csv", ANSWERS), "--dry-run", "--json").stdout)
    assert (tried["summary"]["claims"], tried["diff"]["gained"], kb.store.revision) == (3, 1, revision)
