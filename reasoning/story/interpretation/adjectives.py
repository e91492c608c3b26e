"""The states that adjectives and participles give a thing in a scene."""

from collections.abc import Iterable

from ....core.vocabulary import CHANGED, excludes
from ....language.lexicon.inflection import verb_lemma
from ....language.states import State, states_of
from ...world.rules import can_have
from ...world.scene import Scene
from ...world.things import Thing
from ...world.tuning import Chance
from ..tuning import Preference

_RELATIVE = frozenset(
    "size shape color texture weight flavor visibility mixture orientation height location possession".split()
)
"""Attributes that hold only against something else, so that a description in them binds no later sentence."""
_PASSING = ("temperature", "wetness", "running")


def states_named(scene: Scene, word: str, thing: Thing) -> list[State]:
    """What "the WORD thing" or "the thing is WORD" says about it."""
    lexicon = scene.rules.lexicon
    said = states_of(word.replace("-", " "), lexicon, thing.noun)
    states = [(state.opposite(lexicon.attributes()) or state) if state.negated else state for state in said]
    verb = verb_lemma(word, lexicon.is_verb)
    if verb and verb != word and not word.endswith(("ing", "s")):  # a participle names its verb's effects
        causes = scene.rules.rule(verb, thing.noun).causes
        facts = [fact for fact in causes if fact.role == "patient" and fact.probability >= Chance.STRONG]
        # Baked bread need not be hot any more, but frozen peas are cold.
        lasting = (fact for fact in facts if fact.attribute not in _PASSING or fact is facts[0])
        named = {state.attribute for state in states}
        states += [State(f.attribute, f.value, full=f.full) for f in lasting if f.attribute not in named]
    return [state for state in states if _is_tracked(state, thing)]


def _is_tracked(state: State, thing: Thing) -> bool:
    attribute = state.attribute
    fits = can_have(thing, attribute) or not thing.is_a("thing") or attribute in ("openness", "burning")
    relative = attribute in _RELATIVE or (attribute == "attachment" and not thing.is_a("lid"))
    return fits and not (relative or state.value == CHANGED or state.negated)


def agreement(scene: Scene, thing: Thing, modifiers: Iterable[str]) -> float:
    """How well a thing fits a description: 1 if nothing is known either way."""
    score = 1.0
    for state in (state for word in modifiers for state in states_named(scene, word, thing)):
        if value := thing.value(state.attribute):
            score *= (
                Preference.RULED_OUT if excludes(state.attribute, value, state.value) else Preference.MORE
            )
    return score
