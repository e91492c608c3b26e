"""`ensue serve` and `ensue mcp`."""

import os
import signal
import sys
from dataclasses import dataclass

from cyclopts import Parameter

from ..kb import KnowledgeBase
from ..kb.query import Limits


@Parameter(name="*")
@dataclass(frozen=True)
class ServerLimits:
    timeout: float = 30.0
    """Seconds that a query may run."""
    max_rows: int = 100_000
    """Rows that a query may return."""
    max_memory: int = 1024
    """Megabytes that a query may use."""
    model_timeout: float = 300.0
    """Seconds that a request to a model or reasoner may run."""
    model_memory: int = 12_288
    """Megabytes that a model worker may use."""

    @property
    def of_queries(self) -> Limits:
        return Limits(self.timeout, self.max_rows, self.max_memory)

    @property
    def of_models(self) -> Limits:
        return Limits(self.model_timeout, megabytes=self.model_memory)


_DEFAULT_LIMITS = ServerLimits()


def serve(
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    public: bool = False,
    allow_host: list[str] | None = None,
    processes: int = 1,
    limits: ServerLimits = _DEFAULT_LIMITS,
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
    processes
        For many clients, one for each core. Each has its own limits, and loads its own models.
    """
    from ..server.listener import Server
    from ..server.settings import Settings

    token = os.environ.get("ENSUE_TOKEN", "").strip()
    settings = Settings(
        host, port, token, public, tuple(allow_host or ()), limits.of_queries, limits.of_models, processes
    )
    server = Server(KnowledgeBase(read_only=True, create=False), settings)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # a container's first process would ignore it
    print(f"Serving at {server.url}", flush=True)
    server.run()


def mcp(*, limits: ServerLimits = _DEFAULT_LIMITS) -> None:
    """Serve the Model Context Protocol on standard input and output, read-only. An MCP client starts it."""
    from ..server.mcp import serving
    from ..server.service import Service
    from ..server.settings import Settings

    settings = Settings(query_limits=limits.of_queries, model_limits=limits.of_models)
    serving.serve(Service(KnowledgeBase(read_only=True, create=False).store.path, settings))
