"""Tables, MTurk batches and Label Studio exports as one kind of record: named fields of text."""

import json
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from ...core.files import Opened, open_bytes
from ...core.json_files import JsonRecord, parse_json, read_records, starts_as_json
from ...core.tables import Row, column_key, read_table
from ..reading import Reading


class Record(NamedTuple):
    line: int | None
    fields: dict[str, list[str]]
    """By `column_key`. A task's data is under "input." and a worker's answers under "answer."."""
    rejected: str = ""
    """Why the answer does not count."""
    is_table_row: bool = False


def crowd_records(reading: Reading, header_words: Container[str]) -> Iterator[Record]:
    with open_bytes(reading.file, show_progress=True) as stream:
        if starts_as_json(stream):
            for task in read_records(Opened(reading.name, stream)):
                yield from _task_records(task)
        else:
            table = read_table(
                Opened(reading.name, stream),
                lambda keys: sum(key in header_words for key in keys) > 1,
                expected="the header verb,noun,effect, or columns named with --verb-column and the like",
            )
            yield from map(_row_record, table)


def _row_record(row: Row) -> Record:
    fields: dict[str, list[str]] = {}
    for at, key in enumerate(row.table.keys):
        cell = row[at]
        if key == "answer.taskanswers" and cell:
            _flatten(parse_json(cell, row.table.name, row.line), "answer", fields)
        fields.setdefault(key, []).extend(_cell_texts(cell))
    is_rejected = row["assignmentstatus"].lower() == "rejected" or (
        "assignmentid" in row.table and row["reject"]
    )
    if "annotationid" in fields and fields.get("annotator"):
        fields["annotator"] = [_label_studio_user(fields["annotator"][0])]
    return Record(row.line, fields, "the assignment was rejected" if is_rejected else "", is_table_row=True)


def _cell_texts(cell: str) -> list[str]:
    """MTurk writes an empty answer as {}, and Label Studio several answers as JSON."""
    if cell.startswith(('{"text"', '{"choices"', '["')):
        try:
            return _texts(json.loads(cell))
        except (ValueError, RecursionError):
            pass
    return [cell] if cell and cell != "{}" else []


def _flatten(value: Any, key: str, fields: dict[str, list[str]], depth: int = 0) -> None:
    if isinstance(value, list) and depth < 5:
        for item in value:
            _flatten(item, key, fields, depth + 1)
    elif isinstance(value, dict) and depth < 5:
        if value and all(isinstance(ticked, bool) for ticked in value.values()):  # radio buttons, check boxes
            fields.setdefault(key, []).extend(name for name, ticked in value.items() if ticked)
            return
        for name, item in value.items():
            _flatten(item, f"{key}.{column_key(name)}", fields, depth + 1)
    else:
        fields.setdefault(key, []).extend(_texts(value))


def _task_records(record: JsonRecord) -> Iterator[Record]:
    """A task of a full Label Studio export gives a record for each annotation; JSON-MIN is already flat."""
    task, line = record.value, record.line
    try:
        if not isinstance(task.get("data"), dict):
            fields = {column_key(key): _texts(value) for key, value in task.items()}
            if task.get("annotator"):
                fields["annotator"] = [_label_studio_user(task["annotator"])]
            yield Record(line, fields)
            return
        data = {f"input.{column_key(key)}": _texts(value) for key, value in task["data"].items()}
        annotations = task.get("annotations") or task.get("completions") or []
        if not annotations:
            yield Record(line, data, "the task has no annotation")
        for annotation in annotations:
            user = annotation.get("completed_by")
            fields = data | {"annotator": [_label_studio_user(user)] if user else []}
            for result in annotation.get("result") or []:
                key = f"answer.{column_key(result.get('from_name', ''))}"
                fields[key] = [*fields.get(key, ()), *_texts(result.get("value"))]
            yield Record(
                line, fields, "the annotation was cancelled" if annotation.get("was_cancelled") else ""
            )
    except (AttributeError, TypeError):
        raise record.error(f"not a Label Studio task: {str(task)[:80]}") from None


def _label_studio_user(user: Any) -> str:
    """Numbered users get a prefix, so as not to be taken for the workers of a table."""
    user = str(user.get("id") or user.get("email") if isinstance(user, dict) else user)
    number = user.removesuffix(".0")  # as pandas saves a column with gaps
    return f"label-studio-{number}" if number.isdigit() else user


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):
        value = value.get("text") or value.get("choices")
    items = value if isinstance(value, list) else [value]
    texts = (str(item).strip() for item in items if isinstance(item, str | int | float))
    return [text.encode(errors="replace").decode() for text in texts if text]
