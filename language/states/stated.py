"""The states that a clause states, from its event. The same words and patterns as for short text."""

from typing import TYPE_CHECKING

from ..lexicon import Words
from ..lexicon.conjugation import past_participle
from .names import StateNames
from .sentences import merged, states_of
from .state import State

if TYPE_CHECKING:
    from ..events import Event, Mention, Phrase


def stated_states(event: "Event", words: Words) -> "list[tuple[Mention, State]]":
    """What the clause says of each thing in so many words: "is cold", "melted", "pushed it open".

    What else follows from the action is the simulator's to say. Whether it happens is in `event.mode`.
    """
    names = words.derived(StateNames)
    is_copular = names.is_auxiliary(event.lemma) or (names.is_link(event.lemma) and not event.patients)
    phrases = [_text_of(phrase) for phrase in event.phrases]
    if is_copular:
        bearers = event.agents or event.patients  # "there is an egg"
        nouns = [mention.text for mention in event.patients if event.agents]
        having = "having " * (event.lemma == "have")
        predicates = [f"{event.particle} {' '.join(phrases)}", *(having + noun for noun in nouns)]
    else:
        bearers = event.patients or event.agents  # "the ice melted"
        particles = event.verb.partition(" ")[2] or event.particle
        predicates = [f"{past_participle(event.lemma)} {particles} {' '.join(phrases)}"]
    ceased = not {"anymore", "longer"}.isdisjoint(event.adverbs)
    degree = " ".join(a for a in event.adverbs if a == "less" or words.in_class(a, "adverb", "partial"))
    denial = "no longer" if ceased else "not" * event.negated
    found = []
    for bearer in bearers:
        said = (
            f"{denial} {degree} {predicate}"
            for predicate in (*predicates, *event.states)
            if predicate.strip()
        )
        states = [state for text in said for state in states_of(text, words, bearer.noun)]
        found += [(bearer, state._replace(owner=bearer.noun)) for state in merged(states, names)]
    return found


def _text_of(phrase: "Phrase") -> str:
    return f"{phrase.preposition} {phrase.mentions[0].text}"
