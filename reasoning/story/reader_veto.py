"""The reader's check on the simulator, whose false alarms mostly come from an undoing that it misread."""

import re
from dataclasses import replace
from math import inf

from ...core.vocabulary import ATTRIBUTES
from ...language.events import time_passes
from ...language.lexicon.inflection import noun_lemma, verb_lemma
from ..world.tuning import Chance
from .conflicts import Conflict, Pair
from .interpretation.interpreter import Appearance
from .neural.pair_scores import PairScores
from .neural.windows import WINDOW
from .simulation import Simulation
from .tuning import TELLING
from .verdict_tuning import HARMLESS, SURELY_HARMLESS

_WORDS = re.compile(r"[^\W\d_]+")
_WHEREABOUTS = ("presence", "location", "possession", "visibility")


def reconsidered(simulation: Simulation, reading: PairScores) -> tuple[list[Conflict], list[Conflict]]:
    """The simulator's conflicts that stand, and those that the reader overrules, as suspicions."""
    standing, overruled = [], []
    undone: set[tuple[int, str]] = set()  # once a state is taken to be over, it binds no later sentence
    for each in simulation.conflicts:
        if (each.because, each.entity) in undone or (
            each.pair in reading.pairs
            and _seems_harmless(each, reading, HARMLESS if any(_room(each, simulation)) else SURELY_HARMLESS)
            and not _is_plain(each, simulation)
            and not _is_taught(each, simulation)
        ):
            undone.add((each.because, each.entity))
            overruled.append(replace(each, probability=round(each.probability / 2, 3)))
        else:
            standing.append(each)
    return standing, overruled


def is_likely(suspicion: Conflict, simulation: Simulation, reading: PairScores) -> bool:
    """Whether an oddity is worth showing. Most that the reader finds harmless are misreadings."""
    return suspicion.probability >= TELLING and (
        not _seems_harmless(suspicion, reading) or _is_taught(suspicion, simulation)
    )


def _seems_harmless(conflict: Conflict, reading: PairScores, most: float = HARMLESS) -> bool:
    """Whether the reader saw both sentences and found nothing wrong with the later one."""
    rivals = ((at, conflict.sentence) for at in range(conflict.sentence - WINDOW, conflict.sentence))
    return conflict.pair in reading.pairs and all(reading.pairs.get(pair, -inf) < most for pair in rivals)


def _is_plain(conflict: Conflict, simulation: Simulation) -> bool:
    """Whether the text leaves no room for an undoing, or for another such thing."""
    because, sentence = conflict.pair
    lasting = conflict.probability >= Chance.PROBABLE  # nothing undoes switching off in passing
    repeated = conflict.kind == "redundant" and (sentence == because + 1 or lasting)
    cause, *_, last = simulation.appearances[because - 1 : sentence]
    declared = [each.thing.label for each in cause] == [conflict.entity]  # "The box is closed."
    if conflict.probability < Chance.SURE and not (repeated or declared):
        return False
    touched, lapse = _room(conflict, simulation)
    if conflict.attribute == "solidity":  # the reader knows little of melting and freezing
        return not (touched and lapse)
    verbs = {each.verb for each in last if not repeated or each.thing.label == conflict.entity}
    return not (touched or lapse or conflict.kind == "gone" or len(verbs) > 1)


def _room(conflict: Conflict, simulation: Simulation) -> tuple[bool, bool]:
    """Whether a sentence between the two may have undone the state, and whether time passes."""
    because, sentence = conflict.pair
    between = (each for appearances in simulation.appearances[because : sentence - 1] for each in appearances)
    return (
        any(_may_undo(each, conflict, simulation) for each in between),
        any(any(time_passes(each)) for each in simulation.sentences[because:sentence]),
    )


def _may_undo(appearance: Appearance, conflict: Conflict, simulation: Simulation) -> bool:
    thing, named, _, verb = appearance
    rule = simulation.scene.rules.rule(verb, thing.noun)
    if (rule.finds or rule.goes) and conflict.attribute not in _WHEREABOUTS:
        return False
    return conflict.entity in (thing.label, thing.whole and thing.whole.label) or not (named or thing.animate)


def is_corrected(simulation: Simulation, pair: Pair) -> bool:
    """Whether either sentence has an action that a user has overruled, which the reader cannot know."""
    corrected = simulation.scene.rules.corrected
    involved = (each for number in pair for each in simulation.appearances[number - 1])
    return any((each.verb, noun) in corrected for each in involved for noun in ("", *each.thing.kinds))


def _is_taught(conflict: Conflict, simulation: Simulation) -> bool:
    """The reader has not learned what a user has loaded."""
    taught = simulation.scene.rules.users_words.__contains__
    words = _WORDS.findall(" ".join(simulation.sentences[conflict.because - 1 : conflict.sentence]).lower())
    return conflict.attribute not in ATTRIBUTES or any(
        verb_lemma(w, taught) or noun_lemma(w, taught) for w in words
    )
