"""Errors as responses, each in the shape that its interface's clients expect."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from flask import Response, has_request_context, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..core.errors import BusyError, EnsueError, InputError, LimitError, ModelError
from .responses import json_response

RETRY_AFTER_SECONDS = 2
_LOG = logging.getLogger(f"{__package__}.app")  # Flask's own


class Problem(NamedTuple):
    status: int
    message: str
    cause: Exception


@dataclass(frozen=True)
class Failure:
    error: str


def error_handler(shape: Callable[[Problem], Any]) -> Callable[[Exception], Response]:
    def handle(error: Exception) -> Response:
        problem = Problem(*explained(error), error)
        response = json_response(shape(problem), problem.status)
        if problem.status == 401:  # Basic, so that a browser asks for the token
            response.headers["WWW-Authenticate"] = 'Basic realm="Ensue", charset="UTF-8"'
        elif problem.status == 405:
            response.allow.update(getattr(error, "valid_methods", None) or ())
        elif problem.status == 503:
            response.retry_after = RETRY_AFTER_SECONDS
        return response

    return handle


def plain_failure(problem: Problem) -> Failure:
    return Failure(problem.message)


def explained(error: Exception) -> tuple[int, str]:
    """The HTTP status, and what a caller may be told."""
    if isinstance(error, RequestEntityTooLarge):
        return (
            413,
            f"the request is over the limit of {request.max_content_length:,} bytes, or has too many parts",
        )
    if isinstance(error, HTTPException):
        return error.code or 400, error.description or error.name
    for kind, status in ((LimitError, 422), (InputError, 400), (BusyError, 503)):
        if isinstance(error, kind):
            return status, str(error).encode(errors="replace").decode()
    # What follows is the operator's to mend, and may name the server's files.
    if isinstance(error, ModelError):
        _LOG.error("%s", error)
        return 501, str(error).replace(str(Path.home() / "_")[:-1], "~/")
    if isinstance(error, EnsueError):
        _LOG.error("%s", error)
        return 503, "the store cannot be read just now; the server's log says why"
    asked = f"{request.method} {request.path!r}" if has_request_context() else "A request"
    _LOG.error("%s failed", asked, exc_info=error)
    return 500, "Ensue failed on this request; the server's log says why"
