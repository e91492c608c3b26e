"""Learning words from captioned clips. No caption says which track is which, or when a word's states change."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from ...core.errors import InputError
from ...core.files import File, name_of
from ...core.progress import tracked
from ...kb import KnowledgeBase
from ...kb.graph.word_models import put_word_models
from ...kb.word_models import learned_records, put_learned_records
from ...language.events.tagging import Word, lemma_of
from ...language.inflection import verb_lemma
from . import contrast
from .captioned import Captioned, read_captioned
from .features import FRAMES, HEADING, TERMS, Array, Participants
from .learning import learn_word
from .linking.meanings import Meaning
from .linking.reading import bare_verb, read
from .linking.readings import scenes_of
from .linking.unknown import UnknownWords
from .listing import listed_model
from .measures import MEASURES, enclosing_limits, within
from .models import WordModel
from .scenes import Scene
from .simulation import motion_at_large
from .staging import stage_of
from .tracker import Tracker
from .vocabulary import LEARNED, Vocabulary, learned_name

LEAST_CLIPS = 2

_ROUNDS = 3
_AFTER_VERB = ("preposition", "adverb")
_PART_OF_VERB = ("with", "to", "at", "on", "after", "for", "up", "down", "off", "over", "around", "by")
_UNLEARNED_TERMS = ("beyond", "range", "escort", "drift", "x", "z", "size")
_TELLING = 0.7
"""A limit is kept if no more than this share of motion at large is within it."""


@dataclass(frozen=True)
class LearnedWords:
    clips: int
    words: dict[str, int]
    """Each word that was learned, and from how many clips."""
    new: list[str]
    """Those that the store did not have."""
    skipped: list[str]
    """Words with too few clips to learn from."""


class _Learner(Vocabulary):
    """Gives every verb, and every adverb or preposition that has no definition, a model yet to be learned."""

    def taught(self, word: str, participants: int) -> Meaning | None:
        self.learned.add((word, participants))
        return super().taught(word, participants)


def learn_words(kb: KnowledgeBase, captions: File | Sequence[Captioned]) -> LearnedWords:
    """Learn the captions' verbs and other new words, and keep their models in the store."""
    file = None if isinstance(captions, list | tuple) else name_of(captions)  # pyright: ignore
    examples: Sequence[Captioned] = captions if file is None else read_captioned(captions)  # pyright: ignore
    known, learner = Vocabulary(kb), _Learner(kb)
    said = _verbs_said([example.caption for example in examples], known)
    learner.learned |= {(verb, count) for verb in said for count in (1, 2)}
    scenes = [_scene(example, learner, file) for example in examples]
    trackers = [Tracker(example.clip, learner) for example in examples]
    models: dict[str, WordModel] = {}
    uses: dict[str, list[tuple[Tracker, tuple[int, ...], float, float]]] = {}
    learner.models = {name: model for name, model in learner.models.items() if not name.startswith(LEARNED)}
    for _ in range(_ROUNDS):
        previous, uses = uses, _uses(scenes, trackers)
        if uses == previous:
            break
        models = _fitted(uses, file or "captions")
        learner.models |= models
        for tracker in trackers:
            tracker.forget()
    if not models:
        raise InputError(f"no word has {LEAST_CLIPS} clips or more to be learned from", file)
    _store(kb, [replace(model, said=said.get(model.word, "")) for model in _contrasted(models, uses)])
    words = {model.word: len(uses[name]) for name, model in sorted(models.items())}
    skipped = sorted(_word_of(name) for name in uses if name not in models)
    return LearnedWords(len(examples), words, [word for word in words if word not in known.verbs], skipped)


def _verbs_said(captions: list[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Each verb, with the particles and prepositions that belong to it, and its commonest spelling."""
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    distinct = list(dict.fromkeys(captions))
    for caption, reading in zip(distinct, read(distinct, vocabulary), strict=True):
        if bare := bare_verb(caption):
            head, _, tail = bare.partition(" ")
            forms[f"{verb_lemma(head, vocabulary.is_verb) or head} {tail}".strip()][bare] += 1
            continue
        for line in reading.lines:
            for at, word in enumerate(line):
                if word.kind == "verb" and word.token.pos_ != "AUX":
                    lemma, tail = lemma_of(word, vocabulary), _tail(line[at + 1 :], word, vocabulary)
                    forms[f"{lemma} {tail}".strip()][f"{word.text} {tail}".strip()] += 1
    return {verb: spellings.most_common(1)[0][0] for verb, spellings in forms.items()}


def _tail(following: list[Word], verb: Word, vocabulary: Vocabulary) -> str:
    """ "Crept up on" is one word, but in "crept toward" and "walked with" the preposition has its own meaning."""
    defined, lemma = vocabulary.defined, lemma_of(verb, vocabulary)
    words = [word.text for word in takewhile(lambda word: word.kind in _AFTER_VERB, following)]
    tail = " ".join(word for word in words if not word.endswith("ly"))
    if f"{lemma} {tail}" in vocabulary.verbs:
        return tail
    spatial = tail in defined.paths or tail in defined.positions or tail in defined.adverbs
    passive = tail == "by" and verb.token.tag_ == "VBN"
    return (
        ""
        if passive or (spatial and (lemma in defined.goes or tail not in _PART_OF_VERB))
        else tail.removesuffix(" by")
    )


def _scene(example: Captioned, learner: Vocabulary, file: str | None) -> list[Scene]:
    try:
        scenes = scenes_of(example.caption, learner)
    except UnknownWords as unknown:
        raise InputError(
            f"the caption cannot be read at {', '.join(map(repr, unknown.words))}", file, example.line
        ) from None
    fitting = [scene for scene in scenes if len(scene.things) <= len(example.clip.tracks)]
    if not fitting:
        cause = (
            f"the caption names {len(scenes[0].things)} things, but the clip has {len(example.clip.tracks)}"
        )
        raise InputError(cause, file, example.line)
    return fitting[:1] if bare_verb(example.caption) else fitting


def _uses(
    scenes: list[list[Scene]], trackers: list[Tracker]
) -> dict[str, list[tuple[Tracker, tuple[int, ...], float, float]]]:
    """For each word, the tracks and times that it was said of, under each caption's best reading."""
    uses = defaultdict(list)
    for readings, tracker in tracked(list(zip(scenes, trackers, strict=True)), "Matching captions to tracks"):
        match, scene = max(
            ((tracker.matches(scene)[0], scene) for scene in readings), key=lambda pair: pair[0].score
        )
        for atom in stage_of(scene).atoms:
            if atom.word.startswith(LEARNED):
                tracks = tuple(match.tracks[thing] for thing in atom.things)
                uses[atom.word].append((tracker, tracks, atom.start / scene.events, atom.end / scene.events))
    return dict(uses)


def _observed(
    uses: Sequence[tuple[Tracker, tuple[int, ...], float, float]], frames: int = FRAMES
) -> Participants:
    seen = [tracker.seen.participants([tracks], start, end, frames) for tracker, tracks, start, end in uses]
    missing = np.full((1, frames, 3), np.nan)
    limbs = {
        limb: np.concatenate([(each.limbs or {}).get(limb, missing) for each in seen])
        for limb in {limb for each in seen for limb in each.limbs or {}}
    }
    limbs = {limb: places for limb, places in limbs.items() if not np.isnan(places).all()}
    return Participants(
        np.concatenate([each.paths for each in seen]), max(each.dimensions for each in seen), limbs
    )


def _fitted(uses: dict[str, list], source: str) -> dict[str, WordModel]:
    observed = {name: _observed(each) for name, each in uses.items() if len(each) >= LEAST_CLIPS}
    models = {}
    for name, seen in tracked(observed.items(), "Learning words"):
        count = seen.paths.shape[1]
        simulated = motion_at_large()[:, :count]
        peers = [other.paths[:, :count] for other in observed.values() if other.paths.shape[1] >= count]
        at_large = Participants(np.concatenate([*peers, simulated[::10]]), seen.dimensions)
        keys = list(_telling_measures(seen.paths, simulated))
        models[name] = learn_word(_word_of(name), seen, at_large, list(_terms(seen)), keys, source)
    return models


def _terms(seen: Participants) -> Iterator[str]:
    turns = bool(np.ptp(seen.paths[..., HEADING], axis=2).any())
    for name, term in TERMS.items():
        fits = len(term.weights) <= seen.paths.shape[1] and (not term.limb or term.limb in (seen.limbs or {}))
        if (
            fits
            and name not in _UNLEARNED_TERMS
            and (turns or term.axis != HEADING)
            and (name != "advance" or seen.paths.shape[1] > 1)
        ):
            yield name


def _telling_measures(paths: Array, at_large: Array) -> Iterator[str]:
    for name, measure in MEASURES.items():
        if measure.participants <= paths.shape[1]:
            limits = enclosing_limits(name, measure.of(paths))
            if within(measure.of(at_large), limits).mean() <= _TELLING:
                yield name


def _contrasted(models: dict[str, WordModel], uses: dict[str, list]) -> Iterator[WordModel]:
    for count in (1, 2):
        if names := [name for name, model in models.items() if model.participants == count]:
            own = [contrast.statistics(_observed(uses[name], contrast.STEPS).paths) for name in names]
            words = np.repeat(np.arange(len(names)), [len(each) for each in own])
            others = contrast.statistics(motion_at_large(contrast.STEPS, 2)[:, :count])
            for name, weights in zip(
                names, contrast.fit_contrasts(np.concatenate(own), words, others), strict=True
            ):
                yield replace(models[name], contrast=weights)


def _word_of(name: str) -> str:
    return name.removeprefix(LEARNED).rpartition("/")[0]


def _store(kb: KnowledgeBase, models: list[WordModel]) -> None:
    with kb.store.writing():
        records = [*learned_records(kb.store), *(model.to_record() for model in models)]
        latest = {learned_name(record["word"], record["participants"]): record for record in records}
        put_learned_records(kb.store, list(latest.values()))
        put_word_models(kb.store, [listed_model(WordModel.from_record(record)) for record in latest.values()])
