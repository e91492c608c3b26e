"""A running server beside changes to the store's file."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from ensue.kb import KnowledgeBase
from ensue.kb.snapshot import restore, snapshot

from .test_faults import wait_for
from .test_snapshot import knows_zarf


def zarf(claim):
    return [claim("wash", "zarf", "wetness", "wet", confidence=0.9)]


def sources_in_a_copy(kb, tmp_path):
    subprocess.run(["cp", kb.store.path, tmp_path / "copy.db"], check=True)  # here it would drop our locks
    with KnowledgeBase(tmp_path / "copy.db") as copy:
        return [source.name for source in copy.sources()]


def test_every_interface_follows_a_restore_and_later_loads(serve, small_kb, claim, tmp_path):
    def restored(saved):
        command = [sys.executable, "-m", "ensue.cli", "--kb", small_kb.store.path, "restore", saved]
        subprocess.run(command, check=True, capture_output=True)
        return knows_zarf(server)

    without = snapshot(small_kb, tmp_path / "without.db")
    small_kb.load("more", zarf(claim))
    with_zarf = snapshot(small_kb, tmp_path / "with.db")
    server = serve(small_kb.store.path)
    assert all(knows_zarf(server))
    assert not any(restored(without))
    assert all(restored(with_zarf))
    small_kb.forget("more")
    assert not any(knows_zarf(server))
    assert all(restored(with_zarf))
    small_kb.exclude("more")
    assert not any(knows_zarf(server))
    assert server.get("/health").json()["revision"] == small_kb.store.revision
    assert not server.log.read_text()


def test_requests_during_restores_get_one_whole_revision(serve, small_kb, claim, tmp_path):
    saved = [snapshot(small_kb, tmp_path / "60.db")]
    small_kb.load("more", [claim("cut", f"nut{number}", "pieces", "many") for number in range(40)])
    saved.append(snapshot(small_kb, tmp_path / "100.db"))
    server = serve(small_kb.store.path)

    def counted(path, **options):
        response = server.post(path, **options)
        assert response.ok, response.text + server.log.read_text()
        return len(response.text.splitlines()) - 1

    questions = [
        partial(counted, "/sparql", data={"query": "SELECT * { ?a ensue:causes ?s }", "format": "csv"}),
        partial(counted, "/cypher?format=csv", json={"statement": "MATCH ()-[:CAUSES]->() RETURN 1"}),
    ]

    def counts(ask):
        seen = {ask()}
        while not restoring.done():
            seen.add(ask())
        return seen

    assert [ask() for ask in questions] == [100, 100]
    with ThreadPoolExecutor() as threads:
        restoring = threads.submit(lambda: [restore(saved[n % 2], small_kb.store.path) for n in range(9)])
        assert set().union(*threads.map(counts, questions)) <= {60, 100}
    restoring.result()
    assert [ask() for ask in questions] == [60, 60]


def test_views_that_a_restore_removed_are_built_again_before_any_query_asks(serve, small_kb, tmp_path):
    def views():
        return [*small_kb.store.path.parent.glob("*.views/*.*-*")]

    saved = snapshot(small_kb, tmp_path / "saved.db")
    serve(small_kb.store.path)
    wait_for(lambda: len(views()) == 2)
    restore(saved, small_kb.store.path)  # to the revision that it has
    wait_for(lambda: len(views()) == 2)


def test_a_server_answers_again_once_its_lost_store_is_restored(serve, small_kb, claim, tmp_path):
    small_kb.load("more", zarf(claim))
    saved = snapshot(small_kb, tmp_path / "saved.db")
    small_kb.forget("more")
    small_kb.store.close()
    server = serve(small_kb.store.path)
    assert not any(knows_zarf(server))
    small_kb.store.path.unlink()
    assert server.get("/health").status_code == 503
    restore(saved, small_kb.store.path)
    assert all(knows_zarf(server))


def test_a_served_store_is_whole_in_its_one_file(serve, small_kb, claim, tmp_path):
    knows_zarf(server := serve(small_kb.store.path))
    small_kb.load("more", zarf(claim))
    assert sources_in_a_copy(small_kb, tmp_path) == ["more", "small"]
    assert all(knows_zarf(server))


def test_an_idle_server_folds_in_a_change_that_its_writer_could_not(serve, small_kb, tmp_path):
    serve(small_kb.store.path).get("/api/sources")
    with closing(sqlite3.connect(small_kb.store.path, timeout=60)) as writer, writer:
        writer.execute("UPDATE loads SET name = 'renamed'")
    wait_for(lambda: not small_kb.store.path.with_name("empty.db-wal").stat().st_size)
    assert sources_in_a_copy(small_kb, tmp_path) == ["renamed"]


def test_a_mistyped_store_is_not_served(tmp_path):
    command = [sys.executable, "-m", "ensue.cli", "--kb", tmp_path / "mistyped.db", "serve", "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "no store" in done.stderr, [*tmp_path.iterdir()]) == (1, True, [])
