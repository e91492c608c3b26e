"""Which meaning a verb has in its clause."""

from ....language.events import Event
from ....language.prepositions import PLACEMENTS
from ....language.wordnet import is_english_verb
from . import undefined
from .attachment import PATHS, Attacher
from .definitions import Meaning
from .tense import is_present
from .unknown_words import UnknownWords

_LOADING = ("load", "pack", "stuff", "cram", "stock")
_GIVING = ("pass", "send", "return", "deliver")
_ONWARD = frozenset("to toward towards up down across upstairs downstairs into".split())
_IN_OR_OUT = frozenset(("into", "onto", "out of", "off"))


class Senses:
    def __init__(self, attacher: Attacher) -> None:
        self.attacher, self.entities = attacher, attacher.entities
        self.vocabulary, self.defined = attacher.vocabulary, attacher.defined

    def meaning(self, event: Event, agents: list[int], objects: list[int]) -> Meaning:
        vocabulary, transitive = self.vocabulary, bool(objects)
        verb = self._with_object(event, agents[0], objects[0]) if objects else self._without_object(event)
        found = vocabulary.verb(verb, self.entities.things[(objects or agents)[0]].noun, transitive)
        listed = self.defined.acts if transitive else self.defined.goes
        if verb not in listed and (verb, 1 + transitive) not in vocabulary.learned:
            built = (
                self._carrying(event, verb, found) if objects else self._going(event, verb, found, agents[0])
            )
            found = built or found or (None if objects else vocabulary.taught(verb, 2))
        if not (found or vocabulary.lexicon.is_verb(verb)) and (
            near := vocabulary.near_verb(verb, transitive)
        ):
            found = undefined.as_manner(verb, listed[near])
            self.attacher.scene.read_as[verb] = near
        if found is None:
            raise UnknownWords([event.token.lower_ + verb.removeprefix(event.lemma)])
        self.entities.vague += [verb] * ("opaque" in found.flags and verb not in self.defined.results)
        return found

    def _carrying(self, event: Event, verb: str, found: Meaning | None) -> Meaning | None:
        """With an object and a path, a verb moves the object: "marched him to the gate"."""
        words = _prepositions(event)
        if found and 1 in found.moves:
            return None
        if verb in self.defined.goes and words & (PATHS | {"to"}):
            return undefined.caused(self.defined.goes[verb], ("escorts",))
        carries = not found and is_english_verb(verb) and words & _IN_OR_OUT
        return undefined.as_manner(verb, self.defined.acts["move"]) if carries else None

    def _going(self, event: Event, verb: str, found: Meaning | None, subject: int) -> Meaning | None:
        """With only a path, a verb moves the subject: "burrowed into the soil"."""
        act, animate = self.defined.acts.get(verb), self.entities.is_animate(subject)
        paths = _prepositions(event) & (PATHS | {"to"})
        directions = [
            w for w in (event.particle, *event.adverbs) if self.defined.adverbs.get(w, Meaning()).atoms
        ]
        if found and found.flags > {"opaque"} and not (animate or self.entities.is_a(subject, "vehicle")):
            paths, directions = paths - {"into", "to", "from"}, []  # "melted into a puddle"
        if act:  # "the dog and the cat met", but "the dog pushed through the hedge"
            in_place = "mutual" in act.flags or any(atom.word == "look at" for atom in act.atoms)
            return undefined.going(verb) if (paths or directions) and not in_place else act
        if not (paths or directions) or (found and found.moves):
            return None
        if not (found or undefined.is_physical(event.lemma)) or (
            animate and undefined.is_mental(event.lemma, 1)
        ):
            return None  # "pointed toward the tower"
        wider = None if self.vocabulary.lexicon.is_verb(verb) else undefined.wider_verb(verb, False)
        return None if wider and self.vocabulary.moves(self.defined.goes[wider]) else undefined.going(verb)

    def _without_object(self, event: Event) -> str:
        if event.verb in ("vanish", "disappear") and event.phrases:
            return "slip from sight"
        return "land surface" if event.verb == "land" and _prepositions(event) & {*PLACEMENTS} else event.verb

    def _with_object(self, event: Event, subject: int, thing: int) -> str:
        verb, entities, words = event.verb, self.entities, _prepositions(event)
        if (verb, 2) in self.vocabulary.learned:
            return verb
        if entities.is_a(subject, "thing") and not (
            entities.is_animate(subject) or entities.is_animate(thing)
        ):
            verb = self._of_things(event, subject)
        if verb == "get" and not (event.phrases or event.states or event.particle):
            return "obtain"
        if verb == "pass" and entities.travel(subject, thing) and not words:
            return "overtake"
        if verb == "take" and _ONWARD & {*words, *event.adverbs}:
            return "bring"
        if verb in _LOADING and "with" in words:
            return "fill"
        if verb in _GIVING:
            receivers = (self.attacher.landmarks(p)[0] for p in event.phrases if p.preposition == "to")
            return "give" if any(map(entities.is_animate, receivers)) else verb
        if verb == "leave" and not entities.is_a(thing, "place"):
            if words & {"at", "in"} or "behind" in (event.particle, *event.adverbs):
                return "leave behind"
            if words & {"on", "under"} and (event.patients[0].pronoun or event.patients[0].owner):
                return "put"  # one may walk away from "the cup on the table", but hardly from "it"
        keys = (f"{verb} {sort}" for sort in entities.sorts(thing))
        return next((key for key in keys if key in self.defined.acts), verb)

    def _of_things(self, event: Event, subject: int) -> str:
        """What a shelf "holds" is on it, and what a wall "separates" is on its two sides."""
        if event.verb in ("separate", "divide") and is_present(event):
            return "keep apart"
        encloses = self.entities.is_a(subject, "container", "place") and not self.entities.is_a(
            subject, "surface"
        )
        holding = "contain" if encloses else "support"
        return {"hold": holding, "have": holding, "cover": "lie over"}.get(event.verb, event.verb)


def _prepositions(event: Event) -> set[str]:
    return {phrase.preposition for phrase in event.phrases}
