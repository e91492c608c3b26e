"""The claims that Ensue's ConceptNet and KGTK exports carry, so that ingesting one loses nothing."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from ...core.errors import InputError
from ...core.records import Claim
from ..graph.conceptnet import DATASET

MARKER = f'"dataset": "{DATASET}"'.encode()
"""In every line of a dump that Ensue wrote."""

_VERSION = 1
_DEFAULTS = Claim._field_defaults


def encode_claims(claims: Iterable[Claim]) -> dict[str, Any]:
    """The value of the key `ensue` in an edge's JSON."""
    listed = [
        {key: value for key, value in zip(Claim._fields, claim, strict=True) if value != _DEFAULTS.get(key)}
        | {"confidence": claim.confidence}  # its default may change
        for claim in claims
    ]
    return {"version": _VERSION, "claims": listed}


def decode_claims(info: Mapping[str, Any]) -> list[Claim] | None:
    """The claims in an edge's JSON, to be loaded as they are. None if Ensue did not write the edge."""
    from pydantic import ValidationError

    if "ensue" not in info:
        return None
    carried = info["ensue"]
    if not isinstance(carried, dict) or carried.get("version") != _VERSION:
        raise InputError("the key 'ensue' is damaged, or was written by a later Ensue; upgrade to read it")
    try:
        claims = _validator().validate_python(carried.get("claims"))
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f"ensue.claims.{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None
    if not all(0 <= claim.confidence <= 1 for claim in claims):
        raise InputError("a claim's confidence must be between 0 and 1")
    return claims


@cache
def _validator() -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(list[Claim])
