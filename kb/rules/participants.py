"""The things that an action's words name, described. Only a noun that the store lacks loads a model."""

from ...language.noun_phrases import NounPhrase
from ...language.phrases import Action
from ..lexicon import Lexicon
from ..things import Description, describe_or_guess
from .notation import CONTENTS


def participants_of(lexicon: Lexicon, action: Action, noun: str) -> dict[str, Description]:
    """`noun` is the reading of the patient that was chosen: the pan or the butter of "a pan of butter"."""
    phrases = {role: _effective(lexicon, phrase) for role, phrase in action.participants.items()}
    if noun:
        patient = phrases["patient"] = action.participants.get("patient", NounPhrase(noun)).about(noun)
        if patient.of and lexicon.is_a(noun, "container"):
            phrases[CONTENTS] = patient.of
    return {
        role: describe_or_guess(lexicon, phrase.noun, phrase.modifiers) for role, phrase in phrases.items()
    }


def _effective(lexicon: Lexicon, phrase: NounPhrase) -> NounPhrase:
    """What is dipped in a bucket of water is dipped in water."""
    held = phrase.of
    return (
        held
        if held and lexicon.is_a(phrase.noun, "container") and lexicon.is_a(held.noun, "substance")
        else phrase
    )
