import os
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyoxigraph as oxigraph
import pytest

from ensue.core.errors import StoreError
from ensue.kb import Claim
from ensue.kb.exports.rdf_files import quads
from ensue.kb.query import sparql_view
from ensue.kb.views import published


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
        assert folder.parents[2] == tmp_path and stat.S_IMODE(folder.parents[1].stat().st_mode) == 0o700


def test_a_private_store_has_private_views(own_kitchen):
    own_kitchen.store.path.chmod(0o600)
    with published(own_kitchen.store, "test", write_revision(own_kitchen)) as folder:
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


@pytest.mark.parametrize("most_removed", [3, 5000])
def test_a_sparql_view_made_from_an_earlier_one_holds_exactly_the_graph(
    own_kitchen, monkeypatch, most_removed
):
    monkeypatch.setattr(sparql_view, "_MOST_REMOVED", most_removed)
    kb = own_kitchen
    twins = [Claim("cut", "", "causes", role, "wetness", "wet") for role in ("patient", "instrument")]
    changes = (
        lambda: kb.load("more", twins),
        lambda: kb.load("more", twins[:1]),  # its direct triple stays
        lambda: kb.overrule("cut", "patient pieces many", 0.5),
        lambda: kb.exclude("crowd"),
        lambda: kb.include("crowd"),
        lambda: kb.forget("manual"),
    )
    for change in changes:
        change()
        (expected := oxigraph.Store()).extend(quads(kb.store))
        found = kb.sparql("CONSTRUCT WHERE { ?s ?p ?o }").data
        assert set(oxigraph.parse(found, oxigraph.RdfFormat.N_TRIPLES)) == set(expected)


def test_a_forgotten_source_leaves_no_words_in_the_store_or_its_views(own_kitchen):
    kb, words = own_kitchen, "zq7wxk91 is not to be passed on"

    def files_with_the_words():
        kb.sparql("ASK {}")
        kb.store.connection().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        files = filter(Path.is_file, kb.store.path.parent.rglob("*"))
        return {file.suffix for file in files if words[:8].encode() in file.read_bytes()}

    kb.load("private", [Claim("cut", "rope", "causes", text=words)])
    assert files_with_the_words() >= {".db", ".sst"}
    kb.forget("private")
    assert files_with_the_words() == set()
