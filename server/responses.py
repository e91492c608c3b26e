"""Response bodies: JSON, and CSV that a spreadsheet can open safely."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

import orjson
from flask import Response

_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")


def json_response(value: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, mimetype="application/json")


def spreadsheet_response(rows: Iterable[Sequence[Any]]) -> Response:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    headers = {"Content-Disposition": "attachment; filename=results.csv"}
    return Response(text.getvalue().encode("utf-8-sig"), mimetype="text/csv", headers=headers)


def _cell(value: Any) -> str:
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
