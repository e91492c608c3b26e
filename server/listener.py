"""The HTTP server: waitress, which reads a whole request before it gives it a thread."""

import logging
import socket
import threading
import time
from multiprocessing import Process
from multiprocessing.connection import wait

from waitress.server import create_server

from ..core.errors import InputError
from ..core.processes import end_with_parent
from ..kb import KnowledgeBase
from .app import create_app
from .service import Service
from .settings import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, Settings
from .warm_threads import WarmThreads

MAX_CONNECTIONS = 500
_THREADS_FOR_REFUSALS = 4
_RESTART_SECONDS = 0.5
_PIPELINED_REQUESTS = 4
"""Waitress notices that a client has left only while it goes on reading, which it does up to this many."""


class Server:
    """Listens from the moment that it is made; `run` answers until interrupted."""

    def __init__(self, kb: KnowledgeBase, settings: Settings) -> None:
        self._kb, self._settings = kb, settings
        self._sockets = _listening(settings.host, settings.port)
        host, port = self._sockets[0].getsockname()[:2]
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{port}"

    def run(self) -> None:
        if self._settings.processes == 1:
            self._answer()
            return
        self._kb.store.close()
        running: list[Process] = []
        try:
            while True:  # one that dies is replaced
                running = [process for process in running if process.is_alive()]
                for _ in range(self._settings.processes - len(running)):
                    running.append(Process(target=self._answer_as_child))
                    running[-1].start()
                wait([process.sentinel for process in running])
                time.sleep(_RESTART_SECONDS)
        finally:
            for process in running:
                process.terminate()

    def _answer_as_child(self) -> None:
        end_with_parent()
        self._answer()

    def _answer(self) -> None:
        app = create_app(self._kb, self._settings)
        service: Service = app.extensions["ensue"]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the lanes decide what is overload
        waitress = create_server(
            WarmThreads(app),
            sockets=self._sockets,
            threads=service.capacity + _THREADS_FOR_REFUSALS,
            connection_limit=MAX_CONNECTIONS,
            max_request_body_size=MAX_UPLOAD_BYTES + MAX_BODY_BYTES,
            channel_request_lookahead=_PIPELINED_REQUESTS,
            asyncore_use_poll=True,
            ident="Ensue",
        )
        threading.Thread(target=service.keep_prepared, daemon=True).start()
        waitress.run()


def _listening(host: str, port: int) -> list[socket.socket]:
    """A socket for each address that the name has. "*" stands for all of this machine's."""
    name = None if host in ("*", "") else host.strip("[]")
    try:
        found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        return [socket.create_server(address, family=family) for family, *_, address in dict.fromkeys(found)]
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
