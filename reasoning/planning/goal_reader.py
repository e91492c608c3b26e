"""Goal sentences as a `Goal`."""

from dataclasses import replace
from itertools import product

from ...language.events import Event, Phrase, Reading
from ...language.lexicon.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ...language.states import State, states_of
from ..story.interpretation.adjectives import states_named
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED, STOWAGE
from .goal import Goal, NotUnderstoodError
from .goal_clauses import clauses_of, is_order
from .goal_descriptions import Descriptions
from .goal_literals import GoalLiterals
from .goal_places import Places
from .goal_things import NOTHING, GoalThings
from .initial_state import Situation, mentions_of
from .operators import Way, is_portable, is_room, placement_of
from .tool_uses import Uses, aims


class GoalReader:
    def __init__(self, scene: Scene, uses: Uses, situation: Situation) -> None:
        self.goal, self._wanted = Goal(), GoalLiterals(scene, uses, situation)
        self._scene, self._uses, self._situation = scene, uses, situation
        self._things = GoalThings(scene, situation, self.goal.assumes)
        self._places = Places(scene.rules, self._things)

    @property
    def _descriptions(self) -> Descriptions:
        return Descriptions(self._scene, self._uses, self._things, self._wanted)

    def read(self, sentence: str, reading: Reading) -> None:
        link, clauses = "", clauses_of(sentence, reading, self._scene.rules)
        self._things.foresee(mention for event in clauses for mention in mentions_of(event))
        for clause in clauses:
            self._wanted = GoalLiterals(self._scene, self._uses, self._situation)
            if self._inspection(clause):
                self.goal.add(self._wanted.literals, [], is_order=True, is_later=False)
                continue
            event = self._as_state(self._places.located(clause) if is_order(clause) else clause)
            if event.link == "without" or (event.negated and is_order(event) and not event.states):
                self._event(replace(event, negated=False))
                self.goal.forbidden += self._wanted.literals
                continue
            self._event(event)
            later = "then" in (event.link, *event.adverbs) or link == "after" or event.link == "before"
            self.goal.add(self._wanted.literals, self._wanted.actions, is_order(event), later)
            link = event.link

    def _event(self, event: Event) -> None:
        rules = self._scene.rules
        if is_order(event) and not (event.states or event.phrases or rules.lexicon.is_verb(event.verb)):
            raise NotUnderstoodError(f"Ensue knows no change that '{event.verb}' makes")
        subjects = (*event.agents, *event.patients)
        negated = event.negated or any(m.quantity == "no" or m.noun == "nothing" for m in subjects)
        if event.verb == "be" and negated and event.phrases and any(m.noun in NOTHING for m in subjects):
            for phrase in event.phrases:
                for place in (thing for mention in phrase.mentions for thing in self._things.of(mention)):
                    self._wanted.emptied(place)
            return
        states = [
            *(state for word in event.states for state in states_of(word, rules.lexicon)),
            *aims(rules.rule(event.verb, "")),
        ]
        attribute = states[0].attribute if states else ""
        agents = [thing for mention in event.agents for thing in self._things.of(mention, (), attribute)]
        patients = [
            thing for mention in event.patients for thing in self._things.of(mention, agents, attribute)
        ]
        together = rules.rule(event.verb, "").takes and len(patients) > 1  # "pick both up"
        if any(mention.pronoun for mention in event.patients) and (together or self._stows(event)):
            patients = list(dict.fromkeys(map(self._carrier_of, patients)))
        for mention in subjects if not negated else ():
            self._descriptions.amount(mention)
            self._descriptions.load(mention)
        self._predicate(event, agents, patients, negated)
        self._things.remember([phrase.mentions[0] for phrase in event.phrases], patients or agents)
        if not self._wanted.literals:
            raise NotUnderstoodError(f"'{event.token.doc.text}' names no physical state that Ensue knows")
        for mention in mentions_of(event):
            self._descriptions.adjectives(
                mention, shuts=mention not in (*event.agents, *event.patients) and event.verb == "be"
            )

    def _stows(self, event: Event) -> bool:
        """Whether it takes its patient to a place that is no other bowl or plate."""
        places = [thing for phrase in event.phrases for thing in self._things.named_by(phrase.mentions[0])]
        sourced = any(PREPOSITION_ROLES.get(phrase.preposition) == "source" for phrase in event.phrases)
        moves = self._scene.rules.rule(event.verb, "").moves and is_order(event) and not sourced
        return moves and bool(places) and not any(map(is_portable, places))

    def _carrier_of(self, thing: Thing) -> Thing:
        """After "put the apple in a bowl", to move "it" with its bowl is right whichever is meant."""
        for (attribute, _, terms), holds in self.goal.stages[-1].literals:
            if holds and attribute == "location" and terms[0] is thing and isinstance(terms[1], Thing):
                return terms[1] if is_portable(terms[1]) else thing
        return thing

    def _predicate(self, event: Event, agents: list[Thing], patients: list[Thing], negated: bool) -> None:
        rule, doers = self._scene.rules.rule(event.verb, ""), agents or [self._situation.agent]
        takes = patients and self._scene.rules.rule(event.verb, patients[0].noun).takes
        if rule.pours and any(map(self._descriptions.contents, event.patients)):  # "pour a glass of milk"
            described = patients
        elif event.verb == "be":
            described = agents or patients
        elif (event.verb == "have" or (agents and takes and not event.phrases)) and not event.states:
            elsewhere = event.phrases and not any(phrase.mentions[0].pronoun for phrase in event.phrases)
            described = patients if elsewhere and doers[0].animate else []
            for holder, thing in product(doers, patients) if not described else ():
                self._wanted.placed(
                    thing, "held" if holder.animate else placement_of(holder), holder, negated
                )
        elif rule.goes and not patients:
            described = doers
        else:
            described = []
            for thing in patients or agents:
                self._done(event, thing, negated)
        for thing in described:
            self._described(event, thing, negated)

    def _inspection(self, event: Event) -> bool:
        """To look at a thing by a lamp takes the thing in hand and the lamp on. False for other clauses."""
        named = (self._things.named_by(mention) for phrase in event.phrases for mention in phrase.mentions)
        lamps = [thing for things in named for thing in things if thing.is_a("light source")]
        looks = self._scene.rules.lexicon.in_class(event.verb, "verb", "inspecting")
        if not (looks and lamps and event.patients and not event.states) or event.negated:
            return False
        for thing in (thing for mention in event.patients for thing in self._things.of(mention, lamps)):
            if is_portable(thing):
                self._wanted.placed(thing, "held", self._situation.agent, False)
            self._things.assume(f"to {event.verb} {thing.words} takes only having it at hand in the light")
        self._wanted.word("on" if lamps[0].is_a("device") else "lit", lamps[0], False)
        return True

    def _as_state(self, event: Event) -> Event:
        """A motor that "is running" or "runs" is in a state; it does not go anywhere."""
        if event.verb == "be" and event.agents and event.patients:
            raise NotUnderstoodError(f"Ensue cannot plan for anything to be '{event.patients[0].text}'")
        subjects = [thing for mention in event.agents for thing in self._things.named_by(mention)]
        if not (event.past or event.passive or event.patients or event.verb == "be") and subjects:
            word = event.word if event.ongoing else f"{event.lemma}ing"
            if not subjects[0].animate and states_named(self._scene, word, subjects[0]):
                return replace(event, verb="be", states=[word, *event.states])
        return event

    def _described(self, event: Event, thing: Thing, negated: bool) -> None:
        for word in event.states:
            self._wanted.word(word, thing, negated)
        for phrase in event.phrases:
            self._phrase(phrase, thing, negated)

    def _phrase(self, phrase: Phrase, thing: Thing, negated: bool) -> None:
        word = phrase.preposition
        for mention in phrase.mentions:
            named = states_of(f"{word} {mention.text.lower()}", self._scene.rules.lexicon)
            results = [state for state in named if state.attribute not in PLACED]
            if results and (mention.determiner != "the" or not self._things.named_by(mention)):
                self._wanted.state(thing, results[0], negated)
                continue
            if (
                word in ("of", "with")
                and self._scene.rules.thing(mention.noun).has("on tap")
                and not self._things.named_by(mention)
            ):
                self._wanted.state(thing, State("containment", "full"), negated)  # it comes from the tap
                continue
            if (
                word == "in"
                and self._scene.rules.lexicon.is_a(mention.noun, "body part")
                and not self._things.named_by(mention)
            ):
                self._wanted.placed(thing, "held", self._situation.agent, negated)
                continue
            for other in self._things.of(mention, [thing]):
                if word in PLACEMENTS or (word in ("at", "to") and is_room(other)):
                    self._wanted.placed(thing, PLACEMENTS.get(word, "in"), other, negated)
                elif word in ("of", "with") and thing.is_a("container"):
                    self._wanted.placed(other, "in", thing, negated)
                elif word in ("to", "with", "by") and other.animate:
                    self._wanted.placed(thing, "held", other, negated)
                elif word == "to":
                    value = "on" if mention.region == "top" else placement_of(other)
                    self._wanted.placed(thing, value, other, negated)
                elif (PREPOSITION_ROLES.get(word) == "source" or word == "outside") and not negated:
                    for value in ("in", "on"):
                        self._wanted.placed(thing, value, other, True)
                else:
                    raise NotUnderstoodError(f"Ensue plans for 'in', 'on' and 'out of', but not for '{word}'")

    def _done(self, event: Event, thing: Thing, negated: bool) -> None:
        """A clause with a verb: "the egg is fried", or the order "fry the egg"."""
        rule = self._scene.rules.rule(event.verb, thing.noun)
        facts = aims(rule)
        into = any(phrase.preposition in PLACEMENTS for phrase in event.phrases)
        moves = (*PLACED, "height") if into else PLACED  # to drop it in the bin is to put it there
        if event.verb == "have" or (event.states and rule.takes):  # "get the egg cooked"
            self._described(event, thing, negated)
        elif home := self._home_of(event, thing):
            self._wanted.placed(thing, placement_of(home, thing), home, negated)
        elif not self._uses.is_doable(event.verb, thing):
            inert = rule.known and not rule.physical  # to look at it on the desk is not to put it there
            if not event.states and event.patients and not event.passive and (inert or not event.phrases):
                raise NotUnderstoodError(f"Ensue knows no change that '{event.verb}' makes to {thing.words}")
            if not event.states and (event.passive or not event.patients):
                self._wanted.word(event.word, thing, negated)
            self._described(event, thing, negated)
        elif all(fact.attribute in moves for fact in facts):
            if rule.takes and not event.phrases:
                self._wanted.placed(thing, "held", self._situation.agent, negated)
            elif (
                thing.support and thing.support.place and not event.phrases and rule.makes("location", "out")
            ):
                self._wanted.placed(thing, thing.support.value, thing.support.place, not negated)
            self._described(event, thing, negated)
        else:
            way, rest = self._way(event, thing, fastens=any(fact.attribute == "attachment" for fact in facts))
            self._wanted.action(way, negated)
            self._described(replace(event, phrases=rest), thing, negated)

    def _home_of(self, event: Event, thing: Thing) -> Thing | None:
        """Where a thing is put back, put away or thrown away, if the scene leaves no doubt."""
        rules = self._scene.rules
        if event.phrases or event.states:
            return None
        if rules.lexicon.in_class(event.verb, "verb", "returning") and thing.holder:
            return None if thing.holder.animate else thing.holder
        things, homes = self._situation.things, []
        if rules.lexicon.in_class(event.verb, "verb", "stowing"):
            homes = [each for each in things if each.is_a(STOWAGE) and each.is_a("furniture")]
        elif rules.lexicon.in_class(event.verb, "verb", "discarding") and is_portable(thing):
            homes = [each for each in things if each.is_a("waste container") and each is not thing]
        return homes[0] if len(homes) == 1 else None

    def _way(self, event: Event, thing: Thing, fastens: bool) -> tuple[Way, list[Phrase]]:
        """The clause's action with the tool or oven that it names, and the phrases that are left."""
        way, rest = Way(event.verb, self._situation.agent, thing), []
        rule = self._scene.rules.rule(event.verb, thing.noun)
        for phrase in event.phrases:
            between = event.token.doc[event.token.i : phrase.mentions[0].token.i]
            joined = event.passive and any(
                word.lower_ == "and" for word in between
            )  # "cooked and on the plate"
            role = PREPOSITION_ROLES.get(phrase.preposition)
            named = self._things.named_by(phrase.mentions[0]) if role and not joined else []
            if role == "instrument" and not rule.makes("containment"):
                way = replace(way, instrument=self._things.of(phrase.mentions[0], [thing])[0])
            elif role == "destination" and named and (fastens or self._works(named[0], event.verb)):
                way = replace(way, destination=named[0], placement=PLACEMENTS.get(phrase.preposition, ""))
            else:
                rest.append(phrase)
        return way, rest

    def _works(self, place: Thing, verb: str) -> bool:
        """Whether it does the work, and is not just where the thing ends up."""
        return place.is_a("device") or (
            place.has("works on others") and any(use.verb == verb for use in self._uses.of(place.noun))
        )
