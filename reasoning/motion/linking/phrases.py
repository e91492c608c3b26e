"""What prepositional phrases and adverbs add to a clause."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations, product

from ....language.events import Mention, Phrase
from ....language.states import states_of
from ..scenes import Atom, Clause, Scene, Trait
from .cast import Cast
from .meanings import Meaning
from .unknown import UnknownWords

Choose = Callable[[str], bool]
"""Whether to take the second reading of an ambiguity of this kind: "attachment" or "scope"."""

_SETTINGS = ("in", "inside", "within", "at", "on", "outside", "in the middle of")
_LEVEL = ("left of", "right of", "behind", "in front of", "near")
_GOALS = {"in": "into", "inside": "into", "on": "onto", "upon": "onto", "on top of": "onto"}
_SOLIDS = (
    "person",
    "animal",
    "wall",
    "fence",
    "plant",
    "furniture",
    "rock",
    "pole",
    "post",
    "door",
    "barrier",
)


@dataclass
class Frame:
    """One subject and object's share of a clause, as it is being filled."""

    clause: Clause
    subject: int
    object: int | None = None
    movers: list[int] = field(default_factory=list)
    flags: frozenset[str] = frozenset()

    def add(self, meaning: Meaning, things: tuple[int, ...], time: float | None = None) -> None:
        """`time` places a position."""
        if len(set(things)) < len(things):
            return
        atoms, traits = meaning.bound(things)
        self.clause.atoms += (
            atoms if time is None else [atom._replace(start=time, end=time) for atom in atoms]
        )
        self.clause.traits += traits
        if not meaning.flags.isdisjoint(("mutual", "~mutual")):
            self.clause.traits += [
                t._replace(things=t.things[::-1], typical=True) for t in traits if t.things[1:]
            ]


class Attacher:
    def __init__(self, scene: Scene, cast: Cast, choose: Choose) -> None:
        self.scene, self.cast, self.choose = scene, cast, choose
        self.vocabulary, self.defined = cast.vocabulary, cast.vocabulary.defined

    def describe(self, clause: Clause, things: list[int], phrase: Phrase) -> None:
        """A phrase that picks out things as they are at the start: "the cup on the table"."""
        for thing in things:
            frame = Frame(clause, thing)
            if phrase.preposition in ("with", "without"):
                for other in self.cast.resolve(phrase.mentions, "landmark"):
                    frame.add(self.defined.paths[phrase.preposition], (thing, other))
                continue
            added = len(clause.atoms)
            self.place(frame, thing, phrase, 0.0)
            # One points a thing out by a landmark that is beside it.
            for atom in clause.atoms[added:]:
                if atom.word in _LEVEL and not atom.typical:
                    clause.atoms.append(Atom("next to", atom.things, 0, 0, typical=True))

    def place(
        self, frame: Frame, thing: int, phrase: Phrase, time: float, than: Phrase | None = None
    ) -> None:
        meaning = self.defined.positions.get(phrase.preposition)
        others = self.cast.resolve(phrase.mentions, "landmark")
        if self._names_a_state(frame, thing, phrase):
            return None
        if meaning is None:
            return self.unmodelled(frame, thing, phrase)
        if self._in_hands(frame, thing, phrase):
            return None
        self._note_parts(frame, thing, phrase)
        if meaning.roles < 3:
            for other in others:
                frame.add(meaning, (thing, other), time)
        elif than:
            (rival, *_), landmark = self.cast.resolve(than.mentions, "landmark"), others[0]
            centre, pair = (
                (thing, (landmark, rival)) if than.preposition != "than" else (landmark, (thing, rival))
            )
            frame.add(meaning, (centre, *(pair[::-1] if "swaps" in meaning.flags else pair)), time)
        elif len(others) == 2 and phrase.preposition.endswith("between"):
            frame.add(meaning, (thing, *others), time)
        elif phrase.preposition.endswith("between"):
            frame.clause.traits.append(Trait("between", (thing, *others)))
        else:  # "is now closer to the door"
            frame.clause.time = "during"
            frame.add(self.defined.paths[phrase.preposition], (thing, others[0]))
        return None

    def attach(
        self, frames: list[Frame], phrase: Phrase, nouns: list[Mention], context: Clause, last: bool
    ) -> None:
        """Add one phrase of an action. `nouns` are those just before it, which it may describe instead."""
        word, first = phrase.preposition, frames[0]
        others = self.cast.resolve(phrase.mentions, "landmark")
        follows_object = any(first.object in self.cast.named[noun] for noun in nouns)
        travels = bool(first.movers) and "rests" not in first.flags
        if word in ("with", "without", "using"):
            if nouns and word != "using" and self._chosen("attachment", phrase, nouns[-1].text, "the action"):
                return self.describe(context, self.cast.named[nouns[-1]], phrase)
            for frame, other in product(frames, others):
                self._company(frame, other, word)
            return None
        if (
            word in _SETTINGS
            and self.cast.is_a(others[0], "place")
            and not (first.flags & {"places", "ends"})
        ):
            if not follows_object or not self.cast.is_a(others[0], "surface"):
                return self._setting(frames, phrase, others)
        is_position = word in self.defined.positions and not (travels and self._is_path(word, first, nouns))
        if not is_position:
            for frame in frames:
                self._path(frame, phrase, others)
            return None
        may_be_goal = not nouns or (follows_object and "places" in first.flags and last)
        if nouns and (
            not may_be_goal or self._chosen("attachment", phrase, nouns[-1].text, "where it ends up")
        ):
            narrow = len(nouns) > 1 and self._chosen("scope", phrase, nouns[-1].text, "each of them")
            described = [thing for noun in nouns[-1 if narrow else 0 :] for thing in self.cast.named[noun]]
            return self.describe(context, described, phrase)
        for frame in frames:
            self._goal(frame, phrase, others)
        return None

    def adverb(self, frame: Frame, word: str, subjects: list[int]) -> None:
        defined = self.defined
        movers = frame.movers or [frame.subject if frame.object is None else frame.object]
        meaning = defined.adverbs.get(word) or self.vocabulary.taught(word, 1)
        if meaning is None:
            if (
                word in defined.idle
                or word in defined.times
                or word in defined.sequence
                or word in ("almost", "nearly")
            ):
                return
            if word in defined.hedges or not word.endswith("ly"):
                raise UnknownWords([word])
            frame.clause.traits.append(Trait(word, (frame.subject,)))
        elif meaning.roles == 1:
            for mover in (
                {*movers, frame.subject} if "pace" in {t.name for t in meaning.traits[:1]} else movers
            ):
                frame.add(meaning if mover in movers else Meaning(traits=meaning.traits), (mover,))
        elif len(subjects) > 1 and frame.object is None:
            for pair in combinations(subjects, 2):
                frame.add(meaning, pair)
        elif word in ("together", "apart"):
            frame.clause.traits.append(Trait(word, (movers[-1],)))
        else:
            frame.add(
                meaning, (movers[-1], frame.subject if movers[-1] != frame.subject else self._implied(frame))
            )

    def unmodelled(self, frame: Frame, thing: int, phrase: Phrase) -> None:
        """ "For Ann": nothing to see, but the same words say the same."""
        for other in self.cast.resolve(phrase.mentions, "landmark"):
            if taught := self.vocabulary.taught(phrase.preposition, 2):
                frame.add(taught, (thing, other))
            elif phrase.preposition in ("than", "than to", "except", "instead of", "as", "like"):
                raise UnknownWords([phrase.preposition])
            else:
                frame.clause.traits.append(Trait(phrase.preposition, (thing, other)))

    def _implied(self, frame: Frame) -> int:
        self.cast.taken = [frame.subject]
        return self.cast.implied("landmark")

    def _is_path(self, word: str, frame: Frame, nouns: list[Mention]) -> bool:
        """For a word that can also give a position."""
        if word not in self.defined.paths:
            return False
        if word in ("near", "close to", "by", "above", "far from", "far away from", "outside", "alongside"):
            return not nouns
        return word != "at" or not frame.flags & {"ends", "escorts"}

    def _path(self, frame: Frame, phrase: Phrase, others: list[int]) -> None:
        word, paths = phrase.preposition, self.defined.paths
        changed = frame.subject if frame.object is None else frame.object
        if word in ("into", "to") and self._names_a_state(frame, changed, phrase):
            return None
        if word not in paths or not frame.movers or (word == "for" and frame.object is not None):
            return self.unmodelled(frame, frame.subject, phrase)
        for other in others:
            noun = self.cast.things[other].noun
            source = word == "from" and frame.object is not None and self.cast.is_a(other, "container")
            kinds = {
                "room": self.vocabulary.is_room(noun) or source,
                "surface": self.cast.is_a(other, "surface")
                and (frame.movers == [frame.object] or "ends" in frame.flags),
                "solid": self.cast.is_a(other, *_SOLIDS)
                and not self.cast.is_a(other, "container", "closable", "bed"),
            }
            key = next(
                (f"{word} {kind}" for kind, fits in kinds.items() if fits and f"{word} {kind}" in paths), word
            )
            if word == "at" and (frame.object is None and self.cast.is_a(other, "place")):
                key = "to"
            inward = key in ("into", "onto", "out of", "off", "from room", "from surface", "to surface")
            for mover in frame.movers[-1:] if inward and frame.object is not None else frame.movers:
                frame.add(paths[key], (mover, other))
                if key in ("up", "down", "off", "from surface", "to the top of") or "escorts" in frame.flags:
                    frame.flags -= {"leaps"}
            if "upward" in frame.flags and word in (
                "down",
                "off",
                "out of",
                "into",
                "over",
                "through",
                "across",
            ):
                frame.flags -= {"upward"}
        self._note_parts(frame, frame.movers[-1], phrase)
        if "escorts" in frame.flags:
            frame.clause.atoms.append(Atom("go", (frame.subject,), 0, 1, typical=True))
        return None

    def _goal(self, frame: Frame, phrase: Phrase, others: list[int]) -> None:
        word = phrase.preposition
        thing = frame.movers[-1] if frame.movers else frame.subject
        if "rests" in frame.flags or not frame.movers or "drifts" in frame.flags:
            return self.place(frame, thing, phrase, 1.0)
        if word in _GOALS and "leaps" not in frame.flags:
            positions = self.defined.positions
            for other in others:
                arriving = positions[word].atoms[0]._replace(start=0, end=0, denied=True)
                frame.add(Meaning((arriving,)), (thing, other))
        self.place(frame, thing, phrase, 1.0)
        if frame.object is None and self.cast.is_animate(others[0]) and "ends" not in frame.flags:
            # To walk beside or behind someone is to go along with them.
            self.place(frame, thing, phrase, 0.0)
            frame.clause.atoms.append(Atom("same way", (thing, others[0]), 0, 1, typical=True))
            if word == "behind":
                frame.clause.atoms.append(Atom("follow", (thing, others[0]), 0, 1))
        elif "escorts" in frame.flags:
            frame.clause.atoms.append(Atom("go", (frame.subject,), 0, 1, typical=True))
        return None

    def _setting(self, frames: list[Frame], phrase: Phrase, others: list[int]) -> None:
        """Where the whole event takes place."""
        for frame in frames:
            self.place(frame, frame.subject, phrase, 1.0)
            self.place(frame, frame.subject, phrase, 0.0)
            if frame.object is not None and not any(atom.word == "look at" for atom in frame.clause.atoms):
                frame.clause.traits += [
                    Trait("within", (frame.object, other), typical=True) for other in others
                ]

    def _company(self, frame: Frame, other: int, word: str) -> None:
        if frame.subject in frame.movers and word != "using":
            frame.add(self.defined.paths[word], (frame.subject, other))
            if word == "with" and not self.cast.is_animate(other):
                frame.clause.traits.append(Trait("grip", (frame.subject, other), "held", typical=True))
            return
        frame.clause.traits.append(Trait("using", (frame.subject, other), denied=word == "without"))
        if word != "without":
            frame.clause.atoms.append(Atom("hold", (frame.subject, other), 0, 1, typical=True))

    def _names_a_state(self, frame: Frame, thing: int, phrase: Phrase) -> bool:
        """ "In pieces" and "on fire" name no place."""
        mention = phrase.mentions[0]
        if mention.determiner or mention.name or self.vocabulary.is_a(mention.noun, "place"):
            return False
        states = states_of(f"{phrase.preposition} {mention.text}")
        said = [Trait(s.attribute, (thing,), s.value, s.negated) for s in states if s.attribute != "location"]
        frame.clause.traits += said
        return bool(said)

    def _in_hands(self, frame: Frame, thing: int, phrase: Phrase) -> bool:
        hands = phrase.mentions[0]
        if phrase.preposition != "in" or hands.noun not in ("hand", "arm") or not hands.owner:
            return False
        taken, self.cast.taken = self.cast.taken, [thing]
        holder, self.cast.taken = self.cast.resolve([hands.owner], "subject")[0], taken
        frame.clause.traits.append(Trait("grip", (holder, thing), "held"))
        return True

    def _note_parts(self, frame: Frame, thing: int, phrase: Phrase) -> None:
        """ "The edge of the table" is the table, and something that no box shows."""
        for mention in phrase.mentions:
            if mention.of and mention.noun in self.defined.parts:
                part = " ".join((*mention.modifiers, mention.noun))
                frame.clause.traits.append(
                    Trait(f"{phrase.preposition} part", (thing, *self.cast.named[mention]), part)
                )

    def _chosen(self, kind: str, phrase: Phrase, second: str, first: str) -> bool:
        chosen = self.choose(kind)
        words = f"{phrase.preposition} {phrase.mentions[0].text}"
        self.scene.attachments.append(f"'{words}' describes {second if chosen else first}")
        return chosen
