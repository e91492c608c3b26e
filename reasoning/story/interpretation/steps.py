"""An event as steps of the simulator."""

from dataclasses import replace
from itertools import islice

from ....language.events import Event, Mention
from ....language.lexicon.prepositions import (
    ASIDE,
    PATHS,
    PREPOSITION_ROLES,
    REGION_RELATIONS,
    placement_of,
    role_of,
)
from ....language.states.results import result_of
from ...world.rules import Rule
from ...world.scene import Scene, Step
from ...world.things import Thing
from ...world.tuning import Chance
from .disambiguation import oblique_fit, patient_fit, rule_for, subject_fit
from .entities import Entities, Filler
from .implicit_roles import (
    LEFT_OUT_CHANGES,
    WHOLLY,
    as_described,
    as_serving,
    complete,
    content_meant,
    moves_an_object,
    object_left_out,
    retargeted,
    rule_left_out,
)
from .part_of import relate
from .places import exact_first, settle

_ONTO_ONESELF = ("wetness", "cleanliness", "location", "consciousness", "temperature")
_MAX_SUBJECTS, _MAX_PATIENTS = 4, 16

Obliques = list[tuple[str, Filler]]


def steps_of(scene: Scene, entities: Entities, event: Event) -> list[Step]:
    """One step for each patient. Resolves the event's mentions on the way."""
    commanded = not event.agents and not event.passive
    agents = [Mention("you", "you", event.token, pronoun=True)] if commanded else event.agents
    subjects = [filler for m in agents for filler in entities.fill(m, subject_fit(scene, event, m))]
    actors = [filler.thing for filler in subjects]
    entities.discourse.note_actors(actors)
    patients, obliques = _objects(scene, entities, event, actors)
    if not patients and (
        left_out := object_left_out(scene, entities, event, [filler.thing for _, filler in obliques])
    ):
        entities.discourse.note(actors, [left_out], [filler.thing for _, filler in obliques])
        return [_on_the_understood(scene, event, actors, obliques, left_out)]
    entities.discourse.note(
        actors, [filler.thing for filler in patients], [filler.thing for _, filler in obliques]
    )

    steps: list[Step] = []
    each_changes = not patients or rule_for(scene, event, "").does("agent", "presence")
    for subject in subjects[: _MAX_SUBJECTS if each_changes else 1] or [None]:
        for patient in patients[:_MAX_PATIENTS] or [None]:
            phrases = (
                [p for p in patient.mention.phrases if p.preposition in PREPOSITION_ROLES] if patient else []
            )
            own = [
                (phrase.preposition, filler)
                for phrase in phrases
                for filler in entities.fill(phrase.mentions[0])
            ]
            steps += retargeted(
                scene, event, _step(scene, entities, event, subject, patient, own or obliques)
            )
    return steps


def _on_the_understood(
    scene: Scene, event: Event, actors: list[Thing], obliques: Obliques, thing: Thing
) -> Step:
    """The step of "heat for a minute" or "leave it to set". A guess, so it needs nothing of the thing."""
    rule = rule_left_out(scene, event, thing)
    moves = (rule.extracts and not rule.places) or moves_an_object(scene, event)
    causes = [
        fact
        for fact in rule.causes
        if fact.attribute in LEFT_OUT_CHANGES or (moves and fact.attribute != "presence")
    ]
    step = Step(
        event.verb, replace(rule, requires=[], causes=causes, verb=""), next(iter(actors), None), thing
    )
    step.guessed = not (event.governor and event.governor.patients)
    step.confidence[thing] = Chance.DOUBTFUL if step.guessed and not event.governor else 1
    for preposition, filler in obliques:
        _attach(step, preposition, filler)
    return step


def _objects(
    scene: Scene, entities: Entities, event: Event, actors: list[Thing]
) -> tuple[list[Filler], Obliques]:
    def oblique(preposition: str, mention: Mention, taken: list[Thing]) -> Obliques:
        fillers = entities.fill(mention, oblique_fit(scene, event, preposition, mention), taken)
        beside = rule.places and preposition == "to" and mention.region in REGION_RELATIONS
        return [("beside" if beside else preposition, filler) for filler in fillers]

    lexicon = scene.rules.lexicon
    rule = rule_for(scene, event, next((m.noun for m in event.patients if not m.pronoun), ""))
    phrases = [
        (p.preposition, m) for p in event.phrases if not result_of(p, event, lexicon) for m in p.mentions
    ]
    # Named things first, so that a pronoun cannot be one of them.
    # Nor is what is put down the thing beside which it is put: "the book by the book".
    nouns = [mention.noun for mention in event.patients] if rule.places else []
    in_hand = [
        t for actor in actors for t in islice(reversed(actor.contents), _MAX_PATIENTS) if t.is_a(*nouns)
    ]
    named = [
        each
        for word, mention in phrases
        if not mention.pronoun
        for each in oblique(word, mention, actors + in_hand)
    ]
    source = next((f.thing for word, f in named if PREPOSITION_ROLES.get(word) == "source"), None)
    patients: list[Filler] = []
    for mention in event.patients:
        if mention.noun == "everything" and source:
            patients += (
                Filler(t, mention) for t in source.everything_in(_MAX_PATIENTS) if t.holder is source
            )
            continue
        if mention.noun == "everything" and rule.ingests:
            served = (t for t in entities.discourse.recent() if t.is_a("food") and not t.gone)
            patients += (Filler(t, replace(mention, quantity="all"), Chance.PROBABLE) for t in served)
            continue
        anew = any(lexicon.in_class(word, "adjective", "additional") for word in mention.modifiers)
        brews = rule.brings_about and not rule.takes and (rule.heats or anew)
        serves = rule.pours or brews or rule.needs("patient", "solidity", "liquid")
        if serves and lexicon.is_a(mention.noun, "container"):
            mention = as_serving(mention, entities)
        if rule.needs("patient", "running") and (
            outlet := lexicon.features(mention.noun, "noun", "runs from")
        ):
            mention = replace(mention, noun=outlet[0], modifiers=(), determiner="the")  # "turn on the water"
        if rule.takes and not rule.brings_about and event.imperative:
            mention = as_described(mention, entities)
        apart = mention.pronoun or (rule.places and not rule.pours)
        taken = actors + [filler.thing for _, filler in named] * apart
        fresh = rule.brings_about or bool(source and rule.takes)
        patients += entities.fill(mention, patient_fit(scene, event, mention, source), taken, fresh)
    taken = actors + [filler.thing for filler in patients]
    return patients, [each for word, mention in phrases for each in oblique(word, mention, taken)]


def _step(
    scene: Scene,
    entities: Entities,
    event: Event,
    subject: Filler | None,
    patient: Filler | None,
    obliques: Obliques,
) -> Step:
    agent = subject
    if subject and event.agents and not event.patients:
        agent, patient = _intransitive(rule_for(scene, event, subject.thing.noun), subject)
    elif subject and patient and not subject.thing.animate and event.happens:
        relate(patient.thing, subject.thing)  # "the car ran out of gas"
    rule = rule_for(scene, event, patient.thing.noun if patient else "")
    if patient and rule.removes and patient.thing.handler and (plain := rule_for(scene, event, "")).extracts:
        rule = (
            plain if patient.thing.holder and not plain.removes else rule
        )  # the soap that was put in the sink
    if event.patients and not patient:  # a pronoun that points nowhere
        rule = replace(rule, causes=[fact for fact in rule.causes if fact.role == "agent"], verb="")
    step = Step(event.verb, rule, agent.thing if agent else None)
    step.again, step.commanded = event.again, event.imperative
    for preposition, filler in exact_first(scene, obliques):
        _attach(step, preposition, filler)
    if patient:
        meant = content_meant(scene, event, step, patient) or patient
        step.patient, step.supply = meant.thing, meant.supply
        step.confidence[meant.supply or meant.thing] = meant.confidence
        step.among_several = _is_one_of_several(entities, meant)
        step.thorough = _thoroughness(event, step, meant)
        complete(scene, entities, event, step, meant.thing)
        settle(scene, entities, event, step)
        if agent and meant is patient and event.past and not event.passive:
            words = event.word, meant.thing.pronoun, event.particle
            plain = event.verb == f"{event.lemma} {event.particle}".strip() and not event.particle.endswith(
                "of"
            )
            step.cause = " ".join(words).strip() if plain else ""
    return step


def _is_one_of_several(entities: Entities, filler: Filler) -> bool:
    lot = entities.supplies.get(filler.thing, filler.thing)
    cut = lot.beliefs.get("pieces")
    several = lot.plural or (lot.count or 0) > 1 or bool(cut and not cut.stated)
    return several and not (filler.mention.plural or filler.mention.pronoun)


def _intransitive(rule: Rule, subject: Filler) -> tuple[Filler | None, Filler | None]:
    """The agent and the patient: ice melts and a vase breaks, but who eats is not eaten."""
    thing = subject.thing
    main = next(
        (fact for fact in rule.causes if fact.value != "changed" or fact.attribute == "location"), None
    )
    undergoes = main is not None and main.role == "patient" and not rule.does("agent", "location", "in")
    if thing.animate:
        if rule.known and "agent" not in rule.roles:
            return None, subject
        on_oneself = undergoes and main and main.attribute in _ONTO_ONESELF
        has_object = rule.makes("possession") or rule.needs("source") or rule.does("source")
        return subject, subject if on_oneself and not has_object else None
    if rule.ingests or (rule.takes and not thing.is_a("thing")):
        return subject, None
    return (None, subject) if undergoes or (rule.known and not rule.does("agent")) else (subject, None)


def _attach(step: Step, preposition: str, filler: Filler) -> None:
    if preposition in ASIDE:
        return
    thing, rule = filler.thing, step.rule
    step.confidence[thing] = filler.confidence
    role = role_of(preposition)
    if preposition == "through" and thing.is_a("device") and not (rule.goes or step.destination):
        step.destination, step.placement, step.instrument = thing, "in", step.instrument or thing
        return  # "ran it through the shredder"
    company = role == "instrument" and (thing.animate or thing.is_a("abstraction"))
    if company or preposition == "through" or (preposition == "at" and not (rule.goes or rule.moves)):
        role = None
    if preposition == "to" and step.destination and thing.is_a("place"):  # "on her bike to the park"
        step.others.append((step.placement, step.destination))
        step.destination = None
    if role is None or step.role(role):
        step.others.append((preposition, thing))
        return
    setattr(step, role, thing)
    if role == "destination":
        above = preposition in PATHS and not thing.has("takes from above")
        step.placement = "by" if above else placement_of(preposition)
    elif role == "instrument" and filler.content:
        step.others.append((preposition, filler.content.thing))


def _thoroughness(event: Event, step: Step, patient: Filler) -> float:
    thing, mention, rule = patient.thing, patient.mention, step.rule
    if event.ongoing and event.mode == "actual":
        return Chance.UNLIKELY
    if "agent" not in rule.roles and rule.removes and event.verb != event.lemma:  # "ran out of milk"
        thing.sole, thing.plenty = thing.sole or thing.plenty, False
    elif mention.quantity in WHOLLY or patient.supply or mention.pronoun:
        return 1.0
    elif thing.plenty and mention.determiner != "the" and not mention.owner:
        return Chance.SURE if rule.moves else Chance.DOUBTFUL
    elif thing.is_a("substance") and not thing.support and not rule.moves:
        return Chance.PROBABLE
    return 1.0
