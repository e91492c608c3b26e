"""Label Studio's JSON: exported tasks, JSON-MIN, and the annotations that it writes to a target storage."""

from collections.abc import Iterator
from typing import Any

from ...core.json_files import JsonRecord
from .crowd_fields import ANSWER, INPUT, Record, field_key, texts_of


def task_records(record: JsonRecord) -> Iterator[Record]:
    """A record for each annotation."""
    try:
        yield from _records(record)
    except (AttributeError, TypeError):
        raise record.error(f"not a Label Studio task: {str(record.value)[:80]}") from None


def user_name(user: Any) -> str:
    """Numbered users get a prefix, so as not to be taken for the workers of a table."""
    user = str(user.get("id") or user.get("email") if isinstance(user, dict) else user)
    number = user.removesuffix(".0")  # as pandas saves a column with gaps
    return f"label-studio-{number}" if number.isdigit() else user


def _records(record: JsonRecord) -> Iterator[Record]:
    task, place = record.value, (record.name, record.line)
    if "task" in task and "completed_by" in task and isinstance(task.get("result"), list):
        if not isinstance(task["task"], dict):
            raise record.error("this annotation only gives its task's number; export the tasks instead")
        task = {"data": task["task"].get("data") or {}, "annotations": [task]}
    if not isinstance(task.get("data"), dict):
        fields = {field_key(key): texts_of(value) for key, value in task.items()}
        if task.get("annotator"):
            fields["annotator"] = [user_name(task["annotator"])]
        yield Record(*place, fields)
        return
    data = {INPUT + field_key(key): texts_of(value) for key, value in task["data"].items()}
    annotations = task.get("annotations") or task.get("completions") or []
    if not annotations:
        yield Record(*place, data, "the task has no annotation")
    for annotation in annotations:
        user = annotation.get("completed_by")
        fields = data | {"annotator": [user_name(user)] if user else []}
        for result in annotation.get("result") or []:
            key = ANSWER + field_key(result.get("from_name", ""))
            fields[key] = [*fields.get(key, ()), *texts_of(result.get("value"))]
        yield Record(*place, fields, _why_it_does_not_count(annotation))


def _why_it_does_not_count(annotation: dict[str, Any]) -> str:
    if annotation.get("was_cancelled"):
        return "the annotation was cancelled"
    return "a reviewer rejected the annotation" if annotation.get("last_action") == "rejected" else ""
