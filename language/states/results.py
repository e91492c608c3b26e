"""Prepositional phrases that name a state and no place: "tore it to shreds", "it was on fire"."""

from ..events import Event, Phrase
from ..lexicon import Words
from ..lexicon.inflection import plural
from ..lexicon.numerals import CARDINALS
from .names import StateNames
from .sentences import states_of
from .state import State

_DIVISIONS = ("half", *CARDINALS[2:5])


def result_of(phrase: Phrase, event: Event, words: Words) -> State | None:
    """The state in which the phrase leaves what the event acts on. `full` pieces are more than a fold."""
    preposition, mention = phrase.preposition, phrase.mentions[0]
    if preposition == "out of" and words.in_class(mention.noun, "noun", "range"):
        return State("presence", "absent")
    if preposition not in ("into", "in", "to") or mention.of or mention.determiner == "the":
        return None
    for state in words.derived(StateNames).noun_states(
        plural(mention.noun) if mention.plural else mention.noun
    ):
        # "Turned to ice" is a change of phase, but "dropped it into water" and "Ann fell into water" are not.
        itself = preposition != "in" and not event.patients and not any(m.name for m in event.agents)
        if state.attribute == "presence" or (state.attribute == "solidity" and itself):
            return State(state.attribute, state.value)
        if state.attribute == "pieces" and mention.plural:
            return State("pieces", "many", full=words.in_class(mention.noun, "noun", "fragment"))
    portions = mention.plural and words.in_class(mention.noun, "noun", "portion")
    return State("pieces", "many") if portions or mention.noun in _DIVISIONS else None


def idiom_of(phrase: Phrase, words: Words) -> str:
    """The phrase's words if they name a state, as "out of order" and "on fire" do."""
    text = f"{phrase.preposition} {phrase.mentions[0].text.lower()}"
    bare = not phrase.mentions[0].determiner
    return text if bare and any(state.attribute != "location" for state in states_of(text, words)) else ""
