"""Of several readings, the one that makes physical sense: a verb's sense, and a mention's referent."""

from collections.abc import Iterable
from itertools import islice

from ....core.vocabulary import excludes
from ....language.events import Event, Mention, Phrase
from ....language.lexicon.prepositions import PATHS, PLACEMENTS, PREPOSITION_ROLES
from ...world.rules import LIKELY, Rule, can_have
from ...world.scene import Scene
from ...world.sites import stays_put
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
    if (
        rule.gives
        and rule.removes
        and not general.gives
        and all(p.preposition != "to" for p in event.phrases)
    ):
        return general  # to feed the yeast is not to feed it to anyone
    sources = (phrase for phrase in event.phrases if PREPOSITION_ROLES.get(phrase.preposition) == "source")
    if _names(scene, sources, "artifact"):
        if rule.makes("wearing", "removed"):  # to take a hat off a hook is not to undress
            return general
        detaching = rules.rule(f"{event.lemma} out", noun)
        if rule.makes("integrity", "broken") and detaching.makes("attachment"):
            return detaching  # nor is a page ruined that is torn from a pad
    if general.places and event.patients and "destination" not in rule.roles and not rule.makes("integrity"):
        # To set the coffee on the table is not to make it set.
        supports = (phrase for phrase in event.phrases[:1] if phrase.preposition in PLACEMENTS)
        if _names(scene, supports, "surface", "furniture", "container"):
            return general
    return rule


def _names(scene: Scene, phrases: Iterable[Phrase], *kinds: str) -> bool:
    return any(scene.rules.thing(m.noun).is_a(*kinds) for phrase in phrases for m in phrase.mentions)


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
        facts = (fact for fact in (*rule.requires, main) if fact and fact.role == "patient")
        telling = (fact.attribute for fact in facts if fact.attribute != "power")
        score = _among_namesakes(scene, mention, thing)
        if source and not mention.pronoun and not thing.within(source):
            score *= Preference.LESS
        if (
            rule.releases
            and not mention.pronoun
            and thing.value("possession") == "held"
            and not thing.beliefs["possession"].away
        ):
            score *= Preference.MORE
        if thing.is_a("thing") and not all(can_have(thing, attribute) for attribute in telling):
            score *= Preference.RULED_OUT
        if rule.moves:
            fixed, heavy = thing.is_a("fixture", "place"), thing.is_a("appliance", "furniture")
            score *= _first((fixed, Preference.RULED_OUT), (heavy, Preference.LESS))
        rigid = thing.is_a("artifact") and not thing.is_a("vessel")
        if rigid and rule.needs("patient", "solidity", "liquid"):
            score *= Preference.UNSUITED
        if mention.pronoun and rule.extracts and thing.value("location") == "in" and not stays_put(thing):
            score *= Preference.MUCH_MORE
        if mention.pronoun and _works_on_contents(rule, thing):
            score *= Preference.UNSUITED
        if mention.pronoun:
            least = 1 if event.verb in thing.uses else 0
            score *= _suitability(rule, thing) * max(least, _prominence(scene, thing))
        if mention.pronoun and main and main.attribute not in ("location", "possession"):
            value = thing.value(main.attribute)
            just_placed = (link := thing.support) and link.since == scene.now and link.value == "in"
            done = value == main.value and not just_placed  # "put it in the fridge and let it cool"
            score *= _first((done, Preference.UNLIKELY), (value, Preference.MORE))
        serves = event.verb in thing.uses or (rule.goes and event.lemma in thing.uses)
        return score * (Preference.MORE if mention.pronoun and serves else 1)

    return fit


def _works_on_contents(rule: Rule, thing: Thing) -> bool:
    """In "put it in the oven and heat it", and in "chop it up" in a pan, it is the food."""
    worked = (
        rule.makes("temperature") and not rule.makes("running")
        if thing.is_a("appliance")
        else rule.makes("pieces")
    )
    return worked and thing.is_a("appliance", "cookware") and (bool(thing.contents) or thing.is_a("cookware"))


def _prominence(scene: Scene, thing: Thing) -> float:
    """A pronoun is seldom the scenery, and often what the story has told a mishap of."""
    if scene.rules.lexicon.in_class(thing.noun, "noun", "region") and not thing.is_a(
        "artifact", "phenomenon"
    ):
        return Preference.RULED_OUT
    if not thing.is_a("thing"):
        return 1 if thing.value("presence") == "present" or _is_remarkable(thing) else Preference.LESS
    if thing.is_a("place") and not thing.is_a("closable"):
        return Preference.PLACE * Preference.SLIGHTLY_MORE if thing.acted_on and _is_remarkable(thing) else 1
    if _is_remarkable(thing):
        alike = (other for other in reversed(scene.things[-_RECENT:]) if other.noun == thing.noun)
        replaced = next(alike, thing) is not thing
        return Preference.SLIGHTLY_LESS if replaced else Preference.SLIGHTLY_MORE
    if thing.acted_on:
        there = thing.beliefs.get("presence")
        return Preference.SLIGHTLY_MORE if there and there.since >= scene.now - 1 and not thing.gone else 1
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
    dropped = thing.value("height") == "down"
    return Preference.MUCH_MORE if dropped and rule.takes and rule.makes("height", "up") else 1


def oblique_fit(scene: Scene, event: Event, preposition: str, mention: Mention) -> Fit:
    role = PREPOSITION_ROLES.get(preposition)

    def fit(thing: Thing) -> float:
        if not mention.pronoun:
            nouns = [each.noun for each in event.patients] if role == "source" else []
            has_it = any(inner.is_a(*nouns) for inner in islice(reversed(thing.contents), _RECENT))
            return _among_namesakes(scene, mention, thing) * (Preference.MUCH_MORE if has_it else 1)
        if role == "instrument":
            suits, no_tool = event.lemma in thing.uses, not thing.is_a("tool", "device")
            return _first((suits, Preference.MORE), (no_tool, Preference.LESS)) * _prominence(scene, thing)
        if _is_made_for(rule_for(scene, event, ""), event, preposition, thing):
            return Preference.MUCH_MORE * (Preference.PLACE if thing.is_a("place") else 1)
        holds = role == "source" or PLACEMENTS.get(preposition) == "in"
        hollow = thing.has("hollow") or "containment" in thing.beliefs
        bears = preposition in PLACEMENTS and thing.is_a("furniture", "surface")
        prominence = 1 if bears else _prominence(scene, thing)
        return prominence * (Preference.UNLIKELY if holds and not hollow else 1)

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
    failed = thing.value("function") == "failed"
    faults = (thing.gone, Preference.UNSUITED), (given_away, Preference.POOR), (failed, Preference.LESS)
    return _first(*faults) * agreement(scene, thing, mention.modifiers)


def _first(*cases: tuple[object, float]) -> float:
    """The preference of the first case that holds."""
    return next((preference for holds, preference in cases if holds), 1)
