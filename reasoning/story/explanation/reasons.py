"""Why two sentences conflict, where the reader is sure that they do and no rule has said so.

The reader's vectors suggest the state, and the simulator's cast the thing that is in it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ....core.vocabulary import ATTRIBUTES
from ...world.scene import Finding
from ...world.sites import AT_HAND
from ...world.things import Belief, Thing
from ..conflicts import Conflict, Pair, explained
from ..neural.pair_scores import PairScores
from ..simulation import Simulation
from ..tuning import COMPELLING, CONVINCING, SEEN, TELLING
from .clues import AGREES, DISAGREES, ELSEWHERE, GIVEN, clues
from .probes import NO_STATE, probes, shares

_ALIKE = (
    {"presence absent", ELSEWHERE, GIVEN},
    {"function failed", "pieces many"},
    {"presence absent", "containment empty"},
)
"""States that the same facts often make true together, so that each speaks for the others."""
_VAGUE = ("harmed", "unfit")
"""Kinds of oddity that any return to a damaged thing sets off."""
_STATES = 5


class Guess(NamedTuple):
    state: str
    thing: Thing | None
    weight: float
    chance: float
    """That it is true, if not the best way to say it."""


def best_reason(simulation: Simulation, reading: PairScores, pair: Pair) -> Conflict:
    """A rule's if there is one, else the probes', a hunch of the simulator's, or none."""
    oddities = (each for each in simulation.suspicions if each.pair == pair)
    oddity = max(oddities, key=lambda each: (bool(each.needs), each.probability), default=None)
    telling = oddity if oddity and oddity.probability >= TELLING and oddity.kind not in _VAGUE else None
    least = CONVINCING if telling is None else 1 if telling.needs else COMPELLING
    if conflict := _diagnosed(simulation, reading, pair, least):
        return replace(conflict, text=f"{conflict.text} (As the neural reader understands them.)")
    if oddity:
        remark = "(Suspected by the neural reader; the simulator finds it only odd.)"
        return replace(oddity, text=f"{oddity.text} {remark}")
    because, sentence = pair
    first, second = ([each.thing for each in simulation.appearances[at - 1]] for at in pair)
    thing = next((thing for thing in second if thing in first and not thing.is_a("person")), None)
    about = f" over {thing.words}" if thing else ""
    text = f"Sentence {sentence} seems to conflict with sentence {because}{about}."
    text += " (Only the neural reader suspects this.)"
    return Conflict(sentence, because, thing.label if thing else "", "", "", "", text, 0, "suspected")


def seen_undone(simulation: Simulation, conflict: Conflict) -> bool:
    """Whether the simulator saw a sentence between the two bring about what the later one needs."""
    then, now = (
        simulation.states[at - 1].get(conflict.entity, {}).get(conflict.attribute)
        for at in (conflict.because, conflict.sentence - 1)
    )
    return then != now == conflict.needs


def _diagnosed(simulation: Simulation, reading: PairScores, pair: Pair, least: float) -> Conflict | None:
    if pair not in reading.vectors:
        return None
    guess = max(guesses(simulation, reading, pair), key=lambda each: each.weight)
    if guess.chance <= least or guess.thing is None or guess.state == NO_STATE:
        return None
    return _as_conflict(pair, guess.thing, guess.state)


def guesses(simulation: Simulation, reading: PairScores, pair: Pair) -> Iterator[Guess]:
    chances = probes().likely_states(reading, pair)
    for state in sorted(chances, key=chances.__getitem__)[-_STATES:]:
        alike = {state}.union(*(group for group in _ALIKE if state in group))
        found = clues(simulation, pair, state)
        for (thing, own), share in zip(
            found.items(), shares([*map(probes().weight_of, found.values())]), strict=True
        ):
            share *= 0 if DISAGREES in own else SEEN if AGREES in own else 1
            yield Guess(
                state, thing, chances[state] * share, min(1, sum(map(chances.__getitem__, alike)) * share)
            )


def _as_conflict(pair: Pair, thing: Thing, state: str) -> Conflict:
    because, sentence = pair
    attribute, value = state.split()
    if attribute == "function" and not (thing.has("mechanism") or thing.is_a("animal", "plant")):
        attribute, value = "integrity", "broken"
    needs = AT_HAND if state in (ELSEWHERE, GIVEN) else next(v for v in ATTRIBUTES[attribute] if v != value)
    belief = Belief(value, because, cause=f"put {thing.pronoun} in other hands" * (state == GIVEN))
    return explained(sentence, Finding("diagnosed", thing, attribute, needs, belief, 1))
