"""How well a scene describes a clip, and which track each of its things is (Mao, eq. 4.2).

A score is on a log scale: about 0 to 5 for a true sentence, more the more it says, and far below 0 for a
false one. So a sentence does not lose for its length.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ....language.lexicon.inflection import singular
from ....perception.clips import Clip
from ..composition.scenes import Atom, Clause, Scene, Thing
from ..composition.vocabulary import Vocabulary
from ..models import contrast, network
from ..models.features import Array
from ..models.measures import length
from ..models.storage import LEARNED
from ..sampling.staging import placed, spans_of
from .observation import Observation, label_words

IMPOSSIBLE = -100.0

_BEAM = 64
# The weights of a score, set by hand.
_FALSE = 4.0
"""Of the log probability that a clause is true."""
_LEAST_TRUTH = -4.0
_SHARPNESS, _BENEFIT_OF_DOUBT = 3, 1
"""From a word's margin to the log odds that it is true."""
_TYPICAL_TRUTH, _TYPICAL_SUPPORT = 0.03, 0.3
"""How much what is only typical of a word counts when false, and when true."""
_RARITY_WEIGHT = 0.4
_LIKELIHOOD_CAP, _LIKELIHOOD_SCALE = 1.5, 12
_LEARNED_WEIGHT, _LEARNED_RATIO_CAP = 0.1, 60
_CONTRAST_WEIGHT, _CONTRAST_BASELINE = 20, 0.15
_LEARNED_CAP = 4.5
"""Keeps a learned word's support in the range of the shipped words'."""
_MOVER_HINT, _MOVER_SCALE = 0.01, 10
_MISNAMED, _UNLABELLED, _WIDER_LABEL = 5.0, 0.2, 0.1
"""The costs of a track whose label is another noun, is missing, or is a wider noun."""
_NAMING_MARGIN = 0.9 * _MISNAMED
_DISTINCT_AREAS = 1.1
_UNSEEN_TRAIT = 0.25
_SLACK = 2.0
"""Real motion strays further than the simulated motion that the shipped models were learned from."""
_SEEN_TRAITS = ("color", "bulk", "handle", "grip", "reach", "bound for", "pace", "off")


class Match(NamedTuple):
    score: float
    tracks: tuple[int, ...]
    """The number of each thing's track."""


class Tracker:
    def __init__(self, clip: Clip, vocabulary: Vocabulary) -> None:
        self.seen, self.vocabulary = Observation(clip, vocabulary.table("noun", "limb")), vocabulary
        self._evidence: dict[tuple[object, ...], tuple[Array, Array]] = {}
        self._statistics: dict[tuple[object, ...], Array] = {}

    def forget(self) -> None:
        """Drop what was worked out with word models that have since changed."""
        self._evidence.clear()

    def matches(self, scene: Scene) -> list[Match]:
        """Assignments of tracks, by beam search, at the best times for events in a row. Best first."""
        if len(scene.things) > len(self.seen.clip.tracks):
            return [Match(IMPOSSIBLE, ())]
        cuts = np.linspace(0, 1, 2 * scene.events + 1 if scene.events < 4 else scene.events + 1)[1:-1]
        timings = combinations(cuts, scene.events - 1)
        return max(
            (self._matches(scene, (0, *inner, 1)) for inner in timings), key=lambda found: found[0].score
        )

    def score_of(self, scene: Scene, tracks: Sequence[int]) -> float:
        bounds = np.linspace(0, 1, scene.events + 1).tolist()
        named = sum(self._naming(thing)[track] for thing, track in zip(scene.things, tracks, strict=True))
        return float(
            named + sum(self.score(clause, np.array([tracks]), bounds)[0] for clause in scene.clauses)
        )

    def score(self, clause: Clause, tracks: np.ndarray, bounds: Sequence[float] = (0, 1)) -> Array:
        """For each row of `tracks`, which gives each thing's track."""
        truth, weight = np.zeros(len(tracks)), np.zeros(len(tracks))
        for span in spans_of(clause, len(bounds) - 1):
            times = np.interp(span, np.arange(len(bounds)), bounds)
            for atom in placed(clause.atoms, (times[0], times[1])):
                log_truth, support = self._atom(atom, tracks[:, atom.things])
                log_truth = _negated(log_truth) if atom.denied else log_truth
                truth += log_truth * (_TYPICAL_TRUTH if atom.typical else 1)
                if not atom.denied:
                    weight += support * (_TYPICAL_SUPPORT * np.exp(log_truth) if atom.typical else 1)
        shown = {*_SEEN_TRAITS, *(atom.word for atom in clause.atoms)}
        unseen = sum(not trait.typical and not {trait.name, trait.value} & shown for trait in clause.traits)
        if clause.negated:
            return _FALSE * _negated(truth) if clause.atoms else truth
        return _FALSE * truth + np.where(weight > 0, np.exp(truth), 1) * weight - _UNSEEN_TRAIT * unseen

    def _matches(self, scene: Scene, bounds: Sequence[float]) -> list[Match]:
        count = len(self.seen.clip.tracks)
        tracks, scores = np.zeros((1, 0), int), np.zeros(1)
        for number, thing in enumerate(scene.things):
            fits = self._naming(thing)
            rows, added = np.nonzero((tracks[:, :, None] != np.arange(count)).all(axis=1))
            tracks, scores = np.column_stack([tracks[rows], added]), scores[rows] + fits[added]
            named = scores > scores.max() - _NAMING_MARGIN
            tracks, scores = tracks[named], scores[named]
            for clause in scene.clauses:
                if max((t for atom in clause.atoms for t in atom.things), default=0) == number:
                    scores = scores + self.score(clause, tracks, bounds)
            best = np.argsort(-scores, kind="stable")[:_BEAM]
            tracks, scores = tracks[best], scores[best]
        return [
            Match(max(score, IMPOSSIBLE), tuple(row))
            for score, row in zip(scores.tolist(), tracks.tolist(), strict=True)
        ]

    def _atom(self, atom: Atom, tracks: np.ndarray) -> tuple[Array, Array]:
        """The log probability that the word is true of each row's tracks, and how much it then says."""
        key = atom.start, atom.end, tracks.shape, tracks.tobytes()
        if (atom.word, key) not in self._evidence:
            model = self.vocabulary.models.get(atom.word)
            if model is None:  # until a new word has a model, its subject is taken to be what moves most
                paths = self.seen.participants(tracks, atom.start, atom.end).paths
                travel = length(np.diff(paths[:, 0, :, :3], axis=1)).sum(axis=1)
                return np.zeros(len(tracks)), _MOVER_HINT * np.tanh(travel / _MOVER_SCALE)
            distinct, rows = np.unique(tracks, axis=0, return_inverse=True)
            seen = self.seen.participants(distinct, atom.start, atom.end)
            if not atom.word.startswith(LEARNED):
                log_odds = _SHARPNESS * model.margin(seen.paths) + _BENEFIT_OF_DOUBT
                log_truth = np.maximum(-np.logaddexp(0, -log_odds), _LEAST_TRUTH)
                support = _LIKELIHOOD_CAP * np.tanh(model.log_ratio(seen, _SLACK) / _LIKELIHOOD_SCALE)
                support += _RARITY_WEIGHT * (model.rarity + model.participants - 1)
            else:
                log_truth = np.zeros(len(distinct))
                support = _LEARNED_WEIGHT * np.minimum(model.log_ratio(seen), _LEARNED_RATIO_CAP)
            if model.contrast is not None:
                if (key, id(model.layers)) not in self._statistics:
                    fine = self.seen.participants(distinct, atom.start, atom.end, contrast.STEPS).paths
                    learned = [network.pooled(model.layers, fine)] if model.layers else []
                    self._statistics[key, id(model.layers)] = np.hstack([contrast.statistics(fine), *learned])
                agreement = contrast.agreement(model.contrast, self._statistics[key, id(model.layers)])
                support += _CONTRAST_WEIGHT * (agreement - _CONTRAST_BASELINE)
                support = np.where(support > 0, _LEARNED_CAP * np.tanh(support / (2 * _LEARNED_CAP)), support)
            self._evidence[atom.word, key] = log_truth[rows], support[rows]
        return self._evidence[atom.word, key]

    def _naming(self, thing: Thing) -> Array:
        """The noun's and adjectives' discrete features: 0 for each track that they fit."""
        clip, qualities = self.seen.clip, self.vocabulary.defined.qualities
        wanted = dict(qualities[word] for word in thing.modifiers if word in qualities)
        costs = np.array([self._noun_cost(thing, label_words(track)) for track in clip])
        areas = self.seen.extents[:, :2].prod(axis=1)
        peers = areas[costs <= costs.min()]
        for at, track in enumerate(clip):
            said = dict(
                qualities[word] for word in (*label_words(track), track.color.lower()) if word in qualities
            )
            if "bulk" not in said and peers.max() > _DISTINCT_AREAS * peers.min():
                said["bulk"] = "big" if areas[at] > np.sqrt(peers.max() * peers.min()) else "small"
            costs[at] += _MISNAMED * sum(said.get(name, value) != value for name, value in wanted.items())
        return -costs

    def _noun_cost(self, thing: Thing, label: list[str]) -> float:
        if not thing.noun or thing.noun in ("something", "it", "they"):
            return 0.0
        if not label:
            return _UNLABELLED
        kinds, qualities = self.vocabulary.kinds, self.vocabulary.defined.qualities
        uncolored = (word for word in label if qualities.get(word, ("",))[0] != "color")
        noun = singular(" ".join(uncolored) or label[-1])
        if thing.noun in kinds(noun) or thing.noun in label:
            return 0.0
        wider = not kinds("person" if thing.named else thing.noun).isdisjoint((noun, label[-1]))
        return _WIDER_LABEL if wider else _MISNAMED


def _negated(log_truth: Array) -> Array:
    return np.maximum(np.log(-np.expm1(np.minimum(log_truth, -1e-9))), _LEAST_TRUTH)
