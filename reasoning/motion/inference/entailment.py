"""Natural language inference: imagine the premise, then test the hypothesis in each sample."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ....core.errors import LimitError
from ....kb import KnowledgeBase
from ....perception.sightings import Sighting
from ..composition.ambiguity import link
from ..composition.modifiers import Choose
from ..composition.reading import Text, check_text, read
from ..composition.scenes import Scene, Thing, check_seed
from ..composition.unknown_words import UnknownWords
from ..composition.vocabulary import Vocabulary, for_inference
from ..sampling.rendering import drawn_colors, qualities_of, sightings_of
from .abstention import doubtful_words
from .hypothesis_test import NEARLY_ALL, NEARLY_NONE, HypothesisTest
from .photo_captions import are_captions, compare, samples_settle

Label = Literal["entailment", "contradiction", "neutral", "unknown"]

_PREFERENCE = ("contradiction", "neutral", "unknown")
_SECOND_READINGS = ((), ("attachment",), ("scope",), ("attachment", "scope"))


@dataclass(frozen=True)
class Inference:
    label: Label
    basis: Literal["motion", "state", "wording", "unknown"]
    """"state" if the hypothesis is only about what boxes do not show, such as being liquid or red; "wording"
    if two captions were compared phrase by phrase, with nothing imagined."""
    share: float | None = None
    """Of the premise's samples in which the hypothesis is true."""
    example: list[Sighting] | None = None
    """A sample of the premise; one in which the hypothesis is true, unless that is a contradiction."""
    counterexample: list[Sighting] | None = None
    """A sample of the premise in which the hypothesis is false."""
    unknown_words: list[str] = field(default_factory=list)
    read_as: dict[str, str] = field(default_factory=dict)
    """Unknown verbs, each with the near one that stood in for it."""
    reading: str = ""
    """How ambiguous phrases were attached."""


def nli(kb: KnowledgeBase, premise: str, hypothesis: str, seed: int = 0) -> Inference:
    """Whether the hypothesis follows. Both sentences speak of the same things over the same short time."""
    return nli_many(kb, [{"premise": premise, "hypothesis": hypothesis, "seed": seed}])[0]


def nli_many(kb: KnowledgeBase, pairs: Sequence[dict[str, Any]]) -> list[Inference]:
    """`nli` for each dict of its arguments; faster than one by one, and with the same results."""
    return infer(kb.derived(for_inference), pairs)


def infer(
    vocabulary: Vocabulary, pairs: Sequence[dict[str, Any]], readings: dict[str, Text] | None = None
) -> list[Inference]:
    """`readings` keeps the texts that were read, for a later call."""
    for pair in pairs:
        check_text(pair["premise"], "premise")
        check_text(pair["hypothesis"], "hypothesis")
        check_seed(pair.get("seed", 0))
    readings = {} if readings is None else readings
    texts = dict.fromkeys(pair[key] for pair in pairs for key in ("premise", "hypothesis"))
    new = [text for text in texts if text not in readings]
    readings.update(zip(new, read(new, vocabulary), strict=True))
    return [
        _infer(vocabulary, readings[p["premise"]], readings[p["hypothesis"]], p.get("seed", 0)) for p in pairs
    ]


def _infer(vocabulary: Vocabulary, premise: Text, hypothesis: Text, seed: int) -> Inference:
    if not are_captions(premise, hypothesis, vocabulary):
        return _imagined(vocabulary, premise, hypothesis, seed)
    imagined = _imagined(vocabulary, premise, hypothesis, seed, captions=True)
    label, words = compare(premise, hypothesis, vocabulary)
    if imagined.label == label != "unknown" or (imagined.label != "unknown" and label != "entailment"):
        return imagined
    return _unknown(imagined.unknown_words or words) if label == "unknown" else Inference(label, "wording")


def _imagined(
    vocabulary: Vocabulary, premise: Text, hypothesis: Text, seed: int, captions: bool = False
) -> Inference:
    """Ambiguous phrases are read alike in both sentences, in the way that best settles the question."""
    verdicts: list[Inference] = []
    ambiguities: set[str] = set()
    for second in _SECOND_READINGS:
        if ambiguities.issuperset(second):

            def choose(kind: str, second: tuple[str, ...] = second) -> bool:
                ambiguities.add(kind)
                return kind in second

            try:
                scenes = linked_pair(vocabulary, premise, hypothesis, choose)
                found = judge(vocabulary, *scenes, seed)
                if (
                    captions
                    and found.label != "entailment"
                    and not samples_settle(found.label, (premise, hypothesis), *scenes)
                ):
                    found = _unknown(found.unknown_words)
            except UnknownWords as unknown:
                found = _unknown(unknown.words)
            except LimitError:  # too many things or events to imagine
                found = _unknown([])
            if found.label == "entailment":
                return found
            verdicts.append(found)
    return min(verdicts, key=lambda found: _PREFERENCE.index(found.label))


def linked_pair(
    vocabulary: Vocabulary, premise: Text, hypothesis: Text, choose: Choose
) -> tuple[Scene, Scene]:
    """The error for unknown words names those of both sentences."""
    lacking: list[str] = []

    def linked(text: Text, given: list[Thing] | None) -> Scene:
        try:
            return link(text, vocabulary, choose, given)
        except UnknownWords as unknown:
            lacking.extend(unknown.words)
            return Scene()

    imagined = linked(premise, None)
    tested = linked(hypothesis, imagined.things)
    if not imagined.clauses or not tested.clauses:
        raise UnknownWords(lacking + imagined.skipped + tested.skipped)
    return imagined, tested


def judge(vocabulary: Vocabulary, premise: Scene, hypothesis: Scene, seed: int) -> Inference:
    test = HypothesisTest(premise, hypothesis, vocabulary, seed)
    outcome = test.run()
    if outcome is None:
        return _unknown(premise.skipped)
    share = outcome.share
    label = "entailment" if share >= NEARLY_ALL else "contradiction" if share <= NEARLY_NONE else "neutral"
    if doubts := doubtful_words(premise, hypothesis, label, vocabulary):
        return _unknown(doubts)
    things, asked = hypothesis.things, qualities_of(hypothesis, "color")
    colors = drawn_colors(things, vocabulary, test.random, avoided=asked.values())
    example = sightings_of(outcome.example, premise, things, vocabulary, colors | asked)
    against = outcome.counterexample
    counterexample = None if against is None else sightings_of(against, premise, things, vocabulary, colors)
    moves = any(not atom.typical for clause in hypothesis.clauses for atom in clause.atoms)
    return Inference(
        label,
        "motion" if moves else "state",
        round(share, 3),
        example,
        counterexample,
        premise.skipped + hypothesis.skipped,
        premise.read_as | hypothesis.read_as,
        "; ".join(dict.fromkeys(premise.attachments + hypothesis.attachments)),
    )


def _unknown(words: list[str]) -> Inference:
    return Inference("unknown", "unknown", unknown_words=list(dict.fromkeys(words)))
