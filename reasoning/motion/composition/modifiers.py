"""What phrases of position, and adverbs, add to a clause."""

from collections.abc import Callable
from itertools import combinations

from ....language.events import Phrase
from .entities import Entities
from .frames import Frame
from .notation import Meaning
from .scenes import Atom, Clause, Scene, Trait
from .unknown_words import UnknownWords

Choose = Callable[[str], bool]
"""Whether to take the second reading of an ambiguity of this kind: "attachment" or "scope"."""

_LEVEL = ("left of", "right of", "behind", "in front of", "near")
_IN_DEPTH = ("in front of", "behind")
_BEYOND_TRAITS = ("than", "than to", "than from", "except", "instead of", "as", "like")


class Modifiers:
    def __init__(self, scene: Scene, entities: Entities, choose: Choose) -> None:
        self.scene, self.entities, self.choose = scene, entities, choose
        self.vocabulary, self.defined = entities.vocabulary, entities.vocabulary.defined

    def landmarks(self, phrase: Phrase) -> list[int]:
        resolve = self.entities.as_two if phrase.preposition.endswith("between") else self.entities.resolve
        return resolve(phrase.mentions, "landmark")

    def describe(self, clause: Clause, things: list[int], phrase: Phrase) -> None:
        """A phrase that picks out things as they are at the start: "the cup on the table"."""
        for thing in things:
            frame, added = Frame(clause, thing), len(clause.atoms)
            if phrase.preposition in ("with in", "with on"):  # "a pot with an apple in it"
                place = phrase.preposition.removeprefix("with ")
                clause.atoms += [Atom(place, (other, thing), 0, 0) for other in self.landmarks(phrase)]
            elif phrase.preposition in ("with", "without") and phrase.preposition in self.defined.paths:
                for other in self.landmarks(phrase):
                    frame.add(self.defined.paths[phrase.preposition], (thing, other))
            else:
                self.place(frame, thing, phrase, 0.0)
            # One points a thing out by a landmark that is beside it.
            level = [atom for atom in clause.atoms[added:] if atom.word in _LEVEL and not atom.typical]
            clause.atoms += [Atom("next to", atom.things, 0, 0, typical=True) for atom in level]
            clause.atoms += [
                Atom("near", a.things, 0, 0, typical=True)
                for a in clause.atoms[added:]
                if a.word in ("above", "below")
            ]

    def place(
        self, frame: Frame, thing: int, phrase: Phrase, time: float, than: Phrase | None = None
    ) -> None:
        word, others = phrase.preposition, self.landmarks(phrase)
        meaning = self.defined.positions.get(word)
        if word == "in" and (holder := self.holder(phrase, thing)) is not None:
            frame.clause.traits.append(Trait("grip", (holder, thing), "held"))
            return
        self.note_parts(frame, thing, phrase)
        if meaning is None or (self.entities.is_a(others[0], "clothing") and self._wears(thing, word)):
            self.unmodelled(frame, thing, phrase)
        elif (
            meaning.atoms[:1] and meaning.atoms[0].word in _IN_DEPTH and self.entities.travel(thing, *others)
        ):
            # Of things on the move, "ahead" and "behind" are said along their way.
            pairs = (
                (thing, other)[:: 1 if meaning.atoms[0].word == "in front of" else -1] for other in others
            )
            frame.clause.atoms += [Atom("ahead", pair, 0, 1) for pair in pairs]
        elif meaning.roles < 3:
            for other in others:
                frame.add(
                    self.defined.positions.fitted(word, self.entities.sorts(other)) or meaning,
                    (thing, other),
                    time,
                )
        elif than:
            rival, landmark = self.landmarks(than)[0], others[0]
            centre, *pair = (
                (landmark, thing, rival) if than.preposition == "than" else (thing, landmark, rival)
            )
            frame.add(meaning, (centre, *(pair[::-1] if "swaps" in meaning.flags else pair)), time)
        elif not word.endswith("between") and word in self.defined.paths:  # "is now closer to the door"
            frame.add(self.defined.paths[word], (thing, others[0]))
        elif len(others) == 2:
            frame.add(meaning, (thing, *others), time)
        else:
            frame.clause.traits.append(Trait("between", (thing, *others)))
            frame.clause.atoms += [Atom("near", (thing, other), time, time, typical=True) for other in others]

    def _wears(self, thing: int, word: str) -> bool:
        """ "The man in the coat", but not "the cat on the coat"."""
        return word == "in" and self.entities.is_animate(thing)

    def adverb(self, frame: Frame, word: str, subjects: list[int]) -> None:
        defined, movers = self.defined, frame.movers or [frame.theme]
        if word in defined.idle or (
            word not in defined.adverbs and (word in defined.times or word in defined.sequence)
        ):
            return
        meaning = defined.adverbs.get(word) or self.vocabulary.taught(word, 1)
        if meaning is None:
            if word in defined.hedges:
                raise UnknownWords([word])
            self.entities.vague.append(word)
            frame.clause.traits.append(Trait(word, (frame.subject,)))
        elif meaning.roles == 1:
            for mover in movers:
                frame.add(meaning, (mover,))
            if frame.subject not in movers and not any(not atom.typical for atom in meaning.atoms):
                frame.say([trait for trait in meaning.traits if trait.name == "pace"], frame.subject)
        elif subjects[1:] and frame.object is None:
            if meaning.atoms[0].word in ("closer", "farther"):  # it is enough that one of them moves
                frame.clause.atoms = [
                    a._replace(typical=True) if a.word == "go" else a for a in frame.clause.atoms
                ]
            for pair in combinations(subjects, 2):
                frame.add(meaning, pair)
        elif word in ("together", "apart"):
            frame.clause.traits.append(Trait("spacing", (movers[-1],), meaning.atoms[0].word))
        elif frame.has("handle") and meaning.atoms[0].word in ("closer", "farther"):
            frame.within_reach(inward=meaning.atoms[0].word == "closer")
        else:
            self.entities.taken = [frame.subject]
            frame.add(
                meaning,
                (movers[-1], self.entities.implied("landmark") if frame.object is None else frame.subject),
            )

    def unmodelled(self, frame: Frame, thing: int, phrase: Phrase) -> None:
        """ "For Ann": nothing to see, but the same words say the same."""
        if phrase.preposition in _BEYOND_TRAITS:
            raise UnknownWords([phrase.preposition])
        known = phrase.preposition in self.defined.paths or phrase.preposition in self.defined.positions
        self.entities.vague.append(phrase.preposition)
        taught = None if known else self.vocabulary.taught(phrase.preposition, 2)
        for other in self.landmarks(phrase):
            frame.add(taught or Meaning(traits=(Trait(phrase.preposition, (0, 1)),)), (thing, other))

    def note_parts(self, frame: Frame, thing: int, phrase: Phrase) -> None:
        """ "The edge of the table" is the table, and something that no box shows."""
        for mention in phrase.mentions:
            if part := self.entities.part_named(mention):
                frame.clause.traits.append(Trait("part", (thing, *self.entities.named[mention][:1]), part))

    def holder(self, phrase: Phrase, thing: int) -> int | None:
        """Whose hands the phrase is about, if it is about hands."""
        hands = phrase.mentions[0]
        if hands.noun not in self.defined.nouns("grasp") or not hands.owner:
            return None
        return self.entities.aside(hands.owner, "subject", [thing])
