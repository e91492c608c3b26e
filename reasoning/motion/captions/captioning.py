"""Captions for a clip, and paraphrases of a sentence by way of an imagined clip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ....core.errors import InputError, LimitError
from ....kb import KnowledgeBase
from ....perception.clips import Clip
from ....perception.track_files import TrackFormat, TrackSource, read_clip
from ..composition.ambiguity import scenes_of
from ..composition.scenes import Clause
from ..composition.unknown_words import UnknownWords
from ..composition.vocabulary import Vocabulary, for_clips, for_inference
from ..inference.entailment import infer
from ..models.storage import LEARNED
from ..sampling.imagination import imagine
from .beam_search import Describer, names_of
from .completion import Gapped
from .hand_actions import HandClip, hands_in
from .observation import check_clip
from .sentence_tracker import IMPOSSIBLE, Tracker

MAX_CAPTIONS = 100
MAX_CANDIDATES = 1000

_RESCORED = 24
_PARAPHRASE_SAMPLES = 3


@dataclass(frozen=True)
class Caption:
    text: str
    score: float
    unknown_words: list[str] = field(default_factory=list)
    """What Ensue lacked to test a given caption, which then comes last."""


@dataclass(frozen=True)
class Captions:
    captions: list[Caption]
    """Best first."""


def caption(
    kb: KnowledgeBase,
    tracks: TrackSource,
    among: list[str] | None = None,
    limit: int = 5,
    before: int = 0,
    after: int = 0,
    format: TrackFormat | None = None,
    clip: str | None = None,
) -> Captions:
    """Sentences that describe the clip, or all of `among`, ranked. A false one scores below 0.

    `before` and `after` say how many frames the clip lacks at its start and end; each caption is then scored
    on the clip as completed under it.
    """
    _check_limit(limit)
    given, vocabulary = read_clip(tracks, format, clip), kb.derived(for_clips)
    gapped = Gapped(given, before, after) if before or after else None
    check_clip(given)
    hands = [] if gapped else hands_in(given, vocabulary)
    close_up = HandClip(kb, given, hands) if hands else None
    if among is None:
        return Captions(_found(given, gapped, vocabulary, limit, close_up))
    if not among or len(among) > MAX_CANDIDATES:
        raise LimitError(f"give 1 to {MAX_CANDIDATES:,} captions to rank")
    tracker = Tracker(given, vocabulary)
    return Captions(_ranked([_scored(text, tracker, gapped, close_up) for text in among]))


def paraphrase(kb: KnowledgeBase, sentence: str, limit: int = 5, seed: int = 0) -> Captions:
    """Captions of imagined clips that hold in nearly all of them.

    The score is 1 if the sentence also follows from the caption, and nearer 0 the less the caption says.
    """
    _check_limit(limit)
    clips, vocabulary = imagine(kb, sentence, _PARAPHRASE_SAMPLES, seed).clips, kb.derived(for_clips)
    found = (each for imagined in clips for each in _found(imagined.clip(), None, vocabulary, 12 + limit))
    said = {each.text: each for each in found if each.text.lower() != sentence.lower().strip(" .") + "."}
    judged = partial(infer, kb.derived(for_inference), readings={})
    forward = judged([{"premise": sentence, "hypothesis": text, "seed": seed} for text in said])
    true = [said[text] for text, each in zip(said, forward, strict=True) if each.label == "entailment"]
    backward = judged([{"premise": each.text, "hypothesis": sentence, "seed": seed} for each in true])
    scored = [
        Caption(each.text, 1.0 if back.label == "entailment" else round(each.score / (each.score + 2), 3))
        for each, back in zip(true, backward, strict=True)
    ]
    return Captions(_ranked(scored)[:limit])


def _check_limit(limit: int) -> None:
    if not 1 <= limit <= MAX_CAPTIONS:
        raise LimitError(f"ask for 1 to {MAX_CAPTIONS} captions")


def _found(
    clip: Clip, gapped: Gapped | None, vocabulary: Vocabulary, limit: int, close_up: HandClip | None = None
) -> list[Caption]:
    describer = Describer(Tracker(gapped.plain(vocabulary.models) if gapped else clip, vocabulary))
    captions: list[Caption] = []
    taught: list[Caption] = []
    for draft in describer.drafts(max(limit, _RESCORED) if gapped else limit):
        score = gapped.score(*draft.scene(), vocabulary, np.random.default_rng(0)) if gapped else draft.score
        captions.append(_sentence(draft.text, score))
        taught += captions[-1:] * _is_taught(draft.clause)
    if close_up:
        names = dict(zip((track.id for track in clip), names_of(describer.tracker), strict=True))
        by_hand = [_sentence(*each) for each in close_up.captions(names)]
        captions = by_hand + taught if any(each.score > 0 for each in by_hand) else captions
    if not captions:
        raise InputError(
            "the store has no verb for this clip; `ensue include starter` or `ensue learn words`"
        )
    best, *rest = _ranked(captions)
    return [best, *(each for each in rest if each.score > 0)][:limit]


def _sentence(text: str, score: float) -> Caption:
    return Caption(f"{text[0].upper()}{text[1:]}.", round(score, 3))


def _is_taught(clause: Clause) -> bool:
    return any(atom.word.startswith(LEARNED) for atom in clause.atoms)


def _scored(text: str, tracker: Tracker, gapped: Gapped | None, close_up: HandClip | None) -> Caption:
    scenes, lacking = [], []
    try:
        scenes = scenes_of(text, tracker.vocabulary)
    except UnknownWords as unknown:
        lacking = unknown.words
    except InputError as error:
        raise type(error)(f"caption '{text[:40]}': {error}") from None
    taught = any(_is_taught(clause) for scene in scenes for clause in scene.clauses)
    if close_up and not taught and (by_hand := close_up.score(text)) is not None:
        return Caption(text, round(by_hand, 3))
    if not scenes:
        return Caption(text, 2 * IMPOSSIBLE, lacking)
    if gapped:
        score = gapped.best_reading(scenes, tracker.vocabulary, np.random.default_rng(0))[0]
    else:
        score = max(tracker.matches(scene)[0].score for scene in scenes)
    return Caption(text, round(max(score, IMPOSSIBLE), 3))


def _ranked(captions: Sequence[Caption]) -> list[Caption]:
    return sorted(captions, key=lambda each: -each.score)
