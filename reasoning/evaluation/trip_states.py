"""Ensue's states in TRIP's terms."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.files import read_json, read_json_lines, read_lines
from ..story import StoryCheck

StateLabels = dict[str, dict[tuple[int, int, str], int]]
"""Entity to (sentence, 0 for precondition or 1 for effect, attribute) to 1 for false or 2 for true."""

_COLUMNS = """h_location conscious wearing h_wet hygiene location exist clean power functional pieces wet open
temperature solid contain running moveable mixed edible""".split()
_OFFICIAL = ((0, 0), (1, 1), (2, 2), (2, 1), (1, 2), (0, 1), (0, 2), (1, 0), (2, 0))
"""The precondition and the effect that each label of the official file stands for."""

_FALSE, _TRUE = 1, 2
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
    """Each story's labels, from TRIP's official file or its JSON Lines of states. Other pair files have none."""
    try:
        if next(read_lines(file), (0, ""))[1].lstrip().startswith("["):
            return dict(_official(read_json(file)))
        return {
            tuple(line["sentence_texts"]): _columns(line)
            for _, line in read_json_lines(file)
            if "participants" in line
        }
    except (KeyError, IndexError, TypeError) as error:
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


def _official(tasks: list[Any]) -> Iterator[tuple[tuple[str, ...], StateLabels]]:
    splits = (split for task in tasks for split in task.values() if isinstance(split, list))
    for story in (
        story for split in splits for pair in split if isinstance(pair, dict) for story in pair["stories"]
    ):
        labels: defaultdict[str, dict[tuple[int, int, str], int]] = defaultdict(dict)
        for number, states in enumerate(story.get("states") or (), 1):
            for attribute, entities in states.items():
                for entity, label in entities if "location" not in attribute else ():
                    labels[entity] |= {
                        (number, side, attribute): value
                        for side, value in enumerate(_OFFICIAL[label])
                        if value
                    }
        if labels:
            yield tuple(story["sentences"]), labels


def verifiable(check: StoryCheck, labels: StateLabels) -> bool:
    """Whether the suspect pair's conflicts give states for both sentences, all of which TRIP also gives.

    What a conflict found is the earlier sentence's effect, and what it needs is the later one's precondition.
    """
    suspect = check.suspect
    agreed: list[bool] = []
    for conflict in check.conflicts or check.suspicions if suspect else ():
        if (
            suspect
            and (conflict.because, conflict.sentence) == (suspect.because, suspect.sentence)
            and conflict.attribute in _IN_TRIP
            and conflict.needs
        ):
            attribute, true = _IN_TRIP[conflict.attribute]
            names = [name for name in labels if _same_entity(conflict.entity, name)]
            for sentence, side, value in (
                (conflict.because, 1, conflict.found),
                (conflict.sentence, 0, conflict.needs),
            ):
                label = _TRUE if value == true else _FALSE
                agreed.append(any(labels[name].get((sentence, side, attribute)) == label for name in names))
    return bool(agreed) and all(agreed)


def _same_entity(ours: str, theirs: str) -> bool:
    words = [
        {
            word.rstrip("s").removesuffix("e")
            for word in name.lower().replace("-", "").split()
            if not word.isdigit()
        }
        for name in (ours, theirs)
    ]
    return words[0] <= words[1] or words[1] <= words[0]
