import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ensue.kb import KnowledgeBase

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """In a parallel run, a folder's tests share one worker, and so their fixtures and the one Neo4j."""
    if config.pluginmanager.hasplugin("xdist"):
        for item in items:
            if item.path.name != "test_docs.py":
                item.add_marker(
                    pytest.mark.xdist_group(item.path.relative_to(Path(__file__).parent).parts[0])
                )


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_store(tmp_path_factory):
    os.environ["ENSUE_KB"] = str(tmp_path_factory.mktemp("default") / "ensue.db")
    os.environ.setdefault("ENSUE_PHOTO_MODEL", "google/siglip2-base-patch16-224")  # the smallest that fits
    os.environ.pop("NEO4J_URI", None)


@pytest.fixture(scope="session")
def starter_kb(tmp_path_factory):
    """The starter store, shared by all tests, so not to be changed."""
    kb = KnowledgeBase(tmp_path_factory.mktemp("starter") / "ensue.db")
    kb.store.close()
    return kb


@pytest.fixture
def kb(starter_kb, tmp_path):
    """A private copy of the starter store."""
    return KnowledgeBase(shutil.copy(starter_kb.store.path, tmp_path / "ensue.db"))


@pytest.fixture
def empty_kb(tmp_path):
    return KnowledgeBase(tmp_path / "empty.db", starter=False)


@pytest.fixture
def ensue(kb):
    """Runs the real command on `kb` and returns the finished process."""

    def run(*arguments, check=True, **options):
        command = [sys.executable, "-m", "ensue.cli", "--kb", kb.store.path, *arguments]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
        assert not check or done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


class _Handler(SimpleHTTPRequestHandler):
    def send_header(self, keyword, value):
        is_cut = keyword == "Content-Length" and "cut-short" in self.path
        super().send_header(keyword, int(value) + 100 if is_cut else value)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    """The address of a local server of `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


BROWSERS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
BROWSER_OPTIONS = {
    "chromium": {
        "args": [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
        ]
    },
    "firefox": {  # the system's own build, over WebDriver BiDi, with no way to look up another host
        "channel": "moz-firefox",
        "firefox_user_prefs": {"network.dns.disabled": True, "ui.prefersReducedMotion": 1},
    },
}


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    from playwright.sync_api import Error, expect, sync_playwright

    name, unusable = request.param, pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    program = next(filter(None, map(shutil.which, BROWSERS[name])), None)
    if not program:
        unusable(f"{name} is not on PATH")
    expect.set_options(timeout=60_000)
    with (
        sync_playwright() as playwright,
        getattr(playwright, name).launch(executable_path=program, **BROWSER_OPTIONS[name]) as launched,
    ):
        try:
            launched.new_context().close()
        except Error as error:
            unusable(f"this Playwright cannot drive {name} {launched.version}: {error}")
        yield launched
