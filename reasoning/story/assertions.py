"""What a sentence says outright: "the cold potato", "the egg is in the fridge", "she had no milk"."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.vocabulary import excludes
from ...language.events import Event, Phrase
from ...language.prepositions import PLACEMENTS
from ...language.states import State, states_of
from ..world.changes import arrive, place
from ..world.consequences import follow
from ..world.rules import Rule
from ..world.scene import Finding, Scene, Step
from ..world.sites import is_site
from ..world.things import Site, Thing
from .adjectives import states_named
from .cast import Cast, Filler
from .steps import is_result

_BY_ITSELF = {
    ("function", "failed"): 0.15, ("integrity", "broken"): 0.2, ("power", "unpowered"): 0.3, ("presence", "absent"): 0.2,
    ("cleanliness", "dirty"): 0.4, ("burning", "out"): 0.35, ("running", "off"): 0.55, ("edibility", "inedible"): 0.1,
    ("consciousness", "asleep"): 0.2, ("solidity", "liquid"): 0.6, ("containment", "empty"): 0.6,
    ("occlusion", "covered"): 0.6, ("occlusion", "uncovered"): 0.4, ("mobility", "fixed"): 0.2,
}  # fmt: skip
"""Leeway for a state that can come about with nobody's doing."""
_BECOMING = {
    "ash": ("presence", "absent"),
    "water": ("solidity", "liquid"),
    "puddle": ("solidity", "liquid"),
    "liquid": ("solidity", "liquid"),
}
_DARK = frozenset(("dark", "darkness", "pitch-black", "pitch-dark", "blackout"))


def assert_state(
    scene: Scene,
    thing: Thing,
    state: State,
    confidence: float = 1.0,
    becomes: bool = False,
    news: bool = True,
) -> Iterator[Finding]:
    """Believe the state, after a finding if the scene says otherwise. An adjective before its noun is no `news`."""
    attribute, value = state.attribute, state.value
    belief = thing.beliefs.get(attribute)
    alternative = belief and belief.told and belief.since == scene.now  # "the wet and dry ingredients"
    if belief and not becomes and not alternative and excludes(attribute, belief.value, value):
        leeway = (
            _BY_ITSELF.get((attribute, value), 0.85)
            if belief.stated
            else 0.3
            if attribute != "doneness"
            else 0.8
        )
        if belief.stated and not news and value in ("dirty", "off", "out", "empty", "asleep"):
            leeway = 0.7
        if attribute == "temperature" and not belief.full:
            leeway = 0.45
        elif attribute == "temperature" and not state.full:
            leeway = 0.7 if value == "hot" else 0.55
        yield Finding(
            "described",
            thing,
            attribute,
            value,
            belief,
            scene.certainty(attribute, belief) * confidence,
            leeway,
        )
    repeats = belief and belief.value == value and belief.stated and scene.certainty(attribute, belief) > 0.5
    scene.believe(
        thing,
        attribute,
        value,
        full=state.full,
        told=True,
        since=belief.since if belief and repeats else scene.now,
    )
    follow(scene, Step("", Rule()), thing, attribute)


def described(scene: Scene, filler: Filler, made: bool = False, used_up: bool = False) -> Iterator[Finding]:
    """The states in a mention's adjectives. What the sentence has `made` has them afterwards."""
    thing, mention = filler.thing, filler.mention
    if mention.noun in _DARK or (thing.is_a("place") and _DARK.intersection(mention.modifiers)):
        _darken(scene)
    for word in mention.modifiers:
        if word == "whole" and used_up:
            continue  # "ate the whole cake" is all of it
        for state in states_named(scene, word, thing):
            if state.attribute != "presence":  # "the missing sock" names it by its past
                yield from assert_state(scene, thing, state, filler.confidence, made, news=False)
    if "unbroken" in mention.modifiers or "intact" in mention.modifiers:
        yield from assert_state(scene, thing, State("pieces", "one"), filler.confidence, becomes=made)
    if mention.quantity == "pieces" and filler.new:
        scene.believe(thing, "pieces", "many", stated=False)


def results(scene: Scene, event: Event, thing: Thing) -> None:
    """Apply "pushed it open" and "tore it to shreds"."""
    states = [state for word in event.states for state in states_named(scene, word, thing)]
    for phrase in (p for p in event.phrases if is_result(p, event)):
        states.append(State(*_BECOMING.get(phrase.mentions[0].noun, ("pieces", "many"))))
    for state in states:
        cause = thing.beliefs[state.attribute].cause if thing.value(state.attribute) == state.value else ""
        scene.forget(thing, state.attribute)
        scene.believe(thing, state.attribute, state.value, full=state.full, told=True, cause=cause)
        follow(scene, Step("", Rule()), thing, state.attribute)


def state_sentence(scene: Scene, cast: Cast, event: Event) -> Iterator[Finding]:
    """A sentence with "be"."""
    mentions = event.agents or event.patients  # "there is an egg"
    words = [*event.states, *(m.noun for m in event.patients if event.agents and not m.determiner)]
    idioms = [
        p
        for p in event.phrases
        if not p.mentions[0].determiner and any(s.attribute != "location" for s in states_of(_words_of(p)))
    ]
    words += map(_words_of, idioms)  # "out of order", "on fire"
    event = replace(event, phrases=[phrase for phrase in event.phrases if phrase not in idioms])
    if (
        _DARK.intersection(words)
        and not event.negated
        and all(m.pronoun or scene.rules.lexicon.is_a(m.noun, "place") for m in mentions)
    ):
        _darken(scene)
        return

    def fit(thing: Thing) -> float:
        return 1 if not words or any(states_named(scene, word, thing) for word in words) else 0.3

    subjects = [filler for mention in mentions for filler in cast.fill(mention, fit)]
    things = [filler.thing for filler in subjects]
    cast.discourse.note_actors(things)
    places = [
        (p.preposition, f)
        for p in event.phrases
        if not is_result(p, event)
        for m in p.mentions
        for f in cast.fill(m, taken=things)
    ]
    cast.discourse.note(
        [t for t in things if t.animate], [t for t in things if not t.animate], [f.thing for _, f in places]
    )
    becomes = "now" in event.adverbs
    for subject in subjects:
        thing = subject.thing
        if (
            subject.mention.quantity == "no"
            or subject.mention.noun == "nothing"
            or (event.negated and not event.agents)
        ):
            yield from lacking(scene, cast, thing, next((f.thing for _, f in places), None))
            continue
        for state in (state for word in words for state in states_named(scene, word, thing)):
            if stated := state.opposite() if event.negated else state:
                found = assert_state(
                    scene, thing, stated, subject.confidence, becomes or "anymore" in event.adverbs
                )
                yield from (f if "still" not in event.adverbs else _insisted(f) for f in found)
        if event.negated:
            continue
        results(scene, replace(event, states=[]), thing)
        if (
            not subject.new
            and not thing.animate
            and (places or words)
            and not any(
                thing.value(a) in ("absent", "broken", "failed") and thing.beliefs[a].since == scene.now
                for a in thing.beliefs
            )
        ):
            gone = thing.beliefs.get("presence")
            if (
                gone
                and gone.value == "absent"
                and gone.since < scene.now
                and (not gone.away or places)
                and not any(thing.within(f.thing) for _, f in places)
            ):
                yield Finding(
                    "gone",
                    thing,
                    "presence",
                    "present",
                    gone,
                    gone.certainty * subject.confidence,
                    0.7 if places or "still" in event.adverbs else 0.3,
                )
        for preposition, where in places[:1]:
            if preposition == "out of" and not where.mention.determiner and not where.mention.owner:
                yield from lacking(scene, cast, where.thing, thing)
            elif preposition == "with" and thing.is_a("container"):
                place(scene, where.thing, "in", thing)
            elif preposition in PLACEMENTS or preposition == "at":
                yield from _located(scene, subject, PLACEMENTS.get(preposition, "in"), where.thing, becomes)


def have_sentence(scene: Scene, cast: Cast, event: Event) -> Iterator[Finding]:
    owners = [filler.thing for mention in event.agents for filler in cast.fill(mention)]
    cast.discourse.note_actors(owners)
    owned = [filler for mention in event.patients for filler in cast.fill(mention, taken=owners)]
    places = [(p.preposition, f.thing) for p in event.phrases for f in cast.fill(p.mentions[0], taken=owners)]
    cast.discourse.note(owners, [filler.thing for filler in owned], [thing for _, thing in places])
    where = next((thing for word, thing in places if word in PLACEMENTS), None)
    owner = where or next(iter(owners), None)
    for filler in owned:
        thing = filler.thing
        if event.negated or filler.mention.quantity == "no":
            yield from lacking(scene, cast, filler.supply or thing, owner)
            if filler.new and not filler.mention.owner:
                cast.discourse.overlook(thing)
            continue
        thing.sole = thing.sole or "only" in event.adverbs
        if owner and not owner.animate:
            cast.relate(thing, owner)
        for word, part in places:
            if word == "with":
                cast.relate(part, thing)
        gone = thing.beliefs.get("presence")
        if gone and gone.value == "absent" and not filler.new:
            yield Finding("gone", thing, "presence", "present", gone, gone.certainty * filler.confidence, 0.7)
        elif owner and owner.is_a("container", "surface") and thing.whole is None:
            place(scene, thing, "in" if owner.is_a("container") else "on", owner)


def lacking(
    scene: Scene, cast: Cast, thing: Thing, where: Thing | None, certainty: float = 1.0
) -> Iterator[Finding]:
    """There is none of it to be had."""
    if where and not where.animate:
        cast.relate(thing, where)
    link = thing.support
    if link and link.place and link.place.animate and link.value == "held":
        yield Finding(
            "described", thing, "presence", "absent", link, scene.certainty("possession", link), 0.62
        )
    elif link and where and thing.within(where) and link.stated and thing.value("presence") != "absent":
        yield Finding("described", thing, "presence", "absent", link, link.certainty, 0.6)
    if link and where and not where.animate and not thing.within(where):
        return  # it is known to be somewhere else
    thing.sole, thing.plenty = True, False
    scene.believe(thing, "presence", "absent", away=True, certainty=certainty)
    follow(scene, Step("", Rule()), thing, "presence")


def _words_of(phrase: Phrase) -> str:
    return f"{phrase.preposition} {phrase.mentions[0].text.lower()}"


def _insisted(finding: Finding) -> Finding:
    return replace(finding, leeway=max(finding.leeway, 0.75 * finding.belief.stated))


def _darken(scene: Scene) -> None:
    scene.believe(
        scene.surroundings,
        "visibility",
        "hidden",
        certainty=0.9 if scene.surroundings.value("visibility") else 0.7,
    )


def _located(scene: Scene, subject: Filler, value: str, where: Thing, becomes: bool) -> Iterator[Finding]:
    thing, link = subject.thing, subject.thing.support
    if where.is_a("abstraction") or where is thing:
        return
    if thing.animate and is_site(where):
        arrive(scene, thing, where, stated=True)
        return
    if is_site(where) and not scene.here.since:
        scene.here = Site(where, scene.now)
    if thing.within(where):
        return
    if (
        link
        and link.place
        and link.stated
        and not becomes
        and not thing.animate
        and not where.is_a("place", "body part")
        and not link.place.is_a("place")
        and not where.within(link.place)
    ):
        nested = (
            not link.place.animate
            and not link.place.support
            and not link.place.is_a("furniture", "fixture", "appliance", "surface")
        )
        yield Finding(
            "misplaced",
            thing,
            "location" if link.value != "held" else "possession",
            value,
            link,
            link.certainty * subject.confidence,
            0.4 if nested or link.value == "held" else 0.7,
            where,
        )
    place(scene, thing, value, where)
