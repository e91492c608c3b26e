"""Of several readings, the one that makes physical sense: a verb's sense, and a mention's referent."""

from ....core.vocabulary import excludes
from ....language.events import Event, Mention
from ....language.lexicon.prepositions import PATHS, PLACEMENTS, PREPOSITION_ROLES
from ...world.rules import LIKELY, Rule, can_have
from ...world.scene import Scene
from ...world.things import Thing
from ..tuning import Preference
from .adjectives import agreement
from .entities import Fit

_RECENT = 24
_MISHAPS = (("presence", "absent"), ("function", "failed"), ("power", "unpowered"), ("containment", "empty"))


def rule_for(scene: Scene, event: Event, noun: str) -> Rule:
    rules = scene.rules
    rule = rules.rule(event.verb, noun)
    if not rule.known:
        return rules.rule(event.lemma, noun)
    general = rules.rule(event.verb, "")
    sources = (
        m
        for phrase in event.phrases
        if PREPOSITION_ROLES.get(phrase.preposition) == "source"
        for m in phrase.mentions
    )
    if any(rules.lexicon.is_a(m.noun, "artifact") for m in sources):
        if rule.makes("wearing", "removed"):  # to take a hat off a hook is not to undress
            return general
        if rule.makes("integrity", "broken") and (detaching := rules.rule(f"{event.lemma} out", noun)).makes(
            "attachment"
        ):
            return detaching  # nor is a page ruined that is torn from a pad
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
        _among_namesakes(scene, mention, thing)
        * (Preference.UNSUITED if needs_a_mind and not thing.animate else 1)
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
            score *= Preference.LESS
        if thing.is_a("thing") and not all(can_have(thing, attribute) for attribute in telling):
            score *= Preference.RULED_OUT
        if rule.moves:
            score *= (
                Preference.RULED_OUT
                if thing.is_a("fixture", "place")
                else Preference.LESS
                if thing.is_a("appliance", "furniture")
                else 1
            )
        if (
            rule.needs("patient", "solidity", "liquid")
            and thing.is_a("artifact")
            and not thing.is_a("vessel")
        ):
            score *= Preference.UNSUITED
        if mention.pronoun:
            least = 1 if event.verb in thing.uses else 0
            score *= _suitability(rule, thing) * max(least, _prominence(scene, thing))
        if mention.pronoun and main and main.attribute not in ("location", "possession"):
            opposite = thing.value(main.attribute) not in ("", main.value)
            score *= (
                Preference.UNLIKELY
                if thing.value(main.attribute) == main.value
                else Preference.MORE
                if opposite
                else 1
            )
        serves = event.verb in thing.uses or (rule.goes and event.lemma in thing.uses)
        return score * (Preference.MORE if mention.pronoun and serves else 1)

    return fit


def _prominence(scene: Scene, thing: Thing) -> float:
    """A pronoun is seldom the scenery, and often what the story has told a mishap of."""
    if not thing.is_a("thing"):
        return 1 if thing.value("presence") == "present" or _is_remarkable(thing) else Preference.LESS
    if thing.is_a("place") and not thing.is_a("closable"):
        return Preference.PLACE * Preference.SLIGHTLY_MORE if thing.acted_on and _is_remarkable(thing) else 1
    if _is_remarkable(thing):
        latest = next(
            (other for other in reversed(scene.things[-_RECENT:]) if other.noun == thing.noun), thing
        )
        return (
            Preference.SLIGHTLY_MORE if latest is thing else Preference.SLIGHTLY_LESS
        )  # it has been replaced
    if thing.acted_on:
        just_got = (
            (there := thing.beliefs.get("presence")) and there.since >= scene.now - 1 and not thing.gone
        )
        return Preference.SLIGHTLY_MORE if just_got else 1
    return Preference.UNLIKELY if thing.has("scenery") else 1


def _is_remarkable(thing: Thing) -> bool:
    """To eat food or clear away rubbish is no mishap, and ends the talk of it."""
    beliefs = ((thing.beliefs.get(attribute), value) for attribute, value in _MISHAPS)
    return not thing.has("no loss") and any(
        belief and belief.stated and belief.value == value and belief.certainty >= LIKELY
        for belief, value in beliefs
    )


def _suitability(rule: Rule, thing: Thing) -> float:
    """Nobody dissolves tea, and what is picked up is what was dropped."""
    by_nature = (
        excludes(fact.attribute, thing.defaults[fact.attribute], fact.value)
        for fact in rule.requires
        if (fact.role, fact.attribute) == ("patient", "solidity")
        and "solidity" in thing.defaults.keys() - thing.beliefs.keys()
    )
    if any(by_nature) and not thing.is_a("container"):
        return Preference.UNSUITED
    return (
        Preference.MUCH_MORE
        if rule.takes and rule.makes("height", "up") and thing.value("height") == "down"
        else 1
    )


def oblique_fit(scene: Scene, event: Event, preposition: str, mention: Mention) -> Fit:
    role = PREPOSITION_ROLES.get(preposition)

    def fit(thing: Thing) -> float:
        if not mention.pronoun:
            return _among_namesakes(scene, mention, thing)
        if role == "instrument":
            suits = (
                Preference.MORE
                if event.lemma in thing.uses
                else 1
                if thing.is_a("tool", "device")
                else Preference.LESS
            )
            return suits * _prominence(scene, thing)
        if _is_made_for(rule_for(scene, event, ""), event, preposition, thing):
            return Preference.MUCH_MORE * (Preference.PLACE if thing.is_a("place") else 1)
        holds = role == "source" or PLACEMENTS.get(preposition) == "in"
        hollow = thing.has("hollow") or "containment" in thing.beliefs
        bears = preposition in PLACEMENTS and thing.is_a("furniture", "surface")
        return (Preference.UNLIKELY if holds and not hollow else 1) * (
            1 if bears else _prominence(scene, thing)
        )

    return fit


def _is_made_for(rule: Rule, event: Event, preposition: str, thing: Thing) -> bool:
    """As a pond is for "swam in it", a fire for "cooked over it" and a bridge for "drove across it"."""
    if thing.is_a("fire", "heat source") and rule.heats:
        return True
    if preposition in (*PATHS, "through") and rule.goes:
        return thing.has("crossable") and not thing.is_a("building")
    return event.lemma in thing.uses and not thing.is_a("tool") and preposition in PLACEMENTS


def _among_namesakes(scene: Scene, mention: Mention, thing: Thing) -> float:
    """Of two mugs, "the mug" is the one that is still whole, at hand and as described."""
    if mention.pronoun:
        return 1.0
    given_away = thing.support and thing.support.away and thing.support.value == "held"
    usable = (
        Preference.UNSUITED
        if thing.gone
        else Preference.POOR
        if given_away
        else Preference.LESS
        if thing.value("function") == "failed"
        else 1
    )
    return usable * agreement(scene, thing, mention.modifiers)
