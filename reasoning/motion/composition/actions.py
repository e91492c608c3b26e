"""Clauses that say what happens."""

from dataclasses import replace
from itertools import product

from ....language.events import Event, Mention, Phrase, mentions_in
from ....language.lexicon.function_words import RECIPROCALS
from ..sampling.staging import placed
from .attachment import PATHS, Attacher
from .frames import Frame
from .implicit_motion import fill_in
from .notation import Meaning
from .scenes import Atom, Clause
from .senses import Senses
from .unknown_words import UnknownWords

_MARKS = {"from": "from", **dict.fromkeys(("to", "on", "onto", "over to"), "to")}
"""The prepositions that can bring in a verb's third role."""


class Actions:
    def __init__(self, attacher: Attacher, is_hypothesis: bool) -> None:
        self.attacher, self.is_hypothesis = attacher, is_hypothesis
        self.entities, self.vocabulary, self.defined = (
            attacher.entities,
            attacher.vocabulary,
            attacher.defined,
        )

    def needs_two(self, event: Event) -> bool:
        """Whether its subjects act on each other, so that "the boats" must be at least two things."""
        defined, words = self.defined, (event.particle, *event.adverbs, *event.states)
        mutual = not event.patients and "mutual" in defined.acts.get(event.verb, Meaning()).flags
        paired = any(
            word in defined.arrangements or defined.adverbs.get(word, Meaning()).roles > 1 for word in words
        )
        return (
            mutual
            or (paired and not event.patients)
            or any(m.noun in RECIPROCALS for m in mentions_in(event))
        )

    def clauses(
        self, event: Event, agents: list[int], objects: list[int], blank: Clause, context: Clause
    ) -> list[Clause]:
        """One for each subject and object. Those that only state a position come back with no time."""
        meaning = Senses(self.attacher).meaning(event, agents, objects)
        if state := self._as_state(event, meaning, agents[0], blank):
            meaning, blank = state, replace(blank, time="")
        frames, phrases = self._frames(event, meaning, agents, objects, blank)
        for phrase in sorted(phrases, key=lambda each: each.preposition != "with"):  # company shares the path
            self.attacher.attach(frames, phrase, _nouns_before(event, phrase), context, phrase is phrases[-1])
        adverbs = [event.particle] * bool(event.particle and event.verb == event.lemma) + event.adverbs
        for frame in frames:
            for word in adverbs:
                self.attacher.adverb(frame, word, agents)
            fill_in(frame, event, self.entities, self.is_hypothesis)
            clause = frame.clause
            if state and all(self.vocabulary.models[atom.word].is_static for atom in clause.atoms):
                clause.atoms = placed(clause.atoms, (0, 0))
            else:
                clause.time = "during"
            if blank.negated and not self.is_hypothesis:
                self._presupposed(frame, event, context)
        return [frame.clause for frame in frames]

    def _as_state(self, event: Event, meaning: Meaning, subject: int, blank: Clause) -> Meaning | None:
        """What the verb means if it says how things are, and not what happens."""
        lasts = blank.present and "lasts" in meaning.flags and (self.is_hypothesis or blank.negated)
        if lasts or "states" in meaning.flags:
            near = Atom("near", (0, 1), 0, 0, typical=blank.negated)
            return replace(
                meaning, atoms=tuple(near if atom.word == "hold" else atom for atom in meaning.atoms)
            )
        if "rests" in meaning.flags and self._only_places(event, meaning, subject, blank.present):
            return Meaning(traits=meaning.traits * self.entities.is_animate(subject), flags=meaning.flags)
        return None

    def _frames(
        self, event: Event, meaning: Meaning, agents: list[int], objects: list[int], blank: Clause
    ) -> tuple[list[Frame], list[Phrase]]:
        """Also gives the phrases that fill none of the verb's roles."""
        phrases, third = list(event.phrases), []
        if meaning.roles > 1 and not objects:
            objects = agents if agents[1:] else [self.entities.implied("object")]
        if meaning.roles > 2:
            phrase = next((p for p in phrases if f"{_MARKS.get(p.preposition)} c" in meaning.flags), None)
            if phrase:
                third = self.attacher.landmarks(phrase)[:1]
            elif "states" in meaning.flags and (both := self.entities.as_two(event.patients, "object"))[1:]:
                objects, third = both[:1], both[1:2]  # "separates the two fields"
            else:
                third = [self.entities.implied("landmark")]
            phrases = [other for other in phrases if other is not phrase]
        moves = meaning.moves if objects else (0,) * self._travels(meaning, phrases)
        frames = []
        for agent, thing in product(agents, objects or [None]):
            roles = (agent,) if thing is None else (agent, thing, *third)
            if agent != thing:
                clause = replace(blank, atoms=[], traits=[])
                frames.append(Frame(clause, agent, thing, [roles[role] for role in moves], meaning.flags))
                frames[-1].add(meaning, roles)
                if moves and not meaning.atoms:  # "floated onto the table"
                    frames[-1].expect("go", agent)
        if not frames:
            raise UnknownWords([event.verb])
        return frames, phrases

    def _presupposed(self, frame: Frame, event: Event, context: Clause) -> None:
        """What did not move from the door was at the door, and did not move."""
        if event.lemma in self.defined.verbs("departure") or "source" in event.roles:
            atoms = frame.clause.atoms
            context.atoms += [a for a in atoms if a.end == 0 and a.word != "touching" and not a.denied]
            if event.lemma in self.defined.verbs("plain motion"):
                frame.clause.atoms = atoms[:1]

    def _travels(self, meaning: Meaning, phrases: list[Phrase]) -> bool:
        """Whether the subject of a verb with no object goes anywhere."""
        in_place = meaning.flags & {"rests", "voiced", "opaque"}
        has_path = any(phrase.preposition in (*PATHS, "to") for phrase in phrases)
        return self.vocabulary.moves(meaning) or (has_path and not in_place)

    def _only_places(self, event: Event, meaning: Meaning, subject: int, present: bool) -> bool:
        """ "The book is lying on the table" says where it is, not that it never moved."""
        if "motionless" in event.adverbs or any(atom.denied for atom in meaning.atoms):
            return False
        animate = self.entities.is_animate(subject)
        postures = {trait.value for trait in meaning.traits if trait.name == "posture"}
        if not self.is_hypothesis:
            return bool(event.phrases) and event.link in ("that", "which", "who")
        if "stopped" in postures:
            return False
        return bool((present and postures) or (event.phrases and (not animate or postures & {"sit", "lie"})))


def _nouns_before(event: Event, phrase: Phrase) -> list[Mention]:
    """The nouns that the phrase follows directly, if it does not follow the verb."""
    groups = (event.agents, event.patients, *(other.mentions for other in event.phrases))
    start = phrase.mentions[0].token.i
    earlier = [group for group in groups if group and event.token.i < group[-1].token.i < start]
    nouns = max(earlier, key=lambda group: group[-1].token.i, default=[])
    return [] if nouns and nouns[-1].noun in RECIPROCALS else nouns
