"""States that are told by a verb or a noun: "the engine works", "the soup's temperature rose"."""

from collections.abc import Iterable

from ....core.vocabulary import CHANGED
from ....language.events import Event, Mention, is_present, modals_of
from ....language.states import State, read_states, stated_states
from .entities import Entities
from .scenes import Clause, Trait
from .vocabulary import SHOWN_BY_MOTION, Vocabulary


def in_other_words(event: Event, entities: Entities) -> Clause | None:
    vocabulary = entities.vocabulary
    if len(event.agents) != 1 or event.passive or event.mode != "actual":
        return None
    if vocabulary.defined.hedges.intersection(event.adverbs):
        return None
    subject = event.agents[0]
    bearer = (subject.of or subject.owner) if subject.noun in vocabulary.defined.nouns("property") else None
    if bearer:  # "the soup's temperature rose"
        states = _unseen(read_states(event.token.doc.text, vocabulary.lexicon))
        states = [state for state in states if bearer.noun.rpartition(" ")[2] in state.owner]
    else:
        states = _of_subject(event, subject, vocabulary)
    return _clause(event, bearer or subject, states, entities)


def in_any_words(event: Event, entities: Entities) -> Clause | None:
    """The last resort for a sentence that cannot be linked: "the towel is less wet"."""
    modals = set(modals_of(event))
    subjects = event.patients if event.passive else event.agents
    unsure = (event.mode != "actual" and not modals & {"can", "ca"}) or event.phrases
    if unsure or len(subjects) != 1 or entities.vocabulary.is_abstract(subjects[0].noun):
        return None
    if entities.vocabulary.defined.hedges.intersection(event.adverbs) - {"less", "more"}:
        return None
    states = [state for state in _stated(event, subjects[0], entities.vocabulary) if state.value != CHANGED]
    return _clause(event, subjects[0], states, entities)


def _clause(event: Event, bearer: Mention, states: list[State], entities: Entities) -> Clause | None:
    if not states:
        return None
    entities.taken = []
    things = entities.resolve([bearer], "subject")
    entities.end_clause(things, [])
    traits = [Trait(s.attribute, (thing,), s.value, s.negated) for s in states for thing in things]
    if event.ongoing and not event.negated and any(s.attribute == "temperature" and s.full for s in states):
        traits += [Trait(event.verb, (thing,)) for thing in things]  # what is hot need not be boiling
    if not (event.ongoing or event.negated or is_present(event)):
        traits += [trait._replace(name=f"became {trait.name}", typical=True) for trait in traits]
    return Clause(traits=traits, time="end")


def _of_subject(event: Event, subject: Mention, vocabulary: Vocabulary) -> list[State]:
    defined = vocabulary.defined
    if event.lemma in defined.verbs("switching") and event.particle:  # "the lights went out"
        states = vocabulary.states_of_its_kind(event.particle, subject.noun)
        if own := [state for state in states if state.attribute in ("running", "burning")]:
            return [state._replace(negated=event.negated) for state in own]
    if event.lemma in defined.verbs("state-taking") and event.verb not in vocabulary.defined.results:
        states = _stated(event, subject, vocabulary)
        owns = any(mention.determiner == "the" for mention in event.patients)  # "has the ball"
        return [] if owns or (event.patients and any(state.negated for state in states)) else states
    runs = (
        event.verb in defined.verbs("functioning")
        and vocabulary.is_a(subject.noun, "device")
        and not event.phrases
    )
    lasts = (event.ongoing or is_present(event) or event.negated) and not event.patients
    if not lasts or not (runs or event.verb not in vocabulary.verbs):
        return []
    if runs:
        return [State("running", "on", event.negated)]
    return _stated(event, subject, vocabulary)


def _stated(event: Event, bearer: Mention, vocabulary: Vocabulary) -> list[State]:
    return _unseen(state for mention, state in stated_states(event, vocabulary.lexicon) if mention is bearer)


def _unseen(states: Iterable[State]) -> list[State]:
    return [state for state in states if state.attribute not in (*SHOWN_BY_MOTION, "orientation")]
