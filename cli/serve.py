"""`ensue serve`."""

import os
import signal
import sys

from ..kb import KnowledgeBase


def serve(
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    public: bool = False,
    allow_host: list[str] | None = None,
    timeout: float = 30.0,
    max_rows: int = 100_000,
    max_memory: int = 1024,
    model_timeout: float = 300.0,
    model_memory: int = 12_288,
) -> None:
    """Serve the web page, SPARQL, Cypher, REST and the ConceptNet API, read-only.

    Parameters
    ----------
    port
        0 picks a free one.
    host
        The address to listen on. Beyond loopback, set ENSUE_TOKEN or give --public.
    public
        Publish the graph: no token, and any web page may read it.
    allow_host
        A name under which the server is reached, as through a proxy. May be repeated.
    timeout
        Seconds that a query may run.
    max_rows
        Rows that a query may return.
    max_memory
        Megabytes that a query may use.
    model_timeout
        Seconds that a request to a model or reasoner may run.
    model_memory
        Megabytes that a model worker may use.
    """
    from ..kb.query import Limits
    from ..server.listener import Server
    from ..server.settings import Settings

    settings = Settings(
        host,
        port,
        os.environ.get("ENSUE_TOKEN", "").strip(),
        public,
        tuple(allow_host or ()),
        Limits(timeout, max_rows, max_memory),
        Limits(model_timeout, megabytes=model_memory),
    )
    server = Server(KnowledgeBase(read_only=True, create=False), settings)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # a container's first process would ignore it
    print(f"Serving at {server.url}", flush=True)
    server.run()
