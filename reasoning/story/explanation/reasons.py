"""Why two sentences conflict, where the reader is sure that they do and no rule has said so.

The reader's vectors suggest the state, and the simulator's cast the thing that is in it.
"""

from collections.abc import Iterator
from dataclasses import replace

from ....core.vocabulary import ATTRIBUTES
from ...world.scene import Finding
from ...world.sites import AT_HAND
from ...world.things import Belief, Thing
from ..conflicts import Conflict, Pair, explained
from ..neural.pair_scores import PairScores
from ..simulation import Simulation
from ..tuning import TELLING
from ..verdict_tuning import BACKED, SEEN
from .clues import AGREES, DISAGREES, ELSEWHERE, GIVEN, UNGROUNDED, clues
from .probes import NO_STATE, probes, shares
from .too_late import TOO_LATE, late_steps

DIAGNOSED = "diagnosed"

_ALIKE = (
    {"presence absent", ELSEWHERE, GIVEN},
    {"function failed", "pieces many"},
    {"presence absent", "containment empty"},
)
"""States that the same facts often make true together, so that each speaks for the others."""
_VAGUE = ("harmed", "unfit")
"""Kinds of oddity that any return to a damaged thing sets off."""
_STATES = 5


def best_reason(simulation: Simulation, reading: PairScores, pair: Pair) -> Conflict | None:
    """Its probability is the chance that it is true, given that the pair conflicts."""
    chances = probes().likely_states(reading, pair) if pair in reading.vectors else {}
    oddities = [each for each in simulation.suspicions if each.pair == pair and each.probability >= TELLING]
    cued = {each.entity for each in oddities if not each.needs}
    reasons = [
        _remarked(each, BACKED, "Raised by the neural reader; the simulator finds it only odd.")
        for each in sorted(oddities, key=lambda each: -each.probability)
        if each.needs and each.kind not in _VAGUE
    ]
    guesses = [
        replace(
            each, probability=each.probability * max(chances.get(TOO_LATE, 0), BACKED * (each.entity in cued))
        )
        for each in late_steps(simulation, pair)
    ]
    guesses += [*_diagnosis(simulation, pair, chances)]
    reasons += (
        _remarked(each, each.probability, "As the neural reader understands them.")
        for each in guesses
        if not seen_undone(simulation, each)
    )
    return max(reasons, key=lambda each: each.probability, default=None)


def seen_undone(simulation: Simulation, conflict: Conflict) -> bool:
    """Whether the simulator saw a sentence between the two bring about what the later one needs."""
    then, now = (
        simulation.states[at - 1].get(conflict.entity, {}).get(conflict.attribute)
        for at in (conflict.because, conflict.sentence - 1)
    )
    return then != now and conflict.needs in (now, AT_HAND)


def _remarked(reason: Conflict, chance: float, remark: str) -> Conflict:
    return replace(reason, text=f"{reason.text} ({remark})", probability=chance, basis="reader")


def _diagnosis(simulation: Simulation, pair: Pair, chances: dict[str, float]) -> Iterator[Conflict]:
    """The likeliest state and thing, unless the thing is one that the earlier sentence has no tie to."""
    guesses: list[tuple[float, float, str, Thing | None]] = []
    for state in sorted(chances.keys() - {NO_STATE, TOO_LATE}, key=chances.__getitem__)[-_STATES:]:
        alike = sum(chances[each] for each in {state}.union(*(group for group in _ALIKE if state in group)))
        found = clues(simulation, pair, state)
        weights = shares([*map(probes().weight_of, found.values())])
        for (thing, own), share in zip(found.items(), weights, strict=True):
            share *= 0 if DISAGREES in own else SEEN if AGREES in own else 1
            guesses.append(
                (chances[state] * share, alike * share, state, None if UNGROUNDED in own else thing)
            )
    if guesses:
        _, chance, state, thing = max(guesses, key=lambda guess: guess[0])
        if thing:
            yield replace(_as_conflict(pair, thing, state), probability=min(1, chance))


def _as_conflict(pair: Pair, thing: Thing, state: str) -> Conflict:
    because, sentence = pair
    attribute, value = state.split()
    if attribute == "function" and not (thing.has("mechanism") or thing.is_a("animal", "plant")):
        attribute, value = "integrity", "broken"
    needs = AT_HAND if state in (ELSEWHERE, GIVEN) else next(v for v in ATTRIBUTES[attribute] if v != value)
    belief = Belief(value, because, cause=f"put {thing.pronoun} in other hands" * (state == GIVEN))
    return explained(sentence, Finding(DIAGNOSED, thing, attribute, needs, belief, 1))
