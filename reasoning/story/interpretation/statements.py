"""Sentences in which nothing happens: "the egg is in the fridge", "she had no milk"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ....language.events import Event
from ....language.lexicon.prepositions import PLACEMENTS
from ....language.states.results import idiom_of, result_of
from ...world.movement import arrive, place
from ...world.scene import Finding, Scene
from ...world.sites import is_site, stays_put
from ...world.things import Site, Thing
from ...world.tuning import Chance
from ..tuning import Preference, Told
from .adjectives import states_named
from .assertions import assert_state, darken, lacking, results, says_dark
from .entities import Entities, Filler
from .part_of import relate

Places = list[tuple[str, Filler]]


def as_statement(scene: Scene, event: Event) -> Event | None:
    """The event with the verb "be" or "have", if it only says how things are."""
    if event.mode not in ("actual", "unable") or {"almost", "nearly"}.intersection(event.adverbs):
        return None
    lasting = {"still", "already"}.intersection(event.adverbs) or not scene.rules.lexicon.is_verb(event.verb)
    if event.word == "missing" and not event.patients:
        return replace(event, verb="be", states=["missing"])
    if event.passive and not event.agents and lasting:  # "the door was still locked"
        participle = f"{event.word} {event.particle}".strip()
        return replace(
            event, verb="be", agents=event.patients, patients=[], states=[participle, *event.states]
        )
    return event if event.verb == "be" or _is_having(scene, event) else None


def _is_having(scene: Scene, event: Event) -> bool:
    """In the sense of owning, not of "had a shower" or "had the soup for lunch"."""
    if event.verb != "have" or not event.patients:
        return False
    first = event.patients[0]
    rule = scene.rules.rule("have", first.noun)
    if event.negated or first.quantity == "no" or not rule.physical or rule.takes:
        return True
    a_meal = any(phrase.preposition in ("for", "with") for phrase in event.phrases)
    return rule.ingests and not (a_meal or first.determiner == "the" or first.of or first.quantity.isalpha())


def state(scene: Scene, entities: Entities, event: Event) -> Iterator[Finding]:
    return _being(scene, entities, event) if event.verb == "be" else _having(scene, entities, event)


def _being(scene: Scene, entities: Entities, event: Event) -> Iterator[Finding]:
    mentions = event.agents or event.patients  # "there is an egg"
    lexicon = scene.rules.lexicon
    idioms = {phrase: idiom_of(phrase, lexicon) for phrase in event.phrases}
    words = [
        *event.states,
        *filter(None, idioms.values()),
        *(m.noun for m in event.patients if event.agents and not m.determiner),
    ]
    of_the_scene = all(m.pronoun or lexicon.is_a(m.noun, "place") for m in mentions)
    if says_dark(scene, words) and of_the_scene and not event.negated:
        darken(scene)
        return

    def fit(thing: Thing) -> float:
        return (
            1 if not words or any(states_named(scene, word, thing) for word in words) else Preference.UNSUITED
        )

    subjects = [filler for mention in mentions for filler in entities.fill(mention, fit)]
    things = [filler.thing for filler in subjects]
    entities.discourse.note_actors(things)
    phrases = [p for p, idiom in idioms.items() if not idiom and not result_of(p, event, lexicon)]
    places = [
        (p.preposition, filler)
        for p in phrases
        for m in p.mentions
        for filler in entities.fill(m, taken=things)
    ]
    entities.discourse.note(
        [t for t in things if t.animate], [t for t in things if not t.animate], [f.thing for _, f in places]
    )
    for subject in subjects:
        if subject.mention.quantity == "no" and {*words} - {"left"} and not places:
            continue  # "none of them felt right" denies the state, not the things
        if subject.mention.quantity == "no" or (event.negated and not event.agents):
            yield from lacking(scene, subject.thing, next((filler.thing for _, filler in places), None))
            continue
        yield from _said_of(scene, event, subject, words)
        if not event.negated:
            results(scene, replace(event, states=[]), subject.thing)
            yield from _still_there(scene, event, subject, places) if places or words else ()
            yield from (
                _placed(scene, event, subject, *places[0])
                if places and not _has_own_place(event, subject)
                else ()
            )
    for (word, inner), (next_word, outer) in pairwise(places):  # "in a carton in the fridge"
        if (
            word in PLACEMENTS
            and next_word in PLACEMENTS
            and not inner.thing.support
            and not inner.thing.is_a("place")
        ):
            place(scene, inner.thing, PLACEMENTS[next_word], outer.thing)


def _has_own_place(event: Event, subject: Filler) -> bool:
    """As the glass has in "there is milk in the fridge, and a glass on the shelf"."""
    after_the_verb = subject.mention.token.i > event.token.i
    return after_the_verb and any(phrase.preposition in PLACEMENTS for phrase in subject.mention.phrases)


def _said_of(scene: Scene, event: Event, subject: Filler, words: list[str]) -> Iterator[Finding]:
    becomes = bool({"now", "anymore", "finally", "soon", "eventually"}.intersection(event.adverbs))
    for named in (each for word in words for each in states_named(scene, word, subject.thing)):
        if said := named.opposite(scene.rules.lexicon.attributes()) if event.negated else named:
            for finding in assert_state(scene, subject.thing, said, subject.confidence, becomes):
                insisted = "still" in event.adverbs and finding.belief.stated
                yield replace(finding, leeway=max(finding.leeway, Told.INSISTED)) if insisted else finding


def _still_there(scene: Scene, event: Event, subject: Filler, places: Places) -> Iterator[Finding]:
    """One may say that an eaten cake was good, but not that it is on the table."""
    thing = subject.thing
    gone = thing.beliefs.get("presence")
    if gone is None or not thing.gone or gone.since == scene.now or subject.new or thing.animate:
        return
    if (places or not gone.away) and not any(thing.within(filler.thing) for _, filler in places):
        turns_up = gone.away and places and not thing.support  # it was only lost, or looked for elsewhere
        there = places or "still" in event.adverbs
        leeway = Told.TURNS_UP if turns_up else Told.STILL_THERE if there else Told.REMEMBERED
        yield Finding("gone", thing, "presence", "present", gone, gone.certainty * subject.confidence, leeway)
        if turns_up:
            scene.forget(thing, "presence")


def _placed(
    scene: Scene, event: Event, subject: Filler, preposition: str, other: Filler
) -> Iterator[Finding]:
    thing, where = subject.thing, other.thing
    full = event.states and thing.value("containment") == "full"
    if preposition == "out of" and not other.mention.determiner and not other.mention.owner:  # "out of milk"
        yield from lacking(scene, where, thing)
    elif (preposition == "with" or (preposition == "of" and full)) and thing.is_a("container"):
        place(scene, where, "in", thing)
    elif preposition not in (*PLACEMENTS, "at") or where.is_a("abstraction") or where is thing:
        return
    elif thing.animate and is_site(where):
        arrive(scene, thing, where, stated=True)
    elif thing.animate and preposition == "at" and where.is_a("artifact"):
        return
    else:
        if is_site(where) and not scene.here.since:
            scene.here = Site(where, scene.now)
        if not thing.within(where):
            value = PLACEMENTS.get(
                preposition, "in" if where.is_a("place") or not where.is_a("thing") else "by"
            )
            yield from (
                _moved_unseen(subject, value, where) if "now" not in event.adverbs and value != "by" else ()
            )
            place(scene, thing, value, where, told=True)


def _moved_unseen(subject: Filler, value: str, where: Thing) -> Iterator[Finding]:
    thing = subject.thing
    link, holder = thing.support, thing.holder
    if not link or not holder or not link.stated or thing.animate or where.within(holder):
        return
    if not where.is_a("place", "body part") and not holder.is_a("place"):
        may_be_there_too = link.value == "held" or not (holder.support or stays_put(holder))
        attribute = "possession" if link.value == "held" else "location"
        strength = link.certainty * subject.confidence
        leeway = Told.IN_BOTH_PLACES if may_be_there_too else Told.MOVED_UNSEEN
        yield Finding("misplaced", thing, attribute, value, link, strength, leeway, where)


def _having(scene: Scene, entities: Entities, event: Event) -> Iterator[Finding]:
    owners = entities.things(event.agents)
    entities.discourse.note_actors(owners)
    owned = [filler for mention in event.patients for filler in entities.fill(mention, taken=owners)]
    others = [
        (p.preposition, thing)
        for p in event.phrases
        for thing in entities.things(p.mentions[:1], taken=owners)
    ]
    entities.discourse.note(owners, [filler.thing for filler in owned], [thing for _, thing in others])
    owner = next((thing for word, thing in others if word in PLACEMENTS), None) or next(iter(owners), None)
    for filler in owned:
        thing = filler.thing
        if event.negated or filler.mention.quantity == "no":
            yield from lacking(scene, filler.supply or thing, owner)
            if filler.new and not filler.mention.owner:
                entities.discourse.overlook(thing)
            continue
        thing.sole = thing.sole or "only" in event.adverbs
        for part in (part for word, part in others if word == "with"):  # "a car with a flat tire"
            relate(part, thing)
        if thing.gone and not filler.new:
            gone = thing.beliefs["presence"]
            yield Finding(
                "gone",
                thing,
                "presence",
                "present",
                gone,
                gone.certainty * filler.confidence,
                Told.STILL_THERE,
            )
        elif owner:
            _give_to(scene, thing, owner)


def _give_to(scene: Scene, thing: Thing, owner: Thing) -> None:
    if owner.animate or owner.is_a("body part"):
        holder = owner.whole or owner
        portable = (
            thing.is_a("artifact", "food")
            and not stays_put(thing)
            and not thing.is_a("vehicle", "vital part")
        )
        if portable and holder.animate and not thing.support:
            scene.believe(thing, "possession", "held", place=holder, certainty=Chance.SLIGHT, stated=False)
        return
    relate(thing, owner)
    if thing.whole is None and owner.is_a("container", "surface"):
        place(scene, thing, "in" if owner.is_a("container") else "on", owner)
