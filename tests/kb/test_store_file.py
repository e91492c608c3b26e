"""The store as a file that people copy, cut short, mount read-only and restore."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from ensue.core.errors import InputError, StoreError
from ensue.kb import Claim, KnowledgeBase
from ensue.kb.snapshot import restore, snapshot

EFFECTS = Path(__file__).parents[2] / "examples" / "effects.csv"
WET = Claim("dunk", "sock", "causes", "patient", "wetness", "wet")


def run(store, *arguments, check=True):
    command = [sys.executable, "-m", "ensue.cli", "--kb", store, *arguments]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert (done.returncode == 0) == check, done.stderr
    assert "Traceback" not in done.stderr
    return done


def names(path):
    with KnowledgeBase(path) as kb:
        return [source.name for source in kb.sources()]


def copied(path):
    """By another process, since closing the file in this one would drop its locks."""
    subprocess.run(["cp", path, copy := path.with_name(f"copy-{time.time_ns()}.db")], check=True)
    return copy


def journal_mode(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.fixture
def store(empty_kb):
    """The path of a closed store with one source."""
    with empty_kb:
        empty_kb.load("crowd", [WET])
    return empty_kb.store.path


def test_a_command_leaves_one_whole_file(store):
    run(store, "ingest", "crowd", EFFECTS)
    assert not list(store.parent.glob("*-wal"))
    assert names(copied(store)) == ["crowd", "effects"]


def test_an_open_store_is_whole_between_changes(empty_kb):
    empty_kb.load("crowd", [WET])
    assert names(copied(empty_kb.store.path)) == ["crowd"]


def test_the_last_reader_of_an_old_revision_completes_the_file(empty_kb):
    reader = KnowledgeBase(empty_kb.store.path, read_only=True)
    with reader.store.snapshot():
        reader.sources()
        empty_kb.load("crowd", [WET])
    assert names(copied(empty_kb.store.path)) == ["crowd"]


@pytest.mark.parametrize("copy", [shutil.copyfile, shutil.copy], ids=["its own mode", "the snapshot's mode"])
def test_a_snapshot_copied_over_its_store_is_the_store_again(store, copy):
    run(store, "snapshot", "-o", saved := store.with_name("saved.db"))
    run(store, "forget", "crowd")
    copy(saved, store)
    with pytest.raises(InputError, match="choose another"):
        snapshot(KnowledgeBase(store.with_name("other.db"), starter=False), store, replace=True)
    run(store, "ingest", "crowd", EFFECTS)
    assert (names(store), journal_mode(store)) == (["crowd", "effects"], "wal")


def test_the_log_of_a_killed_writer_does_not_corrupt_a_snapshot_copied_over(store):
    run(store, "snapshot", "-o", saved := store.with_name("saved.db"))
    writer = "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.executescript('DELETE FROM loads')"
    subprocess.run([sys.executable, "-c", f"{writer}; os._exit(0)", store], check=True)
    assert Path(f"{store}-wal").stat().st_size
    shutil.copyfile(saved, store)
    assert "crowd" in run(store, "sources").stdout


def test_serving_a_writable_snapshot_leaves_it_unchanged(empty_kb, tmp_path):
    (saved := snapshot(empty_kb, tmp_path / "saved.db")).chmod(0o644)
    before = saved.read_bytes()
    with KnowledgeBase(saved, read_only=True) as served:
        assert served.sources() == []
    assert saved.read_bytes() == before


def test_restoring_reaches_open_readers_and_keeps_the_identity(empty_kb, tmp_path):
    empty_kb.load("crowd", [WET])
    identity, saved = empty_kb.store.identity, snapshot(empty_kb, tmp_path / "saved.db")
    empty_kb.forget("crowd")
    empty_kb.load("later", [WET._replace(noun="hat")])
    later = empty_kb.store.revision
    run(empty_kb.store.path, "restore", saved)
    assert empty_kb.effects("dunk sock").basis == "stated"
    assert empty_kb.cypher("MATCH (a:Action) RETURN a.name") == KnowledgeBase(saved).cypher(
        "MATCH (a:Action) RETURN a.name"
    )
    assert (empty_kb.store.identity, empty_kb.store.changes_since(later)) == (identity, None)
    assert names(copied(empty_kb.store.path)) == ["crowd"]
    assert empty_kb.load("more", [WET]) and journal_mode(empty_kb.store.path) == "wal"


@pytest.mark.parametrize("kept", [0, 50, -100, -4096])
def test_a_store_cut_short_is_an_error_until_it_is_restored(store, kept):
    run(store, "snapshot", "-o", saved := store.with_name("saved.db"))
    store.write_bytes(damaged := store.read_bytes()[:kept])
    assert "is damaged" in run(store, "sources", check=False).stderr
    assert store.read_bytes() == damaged
    restore(saved, store)
    assert names(store) == ["crowd"]


def test_a_damaged_snapshot_or_another_file_is_not_restored(store, tmp_path):
    (cut := tmp_path / "cut.db").write_bytes(store.read_bytes()[:-100])
    with pytest.raises(InputError, match="snapshot is damaged"):
        restore(cut, store)
    (notes := tmp_path / "notes.txt").write_text("mine")
    for saved, target in ((notes, store), (store, notes)):
        with pytest.raises(StoreError, match="not an Ensue store"):
            restore(saved, target, replace=True)
    assert (names(store), notes.read_text()) == (["crowd"], "mine")


def test_another_store_and_its_snapshot_are_replaced_only_on_request(store, tmp_path):
    other = KnowledgeBase(tmp_path / "other.db", starter=False)
    other.load("theirs", [WET])
    theirs = snapshot(other, tmp_path / "theirs.db")
    assert "--replace" in run(store, "restore", theirs, check=False).stderr
    assert "--replace" in run(store, "snapshot", "-o", theirs, check=False).stderr
    assert (names(store), names(theirs)) == (["crowd"], ["theirs"])
    run(store, "restore", theirs, "--replace")
    assert names(store) == ["theirs"]


@pytest.mark.parametrize(
    "command",
    [("snapshot", "-o"), *(("export", format, "-o") for format in ("turtle", "vectors", "pddl"))],
    ids=" ".join,
)
def test_publishing_creates_no_named_store_and_replaces_none(command, store, tmp_path):
    assert "there is no store" in run(tmp_path / "typo.db", *command, tmp_path / "out", check=False).stderr
    assert not list(tmp_path.glob("typo*")) + list(tmp_path.glob("out"))
    other = copied(store)
    assert "choose another" in run(store, *command, other, check=False).stderr
    assert names(other) == ["crowd"]


def test_an_export_does_not_pass_for_a_store_s_log(empty_kb):
    with pytest.raises(InputError, match="choose another"):
        empty_kb.export("turtle", f"{empty_kb.store.path}-wal")


def test_a_killed_export_leaves_nothing(store, tmp_path):
    (folder := tmp_path / "out").mkdir()
    script = """import os, sys
from ensue.core.output_files import text_output
with text_output(sys.argv[1]) as file:
    file.write("x" * 1_000_000)
    os.kill(os.getpid(), 9)"""
    assert subprocess.run([sys.executable, "-c", script, folder / "graph.ttl"]).returncode == -9
    assert not list(folder.iterdir())


def test_scratch_of_a_dead_writer_goes_at_the_next_write(empty_kb, tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    abandoned, live = (tmp_path / f".ensue-{pid}-00000000-saved.db" for pid in (dead.pid, os.getpid()))
    abandoned.touch(), live.touch()
    snapshot(empty_kb, tmp_path / "saved.db")
    assert (abandoned.exists(), live.exists()) == (False, True)


def test_a_store_that_cannot_be_written_answers_and_follows_its_owner(store):
    store.chmod(0o444)
    reader = KnowledgeBase(store)
    assert reader.effects("dunk sock").basis == "stated"
    assert not list(store.parent.glob("*-shm"))
    with pytest.raises(StoreError, match="readonly"):
        reader.forget("crowd")
    store.chmod(0o644)
    run(store, "ingest", "crowd", EFFECTS)
    assert len(reader.sources()) == 2


@pytest.mark.skipif(
    not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode != 0,
    reason="needs a mount namespace",
)
def test_a_store_on_a_read_only_mount_answers(store, tmp_path_factory):
    script = (
        'mount --bind -o ro "$0" "$0" && "$1" -m ensue.cli --kb "$2" cypher "MATCH (a:Action) RETURN a.name"'
    )
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, store.parent, sys.executable, store],
        capture_output=True,
        text=True,
        env=os.environ | {"ENSUE_CACHE": str(tmp_path_factory.mktemp("cache"))},
    )
    assert "dunk sock" in done.stdout, done.stderr
