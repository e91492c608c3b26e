"""An event as steps of the simulator."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.records import Fact
from ...language.events import Event, Mention, Phrase
from ...language.events.grammar import PORTIONS
from ...language.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ..world.rules import Rule, can_have
from ..world.scene import Scene, Step
from ..world.things import Thing
from .adjectives import agreement
from .cast import Cast, Filler, Fit

_NOT_INVOLVED = frozenset(
    (
        "for",
        "about",
        "without",
        "instead of",
        "because of",
        "except",
        "despite",
        "during",
        "of",
        "like",
        "as",
        "after",
        "before",
        "until",
        "since",
    )
)
_RESULTS = PORTIONS | {
    "half",
    "cube",
    "bit",
    "shred",
    "ash",
    "part",
    "section",
    "crumb",
    "square",
    "rag",
    "ribbon",
    "splinter",
    "smithereen",
    "fragment",
}
_ONTO_ONESELF = ("wetness", "cleanliness", "location", "consciousness", "temperature")
_MAX_STEPS = 16


def is_result(phrase: Phrase, event: Event) -> bool:
    """As "into small pieces", which names no place."""
    first = phrase.mentions[0]
    divided = (first.noun in _RESULTS and first.plural and first.determiner != "the") or first.noun in (
        "half",
        "ash",
        "two",
        "three",
        "four",
    )
    melted = (
        first.noun in ("water", "liquid", "puddle")
        and not event.patients
        and phrase.preposition != "in"
        and first.determiner != "the"
        and not any(m.name for m in event.agents)
    )
    return phrase.preposition in ("into", "in", "to") and (divided or melted) and not first.of


def steps_of(scene: Scene, cast: Cast, event: Event) -> list[Step]:
    """One step for each patient. Resolves the event's mentions on the way."""
    general = _rule(scene, event, next((m.noun for m in event.patients if not m.pronoun), ""))
    subjects = [
        f
        for m in event.agents
        for f in cast.fill(m, _fit(scene, event, m, "agent" if event.patients else "subject"))
    ]
    taken = [filler.thing for filler in subjects]
    cast.discourse.note_actors(taken)
    # Named things first, so that a pronoun cannot be one of them.
    phrases = [phrase for phrase in event.phrases if not is_result(phrase, event)]
    named = {
        m: cast.fill(m, _fit(scene, event, m, None), taken)
        for p in phrases
        for m in p.mentions
        if not m.pronoun
    }
    beside = taken + [filler.thing for fillers in named.values() for filler in fillers]
    source = next(
        (
            f.thing
            for p in phrases
            if PREPOSITION_ROLES.get(p.preposition) == "source"
            for f in named.get(p.mentions[0], ())
        ),
        None,
    )
    patients: list[Filler] = []
    for mention in event.patients:
        if mention.noun == "everything" and source:
            patients += [Filler(thing, mention) for thing in list(source.contents)[:_MAX_STEPS]]
            continue
        if general.needs("source", "containment") or general.needs("patient", "solidity", "liquid"):
            mention = cast.as_serving(mention)
        fresh = general.brings_about or bool(source and general.takes)
        patients += cast.fill(
            mention,
            _fit(scene, event, mention, "patient", source),
            beside if mention.pronoun else taken,
            fresh,
        )
    taken += [filler.thing for filler in patients]
    obliques = [
        (phrase.preposition, filler)
        for phrase in phrases
        for mention in phrase.mentions
        for filler in (
            named[mention]
            if mention in named
            else cast.fill(mention, _oblique_fit(phrase.preposition, event), taken)
        )
    ]
    cast.discourse.note(
        taken[: len(subjects)], taken[len(subjects) :], [filler.thing for _, filler in obliques]
    )

    steps: list[Step] = []
    for subject in subjects[:4] if not patients and subjects else subjects[:1] or [None]:
        for patient in patients[:_MAX_STEPS] or [None]:
            own = (
                [
                    (p.preposition, f)
                    for p in patient.mention.phrases
                    if p.preposition in PREPOSITION_ROLES
                    for f in cast.fill(p.mentions[0])
                ]
                if patient
                else []
            )
            steps += _steps(scene, cast, event, subject, patient, own or obliques)
    return steps


def _rule(scene: Scene, event: Event, noun: str) -> Rule:
    rule = scene.rules.rule(event.verb, noun)
    if not rule.known:
        return scene.rules.rule(event.lemma, noun)
    if (
        "destination" not in rule.roles
        and event.patients
        and (general := scene.rules.rule(event.verb, "")).places
    ):
        lexicon = scene.rules.lexicon  # to set the coffee on the table is not to make it set
        supports = (m.noun for p in event.phrases[:1] if p.preposition in PLACEMENTS for m in p.mentions)
        if any(
            lexicon.is_a(support, kind)
            for support in supports
            for kind in ("surface", "furniture", "container")
        ) and not rule.does("patient", "integrity"):
            return general
    return rule


def _fit(scene: Scene, event: Event, mention: Mention, role: str | None, source: Thing | None = None) -> Fit:
    def fit(thing: Thing) -> float:
        score = 1.0
        if not mention.pronoun:  # among namesakes, the one that makes sense is meant
            score *= (
                0.3
                if thing.value("presence") == "absent"
                else 0.6
                if thing.value("function") == "failed"
                else 1
            )
            score *= 0.4 if thing.support and thing.support.away and thing.support.value == "held" else 1
            score *= agreement(scene, thing, mention.modifiers) * (
                0.7 if source and not thing.within(source) else 1
            )
        if role == "agent":
            return score * (
                1 if thing.animate or not _rule(scene, event, "").needs("agent", "consciousness") else 0.3
            )
        if role:
            rule = _rule(scene, event, thing.noun)
            main = next((fact for fact in rule.causes if fact.role == "patient"), None)
            telling = [
                fact.attribute for fact in (*rule.requires, *filter(None, [main])) if fact.role == "patient"
            ]
            if thing.is_a("thing") and not all(can_have(thing, a) for a in telling if a != "power"):
                score *= 0.25
            if rule.moves and thing.is_a("fixture", "place", "appliance", "furniture"):
                score *= 0.25 if thing.is_a("fixture", "place") else 0.7
            if (
                rule.needs("patient", "solidity", "liquid")
                and thing.is_a("artifact")
                and not thing.is_a("vessel")
            ):
                score *= 0.3
            if (
                mention.pronoun
                and main
                and main.attribute not in ("location", "possession")
                and thing.value(main.attribute) == main.value
            ):
                score *= 0.5  # it would be pointless
            if mention.pronoun and event.verb in thing.uses:
                score *= 1.3
        return score

    return fit


def _oblique_fit(preposition: str, event: Event) -> Fit:
    def fit(thing: Thing) -> float:
        role = PREPOSITION_ROLES.get(preposition)
        if role == "instrument":
            return 1.3 if event.lemma in thing.uses else 1 if thing.is_a("tool", "device") else 0.7
        if role == "source" or PLACEMENTS.get(preposition) == "in":
            return 1 if thing.is_a("container", "liquid", "device") else 0.5
        return 1

    return fit


def _steps(
    scene: Scene,
    cast: Cast,
    event: Event,
    subject: Filler | None,
    patient: Filler | None,
    obliques: list[tuple[str, Filler]],
) -> Iterator[Step]:
    agent = subject
    if subject and not event.patients:
        rule = _rule(scene, event, subject.thing.noun)
        main = next(
            (fact for fact in rule.causes if fact.value != "changed" or fact.attribute == "location"), None
        )
        undergoes = main is not None and main.role == "patient" and not rule.does("agent", "location", "in")
        if subject.thing.animate:
            reflexive = (
                undergoes
                and main
                and main.attribute in _ONTO_ONESELF
                and not rule.does("patient", "possession")
                and not rule.needs("source")
                and not rule.does("source")
            )
            if "agent" not in rule.roles and rule.known:
                agent, patient = None, subject
            elif reflexive:
                patient = subject
        elif rule.needs("patient", "edibility") or (rule.takes and not subject.thing.is_a("thing")):
            pass  # "the larva eats"
        elif undergoes or (rule.known and not rule.does("agent")):
            agent, patient = None, subject
    elif subject and patient and not subject.thing.animate and event.happens:
        cast.relate(patient.thing, subject.thing)

    step = Step(event.verb, _rule(scene, event, patient.thing.noun if patient else ""), agent and agent.thing)
    step.again = bool({"again", "back"} & {*event.adverbs, event.particle})
    for preposition, filler in obliques:
        _attach(step, preposition, filler)
    if patient:
        _set_patient(scene, event, step, patient)
        for other in step.things():
            if step.patient and (other is step.source or other is step.destination):
                cast.relate(step.patient, other)
        part = step.patient
        if (
            part
            and part.whole
            and not part.whole.animate
            and not step.destination
            and step.rule.places
            and event.particle in ("in", "on", "back")
        ):
            step.destination, step.placement = part.whole, "on" if part.is_a("lid") else "in"
        if step.instrument and step.patient:
            cast.relate(step.instrument, step.patient)
    elif event.patients:  # a pronoun that points nowhere
        step.rule = replace(
            step.rule, causes=[fact for fact in step.rule.causes if fact.role == "agent"], _found={}
        )
    if (
        step.patient
        and not event.passive
        and agent
        and event.token.tag_ == "VBD"
        and patient
        and step.patient is patient.thing
    ):
        step.cause = " ".join(
            filter(None, (event.token.lower_, "them" if step.patient.plural else "it", event.particle))
        )
        step.cause = (
            step.cause
            if event.verb == f"{event.lemma} {event.particle}".strip() and not event.particle.endswith("of")
            else ""
        )
    yield from _retargeted(scene, event, step)


def _attach(step: Step, preposition: str, filler: Filler) -> None:
    thing, role = filler.thing, PREPOSITION_ROLES.get(preposition)
    if preposition in _NOT_INVOLVED:
        return
    step.confidence[thing] = filler.confidence
    if preposition == "out" or preposition.startswith("from "):
        role = "source"
    elif preposition in ("down", "inside of", "outside"):
        role = "destination"
    moving = step.rule.does("agent", "location") or step.rule.moves
    if (
        role == "instrument"
        and (thing.animate or thing.is_a("abstraction"))
        or preposition == "through"
        or (preposition == "at" and not moving)
    ):
        role = None
    if role == "destination" and step.destination and thing.is_a("place") and preposition == "to":
        step.others.append(("", step.destination))
        step.destination = None
    if role and step.role(role) is None:
        setattr(step, role, thing)
        if role == "destination":
            near = (
                ""
                if preposition in ("to", "at", "toward", "towards")
                else "in"
                if preposition in ("down", "inside of")
                else "by"
            )
            step.placement = (
                PLACEMENTS.get(preposition, near)
                if preposition not in ("over", "across")
                or thing.is_a("food", "fire", "flame source", "plant")
                else "by"
            )
        if filler.content and role == "instrument":
            step.others.append((preposition, filler.content.thing))
    else:
        step.others.append((preposition, thing))


def _set_patient(scene: Scene, event: Event, step: Step, patient: Filler) -> None:
    content = patient.content
    if (
        not content and patient.thing.is_a("container") and step.rule.needs("source", "containment")
    ):  # "poured the can"
        content = next(
            (
                Filler(thing, patient.mention)
                for thing in reversed(patient.thing.contents)
                if thing.value("presence") != "absent"
            ),
            None,
        )
    if content:
        rule = _rule(scene, event, content.thing.noun)
        pours = rule.needs("source", "containment")
        measured = (
            rule.places
            and step.placement in ("", "in")
            and step.destination
            and step.destination.is_a("dishware", "cookware", "liquid", "food")
            and patient.new
        )
        if (
            pours
            or measured
            or rule.needs("patient", "edibility")
            or rule.brings_about
            and not rule.takes
            or rule.does("patient", "doneness")
            or rule.does("patient", "mixture")
            or rule.does("patient", "solidity")
            or (rule.does("patient", "presence", "absent") and not rule.moves)
        ):
            serving = (
                pours and patient.new and rule.places and (not step.destination or step.destination.animate)
            )
            if serving:
                step.destination, step.placement = patient.thing, "in"
            elif not step.source and not rule.brings_about:
                step.source = patient.thing
            whole = patient.mention.quantity in ("all", "rest", "last")
            step.rule, patient = (
                rule,
                replace(content, mention=replace(content.mention, determiner="the", quantity="all" * whole)),
            )
        elif content.supply:
            step.others.append(("", content.supply))
    step.patient, step.supply = patient.thing, patient.supply
    step.confidence[patient.supply or patient.thing] = patient.confidence
    mention = patient.mention
    if event.ongoing and event.mode == "actual":
        step.thorough = 0.3
    elif (
        "agent" not in step.rule.roles
        and step.rule.does("patient", "presence", "absent")
        and event.verb != event.lemma
    ):
        patient.thing.sole, patient.thing.plenty = patient.thing.sole or patient.thing.plenty, False
    elif mention.quantity in ("all", "rest", "last", "both") or patient.supply or mention.pronoun:
        step.thorough = 1
    elif patient.thing.plenty and not (mention.determiner == "the" or mention.owner):
        step.thorough = 0.45 if not step.rule.moves else 0.9
    elif patient.thing.is_a("substance") and not patient.thing.support and not step.rule.moves:
        step.thorough = 0.8
    if (
        step.rule.moves
        and not step.rule.takes
        and not step.rule.places
        and step.rule.does("patient", "possession", "held", "destination")
        and not step.destination
    ):
        owner = patient.thing.owner
        if isinstance(owner, Thing) and owner.animate and owner is not step.agent:
            step.destination = owner
        elif not step.again:
            step.destination = scene.new("person")
            step.destination.name = "someone else"


def _as_placing(step: Step, effect: Fact) -> Step:
    inside = effect._replace(attribute="location", value="in", place="destination", full=False)
    requires = [fact for fact in step.rule.requires if fact.attribute in ("presence", "consciousness")]
    return replace(step, rule=Rule(requires, [inside], step.rule.roles, known=True, physical=True), cause="")


def _retargeted(scene: Scene, event: Event, step: Step) -> Iterator[Step]:
    """Opening the oven door opens the oven; locking a bag in the trunk puts it there and locks the trunk."""
    patient, rule = step.patient, step.rule
    if (
        patient
        and rule.main
        and rule.does("patient", "containment", "full")
        and rule.main.attribute == "containment"
        and step.destination
        and step.destination.is_a("container", "vehicle")
        and step.placement in ("in", "on")
        and not step.instrument
    ):
        yield _as_placing(step, rule.main)  # "packed the shirt in the bag"
    elif patient is None or not rule.main or rule.main.attribute != "openness":
        yield step
    elif patient.whole and patient.is_a("lid", "door", "lock") and can_have(patient.whole, "openness"):
        yield replace(step, patient=patient.whole, rule=_rule(scene, event, patient.whole.noun), cause="")
        yield Step(step.verb, replace(rule, requires=[], _found={}), patient=patient)
    elif (
        step.destination
        and step.placement == "in"
        and rule.main.value in ("closed", "locked")
        and can_have(step.destination, "openness")
        and (not step.destination.is_a("place") or not patient.is_a("closable"))
    ):
        yield _as_placing(step, rule.main)
        yield Step(step.verb, replace(rule, requires=[], _found={}), step.agent, step.destination)
    else:
        yield step
