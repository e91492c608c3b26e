"""Whether a phrase of an action gives its path, its goal or its setting, or describes a noun."""

from dataclasses import replace
from itertools import product

from ....language.events import Mention, Phrase
from ....language.lexicon.prepositions import PLACEMENTS
from .frames import Frame
from .modifiers import Modifiers
from .scenes import Atom, Clause, Trait

PATHS = frozenset(
    "into, onto, out of, off, off of, from, up, down, toward, towards, away from, past, across, along, "
    "through, up to, over to, closer to, farther from, further from, out from under, from under".split(", ")
)
"""Words that make any physical verb one of motion."""

_SETTINGS = ("in", "inside", "within", "at", "on", "outside", "in the middle of")
_SEEN_FROM = {
    **dict.fromkeys(("surface", "height"), "on"),
    **dict.fromkeys(("named", "building", "carrier", "container"), "in"),
}
_PATHS_AFTER_VERB = ("near", "close to", "by", "above", "far from", "far away from", "outside", "alongside")


class Attacher(Modifiers):
    def attach(
        self, frames: list[Frame], phrase: Phrase, nouns: list[Mention], context: Clause, last: bool
    ) -> None:
        """`nouns` are those just before the phrase, and `context` takes what is said of them."""
        word, first, others = phrase.preposition, frames[0], self.landmarks(phrase)
        follows_object = any(first.object in self.entities.named[noun] for noun in nouns)
        is_place = self.entities.is_place(others[0]) and not (
            follows_object and self.entities.is_a(others[0], "surface")
        )
        may_be_goal = not nouns or (follows_object and "places" in first.flags and last)
        if "habitual" in first.flags:
            for frame in frames:
                self.unmodelled(frame, frame.subject, phrase)
        elif word in ("with", "without", "using"):
            if nouns and word == "with" and self._describes(phrase, nouns[-1], "the action"):
                self.describe(context, self.entities.named[nouns[-1]], phrase)
            else:
                for frame, other in product(frames, others):
                    self._company(frame, other, word)
        elif self._places_both(first, word) and not (nouns and self._describes(phrase, nouns[-1], "both")):
            for frame in frames:  # those who meet or embrace are in one place
                for thing in (frame.subject, frame.theme):
                    self.place(frame, thing, phrase, 1.0)
        elif word in _SETTINGS and is_place and not first.flags & {"places", "ends"}:
            for frame in frames:
                self._setting(frame, phrase)
        elif word not in self.defined.positions or self._is_path(word, first, nouns, others[0]):
            for frame in frames:
                self._path(frame, phrase)
        elif nouns and (
            not may_be_goal
            or ("needs place" not in first.flags and self._describes(phrase, nouns[-1], "where it ends up"))
        ):
            narrow = len(nouns) > 1 and self._describes(phrase, nouns[-1], "each of them", "scope")
            self.describe(context, [t for noun in nouns[-narrow:] for t in self.entities.named[noun]], phrase)
        else:
            for frame in frames:
                self._goal(frame, phrase)

    def _places_both(self, frame: Frame, word: str) -> bool:
        static = word in _SETTINGS or (word in self.defined.positions and word not in self.defined.paths)
        with_someone = frame.object is not None and self.entities.is_animate(frame.object)
        return static and with_someone and "mutual" in frame.flags and not frame.movers

    def _is_path(self, word: str, frame: Frame, nouns: list[Mention], landmark: int) -> bool:
        """For a word that can also give a position."""
        if word in ("off", "out of") and "opaque" in frame.flags and frame.object is not None:
            return True
        if word in ("along", "through"):
            return "rests" not in frame.flags
        if word not in self.defined.paths or not frame.movers or "rests" in frame.flags:
            return False
        if word in _PATHS_AFTER_VERB:
            return not nouns and not (frame.has("fall") and word != "by")
        return word != "at" or self.entities.is_animate(landmark) or not frame.flags & {"ends", "escorts"}

    def _path(self, frame: Frame, phrase: Phrase) -> None:
        word, paths = phrase.preposition, self.defined.paths
        carries = word in ("into", "onto", "out of", "off") or (word in PATHS and "opaque" in frame.flags)
        if carries and frame.object is not None and not frame.movers:
            frame.movers.append(frame.object)  # "stirred the sugar into the tea"
            frame.expect("go", frame.object)
            frame.clause.traits.append(Trait("handle", (frame.subject, frame.object), typical=True))
        by_hand = paths.fitted(word, ["hand"]) if frame.movers else None
        if by_hand and (holder := self.holder(phrase, frame.theme)) is not None:
            frame.add(by_hand, (frame.theme, holder))
            return
        if not frame.movers and self._at_a_distance(frame, phrase):
            return
        if word not in paths or not frame.movers or (word == "for" and frame.object is not None):
            self.unmodelled(frame, frame.subject, phrase)
            self.scene.doubts += [word] * (
                word in ("through", "across", "past", "around", "to") and not frame.movers
            )
            return
        # What is kicked somewhere goes further than what is only kicked.
        frame.clause.atoms = [a._replace(word="throw") if a.word == "kick" else a for a in frame.clause.atoms]
        handled = frame.object in frame.movers and frame.has("handle")
        rests_there = (handled and frame.subject not in frame.movers) or "ends" in frame.flags
        fitting = {"surface": rests_there, "container": handled, "holder": handled}
        fitting["solid"] = not handled or frame.has("throw", "push", "kick") or "propels" in frame.flags
        for other in self.landmarks(phrase):
            if other == frame.subject and handled and not self.entities.part_named(phrase.mentions[0]):
                frame.within_reach(inward=word in ("toward", "towards", "to", "closer to"))
                return
            sorts = [sort for sort in self.entities.sorts(other) if fitting.get(sort, True)]
            meaning = paths.fitted(word, sorts) or paths[word]
            # Only what is carried ends up in or on the landmark.
            contact = any(atom.word in ("in", "on", "under") for atom in meaning.atoms)
            enters = self.entities.is_a(other, "place") and not self.entities.is_a(other, "surface")
            for mover in frame.movers[-1:] if contact and handled and not enters else frame.movers:
                frame.add(meaning, (mover, other))
                # A box is too small a place for a chase to be all inside it at once.
                meaning = replace(
                    meaning, atoms=tuple(a for a in meaning.atoms if (a.word, a.start) != ("in", 0.5))
                )
        if word in ("down", "off", "out of", "into", "over", "through", "across"):
            frame.flags -= {"upward"}
        self.note_parts(frame, frame.movers[-1], phrase)
        if "escorts" in frame.flags:
            frame.expect("go", frame.subject)

    def _at_a_distance(self, frame: Frame, phrase: Phrase) -> bool:
        """Where a thing is seen or called from, and what lies in the line of sight."""
        spot, sights = self.landmarks(phrase)[0], [a for a in frame.clause.atoms if a.word == "look at"]
        if phrase.preposition == "from" and (sights or "voiced" in frame.flags):
            sorts = self.entities.sorts(spot)
            word = next((_SEEN_FROM[sort] for sort in sorts if sort in _SEEN_FROM), "at")
            self.place(frame, frame.subject, Phrase(word, phrase.mentions), 0.0)
            return True
        if (
            phrase.preposition in ("through", "across")
            and sights
            and not self.entities.is_a(spot, "device", "tool")
        ):
            frame.clause.atoms += [Atom("between", (spot, *sights[0].things), at, at) for at in (0, 1)]
            return True
        return False

    def _goal(self, frame: Frame, phrase: Phrase) -> None:
        word, others = phrase.preposition, self.landmarks(phrase)
        thing = frame.movers[-1] if frame.movers else frame.subject
        escorts = frame.object is None and frame.movers and self.entities.is_animate(others[0])
        if (
            escorts
            and word in ("behind", "in front of", "ahead of")
            and not frame.flags & {"ends", "rests", "drifts"}
        ):
            frame.clause.atoms.append(
                Atom("follow", (thing, others[0])[:: 1 if word == "behind" else -1], 0, 1)
            )
            return
        self.place(frame, thing, phrase, 1.0)
        if not frame.movers or frame.flags & {"rests", "drifts"}:
            return
        if word in PLACEMENTS and (frame.flags & {"ends", "places", "upward"}):
            frame.clause.atoms += [
                Atom(PLACEMENTS[word], (thing, other), 0, 0, denied=True) for other in others
            ]
            frame.clause.traits += [Trait("reach", (thing, other), typical=True) for other in others]
        if escorts and "ends" not in frame.flags:
            # To walk beside someone is to go along with them.
            self.place(frame, thing, phrase, 0.0)
            frame.expect("same way", thing, others[0])
        elif "escorts" in frame.flags:
            frame.expect("go", frame.subject)

    def _setting(self, frame: Frame, phrase: Phrase) -> None:
        """Where the whole event takes place. What the subject deals with at close range is there too."""
        if frame.object is not None and "locates object" in frame.flags:
            self.place(frame, frame.object, phrase, 0.0)
            return
        if self.entities.given and frame.subject in frame.movers:  # it is enough to be there on the way
            self.place(frame, frame.subject, phrase, 0.5)
            return
        stays = frame.theme if "leaves object" in frame.flags else frame.subject
        self.place(frame, stays, phrase, 1.0)
        for time in (0.0, 0.5)[: 1 + (frame.subject in frame.movers)]:
            self.place(frame, frame.subject, phrase, time)
        if (
            frame.object is not None
            and frame.has("touching", "meet", "near", "hold")
            and phrase.preposition == "in"
        ):
            frame.clause.atoms += [
                Atom("in", (frame.object, other), 1, 1, typical=True) for other in self.landmarks(phrase)
            ]

    def _company(self, frame: Frame, other: int, word: str) -> None:
        if frame.subject in frame.movers and word in self.defined.paths:
            frame.add(self.defined.paths[word], (frame.subject, other))
            if word == "with" and not self.entities.given:
                frame.movers.insert(0, other)
            if word == "with" and not self.entities.is_animate(other):
                frame.clause.traits.append(Trait("grip", (frame.subject, other), "held", typical=True))
        elif "occlusion" in frame.flags and self.entities.is_a(other, "artifact") and word == "with":
            frame.clause.atoms.append(Atom("on", (other, frame.theme), 1, 1))
        elif "containment" in frame.flags and word == "with":  # "filled the cup with tea"
            frame.clause.atoms.append(Atom("in", (other, frame.theme), 1, 1))
        else:
            frame.clause.traits.append(Trait("using", (frame.subject, other), denied=word == "without"))
            if word != "without":
                frame.expect("hold", frame.subject, other)
                frame.clause.traits.append(Trait("grip", (frame.subject, other), "held", typical=True))

    def _describes(self, phrase: Phrase, noun: Mention, otherwise: str, kind: str = "attachment") -> bool:
        chosen = self.choose(kind)
        words = f"{phrase.preposition} {phrase.mentions[0].text}"
        self.scene.attachments.append(f"'{words}' describes {noun.text if chosen else otherwise}")
        return chosen
