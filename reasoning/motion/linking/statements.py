"""Clauses that say where things are, or what state they are in."""

from dataclasses import replace

from ....language.events import Event, Mention, Phrase
from ....language.states import read_states, states_of
from ..scenes import Atom, Clause, Trait
from .frames import Frame
from .phrases import Modifiers
from .tense import has_helper, is_present
from .unknown import UnknownWords

_LIGHT_VERBS = ("have", "lose", "gain", "turn", "become", "change", "catch")
_HOW_FAR = ("high", "up", "down", "low", "back", "out")
_SWITCHED = {"on": ("on", "lit"), "off": ("off", "out"), "out": ("off", "out")}
_LIGHTS = frozenset(("light", "electric light", "flame source", "fire"))
_NOT_ONLY_PLACES = {"with", "by", "at", "against", "over"}
_INFLATABLE = ("tyre", "tire", "ball", "balloon")
_SHELTERS = ("inside", "outside", "indoors", "outdoors", "in", "out")
_SHOWN_BY_MOTION = ("location", "height", "possession", "orientation")


class Statements:
    def __init__(self, modifiers: Modifiers, is_hypothesis: bool) -> None:
        self.modifiers, self.is_hypothesis = modifiers, is_hypothesis
        self.cast, self.vocabulary, self.defined = modifiers.cast, modifiers.vocabulary, modifiers.defined

    def is_one(self, event: Event) -> bool:
        if event.passive and not event.agents and (event.verb, 2) not in self.vocabulary.learned:
            described = event.token.lower_ in self.defined.qualities and not event.phrases
            return (
                event.verb in self.defined.lodges
                or described
                or (is_present(event) and not has_helper(event, "being"))
            )
        compares = event.lemma == "get" and any(
            phrase.preposition.endswith("than") for phrase in event.phrases
        )
        return (event.verb in self.defined.locates or compares) and (not event.patients or event.verb == "be")

    def with_states(self, event: Event) -> Event:
        """ "In pieces" and "on fire" name no place."""
        states = {}
        for phrase in event.phrases:
            noun, said = phrase.mentions[0], f"{phrase.preposition} {phrase.mentions[0].text}"
            if not (noun.determiner or noun.owner or noun.name or self.vocabulary.is_a(noun.noun, "place")):
                typed = phrase.preposition in ("in", "into", "to", "on", "out of") and states_of(said)
                states |= (
                    {phrase: said} if typed and all(state.attribute != "location" for state in typed) else {}
                )
        phrases = [phrase for phrase in event.phrases if phrase not in states]
        return replace(event, phrases=phrases, states=[*event.states, *states.values()]) if states else event

    def in_other_words(self, event: Event) -> list[Clause]:
        """A state that has no adjective: "the engine works", "the soup's temperature rose"."""
        subject: Mention | None = next(iter(event.agents), None)
        if (
            subject is None
            or event.agents[1:]
            or event.passive
            or self.defined.hedges.intersection(event.adverbs)
        ):
            return []
        bearer = (subject.of or subject.owner) if subject.noun in self.defined.attributes else None
        runs = event.verb == "run" and self.vocabulary.is_a(subject.noun, "device") and not event.phrases
        plain = (
            event.verb not in self.defined.goes.keys() | self.defined.locates | self.defined.results.keys()
        )
        lasting = (
            (event.ongoing or is_present(event) or event.negated) and not event.patients and (plain or runs)
        )
        if (
            event.lemma in ("go", "come")
            and event.particle in _SWITCHED
            and self.vocabulary.kinds(subject.noun) & _LIGHTS
        ):
            things = self.cast.resolve([subject], "subject")
            states = zip(("running", "burning"), _SWITCHED[event.particle], strict=True)
            return [
                Clause(
                    traits=[
                        Trait(name, (t,), value, event.negated) for name, value in states for t in things
                    ],
                    time="end",
                )
            ]
        if not (
            bearer or lasting or (event.lemma in _LIGHT_VERBS and event.verb not in self.defined.results)
        ):
            return []
        bearer = bearer or subject
        states = [
            state
            for state in read_states(event.token.doc.text)
            if (
                state.attribute not in _SHOWN_BY_MOTION
                and state.owner.split()[-1:] == bearer.text.lower().split()[-1:]
            )
            or (state.attribute not in _SHOWN_BY_MOTION and state.owner == bearer.noun)
        ]
        if not states or (event.patients and any(state.negated for state in states)):
            return []
        things = self.cast.resolve([bearer], "subject")
        traits = [Trait(s.attribute, (thing,), s.value, s.negated) for s in states for thing in things]
        changes = (
            []
            if lasting or is_present(event)
            else [t._replace(name=f"became {t.name}", typical=True) for t in traits]
        )
        return [Clause(traits=traits + changes, time="end")]

    def clauses(self, event: Event, subjects: list[int], blank: Clause, context: Clause) -> list[Clause]:
        """One for each subject. Those that state a position or a state come back with no time."""
        kinds = event.patients if event.agents else []
        if not subjects or any(kind.determiner not in ("a", "an") or kind.of for kind in kinds):
            raise UnknownWords([event.lemma])
        words = [
            *event.states,
            *event.adverbs,
            *[event.particle] * bool(event.particle and event.verb == event.lemma),
        ]
        phrases = [phrase for phrase in event.phrases if not phrase.preposition.startswith("than")]
        than = next((phrase for phrase in event.phrases if phrase not in phrases), None)
        clauses = []
        for subject in subjects:
            frame = Frame(replace(blank, atoms=[], traits=[], time=""), subject)
            for kind in kinds:
                qualities = [trait for word in kind.modifiers for trait in self.cast.quality(word)]
                frame.say([Trait("kind", (), kind.noun), *qualities], subject)
            if event.passive:
                phrases = self._participle(frame, event, phrases)
            for before, phrase in zip([None, *phrases], phrases, strict=False):
                if before and phrase.preposition == "from":
                    raise UnknownWords([f"{before.preposition} ... from"])  # as seen from there
                if (
                    before
                    and phrase.preposition in self.defined.positions
                    and not _is_conjoined(before, phrase)
                ):
                    self.modifiers.describe(context, self.cast.named[before.mentions[-1]], phrase)
                else:
                    self.modifiers.place(frame, subject, phrase, 0.0, than)
            for word in [word for word in words if not (phrases and word in _HOW_FAR)]:
                self._word(frame, word, subjects, word in event.states)
            clauses.append(self._finished(frame, event, than))
        return clauses

    def _finished(self, frame: Frame, event: Event, than: Phrase | None) -> Clause:
        clause = frame.clause
        if than and not any(atom.things[2:] for atom in clause.atoms):
            raise UnknownWords([*event.states, "than"])
        if not clause.atoms and not clause.traits:
            if event.lemma not in ("stay", "remain"):
                raise UnknownWords([event.lemma])
            clause.atoms.append(Atom("stand", (frame.subject,), 0, 1))
        if any(atom.end > atom.start for atom in clause.atoms):
            clause.time, clause.whole = "during", self.is_hypothesis
        return clause

    def _participle(self, frame: Frame, event: Event, phrases: list[Phrase]) -> list[Phrase]:
        """ "Is broken" and "is parked" are states, not actions. Gives back the phrases that say where."""
        meaning, said = self.defined.acts.get(event.verb), f"{event.token.lower_} {event.particle}".strip()
        if event.verb == "make" and phrases:
            frame.say(self.cast.quality(phrases[0].mentions[0].noun), frame.subject)
            return phrases[1:]
        if event.verb in ("park", "anchor", "moor", "dock"):
            frame.say([Trait("posture", (), "stopped")], frame.subject)
            if any(self.defined.times.get(word) == "always" for word in event.adverbs) and not phrases:
                frame.clause.atoms.append(Atom("stand", (frame.subject,), 0, 1))
        elif not (phrases and (event.verb in self.defined.lodges or (meaning and "places" in meaning.flags))):
            # However it "is wedged between the books", it is between them.
            placed = (
                bool(phrases) and phrases[0].preposition in self.defined.positions.keys() - _NOT_ONLY_PLACES
            )
            frame.say(self.cast.quality(said, guess=placed), frame.subject)
        if event.verb == "fill" and phrases and phrases[0].preposition == "with":
            frame.clause.atoms += [
                Atom("in", (t, frame.subject), 0, 0) for t in self.modifiers.landmarks(phrases[0])
            ]
            return phrases[1:]
        return phrases

    def _word(self, frame: Frame, word: str, subjects: list[int], adjective: bool) -> None:
        subject, defined = frame.subject, self.defined
        if word in defined.arrangements:
            for other in [t for t in subjects if t != subject] or [self.cast.implied("landmark")]:
                frame.add(defined.arrangements[word], (subject, other), 0.0)
        elif word in ("on", "off"):
            frame.say([Trait("running", (), word)], subject)
        elif word == "flat" and self.cast.is_a(subject, *_INFLATABLE):
            frame.say(self.cast.quality("deflated"), subject)
        elif word in _SHELTERS:
            burns = word == "out" and self.cast.is_a(subject, "flame source", "fire")
            frame.say(
                [Trait("burning" if burns else "shelter", (), "in" if word.startswith("in") else "out")],
                subject,
            )
        elif word in defined.qualities or word == "hard" or (adjective and word not in defined.adverbs):
            frame.say(self.cast.quality(word, guess=False), subject)
        else:
            self.modifiers.adverb(frame, word, subjects)


def _is_conjoined(before: Phrase, phrase: Phrase) -> bool:
    first, second = before.mentions[-1].token, phrase.mentions[0].token
    return any(token.lower_ in ("and", "but", ",") for token in first.doc[first.i : second.i])
