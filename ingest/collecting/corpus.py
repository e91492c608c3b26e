"""A user's corpus or list of actions, as a stream of short texts."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from os import PathLike
from pathlib import Path, PurePath
from statistics import median
from typing import NamedTuple

from ...core.errors import InputError
from ...core.files import File, Opened, is_url, name_of, open_bytes, text_lines
from ...core.json_files import JsonRecord, read_records, starts_as_json
from ...core.tables import Row, column_key, read_table

TEXT_NAMES = "action actions text sentence sentences step steps instruction narration caption".split()
"""Columns and keys that hold the text, in order of preference."""
LIST_WORDS = 6
"""Lines of about this many words or fewer are a list, and not a wrapped paragraph."""

_TABLES = {".csv", ".tsv", ".xlsx"}
_IN_FOLDERS = {".txt", ".md", ".json", ".jsonl", *_TABLES}
_ACTION_NAMES = TEXT_NAMES[:2]
_COUNT_NAMES = ("count", "frequency")
_PASSAGE_LINES = 200


class Passage(NamedTuple):
    """As much text as a pronoun may reach back over."""

    text: str
    """A blank line ends each item of a list."""
    times: int = 1
    is_action: bool = False
    """The file says that it is an action, so its first word is a verb."""


def passages(files: Iterable[File], column: str | None = None) -> Iterator[Passage]:
    for file in (each for given in files for each in _files(given)):
        with open_bytes(file, show_progress=True) as stream:
            opened = Opened(name_of(file), stream)
            if starts_as_json(stream) or _suffix(opened.name) in (".json", ".jsonl"):
                yield from (each for record in read_records(opened) for each in _of_record(record, column))
            elif column or _suffix(opened.name) in _TABLES:
                yield from _of_table(opened, column)
            else:
                yield from _of_lines(text_lines(stream, opened.name))


def _files(given: File) -> list[File]:
    if is_url(given) or not isinstance(given, str | PathLike) or not Path(given).expanduser().is_dir():
        return [given]
    folder = Path(given).expanduser()
    found = [
        path
        for path in sorted(folder.rglob("*"))
        if _suffix(path.name) in _IN_FOLDERS and path.is_file()
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    if not found:
        raise InputError(f"the folder has no file that ends in {', '.join(sorted(_IN_FOLDERS))}", given)
    return [*found]


def _suffix(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix


def _of_lines(lines: Iterable[str]) -> Iterator[Passage]:
    for has_words, paragraph in groupby(lines, lambda line: bool(line.strip()) and line.lstrip()[0] != "#"):
        while has_words and (block := list(islice(paragraph, _PASSAGE_LINES))):
            is_list = median(len(line.split()) for line in block) <= LIST_WORDS
            yield Passage(("\n" if is_list else "").join(block))


def _of_record(record: JsonRecord, column: str | None) -> Iterator[Passage]:
    value, name = record.value, ""
    if isinstance(value, dict):
        fields = {column_key(key): each for key, each in value.items()}
        name = next(filter(fields.__contains__, [column_key(column)] if column else TEXT_NAMES), "")
        if not name:
            cause = (
                f"there is no key '{column}'" if column else "no key holds the text; name it with --column"
            )
            raise record.error(f"{cause}. The keys are: {', '.join(value)[:400]}")
        value = fields[name]
    texts = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(text, str) for text in texts):
        raise record.error(f"{repr(name) if name else 'a record'} must be a text or a list of texts")
    for start in range(0, len(texts), _PASSAGE_LINES):
        joined = "\n\n".join(texts[start : start + _PASSAGE_LINES])
        yield Passage(joined.encode(errors="replace").decode(), is_action=name in _ACTION_NAMES)


def _of_table(file: Opened, column: str | None) -> Iterator[Passage]:
    def is_header(keys: list[str]) -> bool:
        return not set(keys).isdisjoint(TEXT_NAMES) or {"verb", "noun"} <= set(keys)

    expected = f"a column named {', '.join(TEXT_NAMES)}, or verb and noun; name another with --column"
    table = read_table(file, [column] if column else is_header, expected=expected)
    is_pairs = not column and "verb" in table and "noun" in table
    # A table's "step" is often its number, so the first of the usual names is not always the text.
    names = (column,) if column else tuple(filter(table.__contains__, TEXT_NAMES))
    are_actions = is_pairs or column_key(names[0]) in _ACTION_NAMES
    counted = table.first_of(*_COUNT_NAMES)
    for row in table:
        texts = (row[name] for name in names if any(map(str.isalpha, row[name])))
        text = _phrase(row["verb"], row["noun"]) if is_pairs else next(texts, "")
        yield Passage(text, _times(row, counted) if counted and row[counted] else 1, are_actions)


def _phrase(verb: str, noun: str) -> str:
    return f"{verb} {noun}".replace("_", " ") if verb else ""


def _times(row: Row, column: str) -> int:
    if (times := row.number(column)) < 0 or not float(times).is_integer():
        raise row.error(f"column '{column}': '{row[column]}' is not a count")
    return int(times)
