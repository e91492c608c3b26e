"""Crowd answers: the effects CSV, MTurk batches and Label Studio exports."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ...core.errors import InputError
from ...core.records import Claim
from ...core.tables import column_key
from ..reading import Reading
from .answers import Answer, answer_claims
from .crowd_records import Record, crowd_records

_USUAL_NAMES = {
    "verb": ("verb",),
    "noun": ("noun", "object"),
    "action": ("action", "phrase"),
    "effect": ("effect", "effects"),
    "worker": ("worker", "workerid", "annotator", "contributor"),
}
_PREFIXES = ("", "input.", "answer.")


def read(reading: Reading) -> Iterator[Claim]:
    return answer_claims(reading, _answers(reading))


def _answers(reading: Reading) -> Iterator[Answer]:
    columns = reading.columns
    named = [name for name in (columns.verb, columns.noun, columns.action, columns.worker) if name]
    header_words = {
        prefix + column_key(name)
        for name in (*named, *columns.effects, *chain(*_USUAL_NAMES.values()), "assignmentid", "annotationid")
        for prefix in _PREFIXES
    }
    seen: dict[str, None] = {}
    for record in crowd_records(reading, header_words):
        if record.is_table_row and not seen:  # a table's first row has all its fields, so fail early
            _check(reading, record, for_effects="answer.taskanswers" not in record.fields)
        seen.update(dict.fromkeys(record.fields))
        if record.rejected:
            reading.skip(record.rejected)
            continue
        verb, noun, phrase, worker = (
            " ".join(_texts(record, _fields(record, part, getattr(columns, part))[:1]))
            for part in ("verb", "noun", "action", "worker")
        )
        if columns.action or not verb:
            action = reading.words.action(phrase)
        else:
            action = reading.words.pair(verb, noun)
        yield Answer(record.line, action, _texts(record, _effect_fields(record, columns.effects)), worker)
    if seen:
        _check(reading, Record(None, {key: [] for key in seen}), for_effects=True)


def _check(reading: Reading, record: Record, for_effects: bool) -> None:
    """Refuses a file that lacks a needed field, or one that the user named."""
    columns = reading.columns
    named = (
        columns.verb,
        columns.noun,
        columns.action,
        columns.worker,
        *(columns.effects if for_effects else ()),
    )
    absent = [name for name in named if name and not _fields(record, "", name)]
    if absent:
        cause = f"there is no column '{absent[0]}'"
    elif not _fields(record, "verb", columns.verb) and not _fields(record, "action", columns.action):
        cause = "no column holds the verb; name it with --verb-column or --action-column"
    elif not (
        columns.verb or _fields(record, "action", columns.action) or _fields(record, "noun", columns.noun)
    ):
        cause = "no column holds the object; name it with --noun-column"
    elif for_effects and not _effect_fields(record, columns.effects):
        cause = "no column holds the effect; name it with --effect-column"
    else:
        return
    own = [key for key in record.fields if key.startswith(_PREFIXES[1:])] or list(record.fields)
    raise InputError(f"{cause}. The columns are: {', '.join(own)[:600]}", reading.name)


def _fields(record: Record, part: str, given: str | None) -> list[str]:
    names = (column_key(given),) if given else _USUAL_NAMES[part]
    return [key for name in names for prefix in _PREFIXES if (key := prefix + name) in record.fields]


def _effect_fields(record: Record, given: Sequence[str]) -> list[str]:
    """Those named; else `effect`, `effect1`, `effect2`...; else the only answer that there is."""
    if given:
        return [key for name in given for key in _fields(record, "", name)[:1]]
    answers = [key for key in record.fields if not key.startswith("input.")]
    found = [
        key for key in answers if key.removeprefix("answer.").rstrip("0123456789.") in _USUAL_NAMES["effect"]
    ]
    only = [
        key
        for key in answers
        if key.startswith("answer.")
        and not any(word in key for word in ("taskanswers", "comment", "feedback"))
    ]
    return found or (only if len(only) == 1 else [])


def _texts(record: Record, keys: list[str]) -> list[str]:
    return [text for key in keys for text in record.fields[key]]
