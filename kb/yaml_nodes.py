"""YAML read as plain words, with errors that name the file and line."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import yaml

from ..core.errors import InputError, LimitError

MAX_FILE_BYTES = 20_000_000
MAX_NESTING = 50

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
        raise InputError(f"not valid YAML: {error.problem}", name, line) from error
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
    if node is None or not node.value:
        return []
    if not isinstance(node, yaml.MappingNode):
        raise error_at(node, "expected 'name: ...' entries")
    return [(word_of(key), value) for key, value in node.value]


def items_of(node: yaml.Node | None) -> list[yaml.Node]:
    if node is None or not node.value:
        return []
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    for item in items:
        word_of(item)
    return items


def words_of(node: yaml.Node | None) -> list[str]:
    if isinstance(node, yaml.ScalarNode):  # "a, b" without brackets is a list too
        return [word.strip() for word in word_of(node).split(",") if word.strip()] if node.value else []
    return [word_of(item) for item in items_of(node)]


def word_of(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise error_at(node, "expected words")
    return " ".join(node.value.lower().split())


def error_at(node: yaml.Node, cause: str) -> InputError:
    return InputError(cause, node.start_mark.name, node.start_mark.line + 1)


@contextmanager
def located_at(node: yaml.Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error_at(node, error.cause) from None
