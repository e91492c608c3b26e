"""Text as people type it, read as one action."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..language.lexicon.function_words import ARTICLES
from ..language.lexicon.inflection import noun_lemma, verb_lemma
from ..language.lexicon.prepositions import PLACEMENTS
from ..language.noun_phrases import NounPhrase, from_compound
from ..language.phrases import Action, read_phrase, tokens_of
from .lexicon import Lexicon

if TYPE_CHECKING:
    from ..language.events import Event, Mention


def read_action(text: str, lexicon: Lexicon) -> Action | None:
    """The first action that happens in `text`. The parser loads only for what is not a plain phrase."""
    tokens = tokens_of(text)
    if action := read_phrase(tokens, lexicon):
        return action
    if not any(verb_lemma(token, lexicon.is_verb) for token in tokens) or _names_a_thing(tokens, lexicon):
        return None
    from ..language.events import read_events

    event = main_event(read_events(text, lexicon), lexicon)
    return action_of(event, lexicon) if event else None


def _names_a_thing(tokens: list[str], lexicon: Lexicon) -> bool:
    """As "kitchen sink" and "the door handle" do. In "milk spills" the verb agrees with its subject."""
    words = [token for token in tokens if token not in ARTICLES]
    if noun_lemma(" ".join(words), lexicon.is_noun):
        return True
    if len(words) != 2 or words != tokens or not all(map(lexicon.is_noun, words)):
        return False
    return verb_lemma(words[1], lexicon.is_verb) in (None, words[1]) and not words[0].endswith("s")


def meant_verb(action: Action, noun: str, lexicon: Lexicon) -> str:
    """The verb whose facts apply. To sprinkle a salad with cheese is not to scatter the salad."""
    if not noun or lexicon.sense(action.verb, noun) != "":
        return action.verb
    frames = PLACEMENTS.get(action.preposition, action.preposition), "with" * ("instrument" in action.roles)
    meant = (
        verb for frame in frames for verb in lexicon.features(action.verb, "verb", f"means before {frame}")
    )
    return next(meant, action.verb)


def main_event(events: list["Event"], lexicon: Lexicon) -> "Event | None":
    governors = [event.governor for event in events]  # "used the saw to cut it" is about cutting
    events = [event for event in events if event not in governors and event.verb != "be"]
    return max(events, key=lambda event: (lexicon.is_verb(event.verb), event.happens), default=None)


def action_of(event: "Event", lexicon: Lexicon) -> Action:
    things = {role: _noun_phrase(mentions[0], lexicon) for role, mentions in event.roles.items()}
    subject = things.get("agent")
    if subject and "patient" not in things and not lexicon.is_a(subject.noun, "person"):  # "the ice melted"
        things |= {"patient": subject, "agent": subject if lexicon.is_a(subject.noun, "animal") else None}
    toward = event.role_phrases.get("destination")
    action = Action.of(event.verb, things, toward.preposition if toward else "")
    return replace(action, exact=not event.particle or event.verb != event.lemma, happens=event.happens)


def _noun_phrase(mention: "Mention", lexicon: Lexicon) -> NounPhrase | None:
    if mention.pronoun or mention.name:
        return None
    of = _noun_phrase(mention.of, lexicon) if mention.of else None
    return from_compound(mention.noun, mention.modifiers, lexicon)._replace(of=of)
