"""Ensue's states in TRIP's terms."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.json_files import read_records
from ...core.vocabulary import ATTRIBUTES
from ..story import StoryCheck
from ..story.conflicts import Conflict, Pair
from ..world.sites import AT_HAND

StateLabels = dict[str, dict[tuple[int, int, str], int]]
"""Entity to (sentence, 0 for precondition or 1 for effect, attribute) to 1 for false or 2 for true."""

_COLUMNS = """h_location conscious wearing h_wet hygiene location exist clean power functional pieces wet open
temperature solid contain running moveable mixed edible""".split()
_OFFICIAL = ((0, 0), (1, 1), (2, 2), (2, 1), (1, 2), (0, 1), (0, 2), (1, 0), (2, 0))
"""The precondition and the effect that each label of the official file stands for."""

_SPLITS = {"train", "dev", "test"}
_FALSE, _TRUE = 1, 2
_DISAPPEARED = 1
_DEFAULTS = {(attribute, _TRUE) for attribute in ("conscious", "exist", "functional", "moveable")}
_IN_TRIP = {
    "consciousness": ("conscious", "awake"),
    "presence": ("exist", "present"),
    "cleanliness": ("clean", "clean"),
    "power": ("power", "powered"),
    "function": ("functional", "working"),
    "integrity": ("functional", "intact"),
    "pieces": ("pieces", "many"),
    "wetness": ("wet", "wet"),
    "openness": ("open", "open"),
    "temperature": ("temperature", "hot"),
    "solidity": ("solid", "solid"),
    "containment": ("contain", "full"),
    "running": ("running", "on"),
    "mobility": ("moveable", "movable"),
    "mixture": ("mixed", "mixed"),
    "edibility": ("edible", "edible"),
}
"""TRIP's attribute, and the value that it calls true. Its locations are kinds of movement, not places."""


def read_state_labels(file: Path) -> dict[tuple[str, ...], StateLabels]:
    """Each story's labels, from TRIP's official file or its JSON Lines of states."""
    try:
        records = [record.value for record in read_records(file)]
        official = _official(record for record in records if not _SPLITS.isdisjoint(record))
        return dict(official) | {
            tuple(line["sentence_texts"]): _columns(line) for line in records if "participants" in line
        }
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"the states are not in TRIP's layout ({error!r})", file) from None


def _columns(line: dict[str, Any]) -> StateLabels:
    return {
        entity: {
            (number, side, attribute): label
            for number, sides in enumerate(sentences, 1)
            for side, row in enumerate(sides)
            for attribute, label in zip(_COLUMNS, row, strict=False)
            if label
        }
        for entity, sentences in zip(line["participants"], line["states"], strict=False)
    }


def _official(tasks: Any) -> Iterator[tuple[tuple[str, ...], StateLabels]]:
    pairs = (pair for task in tasks for split in task.values() for pair in split)
    for story in (story for pair in pairs for story in pair["stories"]):
        labels: defaultdict[str, dict[tuple[int, int, str], int]] = defaultdict(dict)
        for number, states in enumerate(story.get("states") or [], 1):
            for attribute, entities in states.items():
                for entity, label in entities:
                    sides = (label, label) if "location" in attribute else _OFFICIAL[label]
                    labels[entity] |= {
                        (number, side, attribute): value for side, value in enumerate(sides) if value
                    }
        if labels:
            yield tuple(story["sentences"]), labels


def marked_states(labels: StateLabels, pair: Pair) -> Iterator[tuple[str, str]]:
    """Each entity and "attribute value" that one sentence leaves and the later one needs otherwise."""
    because, sentence = pair
    for attribute, (theirs, true) in _IN_TRIP.items():
        false = next(value for value in ATTRIBUTES[attribute] if value != true)
        for entity, own in labels.items():
            left = own.get((because, 1, theirs))
            needed = {
                labels[each].get((sentence, 0, theirs)) for each in labels if _same_entity(entity, each)
            }
            if left and (_TRUE + _FALSE - left) in needed:
                yield entity, f"{attribute} {true if left == _TRUE else false}"
    for entity, own in labels.items():
        if (own.get((because, 1, "location")), own.get((sentence, 0, "exist"))) == (_DISAPPEARED, _TRUE):
            yield entity, "possession released"


def verifiable(check: StoryCheck, labels: StateLabels, defaults: bool = True) -> bool:
    """Whether the suspect pair's conflicts give states for both sentences, all of which TRIP also gives.

    What a conflict found is the earlier sentence's effect, and what it needs is the later one's precondition.
    Without `defaults`, as in TRIP's own scoring, that a thing exists, works, moves or is awake is left out.
    """
    pair = check.suspect and (check.suspect.because, check.suspect.sentence)
    conflicts, oddities = (
        [c for c in found if c.pair == pair] for found in (check.conflicts, check.suspicions)
    )
    agreed: list[bool] = []
    for conflict in conflicts or oddities:
        names = [name for name in labels if _same_entity(conflict.entity, name)]
        for (sentence, side), (attribute, label) in zip(
            ((conflict.because, 1), (conflict.sentence, 0)), _in_trip(conflict), strict=False
        ):
            if defaults or (attribute, label) not in _DEFAULTS:
                agreed.append(any(labels[name].get((sentence, side, attribute)) == label for name in names))
    return bool(agreed) and all(agreed)


def _in_trip(conflict: Conflict) -> list[tuple[str, int]]:
    """The labels for what was found and for what was needed; none if TRIP has no word for them."""
    if conflict.kind == "given away" or (conflict.kind, conflict.attribute) == ("diagnosed", "possession"):
        return [("location", _DISAPPEARED), ("exist", _TRUE)]
    if conflict.needs == AT_HAND:  # TRIP says that what is not in the scene does not exist
        return [("exist", _FALSE), ("exist", _TRUE)]
    if conflict.attribute not in _IN_TRIP or not conflict.needs:
        return []
    attribute, true = _IN_TRIP[conflict.attribute]
    return [(attribute, _TRUE if value == true else _FALSE) for value in (conflict.found, conflict.needs)]


def _same_entity(ours: str, theirs: str) -> bool:
    spelled = [name.lower().replace("-", "").replace(" ", "") for name in (ours, theirs)]
    words = [
        {
            word.rstrip("s").removesuffix("e")
            for word in name.lower().replace("-", "").split()
            if not word.isdigit()
        }
        for name in (ours, theirs)
    ]
    return spelled[0] == spelled[1] or words[0] <= words[1] or words[1] <= words[0]
