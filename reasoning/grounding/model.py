"""One log-linear model of role bindings. Knowledge sets its weights; learning adds to them."""

from collections.abc import Mapping
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from ...kb import KnowledgeBase
from ...perception.clips import Floats
from ...perception.scene import area
from .cues import Cues, Stage
from .expectation import FOLLOWED, HANDLES, HIDING, LIKELY, USED, Expectation
from .labels import label_noun, modifier_fit, noun_fit
from .roles import Slot

BEAM = 48
THEMES = 12
"""The beam's width after the first role."""

Weights = Mapping[str, float]

_WORDS = {"label fits": 8.0, "label differs": -12.0, "description fits": 4.0}
_HANDLIKE = {"visits": 1.5, "restless": 1.0, "at border": 1.0, "deforms": 1.2, "elongated": -0.8}
_HANDLING = {
    "busy": 0.5,
    "touches": 2.0,
    "there at the start": 0.7,
    "there at the end": 0.7,
    "holds on": 0.7,
    "moves with": 0.5,
    "moves first": 0.7,
    "leaves it at rest": 1.0,
    "is left at rest": -1.5,
    "is shorter seen": 0.7,
}
_RELATED = {
    HANDLES: _HANDLING | _HANDLIKE | {"visits alone": 3.0, "bound": -3.2},
    USED: _HANDLING
    | {
        "touches": 3.0,
        "at border": -0.5,
        "deforms": -0.5,
        "elongated": 1.0,
        "is close": 5.0,
        "is left at rest": 0,
        "bound": -4.5,
    },
    FOLLOWED: {"headed for": 3.0, "reached": 1.5, "bound": -1.0},
}
_PLACE = {
    "placed": 4.0,
    "near": 1.5,
    "only then": 0.5,
    "crosses within": 1.5,
    "covered": 6.0,
    "stays": 1.5,
    "visits": -2.0,
    "bound": -2.7,
}
_OPPOSITE = {"up": "down", "left": "right", "grew": "shrank"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_SURE = 0.9


class Hypothesis(NamedTuple):
    score: float
    rows: tuple[int | None, ...]
    """A track for each slot, or None."""


class Problem:
    """One sentence and one clip."""

    def __init__(
        self, kb: KnowledgeBase, expected: Expectation, stage: Stage, labels_only: bool = False
    ) -> None:
        self.expected, self.stage = expected, stage
        self.labels_only = labels_only or not expected.happens
        tracks = stage.seen.clip.tracks
        self.nouns = [label_noun(kb, track.label) for track in tracks]
        areas = np.median(area(stage.scene.edges), axis=1)
        self._words = []
        for slot in expected.slots:
            fit = noun_fit(kb, slot.noun, slot.person, [track.label for track in tracks])
            described = modifier_fit(kb, slot.modifiers, [f"{t.color} {t.label}" for t in tracks], areas)
            cues = {"label fits": fit.clip(0), "label differs": (-fit).clip(0), "description fits": described}
            self._words.append(cues | {"bound": np.ones(len(tracks))})
        self._cues: dict[tuple[int, int | None], Cues] = {}

    def anchor(self, at: int, rows: tuple[int | None, ...]) -> int | None:
        """The track that a slot's cues relate to: the theme, but for an agent with a tool, the tool."""
        slots = self.expected.slots
        tools = (row for slot, row in zip(slots[:at], rows, strict=False) if slot.relation == USED)
        tool = next(tools, None) if slots[at].relation == HANDLES else None
        return None if not at else rows[0] if tool is None else tool

    def cues(self, at: int, theme: int | None) -> Cues:
        """For slot number `at`, given its anchor. The theme's own slot is the first."""
        if (at, theme) not in self._cues:
            if self.labels_only:
                seen = {}
            elif at:
                seen = self.stage.related(self.expected.slots[at], theme)
            else:
                seen = self.stage.theme | self.stage.handlike
            self._cues[at, theme] = self._words[at] | seen
        return self._cues[at, theme]

    def known_weights(self, at: int) -> Weights:
        """VC-Knowledge. A role is bound only if its cues outweigh the cost of "bound"."""
        slot = self.expected.slots[at]
        if self.labels_only:
            return _WORDS | {"bound": -1.0}
        if slot.relation == HANDLES:
            weights = _RELATED[HANDLES] | {"leads": 2.0 * self.expected.leads}
            if any(other.relation in HIDING and other.moment == "end" for other in self.expected.slots):
                weights |= {
                    "is left at rest": 0.0,
                    "is shorter seen": 0.2,
                    "leaves it at rest": 0.5,
                    "moves first": 1.0,
                }
            if not self.expected.shows:
                weights |= {"closes in": 2.5, "bound": -2.7}
            return _WORDS | weights
        if slot.moment and self.expected.slots[0].role == "agent":  # one walks to or from a place from afar
            return _WORDS | _PLACE | {"placed": 2.0, "in its way": 3.0}
        if at:
            return _WORDS | _RELATED.get(slot.relation, _PLACE)
        changes = self.expected.changes
        total = max(sum(changes.values()), 1.0) * (1 if self.expected.shows else 2)
        weights = {name: 5 * sureness / total for name, sureness in changes.items()}
        for name, sureness in changes.items():
            if name in _OPPOSITE and _OPPOSITE[name] not in changes:
                weights[_OPPOSITE[name]] = -(4.0 if sureness >= _SURE else 0.5)
        if any(other.relation == HANDLES for other in self.expected.slots):
            weights |= {name: -weight / 2 for name, weight in _HANDLIKE.items()}
        return _WORDS | weights | {"changed": 0.5, "bound": -1.0}

    def feature_names(self, at: int, cue: str) -> tuple[str, str]:
        """A learned weight for the cue in this role, and one for it with this verb or preposition."""
        slot = self.expected.slots[at]
        shared = f"{slot.role if at else 'theme'}|{cue}"
        return shared, f"{shared}|{slot.relation if slot.moment else self.expected.verb}"

    def word_feature(self, slot: Slot, row: int) -> str:
        return f"word|{slot.noun}|{self.nouns[row]}" if slot.noun and self.nouns[row] else ""

    def scores(self, at: int, theme: int | None, learned: Weights) -> Floats:
        known, cues = self.known_weights(at), self.cues(at, theme)
        weights = [
            known.get(cue, 0) + sum(learned.get(n, 0) for n in self.feature_names(at, cue)) for cue in cues
        ]
        scores = np.array(weights) @ np.array(list(cues.values()))
        if learned:
            scores += [
                learned.get(self.word_feature(self.expected.slots[at], row), 0) for row in range(len(scores))
            ]
        return scores

    def search(self, learned: Weights) -> list[Hypothesis]:
        """Beam search over the slots in order, best first. No track fills two roles."""
        own = self.scores(0, None, learned)
        # What has to move must be seen to, however well a hand and a landmark would go with it.
        must_fit = self.expected.changes.get("moved", 0) >= LIKELY
        themes = [
            int(row) for row in np.argsort(-own, kind="stable")[:THEMES] if own[row] > -0.5 or not must_fit
        ]
        beam = [Hypothesis(0.0, (None,)), *(Hypothesis(float(own[row]), (row,)) for row in themes)]
        for at in range(1, len(self.expected.slots)):
            options = {}
            for theme in {self.anchor(at, hypothesis.rows) for hypothesis in beam}:
                scores = self.scores(at, theme, learned)
                best = np.argsort(-scores, kind="stable")[:THEMES]
                options[theme] = [(None, 0.0), *zip(best.tolist(), scores[best].tolist(), strict=True)]
            longer = (
                Hypothesis(score + gain, (*rows, row))
                for score, rows in beam
                for row, gain in options[self.anchor(at, rows)]
                if row is None or row not in rows
            )
            beam = nlargest(BEAM, longer, key=lambda hypothesis: hypothesis.score)
        return sorted(beam, key=lambda hypothesis: -hypothesis.score)
