"""An event with its verb, objects and phrases as the definitions divide them."""

from dataclasses import replace

from ....language.events import Event, Phrase, has_helper, is_present
from ....language.lexicon.conjugation import forms_of
from ....language.states import states_of
from .vocabulary import Vocabulary

_OF_HANDLING = ("up", "down", "away", "out", "off", "over", "around", "in")
_ROUTES = ("place", "fixture", "surface", "ladder", "plant", "stair")


def as_defined(event: Event, vocabulary: Vocabulary) -> Event:
    for step in (_with_storeys, _with_predicates, _with_verb, _with_states):
        event = step(event, vocabulary)
    return event


def _with_storeys(event: Event, vocabulary: Vocabulary) -> Event:
    """The reader takes "upstairs" for a place, but it is a direction here."""
    storeys = [
        p for p in event.phrases if p.preposition == "to" and p.mentions[0].text in vocabulary.defined.adverbs
    ]
    phrases = [phrase for phrase in event.phrases if phrase not in storeys]
    return replace(event, phrases=phrases, adverbs=event.adverbs + [p.mentions[0].text for p in storeys])


def _with_predicates(event: Event, vocabulary: Vocabulary) -> Event:
    """A word that names a state is one, whatever its class: "is copper", "turned liquid"."""
    defined = vocabulary.defined
    becomes = event.verb in defined.verbs("becoming")
    if event.agents and len(event.patients) == 1 and (becomes or event.verb == "be"):
        noun = event.patients[0]
        if noun.text == noun.noun and not noun.pronoun and vocabulary.traits_named(noun.noun):
            said = {"states": [*event.states, noun.noun], "adverbs": event.adverbs + ["now"] * becomes}
            return replace(event, verb="be", patients=[], **said)
    return event


def _with_verb(event: Event, vocabulary: Vocabulary) -> Event:
    defined = vocabulary.defined
    if event.verb == "be" and (verb := f"{event.lemma} {event.particle}") in defined.acts and event.phrases:
        by, *rest = event.phrases  # "was gone near by the dog"
        roles = {"agents": by.mentions, "patients": event.agents, "phrases": rest}
        return replace(event, verb=verb, states=[], passive=True, **roles)
    if any(noun.noun.endswith("self") for noun in event.patients) and event.lemma != "be":
        event = replace(event, patients=[])  # to ease oneself into a chair is to ease into it
    if event.phrases and not event.patients and _is_fixed(event, vocabulary):
        return replace(event, verb="be", lemma="be", particle="")  # "the fence runs along the road"
    if event.lemma == "be" and not event.agents:
        return replace(event, agents=event.patients, patients=[])
    act = defined.acts.get(event.verb) if event.passive and not event.agents else None
    if act and "needs place" not in act.flags and [phrase.preposition for phrase in event.phrases] == ["by"]:
        event = replace(event, agents=event.phrases[0].mentions, phrases=[])  # lifeless things act here too
    if event.lemma in defined.verbs("depictive") and event.patients and event.states:  # "left it open"
        roles = {"agents": event.patients, "patients": [], "adverbs": [*event.adverbs, "finally"]}
        return replace(event, verb="be", particle="", passive=False, **roles)
    if event.negated and event.lemma in defined.goes and (halt := _halting(event, vocabulary)):
        return replace(event, verb=halt, lemma=halt, negated=False, ongoing=False)
    tail = event.verb.partition(" ")[2]
    if event.patients and tail and event.verb not in defined.acts:
        said = [phrase.preposition.split()[0] for phrase in event.phrases]
        if tail in said and event.token.doc.text.lower().split().count(tail) == 1:
            event = replace(event, verb=event.lemma, particle="")  # "took the cup off the table"
    if event.passive and event.adverbs[-1:] == ["past"]:  # "was walked past"
        event = replace(event, particle="past", adverbs=event.adverbs[:-1])
    if event.patients:
        return _with_path(event, vocabulary) if event.lemma in defined.goes else event
    first, *rest = event.phrases or [None]
    if first and (verb := f"{event.verb} {first.preposition}") in defined.acts:
        return replace(event, verb=verb, patients=first.mentions, phrases=rest)
    return event


def _halting(event: Event, vocabulary: Vocabulary) -> str | None:
    """The "stop" of "stopped running"."""
    ceasing = vocabulary.defined.verbs("ceasing") & vocabulary.defined.goes.keys()
    return next((verb for verb in ceasing if has_helper(event, *forms_of(verb))), None)


def _is_fixed(event: Event, vocabulary: Vocabulary) -> bool:
    classes = vocabulary.features(event.lemma, "verb", "class")
    if not ("extending" in classes or ("extending in the present" in classes and is_present(event))):
        return False
    if event.phrases[0].preposition not in vocabulary.defined.positions:
        return False
    kinds = [vocabulary.kinds(subject.noun) for subject in event.agents if not subject.name]
    return bool(kinds) and not kinds[0].isdisjoint(("place", "fixture", "structure", "passage"))


def _with_path(event: Event, vocabulary: Vocabulary) -> Event:
    """Where the reader took a path's preposition and landmark for a particle and an object."""
    defined, word, noun = vocabulary.defined, event.particle, event.patients[0]
    landmark = not vocabulary.kinds(noun.noun).isdisjoint(_ROUTES)
    transitive = event.verb in defined.acts or (event.verb, 2) in vocabulary.learned
    if event.verb != event.lemma and (transitive or event.verb not in defined.goes):
        return event
    if not word:  # "swam the river", "ran the track"
        causable = "causable" in defined.goes[event.lemma].flags
        word = "along" * (landmark and not (transitive or causable or event.passive))
    elif not event.passive and word not in event.token.doc[event.token.i : noun.token.i].text:
        return event
    elif word in _OF_HANDLING and not landmark:
        if vocabulary.changes_state(f"{event.lemma} {word}", noun.noun):  # "zipped up the bag"
            return replace(event, verb=f"{event.lemma} {word}")
        causable = "causable" in defined.goes[event.lemma].flags and word not in ("up", "down", "off")
        word *= not (
            causable or (event.lemma in defined.acts and event.lemma not in defined.verbs("route-taking"))
        )
    if word not in defined.paths and word not in defined.positions:
        return event
    phrases = [Phrase(word, event.patients), *event.phrases]
    return replace(event, verb=event.lemma, particle="", patients=[], phrases=phrases)


def _with_states(event: Event, vocabulary: Vocabulary) -> Event:
    """ "In pieces" and "on fire" name no place."""
    states = {}
    for phrase in event.phrases:
        noun, said = phrase.mentions[0], f"{phrase.preposition} {phrase.mentions[0].text}"
        bare = not (noun.owner or noun.name or vocabulary.is_a(noun.noun, "place"))
        if bare and phrase.preposition in ("in", "into", "to", "on", "out of"):
            typed = () if noun.determiner else states_of(said, vocabulary.lexicon)
            if typed and all(state.attribute != "location" for state in typed):
                states[phrase] = said
    phrases = [phrase for phrase in event.phrases if phrase not in states]
    return replace(event, phrases=phrases, states=[*event.states, *states.values()]) if states else event
