"""The HTTP server: waitress, which reads a whole request before it gives it a thread."""

import logging
import socket
import threading

from waitress.server import create_server

from ..core.errors import InputError
from ..kb import KnowledgeBase
from .app import create_app
from .service import Service
from .settings import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, Settings
from .warm_threads import WarmThreads

MAX_CONNECTIONS = 500
_THREADS_FOR_REFUSALS = 4
_PIPELINED_REQUESTS = 4
"""Waitress notices that a client has left only while it goes on reading, which it does up to this many."""


class Server:
    """Listens from the moment that it is made; `run` answers until interrupted."""

    def __init__(self, kb: KnowledgeBase, settings: Settings) -> None:
        app = create_app(kb, settings)
        self._service: Service = app.extensions["ensue"]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the lanes decide what is overload
        sockets = _listening(settings.host, settings.port)
        self._waitress = create_server(
            WarmThreads(app),
            sockets=sockets,
            threads=self._service.capacity + _THREADS_FOR_REFUSALS,
            connection_limit=MAX_CONNECTIONS,
            max_request_body_size=MAX_UPLOAD_BYTES + MAX_BODY_BYTES,
            channel_request_lookahead=_PIPELINED_REQUESTS,
            asyncore_use_poll=True,
            ident="Ensue",
        )
        host, port = sockets[0].getsockname()[:2]
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{port}"

    def run(self) -> None:
        threading.Thread(target=self._service.keep_prepared, daemon=True).start()
        self._waitress.run()


def _listening(host: str, port: int) -> list[socket.socket]:
    """A socket for each address that the name has. "*" stands for all of this machine's."""
    name = None if host in ("*", "") else host.strip("[]")
    try:
        found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        return [socket.create_server(address, family=family) for family, *_, address in dict.fromkeys(found)]
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
