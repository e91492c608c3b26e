"""Text as people type it, read as one action."""

from typing import TYPE_CHECKING

from ..language.lexicon.inflection import verb_lemma
from ..language.phrases import Action, read_phrase, tokens_of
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

    event = main_event(read_events(text, lexicon), lexicon)
    return action_of(event, lexicon) if event else None


def main_event(events: list["Event"], lexicon: Lexicon) -> "Event | None":
    governors = [event.governor for event in events]  # "used the saw to cut it" is about cutting
    events = [event for event in events if event not in governors and event.verb != "be"]
    return max(events, key=lambda event: (lexicon.is_verb(event.verb), event.happens), default=None)


def action_of(event: "Event", lexicon: Lexicon) -> Action:
    fillers = {role: _nouns(mentions[0]) for role, mentions in event.roles.items()}
    subject = fillers.pop("agent", ())
    patient = fillers.pop("patient", None)
    if patient is None:  # "the ice melted"
        patient = () if not subject or lexicon.is_a(subject[0], "person") else subject
    toward = event.role_phrases.get("destination")
    roles = {role: nouns[0] for role, nouns in fillers.items() if nouns}
    exact = not event.particle or event.verb != event.lemma
    return Action(event.verb, patient, roles, toward.preposition if toward else "", exact, event.happens)


def _nouns(mention: "Mention") -> tuple[str, ...]:
    if mention.pronoun or mention.name:
        return ()
    return (mention.noun, *(_nouns(mention.of) if mention.of else ()))
