"""How the results of actions look, whatever they are called. Many wordings reach one result."""

import re
from dataclasses import dataclass

from ...kb.knowledge import Knowledge
from ...kb.result_words import result_words
from ...language.lexicon.conjugation import past_participle
from .phrases import Look

_EXAMPLE = "noun", "example of"
_DENIED = re.compile(r"\b(?:no|not|non|never|without)\b.*")
_NAMES_RESULT = re.compile(r"(?:in|into|to) (?!the )")


@dataclass(frozen=True, eq=False)
class Result:
    """An entry under `results` in a knowledge file; docs/knowledge-files.md explains the keys."""

    verb: str
    of: tuple[str, ...]
    cues: list[str]
    shows: list[str]
    named: list[str]
    only_of: str | None
    """The wide kind whose things take the `named` words, if there are any."""

    def suits(self, kind: str) -> bool:
        return self.only_of in (None, kind)


def results(kb: Knowledge) -> list[Result]:
    """Use through `kb.derived`."""
    cues, named = result_words(kb, "cues"), result_words(kb, "named")
    return [
        Result(
            entry.verb,
            entry.objects,
            cues.get(entry, [past_participle(entry.verb)]),
            shows,
            named.get(entry, []),
            wide_kind(kb, entry.objects[0]) if entry in named and entry.objects else None,
        )
        for entry, shows in result_words(kb, "shows").items()
    ]


def result_of(kb: Knowledge, look: Look, kind: str) -> Result | None:
    """By the words that say most: "cut into strips" is julienning, whatever the store says of cutting."""
    if look.made or not look.verb:
        wordings = [look.thing or look.words]
    else:
        wordings = [look.tail * bool(_NAMES_RESULT.match(look.tail)), *look.details, look.participle]
        wordings += [look.tail] * (not look.tail.startswith(("on ", "in ", "into ", "for ", "from ")))
    for words in (f" {_DENIED.sub('', each)} " for each in wordings):
        for result in kb.derived(results):
            if result.suits(kind) and any(f" {cue} " in words for cue in result.cues):
                return result
    return None


def wide_kinds(kb: Knowledge) -> list[str]:
    """The kinds that the store gives everyday examples of."""
    return sorted({kind for kinds in kb.lexicon.table(*_EXAMPLE).values() for kind in kinds})


def wide_kind(kb: Knowledge, noun: str) -> str:
    lexicon = kb.lexicon
    return next((kind for kind in lexicon.kinds(noun) if lexicon.words(*_EXAMPLE, kind)), "")


def examples_of(kb: Knowledge, kind: str) -> list[str]:
    return sorted(kb.lexicon.words(*_EXAMPLE, kind))
