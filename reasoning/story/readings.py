"""Of several readings, the one that makes physical sense: a verb's sense, and a mention's referent."""

from ...language.events import Event, Mention
from ...language.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ..world.rules import Rule, can_have
from ..world.scene import Scene
from ..world.things import Thing
from .adjectives import agreement
from .cast import Fit


def rule_for(scene: Scene, event: Event, noun: str) -> Rule:
    rules = scene.rules
    rule = rules.rule(event.verb, noun)
    if not rule.known:
        return rules.rule(event.lemma, noun)
    general = rules.rule(event.verb, "")
    if general.places and event.patients and "destination" not in rule.roles and not rule.makes("integrity"):
        # To set the coffee on the table is not to make it set.
        supports = (
            m.noun
            for phrase in event.phrases[:1]
            if phrase.preposition in PLACEMENTS
            for m in phrase.mentions
        )
        if any(
            {"surface", "furniture", "container"}.intersection(rules.lexicon.kinds(noun)) for noun in supports
        ):
            return general
    return rule


def subject_fit(scene: Scene, event: Event, mention: Mention) -> Fit:
    if not event.patients:  # it may be what the verb happens to
        return patient_fit(scene, event, mention)
    needs_a_mind = rule_for(scene, event, "").needs("agent", "consciousness")
    return lambda thing: (
        _among_namesakes(scene, mention, thing) * (0.3 if needs_a_mind and not thing.animate else 1)
    )


def patient_fit(scene: Scene, event: Event, mention: Mention, source: Thing | None = None) -> Fit:
    def fit(thing: Thing) -> float:
        rule = rule_for(scene, event, thing.noun)
        main = next((fact for fact in rule.causes if fact.role == "patient"), None)
        telling = (
            f.attribute
            for f in (*rule.requires, main)
            if f and f.role == "patient" and f.attribute != "power"
        )
        score = _among_namesakes(scene, mention, thing)
        if source and not mention.pronoun and not thing.within(source):
            score *= 0.7
        if thing.is_a("thing") and not all(can_have(thing, attribute) for attribute in telling):
            score *= 0.25
        if rule.moves:
            score *= (
                0.25 if thing.is_a("fixture", "place") else 0.7 if thing.is_a("appliance", "furniture") else 1
            )
        if (
            rule.needs("patient", "solidity", "liquid")
            and thing.is_a("artifact")
            and not thing.is_a("vessel")
        ):
            score *= 0.3
        if mention.pronoun and main and main.attribute not in ("location", "possession"):
            opposite = thing.value(main.attribute) not in ("", main.value)
            score *= 0.5 if thing.value(main.attribute) == main.value else 1.3 if opposite else 1
        return score * (1.3 if mention.pronoun and event.verb in thing.uses else 1)

    return fit


def oblique_fit(scene: Scene, event: Event, preposition: str, mention: Mention) -> Fit:
    role = PREPOSITION_ROLES.get(preposition)

    def fit(thing: Thing) -> float:
        if not mention.pronoun:
            return _among_namesakes(scene, mention, thing)
        if role == "instrument":
            return 1.3 if event.lemma in thing.uses else 1 if thing.is_a("tool", "device") else 0.7
        holds = role == "source" or PLACEMENTS.get(preposition) == "in"
        return 0.5 if holds and not thing.is_a("container", "liquid", "device") else 1

    return fit


def _among_namesakes(scene: Scene, mention: Mention, thing: Thing) -> float:
    """Of two mugs, "the mug" is the one that is still whole, at hand and as described."""
    if mention.pronoun:
        return 1.0
    given_away = thing.support and thing.support.away and thing.support.value == "held"
    usable = 0.3 if thing.gone else 0.4 if given_away else 0.6 if thing.value("function") == "failed" else 1
    return usable * agreement(scene, thing, mention.modifiers)
