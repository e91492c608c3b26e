import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
import requests

from ensue.core.errors import InputError, StoreError
from ensue.kb import KnowledgeBase
from ensue.kb.snapshot import snapshot

BALANCER = Path(__file__).parents[2] / "deploy" / "nginx.conf"
TOKEN = "correct-horse-battery"


def knows_zarf(server):
    """Whether each interface knows the word."""
    return [
        server.get("/api/effects?action=wash+zarf").json()["basis"] == "stated",
        server.get("/sparql", params={"query": "ASK { action:wash:zarf ?p ?o }"}).json()["boolean"],
        server.post("/cypher", json={"statement": "MATCH (o:Object {name: 'zarf'}) RETURN 1"}).json()["data"][
            "values"
        ]
        != [],
        server.get("/c/en/zarf").ok,
        "zarf" in server.get("/api/similar?word=fruit1&part=noun&limit=100").text,
    ]


def test_a_server_follows_loads_and_never_writes(serve, small_kb, claim):
    server = serve(small_kb.store.path)
    assert not any(knows_zarf(server))
    small_kb.load("more", [claim("wash", "zarf", "wetness", "wet", confidence=0.9)])
    revision = small_kb.store.revision
    assert all(knows_zarf(server))
    assert small_kb.store.revision == revision == server.get("/health").json()["revision"]


def test_a_server_moves_to_a_new_snapshot(serve, small_kb, claim, tmp_path):
    file = snapshot(small_kb, tmp_path / "served.db")
    server = serve(file)
    small_kb.load("more", [claim("wash", "zarf", "wetness", "wet", confidence=0.9)])
    assert not any(knows_zarf(server))
    snapshot(small_kb, file)
    assert all(knows_zarf(server))
    file.unlink()
    response = server.get("/health")
    assert response.status_code == 503
    assert str(tmp_path) not in response.text


def test_the_command_writes_one_whole_read_only_file(ensue, kb, claim, tmp_path):
    kb.load("still in the write-ahead log", [claim("wash", "zarf", "wetness", "wet")])
    kb.store.path.chmod(0o600)
    (folder := tmp_path / "out").mkdir()
    ensue("snapshot", "-o", folder / "copy.db")
    copy = KnowledgeBase(folder / "copy.db", read_only=True)
    assert (copy.store.revision, copy.effects("wash zarf")) == (kb.store.revision, kb.effects("wash zarf"))
    assert [(file.name, file.stat().st_mode & 0o777) for file in folder.iterdir()] == [("copy.db", 0o400)]
    with closing(sqlite3.connect(copy.store.path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    with pytest.raises(StoreError):
        copy.forget("starter")


def test_a_snapshot_replaces_no_live_store(kb, small_kb, tmp_path):
    for target in (kb.store.path, small_kb.store.path, tmp_path):
        with pytest.raises(InputError, match="choose another"):
            snapshot(small_kb, target)
    assert kb.effects("cut the cucumber").effects


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not on PATH")
def test_the_balancer_rides_out_the_loss_of_a_server(serve, small_kb, tmp_path):
    servers = [
        serve(snapshot(small_kb, tmp_path / f"{name}.db"), "--allow-host", "ensue.test", ENSUE_TOKEN=TOKEN)
        for name in ("one", "two")
    ]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    site = BALANCER.read_text().replace("listen 8000", f"listen {address}")
    for number, server in enumerate(servers, 1):
        site = site.replace(f"ensue-{number}:8000", server.url.removeprefix("http://"))
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (config := tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    )

    def answer():
        options = {"auth": ("", TOKEN), "headers": {"Host": "ensue.test"}, "timeout": 60}
        return requests.post(f"http://{address}/api/effects", json={"action": "cut fruit1"}, **options).json()

    with subprocess.Popen(["nginx", "-p", tmp_path, "-e", "stderr", "-c", config]) as nginx:
        try:
            for _ in range(100):
                with suppress(requests.ConnectionError):
                    answer()
                    break
                time.sleep(0.1)
            assert {answer()["basis"] for _ in range(4)} == {"stated"}
            servers[0].process.kill()
            assert {answer()["basis"] for _ in range(4)} == {"stated"}
        finally:
            nginx.terminate()
