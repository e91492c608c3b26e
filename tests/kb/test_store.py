import pickle
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from ensue.core.errors import InputError, StoreError
from ensue.kb import Claim, KnowledgeBase

LOADER = """
import os, resource, signal, sys
from ensue.kb import Claim, KnowledgeBase, store

path, source, count, fault = sys.argv[1:]
kb = KnowledgeBase(path)
if fault == "kill":
    derive = store.derive
    store.derive = lambda *given: (derive(*given), os.kill(os.getpid(), signal.SIGKILL))
if fault == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))
kb.store.connection().execute("PRAGMA cache_size = 10")  # spill to disk before the commit
kb.load(source, (Claim(source, f"n{n}", "causes", "patient", "size", "larger") for n in range(int(count))))
"""


def loader(kb, source, count, fault="none"):
    command = [sys.executable, "-c", LOADER, str(kb.store.path), source, str(count), fault]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)


def wet(verb="dunk", noun="sock", **more):
    return Claim(verb, noun, "causes", "patient", "wetness", "wet", **more)


def contents(kb):
    return [fact._replace(evidence=()) for fact in kb.store.facts()], kb.sources()


def test_loading_twice_changes_nothing(empty_kb):
    assert empty_kb.load("crowd", [wet()])
    revision = empty_kb.store.revision
    assert not empty_kb.load("crowd", [wet()])
    assert empty_kb.store.revision == revision


def test_loading_again_replaces(empty_kb):
    empty_kb.load("crowd", [wet()])
    empty_kb.load("crowd", [wet("soak")])
    assert [fact.verb for fact in empty_kb.store.facts()] == ["soak"]


def test_forgetting_restores_the_earlier_facts(kb):
    before = contents(kb)
    kb.load("crowd", [wet("cut", "cucumber"), Claim("", "cucumber", "is_a", value="egg")])
    assert contents(kb) != before
    kb.forget("crowd")
    assert contents(kb) == before


def test_an_unknown_source_is_named_with_the_known_ones(kb):
    for change in (kb.forget, kb.exclude):
        with pytest.raises(InputError, match=r"no source 'typo'.*starter"):
            change("typo")


def test_a_reader_that_fails_leaves_the_earlier_load(empty_kb):
    def failing():
        yield wet("soak")
        raise InputError("bad row")

    empty_kb.load("crowd", [wet()])
    before = contents(empty_kb)
    with pytest.raises(InputError):
        empty_kb.load("crowd", failing())
    assert contents(empty_kb) == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
@pytest.mark.parametrize("fault", ["kill", "full"])
def test_a_load_cut_short_leaves_the_earlier_load(empty_kb, fault):
    empty_kb.load("crowd", [wet()])
    before = contents(empty_kb)
    process = loader(empty_kb, "crowd", 8000, fault)
    _, errors = process.communicate()
    assert process.returncode == -signal.SIGKILL if fault == "kill" else "store is unchanged" in errors
    assert contents(KnowledgeBase(empty_kb.store.path)) == before
    assert empty_kb.store.connection().execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_two_writers_and_many_readers_coexist(empty_kb):
    writers = [loader(empty_kb, source, 4000) for source in ("grow", "swell")]

    def counts_seen(_):
        seen = set()
        while any(writer.poll() is None for writer in writers):
            seen |= set(empty_kb.store.connection().execute("SELECT count(*) FROM facts").fetchone())
        return seen

    with ThreadPoolExecutor(4) as readers:
        assert set().union(*readers.map(counts_seen, range(4))) <= {0, 4000, 8000}
    assert [writer.communicate()[1] for writer in writers] == ["", ""]
    assert len(list(empty_kb.store.facts())) == 8000


def test_a_snapshot_does_not_see_a_later_load(empty_kb):
    with empty_kb.store.snapshot():
        assert not list(empty_kb.store.facts())
        KnowledgeBase(empty_kb.store.path).load("crowd", [wet()])
        assert not list(empty_kb.store.facts())
    assert empty_kb.effects("dunk sock").basis == "stated"


def test_a_pickled_knowledge_base_answers_the_same(starter_kb):
    answer = starter_kb.effects("cut cucumber")
    assert pickle.loads(pickle.dumps(starter_kb)).effects("cut cucumber") == answer


def test_a_read_only_store_refuses_loads(kb):
    with pytest.raises(StoreError, match="readonly"):
        KnowledgeBase(kb.store.path, read_only=True).load("crowd", [wet()])


def test_other_files_are_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes " * 100)
    database = tmp_path / "other.db"
    sqlite3.connect(database).executescript("CREATE TABLE mine (x)").connection.close()
    for file in (notes, database):
        before = file.read_bytes()
        with pytest.raises(StoreError, match=file.name):
            KnowledgeBase(file)
        assert file.read_bytes() == before


def test_a_newer_format_is_refused(empty_kb):
    empty_kb.store.connection().execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="upgrade Ensue"):
        KnowledgeBase(empty_kb.store.path)
