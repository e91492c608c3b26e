"""An operation's arguments as a validating model, for batch lines and request bodies."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from .errors import InputError


@cache
def arguments_model(operation: Callable[..., Any]) -> type[BaseModel]:
    """One field for each parameter after the first, which is the knowledge base."""
    _, *parameters = signature(operation).parameters.values()
    fields: dict[str, Any] = {
        parameter.name: (
            parameter.annotation,
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for parameter in parameters
    }
    name = operation.__name__.title().replace("_", "") + "Arguments"
    return create_model(name, __config__=ConfigDict(arbitrary_types_allowed=True), **fields)


def checked_arguments(operation: Callable[..., Any], given: dict[str, Any]) -> dict[str, Any]:
    """The arguments that `operation` takes, validated. Other keys, such as a user's ids, are ignored."""
    return validated(arguments_model(operation).model_validate, given)


def validated(validate: Callable[[Any], BaseModel], given: Any) -> dict[str, Any]:
    """The fields that were given, or an error that names the first few that are wrong."""
    try:
        model = validate(given)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'body'}: {each['msg']}" for each in error.errors()[:3]
        )
        raise InputError("; ".join(problems)) from None
    return {name: getattr(model, name) for name in model.model_fields_set}
