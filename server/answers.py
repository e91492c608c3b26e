"""From an operation's name and what the caller sent to the JSON of its answer, in any process."""

from functools import partial
from typing import Any

import orjson

from ..core.arguments import validated
from ..kb import KnowledgeBase
from .operations import OPERATIONS
from .signatures import signature_of

Sent = bytes | dict[str, Any]
"""A JSON body as it came, which is read where the work is done; or checked fields and uploads."""


def arguments_of(name: str, sent: Sent) -> dict[str, Any]:
    if isinstance(sent, bytes):
        model = signature_of(name).json
        assert model
        return validated(partial(model.model_validate_json, strict=True), sent)
    return sent


def answer(kb: KnowledgeBase, name: str, sent: Sent) -> bytes:
    operation = OPERATIONS[name]
    arguments = {operation.parameters[key]: value for key, value in arguments_of(name, sent).items()}
    return orjson.dumps(operation.function(kb, **arguments), option=orjson.OPT_SERIALIZE_NUMPY)
