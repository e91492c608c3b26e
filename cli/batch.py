"""`--batch`: JSON Lines in, one JSON line out for each."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader
from itertools import islice
from typing import Any, cast

from ..core.arguments import checked_arguments
from ..core.errors import EnsueError, InputError
from ..core.files import Opened
from ..core.json_files import JsonRecord, read_records
from ..core.processes import mapped_in_processes
from ..kb import KnowledgeBase
from .output import compact_json_text, json_text

Many = Callable[[KnowledgeBase, list[dict[str, Any]]], Sequence[Any]]
"""Answers many questions, each a dict of arguments, faster than one by one."""

_CHUNK = 256
_LARGE_BYTES = 100_000


@dataclass(frozen=True)
class _Answerer:
    kb: KnowledgeBase
    operation: Callable[..., Any]
    defaults: dict[str, Any]
    many: Many | None

    def lines(self, chunk: list[JsonRecord], write: Callable[[Any], str] = json_text) -> str:
        results: dict[int, Any] = {}
        questions: dict[int, dict[str, Any]] = {}
        for at, record in enumerate(chunk):
            try:
                questions[at] = self._question(record)
            except InputError as error:
                results[at] = {"error": str(error)}
        if self.many and questions:
            with suppress(InputError, OSError):  # asking one by one finds the line at fault
                results |= zip(questions, self.many(self.kb, list(questions.values())), strict=True)
        answers = (
            results[at] if at in results else self._answer(record, questions[at])
            for at, record in enumerate(chunk)
        )
        return "\n".join(map(write, answers))

    def lines_at_one_revision(self, chunk: list[JsonRecord]) -> str:
        with self.kb.store.snapshot():
            return self.lines(chunk, compact_json_text)

    def _question(self, record: JsonRecord) -> dict[str, Any]:
        given = self.defaults | record.fields()
        try:
            return checked_arguments(self.operation, given)
        except InputError as error:
            raise record.error(error.cause) from None

    def _answer(self, record: JsonRecord, question: dict[str, Any]) -> Any:
        try:
            return self.operation(self.kb, **question)
        except (EnsueError, OSError) as error:
            return {"error": str(record.error(str(error)))}


def answer_batch(
    kb: KnowledgeBase,
    operation: Callable[..., Any],
    defaults: dict[str, Any],
    file: str,
    many: Many | None,
    is_light: bool = False,
) -> None:
    answerer, is_shared = _Answerer(kb, operation, defaults, many), is_light and _is_large(file)
    records = read_records(
        Opened("standard input", cast(BufferedReader, sys.stdin.buffer)) if file == "-" else file
    )
    chunks = iter(lambda: list(islice(records, _CHUNK if many or is_shared else 1)), [])
    if is_shared:
        kb.store.close()  # SQLite's locks do not survive a fork
        answers = mapped_in_processes(answerer.lines_at_one_revision, chunks)
    else:
        answers = map(answerer.lines, chunks)
    for lines in answers:
        print(lines, flush=True)


def _is_large(file: str) -> bool:
    """A pipe is not: its writer may be waiting for each answer."""
    try:
        return os.stat(sys.stdin.fileno() if file == "-" else file).st_size > _LARGE_BYTES  # noqa: PTH116
    except (OSError, ValueError):
        return False
