"""The linking function: which word models observe which things, and when."""

from dataclasses import replace
from itertools import product

from ....language.events import Event, Mention, Phrase
from ....language.prepositions import PLACEMENTS
from ..scenes import Atom, Clause, Deed, Scene, Thing, Trait
from ..vocabulary import Vocabulary
from .cast import Cast
from .meanings import Meaning
from .phrases import Attacher, Choose, Frame
from .reading import RECIPROCAL, Reading, all_mentions
from .unknown import UnknownWords

_TOGETHER = ("while", "whilst", "as", "when", "that", "which", "who")
_IN_ORDER = ("then", "before", "after", "once", "until")
_PRESENT = frozenset(("is", "are", "am", "'s", "'re", "does", "do"))
_NOBODY = ("nobody", "nothing", "none", "no one")


class Linker:
    """Links one text. With `given`, the premise's things, the text is a hypothesis about them."""

    def __init__(self, vocabulary: Vocabulary, choose: Choose, given: list[Thing] | None = None) -> None:
        self.vocabulary, self.defined = vocabulary, vocabulary.defined
        self.is_hypothesis = given is not None
        self.cast = Cast(vocabulary, given or [])
        self.scene = Scene(self.cast.things)
        self.attacher = Attacher(self.scene, self.cast, choose)
        self._last_action: Event | None = None
        self._now = 0

    def link(self, reading: Reading) -> Scene:
        if reading.unread:
            raise UnknownWords(reading.unread)
        for events in reading.sentences:
            for at, event in enumerate(events):
                try:
                    self._event(event, events[at - 1] if at else None)
                except UnknownWords as unknown:
                    # "Denied that it fell" says nothing of the falling; "smiled and fell" does.
                    if any(other.governor is event for other in events) or event.link in ("if", "unless"):
                        raise
                    self.scene.skipped += unknown.words
        if not self.scene.clauses:
            raise UnknownWords(self.scene.skipped)
        return self.scene

    def _event(self, event: Event, previous: Event | None) -> None:
        if event.mode != "actual":
            raise UnknownWords([event.governor.lemma if event.governor else _modal(event)])
        said = self._regrouped(event)
        self.cast.taken = []
        agents = self.cast.resolve(said.agents, "subject")
        objects = self.cast.resolve(said.patients, "object")
        for phrase in said.phrases:
            self.cast.resolve(phrase.mentions, "landmark")
        template = Clause(negated=_is_negated(said), present=_is_present(event))
        context = Clause(present=template.present, describes=True)
        meaning = None if self._only_locates(said) else self._meaning(said, agents, objects)
        if meaning is None:
            clauses = self._state(said, agents or objects, template, context)
        else:
            agents = agents or [self.cast.implied("subject")]
            clauses = self._action(said, meaning, agents, objects, template, context)
        self._describe(said, context)
        acts = any(clause.time == "during" for clause in clauses)
        if not acts:
            context.time = "sometime" if self.is_hypothesis else "start" if not self._last_action else "end"
        self._advance(event, previous, acts)
        if meaning and not template.negated:
            self._note_deeds(said, agents, objects)
        self.scene.clauses += [
            replace(c, event=self._now) for c in (*clauses, context) if c.atoms or c.traits
        ]

    def _note_deeds(self, event: Event, agents: list[int], objects: list[int]) -> None:
        goal = next((phrase for phrase in event.phrases if phrase.preposition in PLACEMENTS), None)
        where = (self.cast.named[goal.mentions[0]][0], PLACEMENTS[goal.preposition]) if goal else (None, "")
        for agent, patient in product(agents, objects or [None]):
            self.scene.deeds.append(Deed(event.verb, agent, patient, *where, self._now))

    def _regrouped(self, event: Event) -> Event:
        """A path's preposition and object, where the reader took them for a particle and a patient."""
        defined, word = self.defined, event.particle
        known = event.verb != event.lemma and (
            event.verb not in defined.goes or event.verb in defined.acts or event.lemma not in defined.goes
        )
        if (
            word
            and event.patients
            and not known
            and (event.verb == event.lemma or (event.verb, 2) not in self.vocabulary.learned)
        ):
            handled = word in ("up", "down", "away", "out", "off", "over", "around", "in") and (
                event.lemma in defined.acts or "causable" in defined.goes.get(event.lemma, Meaning()).flags
            )
            landmark = self.vocabulary.kinds(event.patients[0].noun) & {
                "place",
                "fixture",
                "surface",
                "ladder",
                "plant",
            }
            if (
                event.lemma in defined.goes
                and word in defined.paths | defined.positions
                and (landmark or not handled)
            ):
                phrases = [Phrase(word, event.patients), *event.phrases]
                return replace(event, verb=event.lemma, particle="", patients=[], phrases=phrases)
        if event.lemma == "be" and not event.agents and event.patients:
            return replace(event, agents=event.patients, patients=[])
        return event

    def _only_locates(self, event: Event) -> bool:
        if event.passive and not event.agents and (event.verb, 2) not in self.vocabulary.learned:
            return event.verb in self.defined.lodges or _is_present(event) and not _has(event, "being")
        compares = (
            any(phrase.preposition.endswith("than") for phrase in event.phrases) and event.lemma == "get"
        )
        return (event.verb in self.defined.locates or compares) and not event.patients

    def _meaning(self, event: Event, agents: list[int], objects: list[int]) -> Meaning:
        verb, vocabulary = event.verb, self.vocabulary
        thing = self.cast.things[(objects or agents)[0]] if objects or agents else Thing("")
        if objects and agents and verb in ("hold", "have") and not self.cast.is_animate(agents[0]):
            verb = "contain" if self.cast.is_a(agents[0], "container", "place") else "support"
        elif objects and verb == "leave" and self.cast.is_a(objects[0], "room", "building"):
            verb = "exit"
        elif objects and verb in ("pass", "send", "return", "throw", "toss", "bring"):
            receivers = [self.cast.named[p.mentions[0]][0] for p in event.phrases if p.preposition == "to"]
            verb = "give" if verb == "pass" and receivers and self.cast.is_animate(receivers[0]) else verb
        found = vocabulary.verb(verb, thing.noun, bool(objects))
        if not objects and (found is None or "opaque" in found.flags) and verb in self.defined.acts:
            found = self.defined.acts[verb]  # "the dog and the cat met"
        found = found or (None if objects else vocabulary.taught(verb, 2))
        if (
            found is None
            and not vocabulary.lexicon.is_verb(verb)
            and (near := vocabulary.near_verb(verb, bool(objects)))
        ):
            self.scene.read_as[verb] = near
            found = vocabulary.verb(near, thing.noun, bool(objects))
        if found is None:
            raise UnknownWords([verb])
        return found

    def _action(
        self,
        event: Event,
        meaning: Meaning,
        agents: list[int],
        objects: list[int],
        template: Clause,
        context: Clause,
    ) -> list[Clause]:
        phrases = list(event.phrases)
        if meaning.roles > 1 and not objects:
            objects = agents if agents[1:] else [self.cast.implied("object")]
        third: list[int] = []
        if meaning.roles > 2:
            phrase = next((p for p in phrases if f"{p.preposition} c" in meaning.flags), None)
            third = self.cast.named[phrase.mentions[0]][:1] if phrase else [self.cast.implied("landmark")]
            phrases = [other for other in phrases if other is not phrase]
        stative = meaning.is_static or (template.present and "lasts" in meaning.flags)
        if "rests" in meaning.flags and self.is_hypothesis:
            meaning, stative = self._resting(meaning, event, agents[0], template.present)
        frames = []
        for agent, thing in product(agents, objects or [None]):
            if agent != thing:
                roles = (agent,) if thing is None else (agent, thing, *third)
                moves = meaning.moves if thing is not None else (0,) * self._travels(meaning, phrases)
                frame = Frame(
                    replace(template, atoms=[], traits=[]),
                    agent,
                    thing,
                    [roles[r] for r in moves],
                    meaning.flags,
                )
                frame.add(meaning, roles, 0.0 if stative else None)
                frames.append(frame)
        if not frames:
            raise UnknownWords([event.verb])
        for phrase in phrases:
            self.attacher.attach(frames, phrase, _nouns_before(event, phrase), context, phrase is phrases[-1])
        loose = [event.particle] * (
            bool(event.particle) and not event.verb.endswith(event.particle) and event.verb == event.lemma
        )
        for frame in frames:
            for word in (*loose, *event.adverbs):
                self.attacher.adverb(frame, word, agents)
            self._finish(frame, event, [*loose, *event.adverbs])
            if stative:
                frame.clause.atoms = [atom._replace(start=0.0, end=0.0) for atom in frame.clause.atoms]
                frame.clause.time = self._time(event, template, None)
        return [frame.clause for frame in frames]

    def _travels(self, meaning: Meaning, phrases: list[Phrase]) -> bool:
        """Whether the subject of a verb with no object goes anywhere."""
        paths = any(
            p.preposition in self.defined.paths.keys() - self.defined.positions.keys() for p in phrases
        )
        moving = bool(meaning.moves) or any(
            self.vocabulary.models[a.word].movers and not a.denied for a in meaning.atoms
        )
        return moving or (paths and not meaning.flags & {"rests", "opaque"})

    def _resting(self, meaning: Meaning, event: Event, subject: int, present: bool) -> tuple[Meaning, bool]:
        """ "The book is lying on the table" says where it is, not that it never moved."""
        animate = self.cast.is_animate(subject)
        placed = bool(event.phrases) and not animate and event.lemma not in ("stop", "hover")
        posed = present and any(trait.name == "posture" for trait in meaning.traits)
        if "motionless" in event.adverbs or not (placed or posed):
            return meaning, False
        return Meaning(traits=meaning.traits if animate else (), flags=meaning.flags), True

    def _finish(self, frame: Frame, event: Event, adverbs: list[str]) -> None:
        """What the verb means when nothing in the clause says otherwise."""
        clause, subject = frame.clause, (frame.subject,)
        vertical = any(map(self.vocabulary.lifts, clause.atoms))
        if "upward" in frame.flags and not any(atom.word == "fall" for atom in clause.atoms):
            clause.atoms.append(Atom("rise", subject, 0, 1))
        if "leaps" in frame.flags:
            bare = not event.phrases and not vertical
            clause.atoms = [atom for atom in clause.atoms if atom.word != "go" or not bare]
            clause.atoms += [Atom("jump", subject, 0, 1, typical=not bare)] * (bare or not vertical)
        for atom in list(clause.atoms):
            # What leaves or reaches the top of something by a jump, or is pushed off it, changes height.
            hops = "jump" in {trait.name for trait in clause.traits} or "upward" in frame.flags
            if (
                atom.word == "on"
                and not atom.denied
                and atom.start == 0
                and any(t.name == "off" for t in clause.traits)
            ):
                if (
                    not any(other.word in ("lift", "rise") for other in clause.atoms)
                    and "escorts" not in frame.flags
                ):
                    clause.atoms.append(Atom("fall", atom.things[:1], 0, 1, typical=True))
            elif atom.word == "on" and not atom.denied and atom.start == 1 and hops and "down" not in adverbs:
                clause.atoms.append(Atom("rise", subject, 0, 1, typical=True))
        for word in event.states:
            thing = (frame.subject if frame.object is None else frame.object,)
            clause.traits += [trait._replace(things=thing) for trait in self.cast.quality(word, guess=False)]
        if (event.ongoing or clause.present) and frame.subject in frame.movers and "rests" not in frame.flags:
            clause.traits.append(Trait("posture", subject, "moving", typical=True))
        if any(atom.word == "stand" and not atom.typical for atom in clause.atoms) and self.is_hypothesis:
            clause.whole = True

    def _state(self, event: Event, subjects: list[int], template: Clause, context: Clause) -> list[Clause]:
        if event.patients and event.agents or not subjects:
            raise UnknownWords([event.lemma])
        stays = event.lemma in ("stay", "remain", "keep")
        words = [
            *event.states,
            *event.adverbs,
            *[event.particle] * (event.verb == event.lemma and bool(event.particle)),
        ]
        phrases = [phrase for phrase in event.phrases if not phrase.preposition.startswith("than")]
        than = next((phrase for phrase in event.phrases if phrase not in phrases), None)
        clauses = []
        for subject in subjects:
            frame = Frame(replace(template, atoms=[], traits=[], time=""), subject)
            if event.passive:
                self._participle(frame, event)
            for at, phrase in enumerate(phrases):
                if at and phrase.preposition in self.defined.positions and not _is_conjoined(phrase):
                    self.attacher.describe(context, self.cast.named[phrases[at - 1].mentions[-1]], phrase)
                else:
                    self.attacher.place(frame, subject, phrase, 0.0, than)
            for word in words:
                self._state_word(frame, word, subjects, word in event.states)
            clause = frame.clause
            if than and not any(atom.things[2:] for atom in clause.atoms):
                raise UnknownWords([*words, "than"])
            if not clause.atoms and not clause.traits:
                if not stays:
                    raise UnknownWords([event.lemma])
                clause.atoms.append(Atom("stand", (subject,), 0, 1))
            if any(atom.end > atom.start for atom in clause.atoms):
                clause.time, clause.whole = "during", self.is_hypothesis
            clause.time = clause.time or self._time(event, template, "always" if stays else None)
            clauses.append(clause)
        return clauses

    def _participle(self, frame: Frame, event: Event) -> None:
        """ "Is broken", "is parked": a state, not an action."""
        if event.verb in self.defined.lodges and event.phrases:
            return
        meaning = self.defined.acts.get(event.verb)
        if meaning and "places" in meaning.flags and event.phrases:
            return
        said = f"{event.token.lower_} {event.particle}".strip()
        frame.clause.traits += [
            t._replace(things=(frame.subject,)) for t in self.cast.quality(said, guess=False)
        ]

    def _state_word(self, frame: Frame, word: str, subjects: list[int], adjective: bool) -> None:
        subject, defined = frame.subject, self.defined
        if word in defined.arrangements:
            others = (
                [other for other in subjects if other > subject]
                if subjects[1:]
                else [self.cast.implied("landmark")]
            )
            for other in others:
                frame.add(defined.arrangements[word], (subject, other), 0.0)
            frame.clause.traits += [Trait(word, (subject,), typical=True)]
        elif word in ("on", "off"):
            frame.clause.traits.append(Trait("running", (subject,), word))
        elif word in ("inside", "outside", "indoors", "outdoors", "in", "out"):
            frame.clause.traits.append(Trait("shelter", (subject,), "in" if word.startswith("in") else "out"))
        elif word in ("fast", "slow", "quick") or (word in defined.adverbs and word not in defined.qualities):
            self.attacher.adverb(frame, word, subjects)
        elif adjective or word in defined.qualities:
            frame.clause.traits += [
                t._replace(things=(subject,)) for t in self.cast.quality(word, guess=False)
            ]
        else:
            self.attacher.adverb(frame, word, subjects)

    def _time(self, event: Event, template: Clause, default: str | None) -> str:
        cued = [self.defined.times[word] for word in event.adverbs if word in self.defined.times]
        if cued or default:
            return default if default and not template.negated else (cued or ["end"])[0]
        if not self.is_hypothesis:
            return "always" if event.link in _TOGETHER[:4] else "end" if self._last_action else "open"
        if event.earlier and _has(event, "had"):
            return "start"
        return (
            "end"
            if template.present or template.negated or event.lemma in ("end", "wind", "become")
            else "sometime"
        )

    def _describe(self, event: Event, context: Clause) -> None:
        """What the noun phrases themselves say, which no negation of the verb touches."""
        subjects = event.patients if event.passive else event.agents
        for mention in all_mentions(event):
            things = self.cast.resolve([mention], "landmark")
            context.traits += self.cast.traits(mention)
            for phrase in mention.phrases:
                wide = mention in subjects[1:] and not self.attacher.choose("scope")
                described = [t for each in subjects for t in self.cast.named[each]] if wide else things
                self.attacher.describe(context, described, phrase)

    def _advance(self, event: Event, previous: Event | None, acts: bool) -> None:
        """Start the next event, unless this one happens along with the last."""
        links = {event.link, previous.link if previous and previous.token.i < event.token.i else ""}
        in_order = not links.isdisjoint(_IN_ORDER) or not self.defined.sequence.isdisjoint(event.adverbs)
        in_order = in_order or bool(previous and previous.link in _IN_ORDER)
        last = self._last_action
        if acts and last:
            same_subject = bool({*event.agents} & {*last.agents}) or any(m.pronoun for m in event.agents)
            along = (
                event.ongoing
                or last.ongoing
                or event.negated
                or last.negated
                or (previous and not same_subject)
            )
            if in_order or not (links.intersection(_TOGETHER) or (along and not self.is_hypothesis)):
                self._now += 1
                self.scene.ordered |= in_order
        self._last_action = event if acts else last


def _nouns_before(event: Event, phrase: Phrase) -> list[Mention]:
    """The nouns that the phrase follows directly, if it does not follow the verb."""
    groups = (event.agents, event.patients, *(other.mentions for other in event.phrases))
    start = phrase.mentions[0].token.i
    earlier = [group for group in groups if group and event.token.i < group[-1].token.i < start]
    nouns = max(earlier, key=lambda group: group[-1].token.i, default=[])
    return [] if nouns and nouns[-1].noun == RECIPROCAL else nouns


def _is_conjoined(phrase: Phrase) -> bool:
    token = phrase.mentions[0].token
    return any(word.lower_ in ("and", "but") for word in token.doc[max(0, token.i - 7) : token.i])


def _has(event: Event, *words: str) -> bool:
    return any(
        token.lower_ in words for token in event.token.doc[max(0, event.token.i - 3) : event.token.i + 1]
    )


def _is_present(event: Event) -> bool:
    if _has(event, "was", "were", "did", "had", "has" * (event.lemma != "have")):
        return False
    return _has(event, *_PRESENT) or event.token.tag_ in ("VBZ", "VBP") and event.token.lower_.endswith("s")


def _is_negated(event: Event) -> bool:
    nobody = any(m.determiner in ("no", "neither") or m.noun in _NOBODY for m in all_mentions(event))
    return event.negated or nobody


def _modal(event: Event) -> str:
    return next((token.lower_ for token in event.token.doc if token.tag_ == "MD"), event.link or event.verb)
