"""Which stores may push to a database."""

import shutil
import subprocess
import sys

import pytest

from ensue.core.errors import StoreError
from ensue.kb import Claim, KnowledgeBase
from ensue.kb.graph.word_models import WordModel, put_word_models
from ensue.kb.neo4j.pushing import push
from ensue.kb.snapshot import restore, snapshot

from ..graph.kitchen import CROWD, kitchen, said
from .comparing import in_store, on_server

OTHER_CROWD = [claim._replace(text=f"{claim.text}, I think") for claim in CROWD]


@pytest.fixture
def kb(mirrored_kb):
    push(mirrored_kb, vectors=False)
    return mirrored_kb


@pytest.fixture
def unrecorded(kb, admin):
    """As 0.2.0 and the bulk importer leave a database."""
    admin("MATCH (n) REMOVE n.ensue_mirror")
    return kb


def assert_refused(kb, admin, message):
    before = on_server(admin)
    with pytest.raises(StoreError, match=f"{message}.*--replace"):
        push(kb, vectors=False)
    assert on_server(admin) == before


def assert_pushed(kb, admin, **options):
    push(kb, vectors=False, **options)
    assert on_server(admin) == in_store(kb)


def test_another_store_is_refused_unless_asked_for(kb, admin, tmp_path):
    other = kitchen(tmp_path / "other.db")
    other.forget("crowd")
    assert_refused(other, admin, "mirrors another store")
    assert_pushed(other, admin, replace=True)
    assert_refused(kb, admin, "mirrors another store")


def test_a_copy_a_snapshot_and_a_restored_store_are_the_same_store(kb, admin, tmp_path):
    saved = snapshot(kb, tmp_path / "saved.db")
    copy = KnowledgeBase(shutil.copy(kb.store.path, tmp_path / "copy.db"))
    copy.load("more", [said("zap bug", "al", "it is gone")])
    assert_pushed(copy, admin)
    kb.exclude("crowd")
    assert_pushed(kb, admin)
    assert_pushed(KnowledgeBase(saved), admin)
    assert_pushed(kb, admin)
    restore(saved, kb.store.path)
    assert_pushed(kb, admin)


def test_the_command_neither_creates_a_store_nor_replaces_a_graph_unasked(kb, admin, empty_kb, tmp_path):
    def run(store, *options):
        command = [
            sys.executable,
            "-m",
            "ensue.cli",
            "--kb",
            store,
            "neo4j",
            "push",
            "--no-vectors",
            *options,
        ]
        return subprocess.run(command, capture_output=True, text=True)

    for store, message in ((tmp_path / "mistyped.db", "no store"), (empty_kb.store.path, "another store")):
        done = run(store)
        assert (done.returncode, message in done.stderr) == (1, True)
    assert not [*tmp_path.glob("mistyped*")]
    assert on_server(admin) == in_store(kb)
    assert run(empty_kb.store.path, "--replace").returncode == 0
    assert on_server(admin) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda kb: None,
        lambda kb: kb.load("more", [said("zap bug", "al", "it is gone")]),
        lambda kb: kb.load("crowd", OTHER_CROWD),
        lambda kb: kb.exclude("crowd"),
        lambda kb: [kb.forget(name) for name in ("crowd", "manual", "curation")],
    ],
    ids=["unchanged", "loaded", "reloaded", "excluded", "forgotten"],
)
def test_without_a_record_the_same_store_is_known_by_its_sources(unrecorded, admin, change):
    change(unrecorded)
    assert_pushed(unrecorded, admin)


def test_without_a_record_other_stores_are_still_refused(unrecorded, admin, empty_kb):
    assert_refused(empty_kb, admin, "'crowd', 'curation', 'manual'")
    empty_kb.load("crowd", OTHER_CROWD)
    empty_kb.load("manual", [Claim("zap", "", "causes", "patient", "presence", "absent")])
    empty_kb.load("curation", unrecorded.store.claims_of("curation"))
    assert_refused(empty_kb, admin, "sources 'crowd', 'manual',")
    assert_pushed(empty_kb, admin, replace=True)


def test_without_a_record_learned_models_count_as_a_source(kb, admin, tmp_path):
    put_word_models(kb.store, [WordModel("cut", source="my clips")])
    push(kb, vectors=False)
    admin("MATCH (n) REMOVE n.ensue_mirror")
    assert_refused(kitchen(tmp_path / "other.db"), admin, "'my clips'")
    assert_pushed(kb, admin)
