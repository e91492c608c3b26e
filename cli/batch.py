"""`--batch`: JSON Lines in, one JSON line out for each."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ..core.arguments import checked_arguments
from ..core.errors import EnsueError, InputError, LimitError
from ..kb import KnowledgeBase
from .answering import Many
from .output import print_json

MAX_LINE_CHARACTERS = 10_000_000
_CHUNK = 256


def answer_batch(
    kb: KnowledgeBase, operation: Callable[..., Any], defaults: dict[str, Any], file: Path, many: Many | None
) -> None:
    def failure(number: int, error: Exception) -> dict[str, str]:
        return {"error": f"{file}, line {number}: {error}"}

    lines = _lines(file)
    while chunk := list(islice(lines, _CHUNK if many else 1)):
        results: dict[int, Any] = {}
        questions: dict[int, dict[str, Any]] = {}
        for number, line in chunk:
            try:
                questions[number] = checked_arguments(operation, defaults | _object(line))
            except InputError as error:
                results[number] = failure(number, error)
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


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    binary = sys.stdin.buffer if str(file) == "-" else file.open("rb")
    with io.TextIOWrapper(binary, encoding="utf-8-sig", errors="surrogateescape") as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise LimitError(f"a line may have {MAX_LINE_CHARACTERS:,} characters", file, number)
            if line.strip():
                yield number, line


def _object(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line.encode())
    except UnicodeError:
        raise InputError("not UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"not JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(value, dict):
        raise InputError("expected a JSON object keyed by argument name")
    return {key.strip().lower(): item for key, item in value.items()}
