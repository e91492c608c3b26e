"""People's descriptions of an action's effects, whatever file they came in."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice
from typing import Any, NamedTuple

from ...core.errors import LimitError
from ...core.processes import can_fork, mapped_in_processes
from ...core.records import Claim
from ...core.vocabulary import CHANGED, state_problem
from ...kb.pseudonyms import pseudonym
from ...language.phrases import Action
from ..contributors import Anonymous
from ..descriptions import MAX_DESCRIPTION_CHARACTERS, description_claims
from ..reading import Reading
from ..words import CuratedWords

_CODE = re.compile(r"-?[\d.,]+|true|false", re.IGNORECASE)
_MAX_LABEL_WORDS = 3
_SENTENCE = re.compile(rf"(?:[a-zA-Z]+ ){{{_MAX_LABEL_WORDS}}}[a-zA-Z]")
_BATCH, _BATCHES_BEFORE_SHARING = 500, 6
_RECENT_ANSWERS, _SHORT_ANSWER = 5000, 200


class Answer(NamedTuple):
    line: int | None
    action: Action | None
    effects: list[str]
    worker: str = ""
    ticks: Sequence[str] = ()
    """Boxes that may be about anything, such as consent. They count only if they name an effect."""
    file: str = ""


_Answer = tuple[Action, str, list[str], Sequence[str], bool]
"""The action, the contributor, the texts, the ticks, and whether there are only ticks."""
_Records = list[list[tuple[Any, ...]]]
"""Each text's claims, as plain tuples, which pass quickly between processes. Empty for no answer."""


def answer_claims(reading: Reading, answers: Iterable[Answer]) -> Iterator[Claim]:
    """A large file is read on all cores, by processes that start with what its first rows have warmed."""
    typing, checked = _Typing(reading.words), _checked(reading, answers)
    batches = iter(lambda: list(islice(checked, _BATCH)), [])
    first = map(typing.read, islice(batches, _BATCHES_BEFORE_SHARING))
    for records in chain(first, _shared(typing.read, batches)):
        for claims in records:
            yield from (
                reading.kept(list(map(Claim._make, claims))) if claims else reading.skip("no effect is given")
            )


def _shared(
    read: Callable[[list[_Answer]], _Records], batches: Iterator[list[_Answer]]
) -> Iterator[_Records]:
    if batch := next(batches, None):
        yield from (mapped_in_processes if can_fork() else map)(read, chain([batch], batches))


def _checked(reading: Reading, answers: Iterable[Answer]) -> Iterator[_Answer]:
    anonymous = Anonymous()
    for line, action, effects, worker, ticks, file in answers:
        if action is None:
            reading.skip("no verb is given")
            continue
        if max(map(len, (*effects, *ticks, ""))) > MAX_DESCRIPTION_CHARACTERS:
            cause = f"an effect may have {MAX_DESCRIPTION_CHARACTERS:,} characters"
            raise LimitError(cause, file or reading.name, line)
        contributor = pseudonym(worker) or anonymous.contributor(
            action.verb, action.nouns[0], *effects, *ticks
        )
        texts = list(filterfalse(_CODE.fullmatch, effects))
        if len(texts) < len(effects):
            reading.skip("the effect is only a code; export the choices' text", len(effects) - len(texts))
        yield action, contributor, texts, ticks, not effects


class _Typing:
    """Workers often give the same answer for an action, which is then read once."""

    def __init__(self, words: CuratedWords) -> None:
        self._words = words
        self._recent: dict[tuple[object, ...], list[Claim]] = {}

    def read(self, answers: list[_Answer]) -> _Records:
        records: _Records = []
        for action, contributor, texts, ticks, has_only_ticks in answers:
            found = [self._claims(text, action) for text in ticks]
            found = [claims for claims in found if claims[0].attribute or claims[0].relation != "causes"]
            if has_only_ticks and not found:
                records.append([])
            for claims in found + [self._claims(text, action) for text in texts]:
                records.append([(*claim[:-3], contributor, "", "") for claim in claims])
        return records

    def _claims(self, text: str, action: Action) -> list[Claim]:
        key = text, action.verb, action.nouns[0], *action.roles.items()
        if not (claims := self._recent.get(key)):
            base = Claim(action.verb, action.nouns[0], "causes", survey=True, text=text)
            claims = _claims(base, action, self._words)
            if len(self._recent) == _RECENT_ANSWERS:
                self._recent.clear()
            if len(text) <= _SHORT_ANSWER:
                self._recent[key] = claims
        return claims


def _claims(base: Claim, action: Action, words: CuratedWords) -> list[Claim]:
    """The labels of ticked boxes need not be sentences: "temperature", "temperature: hot"."""
    states = (
        []
        if _SENTENCE.match(base.text)
        else [_labelled(label, words) for label in re.split("[,|;]", base.text)]
    )
    if not states or not all(states):
        return description_claims(base, action, words)
    return [
        base._replace(role="patient", attribute=name, value=value) for name, value in filter(None, states)
    ]


def _labelled(label: str, words: CuratedWords) -> tuple[str, str] | None:
    """An attribute alone, as in Gao's "NumberOfPieces" or "surface integrity", changes in some way."""
    tokens = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", label).lower())
    if not 0 < len(tokens) <= _MAX_LABEL_WORDS:
        return None
    attributes = words.states.attributes
    if len(tokens) == 2 and not state_problem(tokens[0], tokens[1], attributes):
        return tokens[0], tokens[1]
    name = " ".join(tokens)
    if name in attributes:
        return name, CHANGED
    named = None if words.states.noun_states(name) else words.states.attribute(name)
    return named and (named[0], CHANGED)
