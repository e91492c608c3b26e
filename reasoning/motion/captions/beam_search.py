"""Beam search for the sentences that best describe a clip (Mao, 4.5)."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from ..composition.notation import Meaning
from ..composition.scenes import Atom, Clause, Scene, Thing
from ..composition.vocabulary import Vocabulary
from ..models.measures import length
from .observation import label_words
from .sentence_tracker import Tracker

_SIDES = ("left of", "right of", "behind", "in front of")
_TRAVELS = ("go", "walk")
"""The models after which a path can follow."""
_BEAM = 8
_MAX_TRACKS = 12
_PHRASE_COST = 0.3
"""A phrase must add this much: Mao's contradiction threshold."""
_SETTING_WEIGHT = 1 / 3
"""A position or company says less than a path."""
_MAX_PHRASES = 2
_WORTH_EXTENDING = -1
_DISTINCT_AREAS = 1.2
"""The ratio from which one of two things is called big."""
_HANDLER_AREAS = 4
"""The ratio from which a thing with no known label may handle another."""


@dataclass(frozen=True)
class Draft:
    text: str
    clause: Clause
    """Its things are track numbers."""
    tracks: tuple[int, ...]
    mover: int | None
    score: float = 0.0
    ends_in_object: bool = False

    def scene(self) -> tuple[Scene, tuple[int, ...]]:
        """As a scene of just its own things, and their tracks."""
        order = {track: number for number, track in enumerate(self.tracks)}
        atoms, traits = Meaning(tuple(self.clause.atoms), tuple(self.clause.traits)).bound(order)
        return Scene([Thing("") for _ in self.tracks], [Clause(atoms, traits)]), self.tracks


class Describer:
    def __init__(self, tracker: Tracker) -> None:
        self.tracker, self.vocabulary, self.defined = tracker, tracker.vocabulary, tracker.vocabulary.defined
        self.names = names_of(tracker)
        self._alive = [_is_alive(label_words(track), self.vocabulary) for track in tracker.seen.clip]
        everything = np.arange(len(self.names))
        paths = tracker.seen.participants(everything[:, None]).paths[:, 0, :, :3]
        self.tracks = np.argsort(-length(np.ptp(paths, axis=1)), kind="stable").tolist()
        if self.tracks[_MAX_TRACKS:]:  # the liveliest, and those nearest to the first of them
            pairs = tracker.seen.participants([(self.tracks[0], at) for at in self.tracks]).paths[..., :3]
            nearest = [self.tracks[at] for at in np.argsort(length(pairs[:, 1] - pairs[:, 0]).min(axis=1))]
            self.tracks = list(dict.fromkeys(self.tracks[: _MAX_TRACKS // 2] + nearest))[:_MAX_TRACKS]

    def drafts(self, count: int) -> list[Draft]:
        """The best, best first. The beam grows by one phrase at a time while that raises the score."""
        found = beam = sorted(self._verbs(), key=lambda draft: -draft.score)[: max(count, _BEAM) * 2]
        for _ in range(_MAX_PHRASES):
            longer = (
                new for draft in beam[:_BEAM] if draft.score > _WORTH_EXTENDING for new in self._longer(draft)
            )
            beam = sorted(longer, key=lambda draft: -draft.score)
            found = found + beam
        distinct = {
            frozenset(draft.clause.atoms): draft for draft in sorted(found, key=lambda draft: draft.score)
        }
        return sorted(distinct.values(), key=lambda draft: -draft.score)[:count]

    def _verbs(self) -> Iterator[Draft]:
        vocabulary = self.vocabulary
        verbs = [
            (said, verb, count)
            for count, feature in enumerate(("caption", "caption with object"), 1)
            for verb, (said, *_) in vocabulary.table("verb", feature).items()
        ]
        verbs = [entry for entry in verbs if entry[1:] not in vocabulary.learned]
        verbs += [
            (model.said, model.word, model.participants) for model in vocabulary.models.values() if model.said
        ]
        for said, verb, count in verbs:
            meaning = vocabulary.verb(verb, "", count == 2)
            taught = (verb, count) in vocabulary.learned
            rows = [row for row in permutations(self.tracks, count) if taught or self._can(verb, row)]
            if meaning and rows:
                goes = count == 1 and (taught or any(atom.word in _TRAVELS for atom in meaning.atoms))
                mover = 0 if goes else 1 if 1 in meaning.moves and "places" in meaning.flags else None
                scores = self.tracker.score(Clause(list(meaning.atoms), list(meaning.traits)), np.array(rows))
                for row, score in zip(rows, scores.tolist(), strict=True):
                    text = " ".join((self.names[row[0]], said, *(self.names[track] for track in row[1:])))
                    # That something stays still is worth saying only if nothing else happens.
                    score = min(score, 0) if "rests" in meaning.flags else score
                    traveller = None if mover is None else row[mover]
                    yield Draft(text, Clause(*meaning.bound(row)), row, traveller, score, count == 2)

    def _can(self, verb: str, tracks: tuple[int, ...]) -> bool:
        """Whether these things could do it, as far as their labels and sizes tell."""
        seen, actor = self.tracker.seen, self._alive[tracks[0]]
        if verb in self.defined.verbs("paced") and not seen.is_brief:
            return False
        if verb in self.defined.verbs("done by the living"):
            return all(self._alive[track] for track in tracks) and "hand" not in self.names[tracks[0]]
        if len(tracks) == 1 or verb in self.defined.verbs("done by things"):
            return True
        areas = seen.extents[list(tracks), :2].prod(axis=1)
        return bool(
            actor or (actor is None and not self._alive[tracks[1]] and areas[0] > _HANDLER_AREAS * areas[1])
        )

    def _words(self, part: str, use: str, defined: Container[str]) -> list[str]:
        return sorted(
            word for word in self.vocabulary.words(part, "class", f"caption {use}") if word in defined
        )

    def _longer(self, draft: Draft) -> Iterator[Draft]:
        defined, others = self.defined, [track for track in self.tracks if track not in draft.tracks]
        options: list[tuple[str, Meaning, int, list[int]]] = []
        paths = self._words("preposition", "path", defined.paths)
        if draft.mover is not None:
            options += [(word, defined.paths[word], draft.mover, others) for word in paths]
            options += [
                (word, defined.adverbs[word], draft.mover, [])
                for word in self._words("adverb", "direction", defined.adverbs)
                if not others or len(draft.tracks) == 1
            ]
        if draft.ends_in_object and draft.mover is None:
            for word in self._words("preposition", "position", defined.positions):
                atoms = [atom._replace(end=0.0) for atom in defined.positions[word].atoms[:1]]
                atoms += [Atom("near", (0, 1), 0, 0)] * any(atom.word in _SIDES for atom in atoms)
                options.append((word, Meaning(tuple(atoms)), draft.tracks[-1], others))
        for word, meaning, thing, landmarks in options:
            rows = [(thing, landmark) for landmark in landmarks] if meaning.roles > 1 else [(thing,)]
            if rows:
                gains = self.tracker.score(Clause(list(meaning.atoms)), np.array(rows))
                gain, row = max(zip(gains.tolist(), rows, strict=True))
                gain = (gain if word in paths and word != "with" else gain * _SETTING_WEIGHT) - _PHRASE_COST
                if gain > 0:
                    clause = Clause(draft.clause.atoms + meaning.bound(row)[0], draft.clause.traits)
                    text = " ".join((draft.text, word, *(self.names[track] for track in row[1:])))
                    yield Draft(text, clause, draft.tracks + row[1:], None, draft.score + gain)


def _is_alive(label: list[str], vocabulary: Vocabulary) -> bool | None:
    """None if the label does not say."""
    noun = label[-1] if label else ""
    if noun == "hand" or vocabulary.is_animate(noun):
        return True
    return False if vocabulary.is_a(noun, "thing") else None


def names_of(tracker: Tracker) -> list[str]:
    """Each track's noun phrase, with its colour or size if another track has the same label."""
    tracks, areas = tracker.seen.clip.tracks, tracker.seen.extents[:, :2].prod(axis=1)
    labels = [track.label.replace("_", " ") or "object" for track in tracks]
    names = []
    for track, label, area in zip(tracks, labels, areas, strict=True):
        twins = [at for at, other in enumerate(labels) if other == label and tracks[at] is not track]
        if not twins:
            names.append(
                label if label.istitle() and not tracker.vocabulary.is_noun(label.lower()) else f"the {label}"
            )
        elif track.color and all(tracks[at].color != track.color for at in twins):
            names.append(f"the {track.color} {label}")
        elif area > _DISTINCT_AREAS * areas[twins].max() or _DISTINCT_AREAS * area < areas[twins].min():
            names.append(f"the {'big' if area > areas[twins].max() else 'little'} {label}")
        else:
            names.append(f"{label} {track.id}")
    return names
