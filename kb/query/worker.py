"""A worker process: takes tasks on standard input until its parent goes."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from ...core.errors import EnsueError, LimitError
from ..cypher.errors import QueryError
from .limits import too_deep


@dataclass(frozen=True)
class Task:
    """A function of `ensue.kb` that only the worker imports, as it unpickles this."""

    module: str
    name: str

    def __call__(self, *arguments: Any) -> Any:
        return _function(self.module, self.name)(*arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return _function, (self.module, self.name)


def _function(module: str, name: str) -> Callable[..., Any]:
    return getattr(import_module(f"..{module}", __package__), name)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C stops
    threading.Thread(target=_exit_with_parent, args=(os.getppid(),), daemon=True).start()
    sys.setrecursionlimit(4000)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    while True:
        try:
            task, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            os._exit(0)
        replies.write(pickle.dumps(_attempt(task, arguments)))
        replies.flush()


def _attempt(task: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return task(*arguments), None
    except EnsueError as error:
        return None, error
    except RecursionError:
        return None, too_deep()
    except (MemoryError, OverflowError):
        return None, LimitError("the query needs more memory than any limit allows")
    except BaseException as error:  # a panic in Rust is not an Exception
        code = "Neo.ClientError.Statement.ExecutionFailed"
        return None, QueryError(f"the query failed: {type(error).__name__}: {error}", code)


def _exit_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
