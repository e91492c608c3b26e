"""Clauses that say where things are, or what state they are in."""

from dataclasses import replace

from ....language.events import Event, Phrase, has_helper, is_distance, is_present
from ....language.lexicon.inflection import singular
from ....language.lexicon.numerals import NUMBERS
from .frames import Frame
from .modifiers import Modifiers
from .scenes import Atom, Clause, Trait
from .timing import persists
from .unknown_words import UnknownWords
from .vocabulary import Vocabulary

_NOT_ONLY_PLACES = {"with", "by", "at", "against", "over"}
_FIXED = ("furniture", "fixture", "opening", "plant")
_LAYERS = {("containment", "full"): "in", ("occlusion", "covered"): "on"}
"""Where the stuff is that a thing is filled or covered with."""


class Statements:
    def __init__(self, modifiers: Modifiers, is_hypothesis: bool) -> None:
        self.modifiers, self.is_hypothesis = modifiers, is_hypothesis
        self.entities, self.vocabulary, self.defined = (
            modifiers.entities,
            modifiers.vocabulary,
            modifiers.defined,
        )

    def is_one(self, event: Event) -> bool:
        if event.passive and not event.agents and (event.verb, 2) not in self.vocabulary.learned:
            if event.verb in self.defined.lodges:
                return True
            if has_helper(event, "being", "got", "gets") or (
                event.verb in self.defined.verbs("eventive passive") and not event.phrases
            ):
                return False
            # A hypothesis that says "was closed" need not say that anyone closed it.
            named = event.token.lower_ in self.defined.qualities
            dated = not self.defined.times.keys().isdisjoint(event.adverbs)
            named |= (
                event.verb in self.defined.results and (self.is_hypothesis or dated) and not event.earlier
            )
            return is_present(event) or (named and not event.phrases)
        compares = self.vocabulary.in_class(event.lemma, "verb", "linking") and any(
            phrase.preposition.endswith("than") for phrase in event.phrases
        )
        return (event.verb in self.defined.locates or compares) and (not event.patients or event.verb == "be")

    def clauses(self, event: Event, subjects: list[int], blank: Clause, context: Clause) -> list[Clause]:
        """One for each subject. Those that state a position or a state come back with no time."""
        kinds = [noun for noun in event.patients if noun.noun not in ("both", "half")] if event.agents else []
        if not subjects or any(
            (kind.determiner not in ("a", "an", "") and not kind.modifiers)
            or kind.of
            or kind.name
            or kind.pronoun
            for kind in kinds
        ):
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
                qualities = [trait for word in kind.modifiers for trait in self.entities.quality(word)]
                frame.say([Trait("kind", (), kind.noun), *qualities], subject)
            if event.passive:
                phrases = self._participle(frame, event, phrases)
            self._places(frame, phrases, than, context)
            frame.clause.atoms += [  # on the same side of a thing, two do not have it between them
                Atom("between", (side.things[1], subject, other), 0, 0, denied=True)
                for side in frame.clause.traits
                for other in subjects
                if side.name == "alongside" and other != subject
            ]
            for word in [
                word for word in words if not (phrases and self.vocabulary.in_class(word, "adverb", "extent"))
            ]:
                self._word(frame, word, subjects, word in event.states)
            clauses.append(self._finished(frame, event, than))
        return clauses

    def _places(self, frame: Frame, phrases: list[Phrase], than: Phrase | None, context: Clause) -> None:
        if len(phrases) > 1 and phrases[1].preposition == "from":  # "across the street from the bank"
            if (view := self.defined.views.get(phrases[0].preposition)) is None:
                raise UnknownWords([f"{phrases[0].preposition} ... from"])
            frame.add(
                view, (frame.subject, *(self.modifiers.landmarks(each)[0] for each in phrases[:2])), 0.0
            )
            return
        for before, phrase in zip([None, *phrases], phrases, strict=False):
            if before and phrase.preposition in self.defined.positions and not _is_conjoined(before, phrase):
                self.modifiers.describe(context, self.entities.named[before.mentions[-1]], phrase)
            else:
                self.modifiers.place(frame, frame.subject, phrase, 0.0, than)

    def _finished(self, frame: Frame, event: Event, than: Phrase | None) -> Clause:
        clause = frame.clause
        if than and not any(atom.things[2:] for atom in clause.atoms):
            raise UnknownWords([*event.states, "than"])
        if not clause.atoms and not clause.traits:
            if persists(event, self.vocabulary) or event.adverbs == ["still", "there"]:
                clause.atoms.append(Atom("stand", (frame.subject,), 0, 1))
            elif "there" in event.token.doc.text.lower():  # "there was a fire"
                clause.traits.append(Trait("presence", (frame.subject,), "present"))
            else:
                raise UnknownWords([event.lemma])
        elif persists(event, self.vocabulary) and not (self.is_hypothesis or clause.negated):
            grounds = [atom.things[-1] for atom in clause.atoms if not atom.denied]
            if any(
                self.entities.is_a(ground, *_FIXED) and not self.entities.is_a(ground, "room")
                for ground in grounds
            ):
                clause.atoms.append(Atom("stand", (frame.subject,), 0, 1))  # what stays on a wall stays still
        if any(atom.end > atom.start for atom in clause.atoms):
            clause.time, clause.whole = "during", self.is_hypothesis
        return clause

    def _participle(self, frame: Frame, event: Event, phrases: list[Phrase]) -> list[Phrase]:
        """ "Is broken" and "is parked" are states, not actions. Gives back the phrases that say where."""
        meaning, said = self.defined.acts.get(event.verb), f"{event.token.lower_} {event.particle}".strip()
        if event.verb in self.defined.verbs("composing") and phrases:
            frame.say(self.entities.quality(phrases[0].mentions[0].noun), frame.subject)
            return phrases[1:]
        if event.verb in self.defined.verbs("parking"):
            frame.say([Trait("posture", (), "stopped")], frame.subject)
            if any(self.defined.times.get(word) == "always" for word in event.adverbs) and not phrases:
                frame.clause.atoms.append(Atom("stand", (frame.subject,), 0, 1))
        elif not (phrases and (event.verb in self.defined.lodges or (meaning and "places" in meaning.flags))):
            # However it "is wedged between the books", it is between them.
            placed = (
                bool(phrases) and phrases[0].preposition in self.defined.positions.keys() - _NOT_ONLY_PLACES
            )
            frame.say(self.entities.quality(said, guess=placed), frame.subject)
        layer = _LAYERS.get(self.vocabulary.result(event.verb, "") or ("", ""))
        if layer and phrases and phrases[0].preposition == "with":
            for thing in self.modifiers.landmarks(phrases[0]):
                frame.clause.atoms.append(Atom(layer, (thing, frame.subject), 0, 0))
                frame.say(
                    [Trait("cleanliness", (), "dirty")] * self.entities.is_a(thing, "dirt"), frame.subject
                )
            return phrases[1:]
        return phrases

    def _word(self, frame: Frame, word: str, subjects: list[int], adjective: bool) -> None:
        subject, defined = frame.subject, self.defined
        if (distance := exact_distance(word, self.vocabulary)) and frame.clause.atoms:
            pair = tuple(sorted(frame.clause.atoms[0].things))
            frame.clause.traits.append(distance._replace(things=pair))
        elif word in defined.arrangements:
            for other in [t for t in subjects if t != subject] or [self.entities.implied("landmark")]:
                frame.add(defined.arrangements[word], (subject, other), 0.0)
        elif word in defined.qualities and word not in defined.adverbs:
            frame.say(self.entities.quality(word), subject)
        elif own := self.vocabulary.states_of_its_kind(word, self.entities.things[subject].noun):
            frame.say([Trait(each.attribute, (), each.value, each.negated) for each in own], subject)
        elif word in ("on", "off"):
            frame.say([Trait("running", (), word)], subject)
        elif word in defined.qualities or self._is_predicate(word, adjective):
            frame.say(self.entities.quality(word, guess=False), subject)
        else:
            self.modifiers.adverb(frame, word, subjects)

    def _is_predicate(self, word: str, adjective: bool) -> bool:
        """ "Is hard" names a state, though "hard" is also a manner."""
        if (as_adverb := self.defined.adverbs.get(word)) is None:
            return adjective
        return (
            word in self.defined.states and not as_adverb.atoms and bool(self.vocabulary.traits_named(word))
        )


def exact_distance(words: str, vocabulary: Vocabulary) -> Trait | None:
    """For "ten metres". Units are not converted, so each is a trait of its own."""
    number, _, unit = words.partition(" ")
    number = NUMBERS.get(number, number)
    exact = number.isdigit() and " " not in unit and is_distance(words, vocabulary.lexicon)
    return Trait(f"distance in {singular(unit).replace('tre', 'ter')}", (), number) if exact else None


def _is_conjoined(before: Phrase, phrase: Phrase) -> bool:
    first, second = before.mentions[-1].token, phrase.mentions[0].token
    return any(token.lower_ in ("and", "but", ",") for token in first.doc[first.i : second.i])
