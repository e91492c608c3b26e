"""Goal sentences as literals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...core.vocabulary import CHANGED, implies
from ...language.events import Event, Mention, Phrase
from ...language.inflection import verb_lemma
from ...language.participles import past_participle
from ...language.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ...language.states import State, states_of
from ...language.wording import describe_state
from ..story.adjectives import states_named
from ..world.rules import can_have
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED, Literal, has, lacks, opened_by
from .operators import POURED_INTO, Way, is_liquid, is_portable, is_room, placement_of
from .purposes import Purposes, aims
from .situation import SPEAKERS, Situation, mentions_of

_ALL = ("they", "them", "both", "all", "each")


class NotUnderstoodError(Exception):
    pass


class UnreachableError(Exception):
    pass


class Deed(NamedTuple):
    """A verb that the goal names, as in "sliced"."""

    way: Way
    shown_by: list[Literal]
    particular: bool
    """Those states do not show that it was done: what is cooked need not be fried."""


@dataclass
class Goal:
    literals: list[Literal] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)


class GoalReader:
    def __init__(self, scene: Scene, purposes: Purposes, situation: Situation) -> None:
        self.goal = Goal()
        self._scene, self._purposes, self._situation = scene, purposes, situation
        self._recent: list[list[Thing]] = []
        self._subjects: dict[Thing, None] = {}

    def read(self, sentence: str, events: list[Event]) -> None:
        """All of the sentence must be understood: a plan for a part of a goal would mislead."""
        if not events:
            raise NotUnderstoodError(f"'{sentence}' says no state; write one such as 'the egg is cooked'")
        if any(token.lower_ in ("or", "unless", "if") for token in events[0].token.doc):
            raise NotUnderstoodError(f"'{sentence}' has a choice or a condition; join states with 'and' only")
        for event in events:
            self._event(event)
        read = {mention.token.i for event in events for mention in mentions_of(event)}
        for token in events[0].token.doc:
            if token.dep_ in ("nsubj", "nsubjpass") and token.pos_ == "NOUN" and token.i not in read:
                raise NotUnderstoodError(f"it is not clear what '{sentence}' asks of the {token.lower_}")

    def _event(self, event: Event) -> None:
        rules, agent = self._scene.rules, self._situation.agent
        before = len(self.goal.literals)
        event = self._as_state(event)
        negated = event.negated or any(m.quantity == "no" for m in (*event.agents, *event.patients))
        states = [
            *(state for word in event.states for state in states_of(word)),
            *aims(rules.rule(event.verb, "")),
        ]
        attribute = states[0].attribute if states else ""
        agents = [thing for mention in event.agents for thing in self._things(mention, (), attribute)]
        patients = [thing for mention in event.patients for thing in self._things(mention, agents, attribute)]
        holding = agents and patients and not event.phrases and rules.rule(event.verb, patients[0].noun).takes
        if event.verb == "be":
            for thing in agents or patients:
                self._described(event, thing, negated)
        elif (event.verb == "have" or holding) and not event.states:
            for holder in agents or [agent]:
                for thing in patients:
                    if (
                        event.phrases
                        and holder.animate
                        and not any(p.mentions[0].pronoun for p in event.phrases)
                    ):
                        self._described(event, thing, negated)
                    else:
                        self._placed(
                            thing, "held" if holder.animate else placement_of(holder), holder, negated
                        )
        elif not patients and rules.rule(event.verb, "").does("agent", "location"):
            for thing in agents or [agent]:
                self._described(event, thing, negated)
        else:
            for thing in patients or agents:
                self._done(event, thing, negated)
        self._recent += [self._situation.named_by(phrase.mentions[0]) for phrase in event.phrases]
        self._recent.append(patients or agents)
        self._subjects.update(dict.fromkeys(patients or agents))
        if len(self.goal.literals) == before:
            raise NotUnderstoodError(f"'{event.token.doc.text}' names no physical state that Ensue knows")
        for mention in mentions_of(event):
            self._adjectives(
                mention, shuts=mention not in (*event.agents, *event.patients) and event.verb == "be"
            )

    def _adjectives(self, mention: Mention, shuts: bool) -> None:
        """In "the dirty cup" the state says which cup; in "a clean cup", of a dirty one, it is asked for."""
        for thing in self._situation.named_by(mention):
            for word in mention.modifiers:
                for state in states_named(self._scene, word, thing)[:1]:
                    now = opened_by(thing) if state.attribute == "openness" else thing
                    so = (
                        implies(state.attribute, now.value(state.attribute), state.value)
                        or word in thing.modifiers
                    )
                    if not so or (shuts and state.value in ("closed", "locked")):
                        self._word(word, thing, False)

    def _as_state(self, event: Event) -> Event:
        """The tagger may take the state in "the paper is cut" for a noun, and "is running" for going."""
        if event.verb == "be" and event.agents:
            words = [mention.text.lower() for mention in event.patients]
            return replace(event, patients=[], states=[*event.states, *words])
        subjects = [thing for mention in event.agents for thing in self._situation.named_by(mention)]
        if (event.ongoing or event.token.tag_ == "VBZ") and not event.patients and subjects:
            word = event.token.lower_ if event.ongoing else f"{event.lemma}ing"
            if not subjects[0].animate and states_named(self._scene, word, subjects[0]):
                return replace(event, verb="be", states=[word, *event.states])
        return event

    def _things(self, mention: Mention, besides: Sequence[Thing] = (), attribute: str = "") -> list[Thing]:
        """A pronoun stands for the latest things that can have the attribute."""
        if mention.noun in ("he", "she", "him", "her"):
            return [self._situation.agent]
        if (mention.pronoun or mention.noun in _ALL) and mention.noun not in SPEAKERS:
            fitting = [
                [t for t in things if t not in besides and can_have(t, attribute)] for things in self._recent
            ]
            found = next(filter(None, reversed(fitting)), [])
            if mention.noun in _ALL and len(found) == 1 and not found[0].plural:
                found = [thing for thing in self._subjects if thing not in besides]
            if not found:
                raise NotUnderstoodError(f"it is not clear what '{mention.text}' stands for")
            return found
        if things := self._situation.named_by(mention):
            return things
        if not self._scene.rules.lexicon.is_a(mention.noun, "thing"):
            raise NotUnderstoodError(f"'{mention.noun}' is not in the scene, nor a thing that Ensue knows")
        raise UnreachableError(f"the scene has no {mention.noun}")

    def _described(self, event: Event, thing: Thing, negated: bool) -> None:
        for word in event.states:
            self._word(word, thing, negated)
        for phrase in event.phrases:
            self._phrase(phrase, thing, negated)

    def _word(self, word: str, thing: Thing, negated: bool) -> None:
        rules = self._scene.rules
        verb = verb_lemma(word, rules.lexicon.is_verb) or ""
        inflected = bool(verb) and (verb != word or past_participle(verb) == word)
        states = states_named(self._scene, word, thing) or [
            state for state in states_of(word) if state.value != CHANGED and not inflected
        ]
        states += [State(name, word) for name, values in self._purposes.attributes.items() if word in values]
        rule = rules.rule(verb, thing.noun)
        agrees = not states or any(rule.does("patient", *state[:2]) for state in states)
        if inflected and agrees and not word.endswith("ing") and self._purposes.is_doable(verb, thing):
            self._deed(Way(verb, self._situation.agent, thing), negated)
            return
        if not states:
            raise NotUnderstoodError(f"'{word}' is not a physical state that Ensue knows of {thing.words}")
        self._state(thing, states[0], negated != states[0].negated)

    def _state(self, thing: Thing, state: State, negated: bool) -> None:
        attribute, value = state.attribute, state.value
        solids = [each for each in thing.contents if not is_liquid(each) and not each.is_a("substance")]
        if attribute in PLACED:
            if (attribute, value) != ("possession", "held"):
                raise NotUnderstoodError(f"the goal does not say where {thing.words} should be")
            self._placed(thing, "held", self._situation.agent, negated)
        elif thing.is_a("thing") and not can_have(thing, attribute) and not negated:
            raise UnreachableError(
                f"{thing.words} is not a thing that can be {describe_state(attribute, value)}"
            )
        elif (attribute, value) == ("containment", "empty") and solids and not negated:
            self.goal.literals += [lacks("location", "in", each, thing) for each in thing.contents]
        else:
            self.goal.literals.append((lacks if negated else has)(attribute, value, thing))

    def _phrase(self, phrase: Phrase, thing: Thing, negated: bool) -> None:
        word = phrase.preposition
        for mention in phrase.mentions:
            results = [s for s in states_of(f"{word} {mention.text.lower()}") if s.attribute not in PLACED]
            if results and (mention.determiner != "the" or not self._situation.named_by(mention)):
                self._state(thing, results[0], negated)
                continue
            for other in self._things(mention, [thing]):
                if word in PLACEMENTS or (word in ("at", "to") and is_room(other)):
                    self._placed(thing, PLACEMENTS.get(word, "in"), other, negated)
                elif word in ("of", "with") and thing.is_a("container"):
                    self._placed(other, "in", thing, negated)
                elif word in ("to", "with", "by") and other.animate:
                    self._placed(thing, "held", other, negated)
                elif (PREPOSITION_ROLES.get(word) == "source" or word == "outside") and not negated:
                    for value in ("in", "on"):
                        self._placed(thing, value, other, True)
                else:
                    raise NotUnderstoodError(f"Ensue plans for 'in', 'on' and 'out of', but not for '{word}'")

    def _placed(self, thing: Thing, value: str, where: Thing, negated: bool) -> None:
        if where.is_a("body part") and value == "in":
            value, where = "held", self._situation.agent
        link = thing.support
        if link and (holder := link.place) and holder is not where:
            stored = value != "in" or (
                where.is_a("furniture", "place", "closable") and not where.is_a(*POURED_INTO)
            )
            carried = is_liquid(thing) and is_portable(holder) and stored
            # The milk is in the fridge, or is put there, in its bottle.
            if carried or (thing.within(where) and not negated and value != "held"):
                self._placed(thing, link.value, holder, False)
                self._placed(
                    holder,
                    holder.support.value if holder.support and holder.support.place is where else value,
                    where,
                    negated,
                )
                return
            if thing.within(where) and negated:
                self._placed(thing, link.value, holder, True)
        attribute = "possession" if value == "held" else "location"
        self.goal.literals.append((lacks if negated else has)(attribute, value, thing, where))

    def _done(self, event: Event, thing: Thing, negated: bool) -> None:
        """A clause with a verb: "the egg is fried", or the order "fry the egg"."""
        rule = self._scene.rules.rule(event.verb, thing.noun)
        facts = aims(rule)
        if event.verb == "have" or (event.states and rule.takes):  # "get the egg cooked"
            self._described(event, thing, negated)
        elif not self._purposes.is_doable(event.verb, thing):
            if not event.states and event.patients and not event.passive and not event.phrases:
                raise NotUnderstoodError(f"Ensue knows no change that '{event.verb}' makes to {thing.words}")
            if not event.states and (event.passive or not event.patients):
                self._word(event.token.lower_, thing, negated)
            self._described(event, thing, negated)
        elif all(fact.attribute in PLACED for fact in facts):
            if rule.takes and not event.phrases:
                self._placed(thing, "held", self._situation.agent, negated)
            elif (
                thing.support
                and thing.support.place
                and not event.phrases
                and rule.does("patient", "location", "out")
            ):
                self._placed(thing, thing.support.value, thing.support.place, not negated)
            self._described(event, thing, negated)
        else:
            way, rest = self._way(event, thing, fastens=any(fact.attribute == "attachment" for fact in facts))
            self._deed(way, negated)
            self._described(replace(event, phrases=rest), thing, negated)

    def _way(self, event: Event, thing: Thing, fastens: bool) -> tuple[Way, list[Phrase]]:
        """The clause's action with the tool or oven that it names, and the phrases that are left."""
        way, rest = Way(event.verb, self._situation.agent, thing), []
        rule = self._scene.rules.rule(event.verb, thing.noun)
        joined = any(token.dep_ == "cc" for token in event.token.rights)  # "cooked and on the plate"
        for phrase in event.phrases:
            role = PREPOSITION_ROLES.get(phrase.preposition)
            named = self._situation.named_by(phrase.mentions[0]) if role and not joined else []
            if role == "instrument" and not rule.does("patient", "containment"):
                way = replace(way, instrument=self._things(phrase.mentions[0], [thing])[0])
            elif role == "destination" and named and (fastens or named[0].is_a("device")):
                way = replace(way, destination=named[0], placement=PLACEMENTS.get(phrase.preposition, ""))
            else:
                rest.append(phrase)
        return way, rest

    def _deed(self, way: Way, negated: bool) -> None:
        thing = way.patient
        assert thing
        if thing in (way.instrument, way.destination):
            raise UnreachableError(f"{thing.words} cannot be used on itself")
        facts = [f for f in aims(self._scene.rules.rule(way.verb, thing.noun)) if f.attribute not in PLACED]
        if not facts:
            raise NotUnderstoodError(f"the goal does not say where {thing.words} should be")
        main = max(
            facts,
            key=lambda fact: (fact.value != CHANGED, bool(fact.detail), fact.attribute != "temperature"),
        )
        before = len(self.goal.literals)
        self._state(thing, State(main.attribute, main.value), negated)
        everyday = self._purposes.everyday(thing, main.attribute, main.value)
        # "Worn" and "cleaned" only name the state, which any verb may bring about.
        plain = way.verb in everyday or (everyday and main.value in (way.verb, past_participle(way.verb)))
        if not negated and (way.instrument or way.destination or not plain):
            head = way.verb.partition(" ")[0]
            told = past_participle(head) in self._situation.words
            particular = (main.value == CHANGED or bool(main.detail)) and not told
            self.goal.deeds.append(Deed(way, self.goal.literals[before:], particular))
