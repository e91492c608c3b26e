"""States that a sentence gives outright: "the cold potato", "tore it to shreds", "no milk"."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.vocabulary import excludes
from ....language.events import Event, Phrase
from ....language.events.grammar import PORTIONS
from ....language.states import State
from ....language.word_classes import COLORS
from ...world.consequences import follow
from ...world.rules import LIKELY, Rule
from ...world.scene import Finding, Scene, Step
from ...world.things import Belief, Thing
from .adjectives import states_named
from .entities import Filler
from .part_of import relate

DARK = frozenset(("dark", "darkness", "pitch-black", "pitch-dark", "blackout"))

_BY_ITSELF = {
    **{"inedible": 0.1, "failed": 0.15, "broken": 0.2, "absent": 0.2, "fixed": 0.2, "unpowered": 0.3},
    **{"uncovered": 0.4, "covered": 0.6, "liquid": 0.6},
}
"""Leeway for a state that can come about with nobody's doing."""
_UNNOTICED = {"asleep": 0.2, "out": 0.35, "dirty": 0.4, "off": 0.55, "empty": 0.6}
"""The same, but only if the sentence reports it, as "the fire was out" does and "the dead fire" does not."""
_BITS = PORTIONS | set(
    "cube bit shred part section crumb square rag ribbon splinter smithereen fragment".split()
)
_OUTAGES = ("power cut", "outage", "power failure", "blackout")
_PHASES = {"water": "liquid", "liquid": "liquid", "puddle": "liquid", "ice": "solid"}


def assert_state(
    scene: Scene, thing: Thing, state: State, sure: float = 1.0, becomes: bool = False, news: bool = True
) -> Iterator[Finding]:
    """Believe the state, after a finding if the scene says otherwise and the thing does not now become so."""
    attribute, value = state.attribute, state.value
    belief = thing.beliefs.get(attribute)
    certainty = scene.certainty(attribute, belief) if belief else 0
    alternative = belief and belief.told and belief.since == scene.now  # "the wet and dry ingredients"
    if belief and not becomes and not alternative and excludes(attribute, belief.value, value):
        drawn_on = value == "empty" and belief.since < scene.now - 1 and all(t.gone for t in thing.contents)
        leeway = 0.45 if drawn_on else _leeway(belief, state, news)
        yield Finding("described", thing, attribute, value, belief, certainty * sure, leeway)
    repeats = belief and belief.value == value and belief.stated and certainty > LIKELY
    scene.believe(
        thing,
        attribute,
        value,
        full=state.full,
        told=True,
        since=belief.since if belief and repeats else scene.now,
    )
    _follow(scene, thing, attribute)


def _leeway(belief: Belief, state: State, news: bool) -> float:
    if state.attribute == "temperature" and not (belief.full and state.full):  # thawed soup may still be cold
        return 0.45 if not belief.full else 0.7 if state.value == "hot" else 0.55
    if not belief.stated:
        return 0.8 if state.attribute == "doneness" else 0.3
    if state.value in _UNNOTICED:
        return _UNNOTICED[state.value] if news else 0.7
    return _BY_ITSELF.get(state.value, 0.85)


def described(scene: Scene, filler: Filler, made: bool = False, used_up: bool = False) -> Iterator[Finding]:
    """The states in a mention's adjectives. What the sentence has `made` has them only afterwards."""
    thing, mention = filler.thing, filler.mention
    if mention.noun in DARK or (thing.is_a("place") and DARK.intersection(mention.modifiers)):
        darken(scene)
    if mention.noun.endswith(_OUTAGES):
        scene.believe(scene.surroundings, "power", "unpowered", certainty=0.85)
    words = [word for word in mention.modifiers if not (word == "whole" and used_up)]  # "ate the whole cake"
    states = [state for word in words for state in states_named(scene, word, thing)]
    if {"unbroken", "intact"}.intersection(words):
        states.append(State("pieces", "one"))
    for state in states:
        if state.attribute != "presence":  # "the missing sock" names it by its past
            yield from assert_state(scene, thing, state, filler.confidence, made, news=False)
    colors, recolored = COLORS.intersection(words), thing.beliefs.get("color")
    if colors and recolored and thing.color not in ("", *colors) and recolored.since < scene.now:
        yield Finding(
            "described",
            thing,
            "color",
            min(colors),
            replace(recolored, value=thing.color),
            filler.confidence,
            0.8,
        )
    if mention.quantity == "pieces" and filler.new:
        scene.believe(thing, "pieces", "many", stated=False)


def is_result(phrase: Phrase, event: Event) -> bool:
    """As "into small pieces", which names no place."""
    return _result(phrase, event) is not None


def _result(phrase: Phrase, event: Event) -> State | None:
    preposition, noun = phrase.preposition, phrase.mentions[0]
    if preposition == "out of" and noun.noun in ("sight", "reach"):
        return State("presence", "absent")
    if preposition not in ("into", "in", "to") or noun.of or noun.determiner == "the":
        return None
    if noun.noun == "ash":
        return State("presence", "absent")
    if (
        noun.noun in _PHASES
        and preposition != "in"
        and not event.patients
        and not any(m.name for m in event.agents)
    ):
        return State("solidity", _PHASES[noun.noun])
    divided = (noun.noun in _BITS and noun.plural) or noun.noun in ("half", "two", "three", "four")
    return State("pieces", "many") if divided else None


def results(scene: Scene, event: Event, thing: Thing, divides: bool = True) -> None:
    """Apply "pushed it open" and "tore it to shreds". To fold in half does not divide."""
    for color in COLORS.intersection(event.states) if thing.value("color") else ():  # "painted it blue"
        thing.color = color
        thing.modifiers += (color,) * bool(COLORS.intersection(thing.modifiers))
    states = [state for word in event.states for state in states_named(scene, word, thing)]
    states += (
        s
        for phrase in event.phrases
        if (s := _result(phrase, event))
        and (divides or s.attribute != "pieces" or phrase.mentions[0].noun in ("shred", "bit", "piece"))
    )
    for attribute, value, *_, full in states:
        cause = thing.beliefs[attribute].cause if thing.value(attribute) == value else ""
        away = attribute == "presence" and any(phrase.preposition == "out of" for phrase in event.phrases)
        if not (away and thing.animate):
            scene.forget(thing, attribute)
            scene.believe(
                thing,
                attribute,
                value,
                full=full,
                told=True,
                cause=cause,
                away=away,
                certainty=0.7 if away else 1,
            )
            _follow(scene, thing, attribute)


def lacking(scene: Scene, thing: Thing, where: Thing | None, certainty: float = 1.0) -> Iterator[Finding]:
    """There is none of it to be had, at least `where` it was looked for."""
    if where and not where.animate:
        relate(thing, where)
    link, holder = thing.support, thing.holder
    if link and holder and holder.animate and link.value == "held":
        yield Finding(
            "described", thing, "presence", "absent", _there(link), scene.certainty("possession", link), 0.62
        )
    elif link and where and thing.within(where) and link.stated and not thing.gone:
        yield Finding("described", thing, "presence", "absent", _there(link), link.certainty, 0.6)
    if link and where and not where.animate and not thing.within(where):
        return  # it is known to be somewhere else
    thing.sole, thing.plenty = True, False
    scene.believe(thing, "presence", "absent", away=True, certainty=certainty)
    _follow(scene, thing, "presence")


def _there(link: Belief) -> Belief:
    """That a thing is present, since it is held or placed."""
    return Belief("present", link.since, link.certainty, stated=False)


def darken(scene: Scene) -> None:
    lights_out = bool(scene.surroundings.value("visibility"))
    scene.believe(scene.surroundings, "visibility", "hidden", certainty=0.9 if lights_out else 0.7)


def _follow(scene: Scene, thing: Thing, attribute: str) -> None:
    follow(scene, Step("", Rule()), thing, attribute)
