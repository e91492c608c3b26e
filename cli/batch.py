"""`--batch`: JSON Lines in, one JSON line out for each."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedReader
from itertools import islice
from typing import Any, cast

from ..core.arguments import checked_arguments
from ..core.errors import EnsueError, InputError
from ..core.files import name_of, parse_json, read_lines, text_lines
from ..kb import KnowledgeBase
from .answering import Many
from .output import print_json

_STDIN = "standard input"
_CHUNK = 256


def answer_batch(
    kb: KnowledgeBase, operation: Callable[..., Any], defaults: dict[str, Any], file: str, many: Many | None
) -> None:
    name = _STDIN if file == "-" else name_of(file)

    def failure(number: int, error: object) -> dict[str, str]:
        return {"error": f"{name}, line {number}: {error}"}

    lines = _lines(file)
    while chunk := list(islice(lines, _CHUNK if many else 1)):
        results: dict[int, Any] = {}
        questions: dict[int, dict[str, Any]] = {}
        for number, line in chunk:
            try:
                questions[number] = checked_arguments(operation, defaults | _object(line, name, number))
            except InputError as error:
                results[number] = failure(number, error.cause)
        if many and questions:
            with suppress(InputError, OSError):  # asking one by one finds the line at fault
                results |= zip(questions, many(kb, list(questions.values())), strict=True)
        for number, _ in chunk:
            try:
                print_json(results[number] if number in results else operation(kb, **questions[number]))
            except BrokenPipeError:
                raise
            except (EnsueError, OSError) as error:
                print_json(failure(number, error))
        sys.stdout.flush()


def _lines(file: str) -> Iterator[tuple[int, str]]:
    if file != "-":
        return read_lines(file)
    lines = enumerate(text_lines(cast(BufferedReader, sys.stdin.buffer), _STDIN), 1)
    return ((number, line) for number, line in lines if line.strip())


def _object(line: str, name: str, number: int) -> dict[str, Any]:
    value = parse_json(line, name, number)
    if not isinstance(value, dict):
        raise InputError("expected a JSON object keyed by argument name")
    return {key.strip().lower(): item for key, item in value.items()}
