"""Text as people type it, read as one action."""

from typing import TYPE_CHECKING

from ..language.inflection import verb_lemma
from ..language.phrases import Action, read_phrase, tokens_of
from ..language.prepositions import PREPOSITION_ROLES
from .lexicon import Lexicon

if TYPE_CHECKING:
    from ..language.events import Event, Mention


def read_action(text: str, lexicon: Lexicon) -> Action | None:
    """The first action that happens in `text`. The parser loads only for what is not a plain phrase."""
    tokens = tokens_of(text)
    if action := read_phrase(tokens, lexicon):
        return action
    if not any(verb_lemma(token, lexicon.is_verb) for token in tokens):
        return None
    from ..language.events import read_events

    events = read_events(text, lexicon)
    governors = [event.governor for event in events]  # "began to cut" is about cutting
    events = [event for event in events if event not in governors and event.verb != "be"]
    event = max(events, key=lambda event: (lexicon.is_verb(event.verb), event.happens), default=None)
    return action_of(event, lexicon) if event else None


def action_of(event: "Event", lexicon: Lexicon) -> Action:
    fillers = {role: _nouns(mentions[0]) for role, mentions in event.roles.items()}
    subject = fillers.pop("agent", ())
    patient = fillers.pop("patient", None)
    if patient is None:  # "the ice melted"
        patient = () if not subject or lexicon.is_a(subject[0], "person") else subject
    toward = (p.preposition for p in event.phrases if PREPOSITION_ROLES.get(p.preposition) == "destination")
    roles = {role: nouns[0] for role, nouns in fillers.items() if nouns}
    exact = not event.particle or event.verb != event.lemma
    return Action(event.verb, patient, roles, next(toward, ""), exact, event.happens)


def _nouns(mention: "Mention") -> tuple[str, ...]:
    if mention.pronoun or mention.name:
        return ()
    return (mention.noun, *(_nouns(mention.of) if mention.of else ()))
