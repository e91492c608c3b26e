"""Pairs of a possible and an impossible story, from Ensue's pair format or TRIP's official file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....core.errors import InputError, LimitError
from ....core.files import File, name_of
from ....core.json_files import JsonRecord, read_records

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
    pairs = []
    for record, where, value in _examples(file, split and split.lower()):
        try:
            pairs.append(_pair(value))
        except InputError as error:
            raise record.error(where + error.cause) from None
        if len(pairs) > MAX_PAIRS:
            raise LimitError(f"a file may hold {MAX_PAIRS:,} pairs", name_of(file))
    if not pairs:
        raise InputError("the file holds no pairs of stories", name_of(file))
    return pairs


def _examples(file: File, split: str | None) -> Iterator[tuple[JsonRecord, str, Any]]:
    """Each pair's record, its place within that, and its JSON. A record of TRIP's file is a whole task."""
    splits: dict[str, None] = {}
    chosen = split
    for record in read_records(file):
        fields = record.fields()
        if any(isinstance(fields.get(key), list) for key in ("train", "dev", "test")):
            parts = {key: part for key, part in fields.items() if part and isinstance(part, list)}
            splits |= dict.fromkeys(parts)
            chosen = chosen or next(iter(parts), "")
            for number, example in enumerate(parts.get(chosen, ()), 1):
                yield record, f"example {number} of {chosen}: ", example
        elif split:
            raise InputError(f"only TRIP's official file has splits such as {split!r}", record.name)
        else:
            yield record, "", fields
    if split and splits and split not in splits:
        raise InputError(f"there is no split {split!r}, only {', '.join(splits)}", name_of(file))


def _pair(fields: Any) -> StoryPair:
    if not isinstance(fields, dict) or "stories" in fields:
        fields = _from_trip(fields)
    possible, impossible = _story(fields, "possible"), _story(fields, "impossible")
    fields = {key: value for key, value in fields.items() if value == value}  # pandas writes NaN for none
    evidence = fields.get("evidence") or []
    evidence = tuple(_number(n, impossible) for n in (evidence if isinstance(evidence, list) else [evidence]))
    at = _number(fields["breakpoint"], impossible) if fields.get("breakpoint") else 0
    task = fields.get("task") or ("order" if sorted(possible) == sorted(impossible) else "cloze")
    story = fields.get("story", " ".join(possible))
    return StoryPair(possible, impossible, str(task).lower(), at, evidence, str(story))


def _from_trip(example: Any) -> dict[str, Any]:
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
