import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ensue.ingest.loading import ingest


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def load(kb, write):
    """Writes a file, ingests it into `kb`, and returns the summary and the claims."""

    def load(format, content, name="data.txt", **options):
        summary = ingest(kb, format, write(name, content), **options)
        return summary, kb.store.claims_of(summary.source)

    return load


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
