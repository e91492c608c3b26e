"""Why two sentences conflict, where the reader is sure that they do and no rule has said so.

The reader's vectors suggest the state, and the simulator's cast the thing that is in it.
`verification` then tests the likeliest of these hypotheses.
"""

from collections.abc import Iterator
from dataclasses import replace

from ....core.vocabulary import ATTRIBUTES
from ...world.obstacles import found_words
from ...world.rules import Rule
from ...world.scene import Finding
from ...world.sites import AT_HAND
from ...world.things import Belief, Thing
from ..conflicts import Conflict, Pair, explained
from ..neural.pair_scores import PairScores
from ..simulation import Simulation
from ..tuning import TELLING
from ..verdict_tuning import BACKED, CONCEIVABLE, SEEN
from .clues import AGREES, DISAGREES, ELSEWHERE, GIVEN, clues, ties
from .hypothesis import Hypothesis
from .probes import NO_STATE, Probes, probes, shares
from .too_late import TOO_LATE, late_steps

DIAGNOSED = "diagnosed"

_CLAIMED = {ELSEWHERE: "somewhere else", GIVEN: "given away"}
_PREPARATION = ("pieces", "temperature", "doneness")
_VAGUE = ("harmed", "unfit")
"""Kinds of oddity that any return to a damaged thing sets off."""
_STATES = 5


def hypotheses(simulation: Simulation, reading: PairScores, pair: Pair) -> list[Hypothesis]:
    """Each with the chance that it is true, given that the pair conflicts."""
    chances = probes().likely_states(reading, pair) if pair in reading.vectors else {}
    oddities = [each for each in simulation.suspicions if each.pair == pair and each.probability >= TELLING]
    cued = {each.entity for each in oddities if not each.needs}
    backed = [
        _remarked(Hypothesis(each), "Raised by the neural reader; the simulator finds it only odd.")
        for each in sorted(oddities, key=lambda each: -each.probability)
        if each.needs and each.kind not in _VAGUE
    ]
    late = chances.get(TOO_LATE, 0)
    guesses = [
        each.with_probability(each.probability * max(late, BACKED * (each.conflict.entity in cued)))
        for each in late_steps(simulation, pair)
    ]
    guesses += (
        guess
        for guess, state, thing in diagnoses(simulation, pair, chances, probes())
        if not _only_moved(simulation, pair, thing, state)
    )
    return [each.with_probability(BACKED) for each in backed] + [
        _remarked(each if chances else Hypothesis(each.conflict), "As the neural reader understands them.")
        for each in guesses
        if each.probability >= CONCEIVABLE and not seen_undone(simulation, each.conflict)
    ]


def seen_undone(simulation: Simulation, conflict: Conflict) -> bool:
    """Whether the simulator saw a sentence between the two bring about what the later one needs."""
    then, now = (
        simulation.states[at - 1].get(conflict.entity, {}).get(conflict.attribute)
        for at in (conflict.because, conflict.sentence - 1)
    )
    return then != now and conflict.needs in (now, AT_HAND)


def _remarked(reason: Hypothesis, remark: str) -> Hypothesis:
    conflict = reason.conflict
    return replace(reason, conflict=replace(conflict, text=f"{conflict.text} ({remark})", basis="reader"))


def diagnoses(
    simulation: Simulation, pair: Pair, chances: dict[str, float], fitted: Probes
) -> Iterator[tuple[Hypothesis, str, Thing]]:
    """Each thing that the earlier sentence may have left in one of the likeliest states."""
    for state in sorted(chances.keys() - {NO_STATE, TOO_LATE}, key=chances.__getitem__)[-_STATES:]:
        found = clues(simulation, pair, state)
        weights = shares([*map(fitted.weight_of, found.values())])
        for (thing, own), share in zip(found.items(), weights, strict=True):
            if thing and DISAGREES not in own and not _wants(simulation, pair[1], thing, state):
                chance = min(1, chances[state] * share * (SEEN if AGREES in own else 1))
                yield _diagnosis(simulation, pair, thing, state).with_probability(chance), state, thing


def _only_moved(simulation: Simulation, pair: Pair, thing: Thing, state: str) -> bool:
    """To set a thing down is not to give it away, and food can be moved however it has been prepared."""
    if state != GIVEN and not (thing.is_a("food") and state.split()[0] in _PREPARATION):
        return False
    involved = simulation.appearances[pair[state != GIVEN] - 1]
    rules = [simulation.scene.rules.rule(each.verb, thing.noun) for each in involved if each.thing is thing]
    alone = len({each.thing for each in involved if each.thing.animate}) < 2
    return bool(rules) and alone and all(_only_moves(rule) for rule in rules)


def _only_moves(rule: Rule) -> bool:
    return (rule.places or rule.takes) and not (rule.gives or rule.pours or rule.removes or rule.heats)


def _wants(simulation: Simulation, sentence: int, thing: Thing, state: str) -> bool:
    """Whether the sentence's first action on the thing needs that very state, as opening needs it closed."""
    verbs = [
        each.verb for each in simulation.appearances[sentence - 1] if each.thing is thing and each.central
    ]
    return any(simulation.scene.rules.rule(v, thing.noun).needs("patient", *state.split()) for v in verbs[:1])


def _diagnosis(simulation: Simulation, pair: Pair, thing: Thing, state: str) -> Hypothesis:
    because, sentence = pair
    attribute, value = state.split()
    if attribute == "function" and not (thing.has("mechanism") or thing.is_a("animal", "plant")):
        attribute, value = "integrity", "broken"
    needs = AT_HAND if state in (ELSEWHERE, GIVEN) else next(v for v in ATTRIBUTES[attribute] if v != value)
    belief = Belief(value, because, cause=f"put {thing.pronoun} in other hands" * (state == GIVEN))
    finding = Finding(DIAGNOSED, thing, attribute, needs, belief, 1)
    start = because - 1 if "named" in ties(simulation, because, thing) else max(0, because - 2)
    subject = thing.subject if thing.kinds else "the place is"
    claim = f"{subject} now {_CLAIMED.get(state) or found_words(finding)}"
    return Hypothesis(explained(sentence, finding), " ".join(simulation.sentences[start:because]), claim)
