"""Accuracy of inference on labelled pairs, and of ranking captions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...core.files import File, name_of
from ...core.json_files import read_records
from ...core.progress import progress, tracked
from ...core.tables import read_table
from ...kb import KnowledgeBase
from ..motion import caption, nli_many
from ..motion.captions.caption_files import Captioned, read_captioned
from ..motion.composition.reading import check_text

LABELS = ("entailment", "contradiction", "neutral")
_BATCH = 256
_COLUMNS = (
    ("premise", "sentence_a", "sentence1"),
    ("hypothesis", "sentence_b", "sentence2"),
    ("label", "entailment_judgment", "gold_label"),
    ("category",),
)
_UNLABELLED = "-"
"""SNLI's label for a pair on which its annotators did not agree."""


class Pair(NamedTuple):
    premise: str
    hypothesis: str
    label: str
    category: str = ""


@dataclass(frozen=True)
class InferenceScores:
    pairs: int
    accuracy: float
    """`unknown` counts as wrong."""
    coverage: float
    accuracy_when_answered: float
    by_category: dict[str, float]


@dataclass(frozen=True)
class CaptionScores:
    clips: int
    candidates: int
    top_1: float
    top_5: float


def read_pairs(file: File) -> list[Pair]:
    """A table or JSON Lines, with Ensue's, SICK's or SNLI's column names."""
    if name_of(file).lower().removesuffix(".gz").endswith((".jsonl", ".json")):
        rows = ((record, _cells(record.fields())) for record in read_records(file))
    else:
        rows = ((row, [row[names] for names in _COLUMNS]) for row in read_table(file, _COLUMNS[:3]))
    pairs = []
    for row, (premise, hypothesis, label, category) in rows:
        if label == _UNLABELLED:
            continue
        try:
            check_text(premise, "premise")
            check_text(hypothesis, "hypothesis")
        except InputError as error:
            raise row.error(error.cause) from None
        if label.lower() not in LABELS:
            raise row.error(f"the label '{label}' is not one of {', '.join(LABELS)}")
        pairs.append(Pair(premise, hypothesis, label.lower(), category))
    if not pairs:
        raise InputError("there are no pairs", name_of(file))
    return pairs


def _cells(fields: dict[str, Any]) -> list[str]:
    return [
        next((str(fields[name]).strip() for name in names if fields.get(name) is not None), "")
        for names in _COLUMNS
    ]


def inference_scores(pairs: Sequence[Pair], labels: Sequence[str]) -> InferenceScores:
    right = [pair.label == label for pair, label in zip(pairs, labels, strict=True)]
    answered = [each for each, label in zip(right, labels, strict=True) if label != "unknown"]
    categories: defaultdict[str, list[bool]] = defaultdict(list)
    for pair, each in zip(pairs, right, strict=True):
        categories[pair.category].append(each)
    by_category = {name: round(fmean(each), 4) for name, each in categories.items() if name}
    shares = fmean(right), len(answered) / len(pairs), fmean(answered or [0])
    accuracy, coverage, when_answered = (round(share, 4) for share in shares)
    return InferenceScores(len(pairs), accuracy, coverage, when_answered, by_category)


def evaluate_nli(kb: KnowledgeBase, pairs: File | list[Pair]) -> InferenceScores:
    pairs = pairs if isinstance(pairs, list) else read_pairs(pairs)
    labels: list[str] = []
    waiting = iter(pairs)
    with progress("Imagining premises", len(pairs)) as advance:
        while batch := [pair._asdict() for pair in islice(waiting, _BATCH)]:
            labels += [found.label for found in nli_many(kb, batch)]
            advance(len(batch))
    return inference_scores(pairs, labels)


def evaluate_captions(kb: KnowledgeBase, captions: File | list[Captioned]) -> CaptionScores:
    """Each clip's own caption is ranked among all the file's captions. A tie counts against it."""
    examples = captions if isinstance(captions, list) else read_captioned(captions)
    among = list(dict.fromkeys(example.caption for example in examples))
    ranks = []
    for example in tracked(examples, "Ranking captions"):
        scores = {each.text: each.score for each in caption(kb, example.clip, among).captions}
        ranks.append(sum(score >= scores[example.caption] for score in scores.values()))
    top_1, top_5 = (round(fmean(rank <= top for rank in ranks), 4) for top in (1, 5))
    return CaptionScores(len(examples), len(among), top_1, top_5)
