"""`--batch`: JSON Lines in, one JSON line out for each."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BufferedReader
from itertools import islice
from typing import Any, cast

from ..core.arguments import checked_arguments
from ..core.errors import EnsueError, InputError
from ..core.files import Opened
from ..core.json_files import JsonRecord, read_records
from ..kb import KnowledgeBase
from .output import print_json

Many = Callable[[KnowledgeBase, list[dict[str, Any]]], Sequence[Any]]
"""Answers many questions, each a dict of arguments, faster than one by one."""

_CHUNK = 256


def answer_batch(
    kb: KnowledgeBase, operation: Callable[..., Any], defaults: dict[str, Any], file: str, many: Many | None
) -> None:
    def question(record: JsonRecord) -> dict[str, Any]:
        given = defaults | record.fields()
        try:
            return checked_arguments(operation, given)
        except InputError as error:
            raise record.error(error.cause) from None

    records = read_records(
        Opened("standard input", cast(BufferedReader, sys.stdin.buffer)) if file == "-" else file
    )
    while chunk := list(islice(records, _CHUNK if many else 1)):
        results: dict[int, Any] = {}
        questions: dict[int, dict[str, Any]] = {}
        for at, record in enumerate(chunk):
            try:
                questions[at] = question(record)
            except InputError as error:
                results[at] = {"error": str(error)}
        if many and questions:
            with suppress(InputError, OSError):  # asking one by one finds the line at fault
                results |= zip(questions, many(kb, list(questions.values())), strict=True)
        for at, record in enumerate(chunk):
            try:
                result = results[at] if at in results else operation(kb, **questions[at])
            except (EnsueError, OSError) as error:
                result = {"error": str(record.error(str(error)))}
            print_json(result)
        sys.stdout.flush()
