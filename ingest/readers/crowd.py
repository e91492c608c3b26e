"""Crowd answers: the effects CSV, MTurk batches, and the exports of Qualtrics and Label Studio."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from zipfile import ZipFile

from ...core.errors import InputError, LimitError
from ...core.files import MAX_FILE_BYTES, File, Opened, Upload, name_of, open_bytes, read_limited
from ...core.json_files import read_records, starts_as_json
from ...core.records import Claim
from ...core.tables import read_table
from ..markup import plain_text
from ..reading import Columns, Reading
from .answers import Answer, answer_claims
from .companions import as_folder
from .crowd_fields import TICKED, Record
from .crowd_layout import Item, Layout, is_header
from .crowd_tables import TASK_ANSWERS, table_records
from .label_studio import task_records

_ANSWER_FILE = re.compile(r"(?:\d+|[^.~].*\.(?:jsonl?|[ct]sv|xlsx))(?:\.gz)?", re.IGNORECASE)
"""Older versions of Label Studio name an annotation's file by its number alone."""


def read(reading: Reading) -> Iterator[Claim]:
    return answer_claims(reading, _answers(reading))


def _answers(reading: Reading) -> Iterator[Answer]:
    layout_of = lru_cache(256)(
        partial(Layout, columns=reading.columns, attributes=reading.words.states.attributes)
    )
    folder = as_folder(reading.file)
    found = (path for path in folder.rglob("*") if _ANSWER_FILE.fullmatch(path.name)) if folder else ()
    seen: dict[str, None] = {}
    for file in sorted(path for path in found if path.is_file()) if folder else [reading.file]:
        for at, record in enumerate(_records(file, reading.columns, show_progress=not folder)):
            layout = layout_of(tuple(record.fields))
            if not record.is_table_row:
                seen.update(dict.fromkeys(record.fields))
            elif at == 0 and TASK_ANSWERS not in record.fields:  # a table's first row has all its fields
                layout.check(record.file, for_effects=True)
            elif TASK_ANSWERS in record.fields:
                layout.check(record.file, for_effects=False)
                seen.update(dict.fromkeys(record.fields))
            if record.rejected:
                reading.skip(record.rejected)
            else:
                for item in layout.items:
                    yield _answer(reading, record, item, layout)
    if seen:
        layout_of(tuple(seen)).check(reading.name, for_effects=True)


def _records(file: File, columns: Columns, show_progress: bool) -> Iterator[Record]:
    with open_bytes(file, show_progress) as stream:
        opened = Opened(name_of(file), stream)
        if stream.peek(4).startswith(b"PK\x03\x04"):
            for member in _unzipped(Upload(opened.name, read_limited(stream, opened.name))):
                with open_bytes(member) as content:
                    yield from _file_records(Opened(member.name, content), columns)
        else:
            yield from _file_records(opened, columns)


def _file_records(file: Opened, columns: Columns) -> Iterator[Record]:
    if starts_as_json(file.stream):
        for task in read_records(file):
            yield from task_records(task)
    else:
        expected = "the header verb,noun,effect, or columns named with --verb-column and the like"
        yield from table_records(read_table(file, partial(is_header, columns=columns), False, expected))


def _unzipped(file: Upload) -> list[Upload]:
    """Qualtrics zips its exports. A workbook is a zip file too, and stays whole."""
    try:
        archive = ZipFile(io.BytesIO(file.content))
        if "[Content_Types].xml" in archive.namelist():
            return [file]
        parts = [
            part for part in archive.infolist() if _ANSWER_FILE.fullmatch(part.filename.rpartition("/")[2])
        ]
        if sum(part.file_size for part in parts) <= MAX_FILE_BYTES:
            return [Upload(f"{file.name}: {part.filename}", archive.read(part)) for part in parts]
    except Exception as error:  # a damaged or encrypted part fails in the zip or the compression layer
        raise InputError(f"not a readable zip file or xlsx workbook ({error})", file.name) from None
    raise LimitError(f"a zip file may unpack to {MAX_FILE_BYTES >> 20} MB; unpack it first", file.name)


def _answer(reading: Reading, record: Record, item: Item, layout: Layout) -> Answer:
    fields = record.fields
    verb = plain_text(" ".join(fields.get(item.verb, ()))) if item.verb else ""
    noun = plain_text(" ".join(fields.get(item.noun, ()))) if item.noun else ""
    phrase = plain_text(" ".join(fields.get(item.action, ()))) if item.action else ""
    worker = " ".join(fields.get(layout.worker, ())) if layout.worker else ""
    action = (
        reading.words.action(phrase) if reading.columns.action or not verb else reading.words.pair(verb, noun)
    )
    ticks = [f"{attribute} {text}" for key, attribute in item.attributes.items() for text in fields[key]]
    if len(layout.items) == 1:
        ticks += fields.get(TICKED, ())
    effects = [text for key in item.effects for text in fields[key]]
    return Answer(record.line, action, effects, worker, ticks, record.file)
