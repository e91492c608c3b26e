"""YAML read as plain words, with errors that name the file and line."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager

import yaml

from ..core.errors import InputError, LimitError

MAX_FILE_BYTES = 20_000_000
MAX_NESTING = 50

_UNSEEN_CAUSES = {
    "\t": "indent with spaces, not tabs",
    "\u00a0": "replace the no-break space on this line or the one before with a plain one",
    "```": "remove the lines with ```",
}
_NULLS = ("~", "null", "Null", "NULL")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # keeps "on" and "no" as words


def compose(name: str, content: bytes) -> yaml.Node | None:
    if len(content) > MAX_FILE_BYTES:
        raise LimitError(f"a knowledge file may have {MAX_FILE_BYTES:,} bytes; split it", name)
    stream = io.BytesIO(content)
    stream.name = name
    try:
        depth = 0
        for event in yaml.parse(content, _Loader):  # composing recurses, so measure first
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise LimitError(f"nested over {MAX_NESTING} deep", name)
        return yaml.compose(stream, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        near = b"".join(content.splitlines()[max(line - 2, 0) : line] if line else ()).decode(
            errors="replace"
        )
        hint = next((f"; {hint}" for mark, hint in _UNSEEN_CAUSES.items() if mark in near), "")
        raise InputError(f"not valid YAML: {error.problem}{hint}", name, line) from error
    except yaml.YAMLError as error:
        raise InputError("not YAML text; save it as UTF-8", name) from error


def fields_of(node: yaml.Node | None, allowed: tuple[str, ...]) -> dict[str, yaml.Node]:
    fields: dict[str, yaml.Node] = {}
    for key, value in entries_of(node):
        if key not in allowed or key in fields:
            raise error_at(
                value, f"'{key}' is unknown or repeated here; use each of {', '.join(allowed)} once"
            )
        fields[key] = value
    return fields


def entries_of(node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
    if node is None or _is_empty(node):
        return []
    if not isinstance(node, yaml.MappingNode):
        raise error_at(node, "expected 'name: ...' entries")
    return [(word_of(key), value) for key, value in node.value]


def items_of(node: yaml.Node | None) -> list[yaml.Node]:
    if node is None or _is_empty(node):
        return []
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    for item in items:
        word_of(item)
    return items


def words_of(node: yaml.Node | None) -> list[str]:
    if isinstance(node, yaml.ScalarNode) and not _is_empty(node):  # "a, b" without brackets is a list too
        return [word.strip() for word in word_of(node).split(",") if word.strip()]
    return [word_of(item) for item in items_of(node)]


def word_of(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise error_at(node, "expected words, or a list of them such as [first, second]")
    text = node.value.lower()
    if not text.isascii():  # a word processor's quotes, which YAML does not know
        text = re.sub("^\u201c(.+)\u201d$", r"\1", text)
    return " ".join(text.split())


def _is_empty(node: yaml.Node) -> bool:
    """Other tools write an empty value as null."""
    return not node.value or (isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS)


def error_at(node: yaml.Node, cause: str) -> InputError:
    return InputError(cause, node.start_mark.name, node.start_mark.line + 1)


@contextmanager
def located_at(node: yaml.Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error_at(node, error.cause) from None
