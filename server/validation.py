"""A request's arguments, checked against a model."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, ValidationError

from ..core.errors import InputError


def validated(validate: Callable[[Any], BaseModel], given: Any) -> dict[str, Any]:
    try:
        model = validate(given)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'body'}: {each['msg']}" for each in error.errors()[:3]
        )
        raise InputError("; ".join(problems)) from None
    return {name: getattr(model, name) for name in model.model_fields_set}
