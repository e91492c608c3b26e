"""States that a sentence gives outright: "the cold potato", "tore it to shreds", "no milk"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ....core.vocabulary import excludes
from ....language.events import Event
from ....language.lexicon.numerals import QUANTIFIERS
from ....language.states import State
from ....language.states.results import result_of
from ...world.consequences import follow
from ...world.rules import LIKELY, Rule
from ...world.scene import Finding, Scene, Step
from ...world.things import Belief, Thing
from ...world.tuning import Chance
from ..tuning import BY_ITSELF, UNNOTICED, Told
from .adjectives import states_named
from .entities import Filler
from .part_of import relate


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
        leeway = Told.DRAWN_ON if drawn_on else _leeway(belief, state, news)
        yield Finding("described", thing, attribute, value, belief, certainty * sure, leeway)
    repeats = belief and belief.value == value and belief.stated and certainty > LIKELY
    since = belief.since if belief and repeats else scene.now
    scene.believe(thing, attribute, value, full=state.full, told=True, since=since)
    _follow(scene, thing, attribute)


def _leeway(belief: Belief, state: State, news: bool) -> float:
    if state.attribute == "temperature" and not (belief.full and state.full):  # thawed soup may still be cold
        return (
            Told.MILD_TEMPERATURE if not belief.full else Told.WARMED if state.value == "hot" else Told.COOLED
        )
    if not belief.stated:
        return Told.UNSTATED_COOKING if state.attribute == "doneness" else Told.UNSTATED
    if state.value in UNNOTICED:
        return UNNOTICED[state.value] if news else Told.IN_PASSING
    return BY_ITSELF.get(state.value, Told.OTHERWISE)


def described(scene: Scene, filler: Filler, made: bool = False, used_up: bool = False) -> Iterator[Finding]:
    """The states in a mention's adjectives. What the sentence has `made` has them only afterwards."""
    thing, mention, lexicon = filler.thing, filler.mention, scene.rules.lexicon
    around = scene.rules.inherited(mention.noun, "surroundings")
    if "visibility hidden" in around or (thing.is_a("place") and says_dark(scene, mention.modifiers)):
        darken(scene)
    if "power unpowered" in around:
        scene.believe(scene.surroundings, "power", "unpowered", certainty=Chance.STRONG)
    words = [word for word in mention.modifiers if not (used_up and word in QUANTIFIERS)]  # "the whole cake"
    states = [state for word in words for state in states_named(scene, word, thing)]
    if any(state[:2] == ("integrity", "intact") for state in states):
        states.append(State("pieces", "one"))
    for state in states:
        if state.attribute != "presence":  # "the missing sock" names it by its past
            yield from assert_state(scene, thing, state, filler.confidence, made, news=False)
    colors, recolored = lexicon.words("adjective", "contrast", "color") & {*words}, thing.beliefs.get("color")
    if colors and recolored and thing.color not in ("", *colors) and recolored.since < scene.now:
        found = replace(recolored, value=thing.color)
        yield Finding("described", thing, "color", min(colors), found, filler.confidence, Told.RECOLORED)
    if mention.quantity == "pieces" and filler.new:
        scene.believe(thing, "pieces", "many", stated=False)


def results(scene: Scene, event: Event, thing: Thing, divides: bool = True) -> None:
    """Apply "pushed it open" and "tore it to shreds". To fold in half does not divide."""
    lexicon = scene.rules.lexicon
    colors = lexicon.words("adjective", "contrast", "color")
    for color in colors.intersection(event.states) if thing.value("color") else ():  # "painted it blue"
        thing.color = color
        thing.modifiers += (color,) * bool(colors.intersection(thing.modifiers))
    states = [state for word in event.states for state in states_named(scene, word, thing)]
    phrased = filter(None, (result_of(phrase, event, lexicon) for phrase in event.phrases))
    states += (state for state in phrased if divides or state.attribute != "pieces" or state.full)
    for attribute, value, *_, full in states:
        cause = thing.beliefs[attribute].cause if thing.value(attribute) == value else ""
        away = attribute == "presence" and any(phrase.preposition == "out of" for phrase in event.phrases)
        if not (away and thing.animate):
            scene.forget(thing, attribute)
            sure = Chance.FAIR if away else 1
            scene.believe(
                thing, attribute, value, full=full, told=True, cause=cause, away=away, certainty=sure
            )
            _follow(scene, thing, attribute)


def products(scene: Scene, event: Event, step: Step, fillers: list[Filler]) -> None:
    """The steam of "turns the water into steam" and the flour of "ground it into flour" come to be."""
    rule = step.rule
    if rule.places or rule.goes or rule.takes or rule.gives or rule.makes("mixture"):
        return
    named = [
        mention for phrase in event.phrases if phrase.preposition == "into" for mention in phrase.mentions
    ]
    for filler in (filler for filler in fillers if filler.new and filler.mention in named):
        if not (
            filler.mention.determiner == "the"
            or filler.mention.owner
            or filler.thing.is_a("container", "place")
        ):
            scene.believe(filler.thing, "presence", "present")
            if step.patient and filler.thing.is_a("substance") and not rule.makes("pieces"):
                # It is shown as gone, but may still go by its old name.
                scene.believe(step.patient, "presence", "absent", certainty=Chance.EVEN)


def lacking(scene: Scene, thing: Thing, where: Thing | None, certainty: float = 1.0) -> Iterator[Finding]:
    """There is none of it to be had, at least `where` it was looked for."""
    if where and not where.animate:
        relate(thing, where)
    link, holder = thing.support, thing.holder
    if link and holder and holder.animate and link.value == "held":
        yield Finding(
            "described",
            thing,
            "presence",
            "absent",
            _there(link),
            scene.certainty("possession", link),
            Told.LACKED_IN_HAND,
        )
    elif link and where and thing.within(where) and link.stated and not thing.gone:
        yield Finding(
            "described", thing, "presence", "absent", _there(link), link.certainty, Told.LACKED_IN_PLACE
        )
    if link and where and not where.animate and not thing.within(where):
        return  # it is known to be somewhere else
    thing.sole, thing.plenty = True, False
    scene.believe(thing, "presence", "absent", away=True, certainty=certainty)
    _follow(scene, thing, "presence")


def _there(link: Belief) -> Belief:
    """That a thing is present, since it is held or placed."""
    return Belief("present", link.since, link.certainty, stated=False)


def says_dark(scene: Scene, words: Iterable[str]) -> bool:
    return not scene.rules.lexicon.words("adjective", "class", "dark").isdisjoint(words)


def darken(scene: Scene) -> None:
    lights_out = bool(scene.surroundings.value("visibility"))
    scene.believe(
        scene.surroundings, "visibility", "hidden", certainty=Chance.SURE if lights_out else Chance.FAIR
    )


def _follow(scene: Scene, thing: Thing, attribute: str) -> None:
    follow(scene, Step("", Rule()), thing, attribute)
