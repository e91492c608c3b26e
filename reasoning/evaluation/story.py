"""Story checking scored as TRIP scores it: accuracy, consistency and verifiability."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...kb import KnowledgeBase
from ..story import StoryCheck, check_stories
from ..story.neural.pairs import StoryPair, read_pairs
from .trip_states import StateLabels, read_state_labels, verifiable

_CHUNK = 256


@dataclass(frozen=True)
class Score:
    measure: str
    value: float
    cases: int


@dataclass(frozen=True)
class Scores:
    scores: list[Score]


def evaluate_story(
    kb: KnowledgeBase, pairs: Path, states: Path | None = None, split: str | None = None
) -> Scores:
    """Score on a file of story pairs. `states` adds TRIP's state labels to a file that lacks them."""
    read = read_pairs(pairs, split)
    stories = list(dict.fromkeys(story for pair in read for story in (pair.possible, pair.impossible)))
    chunks = (stories[at : at + _CHUNK] for at in range(0, len(stories), _CHUNK))
    checks = dict(
        zip(stories, (check for chunk in chunks for check in check_stories(kb, chunk)), strict=True)
    )
    return score_pairs(read, checks, read_state_labels(states or pairs))


def score_pairs(
    pairs: Sequence[StoryPair],
    checks: dict[tuple[str, ...], StoryCheck],
    labels: dict[tuple[str, ...], StateLabels],
) -> Scores:
    outcomes: defaultdict[str, list[float]] = defaultdict(list)
    for pair in pairs:
        for measure, outcome in _outcomes(
            pair, checks[pair.possible], checks[pair.impossible], labels.get(pair.impossible)
        ):
            outcomes[f"{pair.task} {measure}".strip()].append(outcome)
    ordered = dict(sorted(outcomes.items()))
    ordered["possible stories not called possible"] = [
        checks[s].possible is not True for s in {pair.possible for pair in pairs}
    ]
    return averaged(ordered)


def averaged(outcomes: dict[str, list[float]]) -> Scores:
    return Scores(
        [
            Score(name, round(sum(values) / len(values), 4), len(values))
            for name, values in outcomes.items()
            if values
        ]
    )


def _outcomes(
    pair: StoryPair, good: StoryCheck, bad: StoryCheck, labels: StateLabels | None
) -> Iterator[tuple[str, float]]:
    right = bad.anomaly > good.anomaly
    yield "accuracy", 0.5 if bad.anomaly == good.anomaly else right
    yield "impossible stories called impossible", bad.possible is False
    if not pair.breakpoint:
        return
    conflicting = {(min(n, pair.breakpoint), max(n, pair.breakpoint)) for n in pair.evidence}
    suspect = bad.suspect and (bad.suspect.because, bad.suspect.sentence)
    consistent = right and suspect in conflicting
    yield "consistency", consistent
    found = [conflict for conflict in bad.conflicts if conflict.pair in conflicting]
    yield "conflict among those explained", any(conflict.needs for conflict in found)
    yield "conflict among the simulator's", any(conflict.basis == "simulator" for conflict in found)
    if labels is not None:
        yield "verifiability", consistent and verifiable(bad, labels)
        yield "verifiability, default states aside", consistent and verifiable(bad, labels, defaults=False)
