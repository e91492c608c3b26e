"""Which meaning a verb has in its clause."""

from collections.abc import Iterator

from ....language.events import Event, is_present
from ....language.lexicon.wordnet_verbs import is_english_verb
from . import undefined
from .attachment import PATHS, Attacher
from .notation import Meaning
from .unknown_words import UnknownWords

_CUES_WITH_WORDS = ("phrase ", "adverb ", "particle ", "subject is ", "object is ")
_IN_OR_OUT = frozenset(("into", "onto", "out of", "off"))


class Senses:
    def __init__(self, attacher: Attacher) -> None:
        self.attacher, self.entities = attacher, attacher.entities
        self.vocabulary, self.defined = attacher.vocabulary, attacher.defined

    def meaning(self, event: Event, agents: list[int], objects: list[int]) -> Meaning:
        vocabulary, transitive = self.vocabulary, bool(objects)
        verb = self._sense(event, agents[0], objects[0] if objects else None)
        listed, taught = (
            self.defined.acts if transitive else self.defined.goes,
            (verb, 1 + transitive) in vocabulary.learned,
        )
        if objects and not taught and (fitted := listed.fitted(verb, self.entities.sorts(objects[0]))):
            return fitted
        found = vocabulary.verb(verb, self.entities.things[(objects or agents)[0]].noun, transitive)
        if verb not in listed and not taught:
            built = (
                self._carrying(event, verb, found) if objects else self._going(event, verb, found, agents[0])
            )
            found = built or found or (None if objects else vocabulary.taught(verb, 2))
        if not (found or vocabulary.lexicon.is_verb(verb)) and (
            near := vocabulary.near_verb(verb, transitive)
        ):
            found = undefined.as_manner(verb, listed[near])
            self.attacher.scene.read_as[verb] = near
        if found is None and undefined.is_mental(verb, 1) and objects and self._has_setting(event):
            found = undefined.at_face_value(verb)
        if found is None:
            raise UnknownWords([event.token.lower_ + verb.removeprefix(event.lemma)])
        self.entities.vague += [verb] * ("opaque" in found.flags and verb not in self.defined.results)
        return found

    def _has_setting(self, event: Event) -> bool:
        """Whatever "praised him in the garden" means, it says where someone was."""
        settings = (phrase for phrase in event.phrases if phrase.preposition in ("in", "at"))
        return any(self.entities.is_place(self.attacher.landmarks(phrase)[0]) for phrase in settings)

    def _sense(self, event: Event, subject: int, thing: int | None) -> str:
        """The verb that this one means here: of its senses whose cues all hold, the one with the most."""
        senses = self.vocabulary.features(event.verb, "verb", "sense")
        if not senses or (event.verb, 1 + (thing is not None)) in self.vocabulary.learned:
            return event.verb
        cues = set(self._cues(event, subject, thing))
        read = ((needs.split(","), verb.strip()) for needs, _, verb in (s.rpartition("->") for s in senses))
        fitting = [(len(needs), verb) for needs, verb in read if all(_holds(each, cues) for each in needs)]
        return max(fitting, key=lambda pair: pair[0])[1] if fitting else event.verb

    def _cues(self, event: Event, subject: int, thing: int | None) -> Iterator[str]:
        entities, kinds = self.entities, self.vocabulary.kinds
        yield from (f"phrase {phrase.preposition}" for phrase in event.phrases)
        yield from (f"adverb {word}" for word in event.adverbs)
        yield f"particle {event.particle}"
        yield from (f"subject is {kind}" for kind in kinds(entities.things[subject].noun))
        receivers = (self.attacher.landmarks(p)[0] for p in event.phrases if p.preposition == "to")
        holding = {
            "phrase": event.phrases,
            "complement": event.particle or event.states,
            "present": is_present(event),
            "progressive": event.ongoing,
            "to someone": any(map(entities.is_animate, receivers)),
        }
        if thing is not None:
            yield from (f"object is {kind}" for kind in kinds(entities.things[thing].noun))
            lifeless = not (entities.is_animate(subject) or entities.is_animate(thing))
            holding |= {
                "object": True,
                "between things": lifeless and entities.is_a(subject, "thing"),
                "both move": entities.travel(subject, thing),
                "familiar object": event.patients[0].pronoun or event.patients[0].owner,
            }
        yield from (cue for cue, holds in holding.items() if holds)

    def _carrying(self, event: Event, verb: str, found: Meaning | None) -> Meaning | None:
        """With an object and a path, a verb moves the object: "marched him to the gate"."""
        words = _prepositions(event)
        if found and 1 in found.moves:
            return None
        if verb in self.defined.goes and words & (PATHS | {"to"}):
            return undefined.caused(self.defined.goes[verb], ("escorts",))
        carries = not found and is_english_verb(verb) and words & _IN_OR_OUT & self.defined.paths.keys()
        return undefined.as_manner(verb, undefined.MOVING) if carries else None

    def _going(self, event: Event, verb: str, found: Meaning | None, subject: int) -> Meaning | None:
        """With only a path, a verb moves the subject: "burrowed into the soil"."""
        defined, animate = self.defined, self.entities.is_animate(subject)
        paths = _prepositions(event) & (PATHS | {"to"}) & defined.prepositions
        directions = [w for w in (event.particle, *event.adverbs) if defined.adverbs.get(w, Meaning()).atoms]
        if found and found.flags > {"opaque"} and not (animate or self.entities.is_a(subject, "vehicle")):
            paths, directions = paths - {"into", "to", "from"}, []  # "melted into a puddle"
        if act := defined.acts.get(verb):  # "the dog and the cat met", but "the dog pushed through the hedge"
            in_place = "mutual" in act.flags or any(atom.word == "look at" for atom in act.atoms)
            return undefined.going(verb) if (paths or directions) and not in_place else act
        if not (paths or directions) or (found and found.moves):
            return None
        if not (found or undefined.is_physical(event.lemma)) or (
            animate and undefined.is_mental(event.lemma, 1)
        ):
            return None  # "pointed toward the tower"
        wider = None if self.vocabulary.lexicon.is_verb(verb) else self.vocabulary.wider_verb(verb, False)
        return None if wider and self.vocabulary.moves(defined.goes[wider]) else undefined.going(verb)


def _holds(cue: str, cues: set[str]) -> bool:
    """A cue may begin with "no" or "not", and end in alternatives: "phrase at/in"."""
    first, _, rest = (cue := cue.strip()).partition(" ")
    if first in ("no", "not"):
        return not _holds(rest, cues)
    head = next(filter(cue.startswith, _CUES_WITH_WORDS), "")
    return any(head + each in cues for each in cue.removeprefix(head).split("/"))


def _prepositions(event: Event) -> set[str]:
    return {phrase.preposition for phrase in event.phrases}
