"""What the words of a goal's noun phrases ask for: "a cold slice of lemon", "a mug with a spoon in it"."""

from itertools import product

from ...core.vocabulary import implies
from ...language.events import Mention
from ...language.lexicon.conjugation import past_participle
from ...language.lexicon.inflection import singular, verb_lemma
from ...language.states import State
from ..story.interpretation.adjectives import states_named
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import opened_by
from .goal import NotUnderstoodError
from .goal_literals import GoalLiterals
from .goal_things import GoalThings
from .operators import placement_of
from .tool_uses import Uses

_WHOLE = ("", "all", "both", "some", "no", "rest", "last")
"""Quantities for which a plan takes all that there is."""


class Descriptions:
    def __init__(self, scene: Scene, uses: Uses, things: GoalThings, wanted: GoalLiterals) -> None:
        self._scene, self._uses, self._things, self._wanted = scene, uses, things, wanted
        self._lexicon = scene.rules.lexicon

    def amount(self, mention: Mention) -> None:
        """A mug of coffee must hold the coffee, and a slice of an apple must be cut from it."""
        quantity = mention.quantity
        for thing in self._things.of(mention):
            for content in self.contents(mention):
                self._wanted.placed(content, "in", thing, False)
            if quantity in _WHOLE or quantity.isdigit() or quantity in thing.label.split():
                continue
            portion = singular(quantity)
            if portion != "piece" and not self._scene.rules.rule(portion, thing.noun).makes("pieces"):
                if self._lexicon.in_class(portion, "noun", "portion"):  # a loaf, a bar or a roll of it
                    continue
                raise NotUnderstoodError(f"Ensue cannot plan for the amount in '{mention.text}'")
            if not thing.has("comes in pieces"):
                self._wanted.state(thing, State("pieces", "many"), False)

    def load(self, mention: Mention) -> None:
        """A bowl with a spoon in it must hold the spoon."""
        for phrase in (each for each in mention.phrases if each.preposition in ("with in", "with on")):
            for holder, content in product(self._things.of(mention), phrase.mentions):
                for thing in self._things.of(content, [holder]):
                    self._wanted.placed(thing, placement_of(holder, thing), holder, False)
                self.amount(content)
                self.load(content)
                self.adjectives(content, shuts=False)

    def contents(self, mention: Mention) -> list[Thing]:
        """The coffee of "a mug of coffee", but not the car of "the trunk of the car"."""
        vessels = self._things.of(mention)
        if not (mention.of and all(each.is_a("container") and not each.whole for each in vessels)):
            return []
        labelled = any(each.noun.startswith(f"{mention.of.noun} ") for each in vessels)
        if labelled and not self._things.named_by(mention.of):  # "a bottle of wine" is the wine bottle
            return []
        return [thing for thing in self._things.of(mention.of) if thing not in vessels]

    def adjectives(self, mention: Mention, shuts: bool) -> None:
        """In "the dirty cup" the state says which cup; in "a clean cup", of a dirty one, it is asked for."""
        for thing in self._things.named_by(mention):
            compounded = (word for word in mention.noun.split()[:-1] if word not in thing.noun.split())
            for word in (*mention.modifiers, *filter(self._may_name_a_state, compounded)):
                if self._is_asked_for(word, mention, thing, shuts):
                    self._wanted.word(word, thing, False)
        if mention.of and self._things.named_by(mention) and self.contents(mention):
            self.adjectives(mention.of, shuts=False)

    def _is_asked_for(self, word: str, mention: Mention, thing: Thing, shuts: bool) -> bool:
        """A word that neither holds nor is asked for is taken on trust, and the plan says so."""
        if states := states_named(self._scene, word, thing):
            attribute, value = states[0].attribute, states[0].value
            now = (opened_by(thing) if attribute == "openness" else thing).value(attribute)
            if shuts and value in ("closed", "locked"):
                return True
            if implies(attribute, now, value) or (word in thing.modifiers and not now):
                return False
            if now or not self._lexicon.in_class(word, "adjective", "found so"):
                return True
        elif word in thing.modifiers or word in thing.noun.split():
            return False
        elif mention.determiner != "the" and self._uses.is_doable(self._verb_of(word), thing):
            return True  # "a folded towel"
        self._things.assume_meant(mention, thing)
        return False

    def _verb_of(self, participle: str) -> str:
        verb = verb_lemma(participle, self._lexicon.is_verb)
        return verb if verb and past_participle(verb) == participle else ""

    def _may_name_a_state(self, word: str) -> bool:
        """As in "baked potato" and "hot plate", where the scene has only a potato and a plate."""
        return bool(self._verb_of(word) or self._lexicon.features(word, "adjective", "state"))
