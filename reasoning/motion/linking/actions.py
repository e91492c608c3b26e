"""Clauses that say what happens."""

from dataclasses import replace
from itertools import product

from ....language.events import Event, Mention, Phrase
from ....language.prepositions import PLACEMENTS
from ....language.wordnet import is_english_verb
from ..scenes import Atom, Clause, Trait
from . import undefined
from .attachment import PATHS, Attacher
from .frames import Frame
from .meanings import Meaning
from .reading import all_mentions
from .rewording import RECIPROCAL
from .tense import is_present
from .unknown import UnknownWords

_GAITS = {"flier": "fly", "swimmer": "swim"}
_LOADING = ("load", "pack", "stuff", "cram", "stock")
_ONWARD = frozenset("to toward towards up down across upstairs downstairs into".split())
_MARKS = {"from": "from", **dict.fromkeys(("to", "on", "onto", "over to"), "to")}
"""The prepositions that can bring in a verb's third role."""
_SOURCES = ("from", "off", "out of")
_GIVING = ("pass", "send", "return", "deliver")


class Actions:
    def __init__(self, attacher: Attacher, is_hypothesis: bool) -> None:
        self.attacher, self.is_hypothesis = attacher, is_hypothesis
        self.cast, self.vocabulary, self.defined = attacher.cast, attacher.vocabulary, attacher.defined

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
            or any(m.noun == RECIPROCAL for m in all_mentions(event))
        )

    def meaning(self, event: Event, agents: list[int], objects: list[int]) -> Meaning:
        verb, vocabulary, transitive = self._sense(event, agents, objects), self.vocabulary, bool(objects)
        noun = self.cast.things[(objects or agents)[0]].noun
        found = vocabulary.verb(verb, noun, transitive)
        listed = self.defined.acts if transitive else self.defined.goes
        if verb not in listed and (verb, 1 + transitive) not in vocabulary.learned:
            found = self._by_construction(event, verb, found, agents[0], transitive) or found
        found = found or (None if objects else vocabulary.taught(verb, 2))
        if (
            found is None
            and not vocabulary.lexicon.is_verb(verb)
            and (near := vocabulary.near_verb(verb, transitive))
        ):
            found = undefined.as_manner(verb, listed[near])
            self.attacher.scene.read_as[verb] = near
        if found is None:
            raise UnknownWords([event.token.lower_ + verb.removeprefix(event.lemma)])
        self.cast.vague += [verb] * ("opaque" in found.flags and verb not in self.defined.results)
        return found

    def _by_construction(
        self, event: Event, verb: str, found: Meaning | None, subject: int, transitive: bool
    ) -> Meaning | None:
        """What the shape of the clause says of a verb that is not defined for it. A path means motion."""
        defined = self.defined
        words = {phrase.preposition for phrase in event.phrases}
        directed = any(
            defined.adverbs.get(word, Meaning()).atoms for word in (event.particle, *event.adverbs)
        )
        if transitive:
            if found and 1 in found.moves:
                return found
            if verb in defined.goes and (words & PATHS or "to" in words):
                return undefined.caused(defined.goes[verb], ("escorts",))
            carries = (
                not found and is_english_verb(verb) and not words.isdisjoint(("into", "onto", *_SOURCES[1:]))
            )
            return undefined.as_manner(verb, defined.acts["move"]) if carries else None
        changes = found is not None and "opaque" in found.flags and len(found.flags) > 1
        if changes and not (self.cast.is_animate(subject) or self.cast.is_a(subject, "vehicle")):
            words, directed = words - {"into", "to", "from"}, False  # "melted into a puddle"
        act = defined.acts.get(verb)
        if not (words & PATHS or "to" in words or directed) or (act and "mutual" in act.flags):
            return act  # "the dog and the cat met"
        if found and found.moves and not act:
            return found
        if not (act or found or undefined.is_physical(event.lemma)):
            return None
        if not (act or self.vocabulary.lexicon.is_verb(verb)) and (near := undefined.wider_verb(verb, False)):
            return None if self._travels(defined.goes[near], []) else undefined.going(verb)
        return None if act and "look at" in (atom.word for atom in act.atoms) else undefined.going(verb)

    def clauses(
        self,
        event: Event,
        meaning: Meaning,
        agents: list[int],
        objects: list[int],
        blank: Clause,
        context: Clause,
    ) -> list[Clause]:
        """One for each subject and object. Those that only state a position come back with no time."""
        phrases, third = list(event.phrases), []
        if meaning.roles > 1 and not objects:
            objects = agents if agents[1:] else [self.cast.implied("object")]
        if meaning.roles > 2:
            phrase = next((p for p in phrases if f"{_MARKS.get(p.preposition)} c" in meaning.flags), None)
            third = self.attacher.landmarks(phrase)[:1] if phrase else [self.cast.implied("landmark")]
            phrases = [other for other in phrases if other is not phrase]
        stative = "states" in meaning.flags or (
            blank.present and "lasts" in meaning.flags and self.is_hypothesis
        )
        if stative:
            atoms = (
                atom._replace(word="touching") if atom.word == "hold" else atom for atom in meaning.atoms
            )
            meaning = replace(meaning, atoms=tuple(atoms))
        elif "rests" in meaning.flags and self._only_places(event, meaning, agents[0], blank.present):
            posture = meaning.traits if self.cast.is_animate(agents[0]) else ()
            meaning, stative = Meaning(traits=posture, flags=meaning.flags), True
        frames = []
        for agent, thing in product(agents, objects or [None]):
            roles = (agent,) if thing is None else (agent, thing, *third)
            moves = meaning.moves if thing is not None else (0,) * self._travels(meaning, phrases)
            if agent != thing:
                clause = replace(blank, atoms=[], traits=[], time="" if stative else "during")
                frames.append(Frame(clause, agent, thing, [roles[role] for role in moves], meaning.flags))
                frames[-1].add(meaning, roles)
                if moves and not meaning.atoms:  # "floated onto the table"
                    frames[-1].expect("go", agent)
        if not frames:
            raise UnknownWords([event.verb])
        for phrase in sorted(
            phrases, key=lambda phrase: phrase.preposition != "with"
        ):  # company shares the path
            self.attacher.attach(frames, phrase, _nouns_before(event, phrase), context, phrase is phrases[-1])
        adverbs = [event.particle] * bool(event.particle and event.verb == event.lemma) + event.adverbs
        for frame in frames:
            for word in adverbs:
                self.attacher.adverb(frame, word, agents)
            self._heights(frame, event)
            self._results(frame, event)
            if stative and any(
                not self.vocabulary.models[atom.word].is_static for atom in frame.clause.atoms
            ):
                frame.clause.time = "during"
            elif stative:
                frame.clause.atoms = [atom._replace(start=0.0, end=0.0) for atom in frame.clause.atoms]
            if blank.negated and not self.is_hypothesis:
                self._presupposed(frame, event, context)
        return [frame.clause for frame in frames]

    def _presupposed(self, frame: Frame, event: Event, context: Clause) -> None:
        """What did not move from the door was at the door, and did not move."""
        if any(phrase.preposition in _SOURCES for phrase in event.phrases):
            atoms = frame.clause.atoms
            context.atoms += [a for a in atoms if a.end == 0 and a.word != "touching" and not a.denied]
            if event.lemma in ("move", "budge", "stir", "shift"):
                frame.clause.atoms = atoms[:1]

    def _sense(self, event: Event, agents: list[int], objects: list[int]) -> str:
        verb, cast = event.verb, self.cast
        if verb in ("vanish", "disappear") and event.phrases:
            return "slip from sight"
        if verb == "land" and not objects and any(p.preposition in PLACEMENTS for p in event.phrases):
            return "land somewhere"
        if not objects or (verb, 2) in self.vocabulary.learned:
            return verb
        if verb == "get" and not (event.phrases or event.states or event.particle):
            return "obtain"
        if verb in ("separate", "divide") and is_present(event) and not cast.is_animate(agents[0]):
            return "keep apart"
        if cast.is_a(agents[0], "thing") and not any(map(cast.is_animate, (agents[0], objects[0]))):
            encloses = cast.is_a(agents[0], "container", "place") and not cast.is_a(agents[0], "surface")
            holding = "contain" if encloses else "support"
            verb = {"hold": holding, "have": holding, "cover": "lie over"}.get(verb, verb)
        if verb == "pass" and cast.travel(agents[0], objects[0]) and not event.phrases:
            return "overtake"
        if verb == "take" and not _ONWARD.isdisjoint(
            (*event.adverbs, *(p.preposition for p in event.phrases))
        ):
            return "bring"
        if verb in _LOADING and any(phrase.preposition == "with" for phrase in event.phrases):
            return "fill"
        if verb in _GIVING:
            receivers = (self.attacher.landmarks(p)[0] for p in event.phrases if p.preposition == "to")
            return "give" if any(map(cast.is_animate, receivers)) else verb
        keys = (f"{verb} {sort}" for sort in cast.sorts(objects[0]))
        if verb == "leave" and any(phrase.preposition in ("at", "in") for phrase in event.phrases):
            return verb if cast.is_a(objects[0], "place") else "leave behind"
        return next((key for key in keys if key in self.defined.acts), verb)

    def _travels(self, meaning: Meaning, phrases: list[Phrase]) -> bool:
        """Whether the subject of a verb with no object goes anywhere."""
        if meaning.moves or any(
            self.vocabulary.models[a.word].movers and not a.denied for a in meaning.atoms
        ):
            return True
        return "rests" not in meaning.flags and any(p.preposition in (*PATHS, "to") for p in phrases)

    def _only_places(self, event: Event, meaning: Meaning, subject: int, present: bool) -> bool:
        """ "The book is lying on the table" says where it is, not that it never moved."""
        if "motionless" in event.adverbs or event.lemma == "hover":
            return False
        animate, posed = (
            self.cast.is_animate(subject),
            any(trait.name == "posture" for trait in meaning.traits),
        )
        if not self.is_hypothesis:
            return bool(event.phrases) and event.link in ("that", "which", "who")
        if event.lemma == "stop":
            return False
        return (present and posed) or (bool(event.phrases) and (not animate or event.lemma in ("sit", "lie")))

    def _heights(self, frame: Frame, event: Event) -> None:
        """Up or down, where the verb leaves that to its phrases."""
        clause = frame.clause
        aloft = "leaps" in frame.flags or any(trait.value in ("fly", "swim") for trait in clause.traits)
        climbs = aloft and any(phrase.preposition == "up to" for phrase in event.phrases)
        if (climbs or "upward" in frame.flags) and not frame.has("fall"):
            clause.atoms.append(Atom("rise", (frame.subject,), 0, 1))
        for atom in [atom for atom in clause.atoms if atom.word == "on" and not atom.denied]:
            if frame.has("lift", "rise", "fall", "lower"):
                break
            if atom.start == 0 and frame.has("off") and ("escorts" not in frame.flags or frame.has("push")):
                frame.expect("fall", atom.things[0])
                frame.expect("go", atom.things[0])
            elif atom.start == 1 and frame.has("jump") and "ground" not in self.cast.sorts(atom.things[1]):
                frame.expect("rise", frame.subject)
        if frame.has("hang", "hover"):
            over = (atom for atom in clause.atoms if atom.word == "above" and not atom.denied)
            clause.atoms += [atom._replace(word="touching", denied=True, typical=True) for atom in over]
        if "leaps" in frame.flags and not any(map(self.vocabulary.lifts, clause.atoms)):
            bare = not event.phrases
            clause.atoms = [atom for atom in clause.atoms if atom.word != "go" or not bare]
            clause.atoms.append(Atom("jump", (frame.subject,), 0, 1, typical=self.is_hypothesis or not bare))

    def _results(self, frame: Frame, event: Event) -> None:
        clause = frame.clause
        for word in event.states:
            states = self.cast.quality(word, guess=False)
            frame.say(states, frame.theme)
            if frame.object is not None:  # to push it open is to open it
                frame.say([s._replace(name=f"became {s.name}", typical=True) for s in states], frame.theme)
                clause.traits.append(Trait("changes", (frame.subject, frame.theme), typical=True))
        if any(
            mention.text.lower().startswith(("the top of", "the summit of")) for mention in event.patients
        ):
            frame.expect("rise", frame.subject)
            clause.atoms = [Atom("on", (frame.subject, frame.theme), 1, 1), *clause.atoms[-1:]]
            clause.traits += [
                Trait(name, (frame.subject, frame.theme), typical=True) for name in ("up", "reach")
            ]
        if (event.ongoing or clause.present) and frame.subject in frame.movers and not frame.has("posture"):
            frame.say([Trait("posture", (), "moving", typical=True)], frame.subject)
        if event.ongoing:  # what is on its way has not arrived
            heading = [atom.things for atom in clause.atoms if atom.word in ("toward", "approach")]
            if not frame.has("reach") and not self.is_hypothesis and not clause.negated:
                clause.atoms += [
                    Atom("touching", things, 1, 1, denied=True, typical=True) for things in heading
                ]
                clause.traits += [Trait("reach", things, denied=True, typical=True) for things in heading]
        if frame.subject in frame.movers and not frame.has("gait"):
            gaits = [_GAITS[sort] for sort in self.cast.sorts(frame.subject) if sort in _GAITS]
            frame.say([Trait("gait", (), gait, typical=True) for gait in gaits], frame.subject)
            frame.say([Trait("airborne", (), typical=True)] * ("fly" in gaits), frame.subject)
        if self.is_hypothesis:  # what stopped may have moved first
            clause.atoms = [atom for atom in clause.atoms if not (atom.word == "stand" and atom.typical)]
        clause.whole = self.is_hypothesis and any(a.word == "stand" and not a.typical for a in clause.atoms)


def _nouns_before(event: Event, phrase: Phrase) -> list[Mention]:
    """The nouns that the phrase follows directly, if it does not follow the verb."""
    groups = (event.agents, event.patients, *(other.mentions for other in event.phrases))
    start = phrase.mentions[0].token.i
    earlier = [group for group in groups if group and event.token.i < group[-1].token.i < start]
    nouns = max(earlier, key=lambda group: group[-1].token.i, default=[])
    return [] if nouns and nouns[-1].noun == RECIPROCAL else nouns
