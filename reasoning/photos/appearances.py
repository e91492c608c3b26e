"""How the results of actions look, whatever they are called. Many wordings reach one result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ...core.shipped_yaml import read_shipped
from .phrases import Look

_DENIED = re.compile(r"\b(?:no|not|non|never|without)\b.*")
_NAMES_RESULT = re.compile(r"(?:in|into|to) (?!the )")


@dataclass(frozen=True, eq=False)
class Result:
    """An entry of results.yaml, which explains the fields."""

    verb: str
    cues: list[str]
    of: list[str]
    shows: list[str]
    named: Sequence[str] = ()


@cache
def results() -> list[Result]:
    return [Result(verb, **fields) for verb, fields in read_shipped(__file__, "results.yaml").items()]


def result_of(look: Look, kind: str) -> Result | None:
    """By the words that say most: "cut into strips" is julienning, whatever the store says of cutting."""
    if look.made or not look.verb:
        wordings = [look.thing or look.words]
    else:
        wordings = [look.tail * bool(_NAMES_RESULT.match(look.tail)), *look.details, look.participle]
        wordings += [look.tail] * (not look.tail.startswith(("on ", "in ", "into ", "for ", "from ")))
    for words in (f" {_DENIED.sub('', each)} " for each in wordings):
        for result in results():
            if (kind == "food" or not result.named) and any(f" {cue} " in words for cue in result.cues):
                return result
    return None
