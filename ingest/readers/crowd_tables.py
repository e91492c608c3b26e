"""Crowd answers in a table: Ensue's own, an MTurk batch, or an export of Qualtrics or Label Studio."""

import json
import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from ...core.json_files import parse_json
from ...core.tables import Row, Table, column_key
from .crowd_fields import ANSWER, TICKED, Fields, Record, field_key, texts_of
from .label_studio import user_name

TASK_ANSWERS = "answer.taskanswers"

_BOX = re.compile(r"(answer\.)(.+?)\.(?![\d.]+$)([^.]+)", re.IGNORECASE)
_IMPORT_ID = ('{"ImportId"', "{'ImportId'")
_TRIAL = re.compile("preview|test|spam", re.IGNORECASE)
_TRIAL_BITS = 1 | 2 | 8
"""Preview, test and spam, in the numeric status of a Qualtrics response."""
_MAX_DEPTH = 5
_OF_TOOLS = ("annotationid", "assignmentid", "assignmentstatus", "responseid")
_JSON = re.compile(r"[{[\ud800-\udfff]")


def table_records(table: Table) -> Iterator[Record]:
    keys = list(map(field_key, table.header))
    boxes = list(map(_BOX.fullmatch, table.header))
    is_plain = len(set(keys)) == len(keys) and not any(
        key.startswith(ANSWER) or key in _OF_TOOLS for key in keys
    )
    for row in _without_qualtrics_headers(table):
        if (
            is_plain and len(row.cells) == len(keys) and not _JSON.search("".join(row.cells))
        ):  # most large files
            plain = {key: [cell] if cell else [] for key, cell in zip(keys, row.cells, strict=True)}
            yield Record(table.name, row.line, plain, is_table_row=True)
            continue
        fields: Fields = {}
        for at, (key, box) in enumerate(zip(keys, boxes, strict=True)):
            cell = row[at]
            if key == TASK_ANSWERS and cell:
                _flatten(parse_json(cell, table.name, row.line), "", fields)
            if box and cell.lower() in ("true", "false", ""):
                _tick(box[2], {box[3]: cell.lower() == "true"}, fields)
                cell = cell and box[3] * (cell.lower() == "true")
            fields.setdefault(key, []).extend(_cell_texts(cell, is_mturk=key.startswith(ANSWER)))
        if "annotationid" in fields and fields.get("annotator"):
            fields["annotator"] = [user_name(fields["annotator"][0])]
        yield Record(table.name, row.line, fields, _why_it_does_not_count(row), is_table_row=True)


def _without_qualtrics_headers(table: Table) -> Iterator[Row]:
    """Under the columns' names come the questions and then, but not in xlsx, the import ids."""
    has_ids = "responseid" in table
    marked = (
        (row, row.cells[0].startswith(_IMPORT_ID) or row.cells[-1].startswith(_IMPORT_ID)) for row in table
    )
    for (row, is_ids), (_, precedes_ids) in pairwise(chain(marked, [(Row(table, 0, []), False)])):
        if not (is_ids or precedes_ids or (has_ids and column_key(row["responseid"]) == "responseid")):
            yield row


def _why_it_does_not_count(row: Row) -> str:
    if row["assignmentstatus"].lower() == "rejected" or ("assignmentid" in row.table and row["reject"]):
        return "the assignment was rejected"
    if not row["responseid"].startswith("R_"):
        return ""
    status = row["status"]
    if _TRIAL.search(status + row["distributionchannel"]) or (
        re.fullmatch("[0-9]{1,3}", status) and int(status) & _TRIAL_BITS
    ):
        return "the response is a preview, a test or spam"
    return "the response is not finished" if row["finished"].lower() in ("false", "0") else ""


def _cell_texts(cell: str, is_mturk: bool) -> list[str]:
    """MTurk writes no answer as {} and several with | between them; Label Studio writes JSON."""
    if cell.startswith(('{"text"', '{"choices"', '{"taxonomy"', '["')):
        try:
            return texts_of(json.loads(cell))
        except (ValueError, RecursionError):
            pass
    return [] if cell == "{}" else texts_of(cell.split("|") if is_mturk else cell)


def _flatten(value: Any, name: str, fields: Fields, depth: int = 0) -> None:
    if isinstance(value, list) and depth < _MAX_DEPTH:
        for item in value:
            _flatten(item, name, fields, depth + 1)
    elif isinstance(value, dict) and depth < _MAX_DEPTH:
        if value and all(isinstance(ticked, bool) for ticked in value.values()):
            _tick(name, value, fields)
            return
        for part, item in value.items():
            _flatten(item, f"{name}.{part}" if name else part, fields, depth + 1)
    else:
        fields.setdefault(ANSWER + field_key(name), []).extend(texts_of(value))


def _tick(group: str, boxes: dict[str, bool], fields: Fields) -> None:
    """A box with no value of its own is "on", and goes by its name."""
    for label, is_ticked in boxes.items():
        is_lone = not group or label == group or (label == "on" and field_key(group) != "running")
        key, text = (TICKED, group or label) if is_lone else (ANSWER + field_key(group), label)
        fields.setdefault(key, []).extend(texts_of(text.replace("_", " ")) if is_ticked else ())
