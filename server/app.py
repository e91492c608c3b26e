"""The WSGI application, and the server that runs it."""

import logging
import threading
from contextlib import suppress
from typing import Any

from flask import Flask, Response
from waitress import create_server

from ..core.errors import EnsueError, InputError
from ..kb import KnowledgeBase
from ..kb.query import prepare_views
from . import cypher, rest, sparql
from .access import guard
from .conceptnet import routes as conceptnet
from .errors import error_handler, plain_failure
from .responses import json_response
from .service import Service, service
from .settings import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, Settings

MAX_CONNECTIONS = 500
_THREADS_FOR_REFUSALS = 4


def create_app(kb: KnowledgeBase | None = None, settings: Settings | None = None) -> Flask:
    """The application, for any WSGI server. It opens the store again, read-only."""
    settings = settings or Settings()
    app = Flask(__name__, static_folder="page", static_url_path="/page")
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)
    app.extensions["ensue"] = Service((kb or KnowledgeBase(read_only=True)).store.path, settings)
    guard(app, settings)
    app.register_error_handler(Exception, error_handler(plain_failure))
    for interface in (rest, sparql, cypher, conceptnet):
        app.register_blueprint(interface.blueprint)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/health")
    def health() -> Response:
        return json_response({"status": "ok", "revision": service.kb.store.revision})

    return app


class Server:
    """Listens from the moment that it is made; `run` answers until interrupted."""

    def __init__(self, kb: KnowledgeBase, settings: Settings) -> None:
        app = create_app(kb, settings)
        self._service: Service = app.extensions["ensue"]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the lanes decide what is overload
        try:
            self._waitress = create_server(
                app,
                host=settings.host,
                port=settings.port,
                threads=self._service.capacity + _THREADS_FOR_REFUSALS,
                connection_limit=MAX_CONNECTIONS,
                max_request_body_size=MAX_UPLOAD_BYTES + MAX_BODY_BYTES,
                asyncore_use_poll=True,
                ident="Ensue",
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"cannot listen on {settings.host}, port {settings.port}: {cause}") from None

    @property
    def url(self) -> str:
        server: Any = self._waitress  # of another class if the host has several addresses
        host, port = (
            server.effective_listen[0] if hasattr(server, "effective_listen") else server.getsockname()
        )
        return f"http://{f'[{host}]' if ':' in host else host}:{port}"

    def run(self) -> None:
        threading.Thread(target=self._prepare, daemon=True).start()
        self._waitress.run()

    def _prepare(self) -> None:
        with suppress(EnsueError):  # the first query will meet the same error, and report it
            self._service.prepare(prepare_views)
