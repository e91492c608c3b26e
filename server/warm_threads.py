"""Runs a WSGI application on as few threads as the load needs."""

import threading
from collections.abc import Iterable
from queue import SimpleQueue
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


class WarmThreads:
    """Each thread that reads the store has its own connection and caches, and waitress uses all of its
    threads in turn. So they hand their requests on, to the thread that was busy last.
    """

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._idle: list[tuple[SimpleQueue[Any], SimpleQueue[Any]]] = []

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            requests, replies = self._idle.pop()
        except IndexError:
            requests, replies = SimpleQueue(), SimpleQueue()
            threading.Thread(target=self._answer, args=(requests, replies), daemon=True).start()
        requests.put((environ, start_response))
        reply = replies.get()
        self._idle.append((requests, replies))
        if isinstance(reply, BaseException):
            raise reply
        return reply

    def _answer(self, requests: SimpleQueue[Any], replies: SimpleQueue[Any]) -> None:
        while True:
            try:
                replies.put(self._app(*requests.get()))
            except BaseException as error:
                replies.put(error)
