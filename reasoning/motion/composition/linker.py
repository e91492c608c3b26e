"""The linking function: which word models observe which things, and when."""

from dataclasses import replace
from itertools import product

from ....language.events import (
    Event,
    Phrase,
    Reading,
    is_distance,
    is_present,
    mentions_in,
    modals_of,
)
from .actions import Actions
from .argument_structure import as_defined
from .attachment import Attacher
from .entities import Entities
from .modifiers import Choose
from .reading import Text
from .scenes import Atom, Clause, Deed, Scene, Thing
from .statements import Statements, exact_distance
from .timing import TOGETHER, is_negated, time_of_state
from .told_states import in_any_words, in_other_words
from .undefined import is_mental
from .unknown_words import UnknownWords
from .vocabulary import Vocabulary

_IN_ORDER = ("then", "before", "after", "once", "until")
_AT = ("in", "on", "near", "next to", "under")
_REVERSED = {"rise": "fall", "fall": "rise", "closer": "farther", "farther": "closer"}
_LOGICAL = frozenset(("not", "n't", "never", "no", "or", "nor", "?"))
_OUTSET = 0.2
"""The share of an event that counts as its start."""
_OPENING_WORDS = 3
_WILL = frozenset(("will", "wo", "'ll", "shall"))
_IF = ("if", "unless")
_RELATIVES = ("that", "which", "who")


class Linker:
    """Links one text. With `given`, the premise's things, the text is a hypothesis about them."""

    def __init__(self, vocabulary: Vocabulary, choose: Choose, given: list[Thing] | None = None) -> None:
        self.vocabulary, self.is_hypothesis = vocabulary, given is not None
        self.entities = Entities(vocabulary, given or [])
        self.scene = Scene(self.entities.things)
        self.attacher = Attacher(self.scene, self.entities, choose)
        self.actions = Actions(self.attacher, self.is_hypothesis)
        self.statements = Statements(self.attacher, self.is_hypothesis)
        self._last_action: Event | None = None
        self._last_involved: set[int] = set()
        self._now = 0

    def link(self, text: Text) -> Scene:
        scene = self.scene
        for sentence in text:
            self._sentence(self._without_causes(sentence.events), self._unread(sentence))
        if not scene.clauses:
            raise UnknownWords(scene.skipped)
        if not self.is_hypothesis:
            self._note_travellers()
        scene.sentences = [sentence.text for sentence in text]
        scene.vague = self.entities.vague
        return scene

    def _unread(self, sentence: Reading) -> list[str]:
        """Without the words that add nothing, and those of an opening time: "after lunch"."""
        defined, words = self.vocabulary.defined, [word.text for word in sentence.words]
        unread = [
            word for word in sentence.unread if word in defined.adverbs or word not in defined.adverbials
        ]
        if any(event.negated for event in sentence.events):
            return unread
        causers = {m.text.lower() for each in sentence.events if each.governor for m in each.governor.agents}
        unread = [word for word in unread if not any(word in causer.split() for causer in causers)]
        timed = words[:1] in (["before"], ["after"]) or any(map(self.vocabulary.is_time, unread))
        opening = words[: words.index(",")] if "," in words else words[:_OPENING_WORDS]
        if timed and unread and set(unread) <= set(opening):
            self.scene.asides.append(" ".join(unread))
            unread = []
        return unread + [word for word in words if word in ("or", "nor")] or ["?"] * (not sentence.events)

    def _sentence(self, events: list[Event], unread: list[str]) -> None:
        if len(events) == 1 and self._add(in_other_words(events[0], self.entities)):
            return
        # A premise is still true without some of its words, unless it denies something.
        if unread and (self.is_hypothesis or _LOGICAL.intersection(unread) or any(map(is_negated, events))):
            raise UnknownWords(unread)
        self._skip(unread)
        for previous, event in zip([None, *events], events, strict=False):
            try:
                if not (events[1:] and self._add(in_other_words(event, self.entities))):
                    self._event(self._as_fact(self._continued(event, previous)), previous)
            except UnknownWords as unknown:
                if len(events) == 1 and self._add(in_any_words(event, self.entities)):
                    return
                # "Denied that it fell" says nothing of the falling; "smiled and fell" does.
                governs = any(other.governor is event and other.mode == "actual" for other in events)
                if governs or event.link in _IF:
                    raise
                physical = event.mode == "actual" and (event.lemma == "be" or not is_mental(event.lemma))
                self._skip(unknown.words, physical)
                self.scene.cut_short |= bool(self.scene.clauses and event.patients and physical)

    def _add(self, clause: Clause | None) -> bool:
        self.scene.clauses += [replace(clause, event=self._now)] if clause else []
        return clause is not None

    def _continued(self, event: Event, previous: Event | None) -> Event:
        """In "was lifted by the crane and placed on the deck", the second verb is passive too."""
        defined = self.attacher.defined
        needs_object = event.verb in defined.acts and event.verb not in defined.goes and not event.patients
        if needs_object and previous and previous.passive and event.agents == previous.agents:
            return replace(event, patients=previous.patients, passive=True)
        return event

    def _as_fact(self, event: Event) -> Event:
        """What could not happen did not, and nor did what something was done without."""
        if event.link == "without":
            return replace(event, mode="actual", negated=not event.negated, link="while", ongoing=False)
        failed = event.mode == "unable" and event.negated and not self.is_hypothesis
        # A caption in the future, "the ball will roll away", tells what its clip goes on to show.
        foretold = (
            self.vocabulary.of_clips and _WILL.issuperset(modals_of(event) or ["?"]) and not event.governor
        )
        return replace(event, mode="actual") if failed or (foretold and event.link not in _IF) else event

    def _skip(self, words: list[str], physical: bool = True) -> None:
        self.scene.skipped += words
        self.scene.gaps += words * physical

    def _without_asides(self, event: Event) -> Event:
        """ "In a panic", "at dawn", "again" and "two metres" say nothing that a clip shows."""
        vocabulary = self.vocabulary
        phrases = [phrase for phrase in event.phrases if self._is_aside(phrase, event)]
        adverbs = [
            w for w in event.adverbs if w in vocabulary.defined.asides or is_distance(w, vocabulary.lexicon)
        ]
        if event.verb == "be" and event.phrases:
            adverbs = [word for word in adverbs if not exact_distance(word, vocabulary)]
        counts = any(mention.quantity.isdigit() for mention in mentions_in(event))
        adverbs += ["only"] * (counts and "only" in event.adverbs)
        adverbs += [time.lower() for time in event.times]
        if is_negated(event):  # "did not fall again" is not true without them
            if adverbs:
                raise UnknownWords(adverbs)
            return event
        rest = replace(
            event,
            phrases=[phrase for phrase in event.phrases if phrase not in phrases],
            adverbs=[word for word in event.adverbs if word not in adverbs],
        )
        if event.verb == "be" and phrases and not (rest.phrases or rest.states):
            return event
        self.scene.asides += [f"{each.preposition} {each.mentions[0].text}" for each in phrases] + adverbs
        return rest

    def _is_aside(self, phrase: Phrase, event: Event) -> bool:
        noun, vocabulary = phrase.mentions[0], self.vocabulary
        if phrase.preposition in (*_IN_ORDER, "during") and noun.token.i < event.token.i:
            return True
        plain = not (noun.name or noun.of or noun.owner)
        return plain and (vocabulary.is_abstract(noun.noun) or vocabulary.is_time(noun.noun))

    def _without_causes(self, events: list[Event]) -> list[Event]:
        """In "the wind caused the vase to fall" the vase fell, and the cause is not imagined."""
        causatives = self.vocabulary.defined.verbs("causative") | self.vocabulary.defined.verbs("causing")
        governors = (
            each.governor for each in events if each.governor and each.agents != each.governor.agents
        )
        causes = [
            each for each in governors if each.lemma in causatives and each.happens and not is_negated(each)
        ]
        self.scene.asides += [" ".join((*(m.noun for m in each.agents), each.lemma)) for each in causes]
        return [
            replace(each, mode="actual", agents=each.governor.patients or each.agents, governor=None)
            if each.governor and each.governor in causes
            else each
            for each in events
            if each not in causes
        ]

    def _event(self, event: Event, previous: Event | None) -> None:
        if event.mode != "actual":
            unreal = event.governor.lemma if event.governor and event.mode != "purpose" else event.verb
            raise UnknownWords(modals_of(event)[:1] or [unreal])
        said = self._without_asides(as_defined(event, self.vocabulary))
        self.entities.taken = []
        resolve = self.entities.as_two if self.actions.needs_two(said) else self.entities.resolve
        agents = resolve(said.agents, "subject")
        objects = self.entities.resolve(said.patients, "object") if said.verb != "be" else []
        for phrase in said.phrases:
            self.attacher.landmarks(phrase)
        self._note_aspect(said)
        blank = Clause(negated=is_negated(said), present=is_present(event), first="first" in event.adverbs)
        blank.unbroken = "still" in event.adverbs and not blank.negated
        context = Clause(present=blank.present, describes=True)
        if states := self.statements.is_one(said):
            clauses = self.statements.clauses(said, agents or objects, blank, context)
        else:
            agents = agents or [self.entities.implied("subject", nobody=blank.negated)]
            clauses = self.actions.clauses(said, agents, objects, blank, context)
        self._describe(said, context)
        self.entities.end_clause(agents, objects)
        self._departures(clauses, context)
        time = time_of_state(
            replace(event, adverbs=said.adverbs),
            self.vocabulary,
            self.is_hypothesis,
            self._last_action is not None,
        )
        if states and time == "start":
            clauses = [replace(c, atoms=list(map(_at_first, c.atoms))) if c.time else c for c in clauses]
        if any(clause.time == "during" for clause in clauses):
            self._advance(event, previous, set(agents))
        else:
            context.time = "sometime" if self.is_hypothesis else time
        if not states and not blank.negated:
            pairs = product(agents, objects) if objects else zip(agents, agents, strict=True)
            self.scene.deeds += [Deed(said.verb, *pair, self._now) for pair in pairs]
        timed = (replace(clause, event=self._now, time=clause.time or time) for clause in (*clauses, context))
        self.scene.clauses += [clause for clause in timed if clause.atoms or clause.traits]

    def _note_aspect(self, event: Event) -> None:
        returns = "back" in (*event.adverbs, event.particle) and bool(event.patients or event.phrases)
        self.scene.later |= returns or not self.vocabulary.words("adverb", "class", "subsequent").isdisjoint(
            event.adverbs
        )
        if is_present(event) and (event.ongoing or event.passive):
            self.scene.ongoing = True

    def _describe(self, event: Event, context: Clause) -> None:
        """What the noun phrases themselves say, which no negation of the verb touches."""
        subjects = event.patients if event.passive else event.agents
        for mention in mentions_in(replace(event, patients=[]) if event.verb == "be" else event):
            things = self.entities.resolve([mention], "landmark")
            context.traits += self.entities.traits(mention)
            contents = self.entities.named.get(mention.of, things)[0] if mention.of else things[0]
            stuff = contents != things[0] and not self.entities.is_a(contents, "artifact", "place", "person")
            if stuff and self.entities.is_a(things[0], "container"):  # "a pot of stew"
                context.atoms.append(Atom("in", (contents, things[0]), 0, 0))
            context.atoms += self.entities.stacked(things[0])
            for phrase in mention.phrases:
                wide = mention in subjects[1:] and not self.attacher.choose("scope")
                described = (
                    [thing for each in subjects for thing in self.entities.named[each]] if wide else things
                )
                self.attacher.describe(context, described, phrase)

    def _departures(self, clauses: list[Clause], context: Clause) -> None:
        """What goes "away" goes away from where it was said to be."""
        places = [
            a
            for c in (*self.scene.clauses, context)
            for a in c.atoms
            if a.word in _AT and not (a.denied or c.negated)
        ]
        arrived = {atom.things[0] for atom in places if atom.start == 1}
        for clause in clauses:
            leaving = {
                trait.things[0] for trait in clause.traits if trait.name == "away" and not trait.typical
            }
            if all(len(atom.things) == 1 for atom in clause.atoms):  # "went into the shop and came back"
                leaving |= {trait.things[0] for trait in clause.traits if trait.name == "back"} & arrived
            for place in {atom.things[0]: atom for atom in places if atom.things[0] in leaving}.values():
                clause.atoms.append(Atom("away from", place.things, 0, 1, typical=True))
                clause.atoms.append(Atom(place.word, place.things, 1, 1, denied=True, typical=True))

    def _advance(self, event: Event, previous: Event | None, agents: set[int]) -> None:
        """Start the next event, unless this one happens along with the last."""
        links = {event.link, previous.link if previous else ""}
        in_order = not links.isdisjoint(_IN_ORDER) or not self.attacher.defined.sequence.isdisjoint(
            event.adverbs
        )
        if last := self._last_action:
            unfinished = any(each.ongoing or each.negated for each in (event, last))
            involved = {*agents, *self._objects(event)}
            side_by_side = previous is not None and involved.isdisjoint(self._last_involved)
            together = not links.isdisjoint((*TOGETHER, *_RELATIVES)) and not last.earlier
            if in_order or not (together or ((unfinished or side_by_side) and not self.is_hypothesis)):
                self._now += 1
                self.scene.ordered |= in_order
        self._last_action = event
        self._last_involved = agents | self._objects(event)

    def _objects(self, event: Event) -> set[int]:
        return {thing for mention in event.patients for thing in self.entities.named.get(mention, ())}

    def _note_travellers(self) -> None:
        models = self.vocabulary.models
        for atom in (atom for clause in self.scene.clauses if not clause.negated for atom in clause.atoms):
            if atom.word in models and len(models[atom.word].movers) > 1:
                for thing in atom.things:
                    self.scene.things[thing].travels = True


def _at_first(atom: Atom) -> Atom:
    """What was higher at first has fallen, and what was ahead at first was so as they set out."""
    return atom._replace(word=_REVERSED[atom.word]) if atom.word in _REVERSED else atom.shifted(0, _OUTSET)
