"""Steps in the wrong order: a sentence brings about a state that an earlier one already relied on."""

from collections.abc import Iterator

from ....core.vocabulary import ATTRIBUTES
from ....language.wording import describe_state
from ...world.rules import LIKELY, Rule
from ...world.things import Thing
from ..conflicts import Conflict, Pair
from ..neural.windows import WINDOW
from ..simulation import Simulation
from ..verdict_tuning import INFERRED, UNTIED, USUAL
from .clues import ties
from .hypothesis import Hypothesis

TOO_LATE = "too late"
"""The probe's class for such conflicts, and their kind."""

_READYING = {
    **{("possession", "held"): "in hand", ("presence", "present"): "there", ("openness", "open"): "open"},
    **{("running", "on"): "on", ("power", "powered"): "powered", ("burning", "lit"): "lit"},
    **{("visibility", "visible"): "in sight", ("wearing", "removed"): "off", ("wearing", "worn"): "on"},
    ("consciousness", "awake"): "awake",
}
"""The states that a step may rely on without naming their thing, and how to say them."""
_ENDING = {"absent", "failed", "released", "closed", "locked", "off", "out", "unpowered", "hidden", "asleep"}
"""Values that end a thing's use, so that no earlier step is waiting for them."""
_INCIDENTAL = ("location", "size", "weight", "height")
"""No step waits for a change in these. A named place is dealt with apart."""


def late_steps(simulation: Simulation, pair: Pair) -> Iterator[Hypothesis]:
    """One for each state that the later sentence brings about and the earlier one may have needed.

    The probability is that of the state, given that the later sentence should have come first.
    """
    because, sentence = pair
    cued = {each.entity for each in simulation.suspicions if each.pair == pair and not each.needs}
    earlier = [each.thing for each in simulation.appearances[because - 1]]
    for thing in dict.fromkeys(each.thing for each in simulation.appearances[sentence - 1]):
        if not (thing.label and thing.kinds) or thing.is_a("abstraction"):
            continue
        first = next((each for each in earlier if each.noun == thing.noun and not thing.name), thing)
        tied = first.label in cued or any("rival" not in tie for tie in ties(simulation, because, thing))
        if (place := _place(simulation, pair, thing)) and not _moves(simulation, because, first):
            chance = USUAL if thing.label in cued else INFERRED if tied else UNTIED
            yield _hypothesis(simulation, pair, first, ("location", place[0]), place[1], chance)
        for rank, state in enumerate(_brought_about(simulation, sentence, thing)):
            if _holds_by(simulation, because, first, *state):
                continue
            if _relied_on(simulation, because, first, *state):
                chance = 1
            elif state in _READYING:
                chance = USUAL if tied else INFERRED
            else:
                chance = INFERRED if tied else UNTIED
            words = _READYING.get(state) or describe_state(*state)
            yield _hypothesis(simulation, pair, first, state, words, chance * INFERRED**rank)


def _brought_about(simulation: Simulation, sentence: int, thing: Thing) -> list[tuple[str, str]]:
    """The states that the sentence gives the thing: what its verb is for, and then what else changes."""
    before, after = (simulation.states[at].get(thing.label, {}) for at in (sentence - 2, sentence - 1))
    now = [(attribute, value.partition(" ")[0]) for attribute, value in after.items()]
    rules, states = _rules(simulation, sentence, thing), []
    for rule in rules:
        likely = [(fact.attribute, fact.value) for fact in rule.causes if fact.probability >= LIKELY]
        handled = rule.takes and not (rule.places or rule.finds) and "wearing" not in after
        states += [("possession", "held")] * handled + [each for each in likely if each in now]
    states += (each for each in now if after[each[0]] != before.get(each[0]))
    found = any(rule.finds for rule in rules)  # it was there before, and if large, in plain sight
    return [
        (attribute, value)
        for attribute, value in dict.fromkeys((a, "open" if v == "unlocked" else v) for a, v in states)
        if attribute not in _INCIDENTAL and value in ATTRIBUTES.get(attribute, ()) and value not in _ENDING
        if not thing.is_a("person") or attribute == "consciousness"
        if not found or (attribute != "presence" and not thing.is_a("furniture", "fixture", "appliance"))
    ]


def _holds_by(simulation: Simulation, because: int, thing: Thing, attribute: str, value: str) -> bool:
    """Whether a sentence up to the earlier one has itself brought the state about, so that none is late."""
    if any(rule.makes(attribute, value) for rule in _rules(simulation, because, thing)):
        return True
    before = simulation.states[because - 2].get(thing.label, {}) if because > 1 else {}
    recent = (
        rule for at in range(max(1, because - WINDOW), because) for rule in _rules(simulation, at, thing)
    )
    return before.get(attribute, "").partition(" ")[0] == value and any(
        r.makes(attribute, value) for r in recent
    )


def _relied_on(simulation: Simulation, because: int, thing: Thing, attribute: str, value: str) -> bool:
    if simulation.states[because - 1].get(thing.label, {}).get(attribute) == value:
        return True
    verbs = (each.verb for each in simulation.appearances[because - 1] if each.thing is thing)
    rules = simulation.scene.rules
    return any(rules.rule(verb, thing.noun).needs("patient", attribute, value) for verb in verbs)


def _place(simulation: Simulation, pair: Pair, thing: Thing) -> tuple[str, str] | None:
    """Where the later sentence puts the thing, as a value and in words, if it names the place.

    The simulator must have the thing nowhere else after the earlier sentence.
    """
    before, after = (simulation.states[at - 1].get(thing.label, {}).get("location", "") for at in pair)
    relation, _, label = after.partition(" ")
    involved = simulation.appearances[pair[1] - 1]
    place = next((each.thing for each in involved if each.thing.label == label), None)
    if place and _moves(simulation, pair[1], thing) and (before == after or " " not in before):
        return after, f"{relation} {place.words}"
    return None


def _moves(simulation: Simulation, sentence: int, thing: Thing) -> bool:
    return any(
        rule.goes if thing.is_a("person") else rule.places for rule in _rules(simulation, sentence, thing)
    )


def _rules(simulation: Simulation, sentence: int, thing: Thing) -> list[Rule]:
    """Of the sentence's actions on the thing, or by it if it is a person."""
    involved = (each for each in simulation.appearances[sentence - 1] if each.thing is thing)
    acting = (each for each in involved if each.central or thing.is_a("person"))
    return [simulation.scene.rules.rule(each.verb, thing.noun) for each in acting]


def _hypothesis(
    simulation: Simulation, pair: Pair, thing: Thing, state: tuple[str, str], words: str, chance: float
) -> Hypothesis:
    (because, sentence), (attribute, value) = pair, state
    needs = "out" if attribute == "location" else next(v for v in ATTRIBUTES[attribute] if v != value)
    text = (
        f"Sentence {because} needs {thing.words} to be {words}, but that comes only with sentence {sentence}."
    )
    conflict = Conflict(sentence, because, thing.label, attribute, needs, value, text, chance, TOO_LATE)
    return Hypothesis(conflict, simulation.sentences[because - 1], f"{thing.subject} already {words}")
