"""State tracking scored on ProPara's grids and PIGLeT's sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.json_files import JsonRecord, read_records
from ...core.vocabulary import CHANGED, excludes, implies
from ...kb import KnowledgeBase
from ...language.events import split_sentences
from ...language.lexicon.inflection import singular
from ...language.states import read_states
from ..story.check import sentences_of
from ..story.simulation import States, simulate
from .story import Score, Scores, averaged

_NOWHERE, _UNKNOWN = "-", "?"
_NOT_NAMING = frozenset("the a an of and its his her their to".split())
_FIELDS = {
    "ProPara": ("sentence_texts", "participants", "states"),
    "PIGLeT": ("precondition", "action", "postcondition"),
}


def evaluate_states(kb: KnowledgeBase, file: Path) -> Scores:
    """Score on a JSON Lines file of either set, each measure beside a baseline that ignores the actions."""
    records = list(read_records(file))
    for name, fields in _FIELDS.items():
        if records and fields[0] in records[0].fields():
            return (_propara if name == "ProPara" else _piglet)(
                kb, [_checked(each, name) for each in records]
            )
    raise InputError("expected ProPara's grids or PIGLeT's sentences, as JSON Lines", file)


def _checked(record: JsonRecord, name: str) -> dict[str, Any]:
    line, grid = record.fields(), name == "ProPara"
    if not all(isinstance(line.get(field), list if grid else str) for field in _FIELDS[name]):
        raise record.error(f"a {name} line needs {', '.join(_FIELDS[name])}")
    if grid:
        shape = [len(line["sentence_texts"]) + 1] * len(line["participants"])
        if [isinstance(row, list) and len(row) for row in line["states"]] != shape:
            raise record.error("each participant needs a location before and after every sentence")
    return line


def _words(name: str) -> list[str]:
    return [singular(word) for word in re.findall(r"[a-z]+", name.lower()) if word not in _NOT_NAMING]


def _state_of(name: str, states: States) -> dict[str, str]:
    """The state of the latest entity that has the head word of one of the `;`-separated names."""
    heads = {words[-1] for words in map(_words, name.split(";")) if words}
    return next(
        (state for entity, state in reversed(states.items()) if heads.intersection(_words(entity)[-1:])), {}
    )


def _piglet(kb: KnowledgeBase, lines: list[dict[str, str]]) -> Scores:
    """The set has no state labels, so the expected ones are read from its result sentences."""
    scenes = [split_sentences(line["precondition"]) or [""] for line in lines]
    simulations = simulate(
        kb, [sentences_of([*scene, line["action"]]) for scene, line in zip(scenes, lines, strict=True)]
    )
    outcomes: defaultdict[str, list[float]] = defaultdict(list)
    for line, simulation in zip(lines, simulations, strict=True):
        outcomes["actions called possible"].append(not simulation.conflicts)
        for state in read_states(line["postcondition"]):
            expected = state.opposite() if state.negated else state
            if (
                expected is None
                or expected.value == CHANGED
                or not _words(state.owner)
                or _words(state.owner)[-1] in ("it", "they", "robot", "both")
            ):
                continue
            before, after = (
                _state_of(state.owner, states).get(state.attribute, "").partition(" ")[0]
                for states in simulation.states[-2:]
            )
            outcomes["result states predicted"].append(
                bool(after) and implies(state.attribute, after, expected.value)
            )
            outcomes["result states predicted (baseline: the scene before)"].append(
                bool(before) and implies(state.attribute, before, expected.value)
            )
            outcomes["result states contradicted"].append(
                bool(after) and excludes(state.attribute, after, expected.value)
            )
    return averaged(outcomes)


def _propara(kb: KnowledgeBase, lines: list[dict[str, Any]]) -> Scores:
    outcomes: defaultdict[str, list[float]] = defaultdict(list)
    changes: Counter[tuple[str, str]] = Counter()
    for line, simulation in zip(
        lines, simulate(kb, [sentences_of(line["sentence_texts"]) for line in lines]), strict=True
    ):
        for name, gold in zip(line["participants"], line["states"], strict=True):
            ours = _grid([_state_of(name, states) for states in simulation.states])
            for given, found in zip(gold, ours, strict=True):
                outcomes["existence"].append((given == _NOWHERE) == (found == _NOWHERE))
                outcomes["existence (baseline: always exists)"].append(given != _NOWHERE)
                if given not in (_NOWHERE, _UNKNOWN):
                    outcomes["known locations"].append(bool(set(_words(given)) & set(_words(found))))
            expected, predicted = set(_changes(gold)), set(_changes(ours))
            for side, found in (
                ("expected", expected),
                ("predicted", predicted),
                ("both", expected & predicted),
            ):
                changes.update((kind, side) for kind, _ in found)
    f1 = [
        Score(
            f"{kind} at the right step, F1",
            round(2 * changes[kind, "both"] / total, 4),
            changes[kind, "expected"],
        )
        for kind in ("created", "destroyed", "moved")
        if (total := changes[kind, "expected"] + changes[kind, "predicted"])
    ]
    return Scores(averaged(outcomes).scores + f1)


def _grid(states: list[dict[str, str]]) -> list[str]:
    """A participant's location before the first sentence and after each."""
    first = next((at for at, state in enumerate(states) if state), 0)
    made = states[first].get("presence") == "present"
    row = [_NOWHERE if made else _UNKNOWN] * (first + 1)
    for state in states[first:]:
        value, _, place = state.get("location", "").partition(" ")
        row.append(
            _NOWHERE
            if state.get("presence") == "absent"
            else place
            if value in ("in", "on") and place
            else _UNKNOWN
        )
    return row


def _changes(row: list[str]) -> Iterator[tuple[str, int]]:
    for step, (before, after) in enumerate(pairwise(row)):
        if before != after:
            yield "created" if before == _NOWHERE else "destroyed" if after == _NOWHERE else "moved", step
