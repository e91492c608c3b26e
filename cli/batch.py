"""`--batch`: JSON Lines in, one JSON line out for each."""

import json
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

_CHUNK = 256


def answer_batch(
    kb: KnowledgeBase, operation: Callable[..., Any], defaults: dict[str, Any], file: str, many: Many | None
) -> None:
    name = "standard input" if file == "-" else name_of(file)

    def failure(number: int, error: object) -> dict[str, str]:
        return {"error": f"{name}, line {number}: {error}"}

    lines = _lines(file, name)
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


def _lines(file: str, name: str) -> Iterator[tuple[int, str]]:
    """Each question's line. A file that is one JSON array gives its items, numbered from 1."""
    if file == "-":
        numbered = enumerate(text_lines(cast(BufferedReader, sys.stdin.buffer), name), 1)
    else:
        numbered = read_lines(file)
    stripped = ((number, line.strip()) for number, line in numbered)
    lines = ((number, line) for number, line in stripped if line and not line.startswith(("#", "//", "```")))
    for at, (number, line) in enumerate(lines):
        if at == 0 and line.replace(" ", "")[:2] in ("[", "[{"):
            items = parse_json("\n".join([line, *(rest for _, rest in lines)]), name, number)
            yield from enumerate(map(json.dumps, items), 1)
        else:
            yield number, line.removesuffix(",")


def _object(line: str, name: str, number: int) -> dict[str, Any]:
    value = parse_json(line, name, number)
    if not isinstance(value, dict):
        raise InputError("expected a JSON object keyed by argument name")
    return {key.strip().lower(): item for key, item in value.items()}
