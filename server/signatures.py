"""An operation's signature as callers over HTTP see it: a file is an upload, and never a path or URL."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, create_model

from ..core.arguments import arguments_model
from ..core.files import Upload
from .operations import OPERATIONS

_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False)


class Signature(NamedTuple):
    json: type[BaseModel] | None
    """The arguments as a JSON object; None if one of them must be uploaded."""
    form: type[BaseModel] | None
    """The arguments that are not uploads, as fields of a form or a query string, if they fit there."""
    repeated: frozenset[str]
    """Fields that take only a list, given once for each item."""
    uploads: dict[str, bool]
    """Arguments that take a file, each with whether it takes many."""


@cache
def signature_of(name: str) -> Signature:
    operation = OPERATIONS[name]
    declared = arguments_model(operation.function).model_fields
    offered = {argument: declared[parameter] for argument, parameter in operation.parameters.items()}
    json: dict[str, Any] = {}
    form: dict[str, Any] = {}
    repeated, uploads = set[str](), dict[str, bool]()
    for argument, field in offered.items():
        kinds = list(_alternatives(field.annotation))
        if any(map(_is_file, kinds)):
            uploads[argument] = Upload not in kinds
            kinds = [kind for kind in kinds if _item(kind) not in (None, str) and not _is_file(kind)]
        elif set(simple := [kind for kind in kinds if _is_simple(_item(kind) or kind)]) - {NoneType}:
            form[argument] = reduce(or_, simple), field
            repeated.update([argument] * (str not in simple and any(map(_item, simple))))
        if set(kinds) - {NoneType}:
            json[argument] = reduce(or_, kinds), field
    required = {argument for argument, field in offered.items() if field.is_required()}

    def model(fields: dict[str, Any], suffix: str, needed: set[str]) -> type[BaseModel] | None:
        return (
            create_model(name.title() + suffix, __config__=_CONFIG, **fields)
            if needed <= set(fields)
            else None
        )

    return Signature(
        model(json, "Arguments", required),
        model(form, "Form", required - set(uploads)),
        frozenset(repeated),
        uploads,
    )


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) in (Union, UnionType):
        for kind in get_args(annotation):
            yield from _alternatives(kind)
    else:
        yield annotation


def _item(kind: Any) -> Any:
    """What a list holds; None for anything else."""
    return get_args(kind)[0] if get_origin(kind) in (list, tuple, Sequence) else None


def _is_file(kind: Any) -> bool:
    origin = get_origin(kind) or kind
    is_named = origin is Upload or hasattr(origin, "__fspath__")
    return is_named or any(map(_is_file, get_args(kind)))


def _is_simple(kind: Any) -> bool:
    if get_origin(kind) is Annotated:
        return _is_simple(get_args(kind)[0])
    return kind in (str, int, float, bool, NoneType) or get_origin(kind) is Literal
