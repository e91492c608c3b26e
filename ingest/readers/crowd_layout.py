"""Which fields of a crowd file hold the verb, object, effects and worker of each item in a row."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ...core.errors import InputError
from ..reading import Columns
from .crowd_fields import ANSWER, INPUT, TICKED, field_key

_USUAL_NAMES = {
    "verb": ("verb",),
    "noun": ("noun", "object"),
    "action": ("action", "phrase"),
    "effect": ("effect", "effects", "attribute", "attributes"),
    "worker": ("worker", "workerid", "prolificpid", "annotator", "contributor", "responseid"),
}
_PREFIXES = ("", INPUT, ANSWER)
_NOT_EFFECTS = ("taskanswers", "comment", "feedback", TICKED)
_NUMBER = re.compile(r"\.?(\d{1,9})\.?")


class Item(NamedTuple):
    """The keys of one action's fields. That of a missing field is empty."""

    verb: str
    noun: str
    action: str
    effects: list[str]
    attributes: dict[str, str]
    """The fields that are named after an attribute, each with that attribute."""


class Layout:
    """Fields are numbered by their item: `action2` goes with `effect2`, `effect_2_1` and `2_effect`."""

    def __init__(self, keys: Sequence[str], columns: Columns, attributes: Collection[str]) -> None:
        self._keys, self._columns = keys, columns
        self.worker = next(iter(self._named(columns.worker, "worker", numbered=False)), "")
        parts = [self._named(getattr(columns, part), part) for part in ("verb", "noun", "action")]
        verbs, nouns, actions = parts
        stems = {_stem(key) for key in chain(*parts) if _number(key) is not None}
        self._numbers = {_number(key) for key in keys if _stem(key) in stems} - {None}
        self._is_numbered = len(self._numbers) > 1 or not self._numbers <= {0, 1}
        by_attribute = {
            key: _stem(key)
            for key in keys
            if key.startswith(ANSWER) and _stem(key) in attributes and not columns.effects
        }
        self._effects = self._effect_fields(or_the_only_answer=not by_attribute)
        self._is_answered = bool(self._effects or by_attribute or TICKED in keys)
        wanted = sorted({number for key in chain(*parts) if (number := _number(key)) is not None})
        self.items = [
            Item(
                self._first(verbs, number),
                self._first(nouns, number),
                self._first(actions, number),
                self._effects if self._is_chosen(wanted) else self._of(self._effects, number),
                {key: by_attribute[key] for key in self._of(list(by_attribute), number)},
            )
            for number in wanted or [None]
        ]

    def check(self, file: str, for_effects: bool) -> None:
        """Refuses a file that lacks a needed field, or one that the user named."""
        columns, first = self._columns, self.items[0]
        named = (columns.verb, columns.noun, columns.action, columns.worker)
        absent = [n for n in (*named, *(columns.effects if for_effects else ())) if n and not self._named(n)]
        strays = [key for key in self._effects if self._is_numbered and _number(key) not in self._numbers]
        if absent:
            cause = f"there is no column '{absent[0]}'"
        elif not first.verb and not first.action:
            cause = "no column holds the verb; name it with --verb-column or --action-column"
        elif not (columns.verb or first.action or first.noun):
            cause = "no column holds the object; name it with --noun-column"
        elif for_effects and not self._is_answered:
            cause = "no column holds the effect; name it with --effect-column"
        elif strays and not self._is_chosen(self.items):
            cause = (
                f"a row's actions are numbered, and '{strays[0]}' has the number of none;"
                " name one action's columns with --action-column and --effect-column"
            )
        else:
            return
        own = [key for key in self._keys if key.startswith((INPUT, ANSWER))] or self._keys
        raise InputError(f"{cause}. The columns are: {', '.join(own)[:600]}", file)

    def _is_chosen(self, items: Sequence[object]) -> bool:
        """Whether the user named one action and its very effect fields, so that numbers do not matter."""
        exact = (self._named(name, numbered=False) for name in self._columns.effects)
        return len(items) == 1 and bool(self._columns.effects) and all(exact)

    def _first(self, keys: list[str], number: int | None) -> str:
        """Items may share a field that has no number."""
        return next(iter(self._of(keys, number) or self._of(keys, None)), "")

    def _of(self, keys: list[str], number: int | None) -> list[str]:
        return [key for key in keys if not self._is_numbered or _number(key) == number]

    def _named(self, given: str | None, part: str = "", numbered: bool = True) -> list[str]:
        """The fields of that name or, if there are none, those of that name with a number."""
        names = (field_key(given),) if given else _USUAL_NAMES[part]
        exact = [key for name in names for prefix in _PREFIXES if (key := prefix + name) in self._keys]
        stems = [_stem(name) for name in names if _number(name) is None]
        return exact or [key for stem in stems for key in self._keys if numbered and _stem(key) == stem]

    def _effect_fields(self, or_the_only_answer: bool) -> list[str]:
        if given := self._columns.effects:
            exact = [self._named(name, numbered=False)[:1] or self._named(name) for name in given]
            return list(dict.fromkeys(chain(*exact)))
        answers = [key for key in self._keys if not key.startswith(INPUT)]
        found = [key for key in answers if _stem(key) in _USUAL_NAMES["effect"]]
        if found or not or_the_only_answer:
            return found
        others = [
            key for key in answers if key.startswith(ANSWER) and not any(w in key for w in _NOT_EFFECTS)
        ]
        groups = [key for key in others if key.rpartition(".")[0] not in others and not key.endswith(".on")]
        return groups if len(set(map(_stem, groups))) == 1 else []


def is_header(keys: list[str], columns: Columns) -> bool:
    named = filter(None, (columns.verb, columns.noun, columns.action, columns.worker, *columns.effects))
    known = {
        *map(_stem, map(field_key, named)),
        *chain(*_USUAL_NAMES.values()),
        "assignmentid",
        "annotationid",
    }
    return sum(_stem(key) in known for key in keys) > 1


@lru_cache(1 << 12)
def _stem(key: str) -> str:
    """Without its prefix and numbers."""
    return _NUMBER.sub("", key.removeprefix(INPUT).removeprefix(ANSWER))


def _number(key: str) -> int | None:
    return int(found[1]) if (found := _NUMBER.search(key)) else None
