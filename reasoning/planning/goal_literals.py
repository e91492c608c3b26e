"""What one clause of a goal asks of a thing, as literals."""

from ...core.vocabulary import CHANGED
from ...language.lexicon.conjugation import past_participle
from ...language.lexicon.inflection import verb_lemma
from ...language.states import State, states_of
from ...language.wording import describe_state
from ..story.interpretation.adjectives import states_named
from ..world.rules import can_have
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED, Literal, has, lacks
from .goal import NamedAction, NotUnderstoodError, UnreachableError
from .initial_state import Situation
from .operators import Way, is_liquid, is_portable
from .tool_uses import Uses, aims


class GoalLiterals:
    def __init__(self, scene: Scene, uses: Uses, situation: Situation) -> None:
        self.literals: list[Literal] = []
        self.actions: list[NamedAction] = []
        self._scene, self._uses, self._situation = scene, uses, situation

    def word(self, word: str, thing: Thing, negated: bool) -> None:
        rules = self._scene.rules
        verb = verb_lemma(word, rules.lexicon.is_verb) or ""
        inflected = bool(verb) and (verb != word or past_participle(verb) == word)
        states = states_named(self._scene, word, thing) or [
            state for state in states_of(word, rules.lexicon) if state.value != CHANGED and not inflected
        ]
        rule = rules.rule(verb, thing.noun)
        agrees = not states or any(rule.makes(*state[:2]) for state in states)
        if inflected and agrees and not word.endswith("ing") and self._uses.is_doable(verb, thing):
            self.action(Way(verb, self._situation.agent, thing), negated)
            return
        if not states:
            raise NotUnderstoodError(f"'{word}' is not a physical state that Ensue knows of {thing.words}")
        self.state(thing, states[0], negated != states[0].negated)

    def state(self, thing: Thing, state: State, negated: bool) -> None:
        attribute, value = state.attribute, state.value
        solids = any(not (is_liquid(each) or each.is_a("substance") or each.gone) for each in thing.contents)
        if attribute in PLACED:
            if (attribute, value) != ("possession", "held"):
                raise NotUnderstoodError(f"the goal does not say where {thing.words} should be")
            self.placed(thing, "held", self._situation.agent, negated)
        elif (attribute, value) == ("containment", "empty") and solids and not negated:
            self.emptied(thing)
        elif thing.is_a("thing") and not can_have(thing, attribute) and not negated:
            raise UnreachableError(
                f"{thing.words} is not a thing that can be {describe_state(attribute, value)}"
            )
        else:
            self.literals.append((lacks if negated else has)(attribute, value, thing))

    def emptied(self, place: Thing) -> None:
        links = {each: each.support.value for each in place.contents if each.support and not each.animate}
        self.literals += [lacks("location", value, each, place) for each, value in links.items()]
        if not links:
            self.literals.append(has("containment", "empty", place))

    def placed(self, thing: Thing, value: str, where: Thing, negated: bool) -> None:
        if where.is_a("body part") and value == "in":
            value, where = "held", self._situation.agent
        link = thing.support
        if link and (holder := link.place) and holder is not where:
            stored = value != "in" or (where.has("stores vessels") and not where.has("poured into"))
            carried = is_liquid(thing) and is_portable(holder) and stored
            # The milk is in the fridge, or is put there, in its bottle.
            if carried or (thing.within(where) and not negated and value != "held"):
                self.placed(thing, link.value, holder, False)
                self.placed(
                    holder,
                    holder.support.value if holder.support and holder.support.place is where else value,
                    where,
                    negated,
                )
                return
            if thing.within(where) and negated:
                self.placed(thing, link.value, holder, True)
        attribute = "possession" if value == "held" else "location"
        self.literals.append((lacks if negated else has)(attribute, value, thing, where))

    def action(self, way: Way, negated: bool) -> None:
        thing = way.patient
        assert thing
        if thing in (way.instrument, way.destination):
            raise UnreachableError(f"{thing.words} cannot be used on itself")
        facts = [f for f in aims(self._scene.rules.rule(way.verb, thing.noun)) if f.attribute not in PLACED]
        if not facts:
            raise NotUnderstoodError(f"the goal does not say where {thing.words} should be")
        main = max(
            [fact for fact in facts if can_have(thing, fact.attribute)] or facts,
            key=lambda fact: (fact.value != CHANGED, bool(fact.detail), fact.attribute != "temperature"),
        )
        before = len(self.literals)
        self.state(thing, State(main.attribute, main.value), negated)
        everyday = self._uses.everyday(thing, main.attribute, main.value)
        # "Worn" and "cleaned" only name the state, which any verb may bring about.
        plain = way.verb in everyday or (everyday and main.value in (way.verb, past_participle(way.verb)))
        if not negated and (way.instrument or way.destination or not plain):
            head = way.verb.partition(" ")[0]
            told = past_participle(head) in self._situation.words
            particular = (main.value == CHANGED or bool(main.detail)) and not told
            self.actions.append(NamedAction(way, self.literals[before:], particular))
