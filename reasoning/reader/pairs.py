"""Pairs of a possible and an impossible story, from Ensue's pair format or TRIP's official file."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ...core.errors import InputError, LimitError
from ...core.files import File, name_of, parse_json, read_text

MAX_PAIRS = 200_000

Story = tuple[str, ...]


@dataclass(frozen=True)
class StoryPair:
    possible: Story
    impossible: Story
    task: str = ""
    """"cloze" if one sentence differs, "order" if only their order does."""
    breakpoint: int = 0
    """The sentence of the impossible story at which it fails, from 1; 0 if not given."""
    evidence: tuple[int, ...] = ()
    """The sentences that the breakpoint conflicts with."""
    story: str = ""
    """Names the source story, so that its pairs can be kept in one split."""

    @property
    def conflicts(self) -> list[tuple[int, int]]:
        """Each marked pair of sentences, earlier first, counted from 0."""
        pairs = ((min(at, self.breakpoint) - 1, max(at, self.breakpoint) - 1) for at in self.evidence)
        return [(first, second) for first, second in pairs if 0 <= first < second < len(self.impossible)]


def read_pairs(file: File, split: str | None = None) -> list[StoryPair]:
    """The pairs of a file. `split` picks a part of TRIP's file: by default the first that has any."""
    name, pairs = name_of(file), []
    for line, record in _records(read_text(file), name, split):
        try:
            pairs.append(_pair(record))
        except InputError as error:
            if isinstance(line, int):
                raise InputError(error.cause, name, line) from None
            raise InputError(f"{line}: {error.cause}", name) from None
        if len(pairs) > MAX_PAIRS:
            raise LimitError(f"a file may hold {MAX_PAIRS:,} pairs", name)
    if not pairs:
        raise InputError("the file holds no pairs of stories", name)
    return pairs


def _records(text: str, name: str, split: str | None) -> Iterable[tuple[int | str, Any]]:
    """Each pair's line or place in the file, and its JSON."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        return []
    if len(lines) > 1 and _is_json(lines[0][1]) or lines[0][1].lstrip()[0] not in "[{":  # noqa: RUF021
        records = ((number, parse_json(line, name, number)) for number, line in lines)
    else:
        document = parse_json(text, name)
        parts = document if isinstance(document, list) else [document]
        if parts and all(_is_official(part) for part in parts):
            return _official(parts, name, split)
        records = ((f"pair {number}", part) for number, part in enumerate(parts, 1))
    if split:
        raise InputError(f"only TRIP's official file has splits such as {split!r}", name)
    return records


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _is_official(part: Any) -> bool:
    return isinstance(part, dict) and any(isinstance(part.get(key), list) for key in ("train", "dev", "test"))


def _official(tasks: list[dict[str, Any]], name: str, split: str | None) -> Iterator[tuple[str, Any]]:
    splits = [
        key for task in tasks for key, examples in task.items() if examples and isinstance(examples, list)
    ]
    if split and split.lower() not in splits:
        raise InputError(f"there is no split {split!r}, only {', '.join(dict.fromkeys(splits))}", name)
    split = split.lower() if split else next(iter(splits), "")
    examples = (example for task in tasks for example in task.get(split) or ())
    for number, example in enumerate(examples, 1):
        yield f"example {number} of {split}", example


def _pair(record: Any) -> StoryPair:
    if not isinstance(record, dict):
        raise InputError('a pair is an object with "possible" and "impossible"')
    fields = {key.strip().lower(): value for key, value in record.items()}
    if "stories" in fields:
        fields = _from_trip(fields)
    possible, impossible = _story(fields, "possible"), _story(fields, "impossible")
    evidence = fields.get("evidence") or []
    evidence = tuple(_number(n, impossible) for n in (evidence if isinstance(evidence, list) else [evidence]))
    at = _number(fields["breakpoint"], impossible) if fields.get("breakpoint") else 0
    task = fields.get("task") or ("order" if sorted(possible) == sorted(impossible) else "cloze")
    story = fields.get("story", " ".join(possible))
    return StoryPair(possible, impossible, str(task).lower(), at, evidence, str(story))


def _from_trip(example: dict[str, Any]) -> dict[str, Any]:
    """TRIP's label is the place of the plausible story, and its sentences count from 0."""
    try:
        possible, impossible = example["stories"][:: {0: 1, 1: -1}[example["label"]]]
        return {
            "possible": possible["sentences"],
            "impossible": impossible["sentences"],
            "task": impossible.get("type"),
            "breakpoint": example.get("breakpoint", -1) + 1,
            "evidence": [at + 1 for at in example.get("confl_sents", ()) if at >= 0],
            "story": possible.get("story_id", " ".join(possible["sentences"])),
        }
    except (KeyError, TypeError, ValueError):
        raise InputError('a TRIP example has a "label" of 0 or 1 and two "stories" of "sentences"') from None


def _number(value: Any, story: Story) -> int:
    # TRIP itself has a few marks just past the end, so those are kept, and ignored by `conflicts`.
    number = re.fullmatch(r"\s*([0-9]{1,6})(\.0*)?\s*", str(value))
    if not (number and 1 <= int(number[1]) <= len(story) + 2):
        raise InputError(f'"breakpoint" and "evidence" are sentence numbers from 1 to {len(story)}')
    return int(number[1])


def _story(fields: dict[str, Any], key: str) -> Story:
    sentences = fields.get(key)
    if not (sentences and isinstance(sentences, list) and all(isinstance(s, str) for s in sentences)):
        raise InputError(f'"{key}" must be a list of sentences')
    return tuple(sentences)
