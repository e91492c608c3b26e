"""Which of an order's phrases is its aim, and which only say what thing or place is meant."""

from dataclasses import replace

from ...language.events import Event, Mention, Phrase
from ...language.lexicon.prepositions import GOALS, PLACEMENTS, PREPOSITION_ROLES, SPATIAL_RELATIONS
from ..world.rules import Rule, Rules
from .goal_things import GoalThings
from .operators import is_portable


class Places:
    def __init__(self, rules: Rules, things: GoalThings) -> None:
        self._rules, self._things = rules, things

    def located(self, order: Event) -> Event:
        """The order with only the phrases that ask for something. The others move to their mentions."""
        rule = self._rules.rule(order.verb, "")
        order = self._with_loads(order, rule)
        patients = order.patients or order.agents
        sources = [each for each in order.phrases if PREPOSITION_ROLES.get(each.preposition) == "source"]
        phrases = [each for at, each in enumerate(order.phrases) if not self._is_aside(order, at)]
        places = [each for each in phrases if each.preposition in (*PLACEMENTS, "to")]
        fetches = rule.takes and not (rule.places or order.states or sources)  # "grab the cup on the desk"
        own = []
        in_place = not rule.moves and any(
            self._is_installed(each) for each in patients
        )  # "the lamp on the desk"
        if (
            places
            and places[0].preposition != "to"
            and self._says_which(patients, places, fetches or in_place)
        ):
            own.append(places.pop(0))
        for mention in patients:
            mention.phrases += own + sources
        said_enough = places or not rule.moves
        rest = [each for each in phrases if each not in own and not (said_enough and each in sources)]
        while rule.moves and places[1:] and self._carries(places[0]):  # "a sponge in a pan" goes with its pan
            rest.remove(carrier := places.pop(0))
            load = Phrase(f"with {PLACEMENTS.get(carrier.preposition, 'in')}", patients)
            carrier.mentions[0].phrases.append(load)
            order = replace(order, patients=(patients := carrier.mentions))
        if rule.moves and places:
            aim, *further = places
            aim.mentions[0].phrases += further  # "on the shelf in the closet"
            rest = [each for each in rest if each not in further]
            self._things.choose_destination(aim.mentions[0], patients)
        return replace(order, phrases=rest)

    def _with_loads(self, order: Event, rule: Rule) -> Event:
        """To move "a pot with a spoon" is to move the spoon in it, and "a spoon with a fork" moves both."""
        if not (rule.places and len(order.patients) == 1 and not rule.makes("containment")):
            return order
        [patient], phrases = order.patients, list(order.phrases)
        holds = any(thing.is_a("container") or thing.has("dish") for thing in self._things.named_by(patient))
        patients = [patient]
        for at, phrase in enumerate(order.phrases):
            others = [thing for mention in phrase.mentions for thing in self._things.named_by(mention)]
            if phrase.preposition != "with" or not others or any(t.is_a("body part") for t in others):
                continue
            if holds and (at == 0 or order.particle in PLACEMENTS):
                patient.phrases.append(Phrase("with in", phrase.mentions))
                phrases.remove(phrase)
            elif at == 0 and len(phrases) > 1 and not any(thing.is_a("tool") for thing in others):
                patients += phrase.mentions
                phrases.remove(phrase)
        return replace(order, patients=patients, phrases=phrases)

    def _is_aside(self, order: Event, at: int) -> bool:
        """Whether a phrase after a place only helps to find it: "on the counter by the sink, on the left"."""
        phrase = order.phrases[at]
        roles = (PREPOSITION_ROLES.get(each.preposition) for each in order.phrases[:at] if not each.vague)
        after_a_place = not {"source", "destination"}.isdisjoint(roles)
        if phrase.vague:
            return after_a_place or any(each.preposition in PLACEMENTS for each in order.phrases[at + 1 :])
        relation = SPATIAL_RELATIONS.get(phrase.preposition, "")
        if not (after_a_place and relation) or PREPOSITION_ROLES.get(phrase.preposition) == "source":
            return False
        beside = relation not in ("in", "on")
        if beside and all(self._rules.thing(each.noun).has("stays put") for each in phrase.mentions):
            return True
        aimed = any(
            each.preposition in (*PLACEMENTS, "to") and not (each.vague or self._carries(each))
            for each in order.phrases[:at]
        )
        unknown = not any(map(self._things.named_by, phrase.mentions))
        if unknown and (beside or (aimed and phrase.preposition not in GOALS)):
            self._things.assume(f"'{phrase.preposition} {phrase.mentions[0].text}' only says which place")
            return True
        return False  # beside a movable thing of the scene is a place of its own

    def _says_which(self, patients: list[Mention], places: list[Phrase], needs_no_aim: bool) -> bool:
        """Whether the first place is where the thing is now."""
        first, *others = places
        if not others:
            return needs_no_aim
        if any(mention.noun == "everything" for mention in patients):
            return first.preposition not in GOALS
        if self._carries(first) and first.mentions[0].determiner in ("a", "an"):
            return False
        where = self._things.fitting(first.mentions[0])
        things = [thing for mention in patients for thing in self._things.fitting(mention)]
        if any(thing.within(place) for thing in things for place in where):
            return first.preposition not in GOALS
        return not self._carries(first) and first.preposition not in GOALS and others[0].preposition in GOALS

    def _is_installed(self, mention: Mention) -> bool:
        things = self._things.named_by(mention)
        return any(thing.is_a("light source") or thing.has("stays put") for thing in things)

    def _carries(self, phrase: Phrase) -> bool:
        mention, *others = phrase.mentions
        [thing, *_] = self._things.named_by(mention) or [self._rules.thing(mention.noun)]
        return not others and (thing.is_a("container") or thing.has("dish")) and is_portable(thing)
