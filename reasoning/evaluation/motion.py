"""Accuracy of inference on labelled pairs, and of ranking captions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from ...core.errors import InputError
from ...core.files import File, name_of, read_json_lines
from ...core.progress import progress, tracked
from ...core.tables import read_table
from ...kb import KnowledgeBase
from ..motion import caption, nli_many
from ..motion.captioned import Captioned, read_captioned
from ..motion.linking.reading import check_text

LABELS = ("entailment", "contradiction", "neutral")
_BATCH = 256
_COLUMNS = (
    ("premise", "sentence_a", "sentence1"),
    ("hypothesis", "sentence_b", "sentence2"),
    ("label", "entailment_judgment", "gold_label"),
)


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
        rows = [(line, row if isinstance(row, dict) else {}) for line, row in read_json_lines(file)]
    else:
        names = (*(name for group in _COLUMNS for name in group), "category")
        rows = [(row.line, {name: row[name] for name in names}) for row in read_table(file, _COLUMNS)]
    pairs = []
    for line, row in rows:
        premise, hypothesis, label = (str(next(filter(None, map(row.get, group)), "")) for group in _COLUMNS)
        try:
            check_text(premise, "premise")
            check_text(hypothesis, "hypothesis")
            if label.lower() not in LABELS:
                raise InputError(f"the label '{label}' is not one of {', '.join(LABELS)}")
        except InputError as error:
            raise InputError(error.cause, name_of(file), line) from None
        pairs.append(Pair(premise, hypothesis, label.lower(), str(row.get("category") or "")))
    if not pairs:
        raise InputError("there are no pairs", name_of(file))
    return pairs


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
