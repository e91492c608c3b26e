import base64
import subprocess
import sys

import pytest

from ensue.core.errors import InputError
from ensue.server.app import create_app
from ensue.server.settings import Settings

TOKEN = "correct-horse-battery"
PATHS = ["/", "/page/main.js", "/openapi.json", "/api/sources", "/sparql", "/c/en/cut", "/nowhere"]


def test_listens_on_loopback_only(server):
    assert {each.laddr.ip for each in server.process.net_connections() if each.status == "LISTEN"} == {
        "127.0.0.1"
    }


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:1", "[::1]:8000"])
def test_loopback_names_are_answered(server, host):
    assert server.get("/api/sources", headers={"Host": host}).ok


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:80", "a@localhost"]
)
def test_other_names_are_refused_everywhere(server, host):
    assert {server.get(path, headers={"Host": host}).status_code for path in PATHS} == {403}


def test_another_sites_page_may_link_but_not_ask(server):
    foreign = {"Sec-Fetch-Site": "cross-site"}
    assert server.get("/api/sources", headers=foreign | {"Sec-Fetch-Dest": "image"}).status_code == 403
    response = server.get("/", headers=foreign | {"Sec-Fetch-Dest": "document"})
    assert response.ok
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("options", [{"host": "0.0.0.0"}, {"host": ""}, {"allowed_hosts": ("ensue.test",)}])
def test_beyond_loopback_needs_a_token_or_publishing(options):
    with pytest.raises(InputError, match=r"ENSUE_TOKEN.*--public"):
        Settings(**options)
    assert Settings(**options, token=TOKEN) != Settings(**options, public=True)


@pytest.mark.parametrize("options", [{"token": "short"}, {"token": TOKEN, "public": True}, {"port": 70_000}])
def test_unsafe_or_unclear_settings_are_refused(options):
    with pytest.raises(InputError):
        Settings(**options)


def test_the_token_guards_everything_but_health(serve, small_kb):
    server = serve(small_kb.store.path, "--allow-host", "ensue.test", ENSUE_TOKEN=TOKEN)
    for sent in (
        None,
        "Bearer wrong",
        "Bearer é",
        "Bearer a=b",
        "Basic !",
        "Basic " + base64.b64encode(b"a:").decode(),
    ):
        responses = [server.get(path, headers={"Authorization": sent}) for path in PATHS]
        assert {(each.status_code, each.headers["WWW-Authenticate"][:5]) for each in responses} == {
            (401, "Basic")
        }
    [error] = server.post("/cypher", json={"statement": "RETURN 1"}).json()["errors"]
    assert error["code"] == "Neo.ClientError.Security.Unauthorized"
    assert server.get("/health").ok
    assert server.get("/api/sources", headers={"Authorization": f"Bearer {TOKEN}", "Host": "ensue.test"}).ok
    assert server.get("/api/sources", auth=("anyone", TOKEN)).ok
    assert (
        server.get("/api/sources", auth=("anyone", TOKEN), headers={"Host": "other.test"}).status_code == 403
    )
    assert TOKEN not in server.log.read_text()


def test_a_token_may_hold_any_sign(small_kb):
    token = "one=two, three+four/=="
    client = create_app(small_kb, Settings(token=token)).test_client()
    assert client.get("/api/sources", headers={"Authorization": f"Bearer {token}"}).status_code == 200


def test_a_published_graph_is_open_to_any_page(small_kb):
    client = create_app(small_kb, Settings(host="0.0.0.0", public=True)).test_client()
    response = client.get("/api/sources", headers={"Host": "ensue.test", "Sec-Fetch-Site": "cross-site"})
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "Content-Type" in client.options("/cypher").headers["Access-Control-Allow-Headers"]


def test_a_port_in_use_is_a_plain_error(server, served_kb):
    port = server.url.rpartition(":")[2]
    command = [sys.executable, "-m", "ensue.cli", "--kb", served_kb.store.path, "serve", "--port", port]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Error: cannot listen on 127.0.0.1, port {port}")


@pytest.mark.parametrize("path", ["/page/..%2fapp.py", "/page/%2e%2e/app.py", "/page/%00"])
def test_only_the_pages_own_files_are_served(server, path):
    assert server.get(path).status_code == 404
