"""Learning words from captioned clips. No caption says which track is which, or when a state changes."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from ....core.errors import InputError
from ....core.files import File, name_of
from ....core.progress import tracked
from ....kb import KnowledgeBase
from ....kb.graph.word_models import put_word_models
from ..composition.ambiguity import scenes_of
from ..composition.graph_listing import listed_model
from ..composition.new_words import verbs_said
from ..composition.notation import Meaning
from ..composition.reading import bare_verb
from ..composition.scenes import Scene
from ..composition.unknown_words import UnknownWords
from ..composition.vocabulary import Vocabulary
from ..models.storage import LEARNED, learned_models, learned_name, put_learned_models
from ..models.word_model import WordModel
from ..sampling.staging import stage_of
from .caption_files import Captioned, read_captioned
from .joint_fitting import LEAST_CLIPS, Use, Uses, contrasted, fitted
from .sentence_tracker import Tracker

_ROUNDS = 3


@dataclass(frozen=True)
class LearnedWords:
    clips: int
    words: dict[str, int]
    """Each word that was learned, and from how many clips."""
    new: list[str]
    """Those that had no model before."""
    skipped: list[str]
    """Words with too few clips to learn from."""


class _Learner(Vocabulary):
    """Gives every verb, and every adverb or preposition that has no definition, a model yet to be learned."""

    def taught(self, word: str, participants: int) -> Meaning | None:
        self.learned.add((word, participants))
        return super().taught(word, participants)


def learn_words(kb: KnowledgeBase, captions: File | list[Captioned]) -> LearnedWords:
    """Learn the captions' verbs and other new words, and keep their models in the store."""
    examples = captions if isinstance(captions, list) else read_captioned(captions)
    file = None if isinstance(captions, list) else name_of(captions)
    known, learner = Vocabulary(kb), _Learner(kb)
    said = verbs_said([example.caption for example in examples], known)
    learner.learned |= {(verb, count) for verb in said for count in (1, 2)}
    learner.models = dict(learner.primitives)
    readings = [_readings(example, learner, file) for example in examples]
    trackers = [Tracker(example.clip, learner) for example in examples]
    models: list[WordModel] = []
    uses: Uses = {}
    for _ in range(_ROUNDS):  # better models choose better tracks, which give better models
        previous, uses = uses, _uses(readings, trackers)
        if uses == previous:
            break
        models = fitted(uses, Path(file).name if file else "captions")
        learner.models |= {learned_name(model.word, model.participants): model for model in models}
    if not models:
        raise InputError(f"no word has {LEAST_CLIPS} clips or more to be learned from", file)
    models = contrasted(models, uses, 1) + contrasted(models, uses, 2)
    with kb.store.writing():
        spelled = (replace(model, said=said.get(model.word, "")) for model in models)
        kept = learned_models(kb.store) | {learned_name(m.word, m.participants): m for m in spelled}
        put_learned_models(kb.store, list(kept.values()))
        put_word_models(kb.store, map(listed_model, kept.values()))
    words = {word: len(each) for (word, _), each in sorted(uses.items()) if len(each) >= LEAST_CLIPS}
    skipped = sorted({word for word, _ in uses} - words.keys())
    return LearnedWords(len(examples), words, [word for word in words if word not in known.verbs], skipped)


def _readings(example: Captioned, learner: Vocabulary, file: str | None) -> list[Scene]:
    try:
        scenes = scenes_of(example.caption, learner)
    except UnknownWords as unknown:
        cause = f"the caption cannot be read at {', '.join(map(repr, unknown.words))}"
        raise InputError(cause, file, example.line) from None
    except InputError as error:
        raise InputError(error.cause, file, example.line) from None
    count = len(example.clip.tracks)
    fitting = [scene for scene in scenes if len(scene.things) <= count]
    if not fitting:
        cause = f"the caption names {len(scenes[0].things)} things, but the clip has {count}"
        raise InputError(cause, file, example.line)
    return fitting[:1] if bare_verb(example.caption) else fitting


def _uses(readings: list[list[Scene]], trackers: list[Tracker]) -> Uses:
    """Under each caption's best reading and tracks."""
    uses: Uses = defaultdict(list)
    for scenes, tracker in tracked(list(zip(readings, trackers, strict=True)), "Matching captions to tracks"):
        match, scene = max(
            ((tracker.matches(each)[0], each) for each in scenes), key=lambda pair: pair[0].score
        )
        tracker.forget()
        for atom in stage_of(scene).atoms:
            if atom.word.startswith(LEARNED):
                tracks = tuple(
                    dict.fromkeys((*(match.tracks[thing] for thing in atom.things), *match.tracks))
                )
                word = atom.word.removeprefix(LEARNED).rpartition("/")[0]
                times = atom.start / scene.events, atom.end / scene.events
                uses[word, len(atom.things)].append(Use(tracker.seen, tracks, *times))
    return dict(uses)
