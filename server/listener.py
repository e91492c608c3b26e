"""The HTTP server: waitress, which reads a whole request before it gives it a thread."""

import logging
import threading
from typing import Any

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from ..core.errors import InputError
from ..kb import KnowledgeBase
from .app import create_app
from .service import Service
from .settings import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, Settings

MAX_CONNECTIONS = 500
_THREADS_FOR_REFUSALS = 4


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """While a thread is sending its own answer, waitress's loop would spin and take the GIL from it."""
        sending = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return self.will_close or (not sending and super().writable())


class _Threads(ThreadedTaskDispatcher):
    """Starts threads as they are needed: they take turns, and a few keep their caches warm."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def add_task(self, task: Any) -> None:
        super().add_task(task)
        if len(self.queue) + self.active_count > len(self.threads):
            self.set_thread_count(min(len(self.threads) + 1, self._most))


class Server:
    """Listens from the moment that it is made; `run` answers until interrupted."""

    def __init__(self, kb: KnowledgeBase, settings: Settings) -> None:
        app = create_app(kb, settings)
        self._service: Service = app.extensions["ensue"]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the lanes decide what is overload
        sockets: dict[int, Any] = {}
        try:
            self._waitress = create_server(
                app,
                sockets,
                _dispatcher=_Threads(self._service.capacity + _THREADS_FOR_REFUSALS),
                host=settings.host,
                port=settings.port,
                connection_limit=MAX_CONNECTIONS,
                max_request_body_size=MAX_UPLOAD_BYTES + MAX_BODY_BYTES,
                asyncore_use_poll=True,
                ident="Ensue",
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"cannot listen on {settings.host}, port {settings.port}: {cause}") from None
        listeners = [each for each in sockets.values() if each.accepting]  # a name may have several addresses
        for listener in listeners:
            listener.channel_class = _Channel
        host, port = listeners[0].getsockname()
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{port}"

    def run(self) -> None:
        threading.Thread(target=self._service.keep_prepared, daemon=True).start()
        self._waitress.run()
