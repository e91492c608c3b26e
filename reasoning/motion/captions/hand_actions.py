"""Captions for close-ups of a hand at work, which are judged as `ground` judges a sentence.

The word models are of whole bodies seen from the side. A camera above a table shows other signs: a thing
comes into view in the hand, or grows as it is picked up.
"""

from collections.abc import Iterator
from itertools import product

from ....kb import KnowledgeBase
from ....language.lexicon.inflection import singular
from ....language.lexicon.prepositions import SPATIAL_RELATIONS
from ....perception.changes import Observation
from ....perception.clips import Clip
from ...grounding.confirmation import SHOWN, agreement, agreement_of
from ...grounding.cues import Stage
from ...grounding.expectation import expectation_for, expectation_of
from ...grounding.model import Problem
from ...grounding.roles import Action, Slot
from ..composition.vocabulary import Vocabulary
from .observation import label_words

_SCALE = 6.0
"""Brings an agreement into the range of the word models' scores."""
_DETAIL = 0.3
"""What a direction or a landmark adds to a true caption."""
_WAYS = {"left": "from right to left", "right": "from left to right"}
_NEAREST = 4


def hands_in(clip: Clip, vocabulary: Vocabulary) -> list[str]:
    """The ids of its hands, if it is a close-up: it shows some other thing, but not whose they are."""
    nouns = {track.id: singular("".join(label_words(track)[-1:])) for track in clip if track.seen.any()}
    hands = [id for id, noun in nouns.items() if "hand" in vocabulary.features(noun, "noun", "limb")]
    others = [noun for id, noun in nouns.items() if id not in hands]
    return hands if others and not any(vocabulary.is_a(noun, "person") for noun in others) else []


class HandClip:
    def __init__(self, kb: KnowledgeBase, clip: Clip, hands: list[str]) -> None:
        self.kb, self.stage = kb, Stage(Observation(clip))
        self.ids = [track.id for track in self.stage.seen.clip]
        self.hands = [self.ids.index(id) for id in hands]

    def score(self, text: str) -> float | None:
        """None if the caption is not of something done to a thing, or boxes could not show it."""
        expected = expectation_of(self.kb, text)
        if len(expected.slots) < 2 or expected.slots[0].role != "patient":
            return None
        problem = Problem(self.kb, expected, self.stage)
        rows = problem.search({})[0].rows
        if rows[0] in self.hands:
            return _score(0, 0)
        if (found := agreement_of(problem, rows)) is None:
            return None
        details = bool({*_WAYS} & {*expected.changes}) + any(slot.moment for slot in expected.slots)
        return _score(found, details)

    def captions(self, names: dict[str, str]) -> Iterator[tuple[str, float]]:
        """`names` has a noun phrase for each track's id."""
        lexicon, stage = self.kb.lexicon, self.stage
        things = [row for row in range(len(self.ids)) if row not in self.hands]
        handled = stage.theme["changed"] + sum(stage.changes[name] for name in ("appeared", *_WAYS))
        theme = max(things, key=lambda row: handled[row] + stage.touching(row)[self.hands].mean() / 2)
        hand = max(self.hands, key=lambda row: stage.touching(theme)[row].sum())
        apart = ((stage.scene.centres[:, -1] - stage.scene.centres[theme, -1]) ** 2).sum(axis=1)
        landmarks = sorted((row for row in things if row != theme), key=apart.__getitem__)[:_NEAREST]
        places = sorted(lexicon.words("preposition", "class", "caption placing") & SPATIAL_RELATIONS.keys())
        for verb, (said, *_) in lexicon.table("verb", "caption by hand").items():
            opening = f"{names[self.ids[hand]]} {said} {names[self.ids[theme]]}"
            if lexicon.in_class(verb, "verb", "placing by hand"):
                for word, row in product(places, landmarks):
                    found = self._agreement(verb, (theme, row, hand), place=word)
                    yield f"{opening} {word} {names[self.ids[row]]}", _score(found, 1)
                continue
            yield opening, _score(self._agreement(verb, (theme, hand)), 0)
            for way, words in _WAYS.items() if lexicon.features(verb, "verb", "agent goes") else ():
                yield f"{opening} {words}", _score(self._agreement(verb, (theme, hand), way), 1)

    def _agreement(self, verb: str, rows: tuple[int, ...], way: str = "", place: str = "") -> float:
        slots = {"agent": Slot("agent", person=True), "patient": Slot("patient", person=False)}
        slots |= {"destination": Slot("destination", place)} if place else {}
        expected = expectation_for(self.kb, Action([verb], slots, way, True, False))
        return (len(expected.slots) == len(rows) and agreement(expected, self.stage, rows)) or 0.0


def _score(agreement: float, details: int) -> float:
    """Above 0 where `ground` would confirm it."""
    excess = _SCALE * (agreement - SHOWN)
    return excess * (1 + _DETAIL * details) if excess > 0 else excess
