import os
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from ensue.core.errors import StoreError
from ensue.kb import Claim
from ensue.kb.query.pool import POOL
from ensue.kb.views import published, remove_views
from ensue.server.conceptnet.index import edge_index


def write_revision(kb):
    return lambda folder: (folder / "revision").write_text(kb.store.revision)


def test_a_view_is_built_once_however_many_ask(own_kitchen):
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.1)

    def ask(_):
        with published(own_kitchen.store, "test", build) as folder:
            return folder

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(ask, range(8)))) == len(builds) == 1


def test_an_old_view_is_removed_but_not_while_in_use(own_kitchen):
    store, build = own_kitchen.store, write_revision(own_kitchen)
    with published(store, "test", build) as first:
        own_kitchen.exclude("crowd")
        with published(store, "test", build) as second:
            assert (second / "revision").read_text() == store.revision != (first / "revision").read_text()
    own_kitchen.include("crowd")
    with published(store, "test", build) as third:
        assert list(third.parent.glob("test.*")) == [third]


def test_a_failed_build_leaves_nothing(own_kitchen):
    def build(folder):
        (folder / "half").touch()
        raise OSError("No space left on device")

    with pytest.raises(StoreError, match="No space"), published(own_kitchen.store, "test", build):
        pass
    with published(own_kitchen.store, "test", write_revision(own_kitchen)) as folder:
        assert os.listdir(folder) == ["revision"]  # noqa: PTH208


def test_views_go_to_the_cache_when_they_cannot_go_beside_the_store(own_kitchen, tmp_path, monkeypatch):
    (tmp_path / "kitchen.db.views").touch()  # stops even root, as a read-only folder would not
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    with published(own_kitchen.store, "test", write_revision(own_kitchen)) as folder:
        assert folder.is_relative_to(tmp_path / "cache")


def test_with_no_cache_either_views_go_to_a_private_temporary_folder(own_kitchen, tmp_path, monkeypatch):
    (blocked := tmp_path / "kitchen.db.views").touch()
    monkeypatch.setenv("ENSUE_CACHE", str(blocked))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with published(own_kitchen.store, "test", write_revision(own_kitchen)) as folder:
        assert folder.parents[3] == tmp_path and stat.S_IMODE(folder.parents[2].stat().st_mode) == 0o700


def test_a_private_store_has_private_views(own_kitchen):
    own_kitchen.store.path.chmod(0o600)
    with published(own_kitchen.store, "test", write_revision(own_kitchen)) as folder:
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_forgotten_source_leaves_no_words_in_any_view_wherever_it_lies(own_kitchen, tmp_path, monkeypatch):
    kb, words = own_kitchen, "zq7wxk91 is not to be passed on"
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))

    def ask():
        kb.sparql("ASK {}"), kb.cypher("MATCH (c:Claim) RETURN c.text")
        with edge_index(kb) as index:
            index.find({})

    def files_with_the_words():
        files = filter(Path.is_file, tmp_path.rglob("*"))
        return [file for file in files if words[:8].encode() in file.read_bytes()]

    def deleted_but_open():
        processes = (psutil.Process(), *psutil.Process().children())
        links = (link for each in processes for link in Path(f"/proc/{each.pid}/fd").glob("*"))
        return [at for at in map(os.path.realpath, links) if str(tmp_path) in at and "(deleted)" in at]

    ask()  # so that the words arrive by an update
    kb.load("private", [Claim("cut", "rope", "causes", text=words)])
    ask()
    (beside := tmp_path / "kitchen.db.views").rename(tmp_path / "aside")
    beside.touch()
    for cache in (beside, tmp_path / "cache"):
        monkeypatch.setenv("ENSUE_CACHE", str(cache))
        ask()
    beside.unlink()
    (tmp_path / "aside").rename(beside)
    ask()
    places = {file.relative_to(tmp_path).parts[0] for file in files_with_the_words()}
    assert places >= {"kitchen.db.views", "cache", "temporary"}

    with published(kb.store, "test", lambda folder: (folder / "words").write_text(words)):
        kb.forget("private")
        assert files_with_the_words() == []
    deadline = time.monotonic() + 20
    while deleted_but_open():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    ask()
    assert files_with_the_words() == []


@pytest.mark.parametrize(("language", "query"), [("sparql", "ASK {}"), ("cypher", "RETURN 1")])
def test_a_query_outlasts_the_removal_of_the_view_that_it_was_given(
    own_kitchen, monkeypatch, language, query
):
    def run_after_a_removal(*arguments):
        monkeypatch.undo()
        remove_views(own_kitchen.store)
        return POOL.run(*arguments)

    monkeypatch.setattr(POOL, "run", run_after_a_removal)
    assert getattr(own_kitchen, language)(query)
