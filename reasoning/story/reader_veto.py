"""The reader's check on the simulator, whose false alarms mostly come from an undoing that it misread."""

import re
from collections.abc import Callable
from dataclasses import replace

from ...kb import KnowledgeBase
from ...language.events import time_passes
from ...language.inflection import noun_lemma, verb_lemma
from ..world.rules import rules_of
from .conflicts import Conflict, Pair
from .neural.pair_scores import PairScores
from .neural.windows import WINDOW
from .simulation import Simulation

_HARMLESS = -1.5
"""Below these log odds, the reader overrules a conflict that is not plain."""
_SURE = 0.9
_SWITCHED = 0.8
"""Of doing twice what nothing undoes in passing, such as switching off."""
_WORDS = re.compile(r"[^\W\d_]+")


def reconsidered(
    kb: KnowledgeBase, simulation: Simulation, reading: PairScores, odds: Callable[[Pair], float]
) -> Simulation:
    """With the conflicts that the reader overrules turned into suspicions."""
    conflicts, suspicions = [], list(simulation.suspicions)
    undone: set[tuple[int, str]] = set()  # once a state is taken to be over, it binds no later sentence
    for each in simulation.conflicts:
        if (each.because, each.entity) in undone or (
            _seems_harmless(each, reading, odds)
            and not _is_plain(each, simulation)
            and not _is_taught(kb, each, simulation)
        ):
            undone.add((each.because, each.entity))
            suspicions.append(replace(each, probability=round(each.probability / 2, 3)))
        else:
            conflicts.append(each)
    return replace(simulation, conflicts=conflicts, suspicions=suspicions)


def _seems_harmless(conflict: Conflict, reading: PairScores, odds: Callable[[Pair], float]) -> bool:
    """Whether the reader saw both sentences and found nothing wrong with the later one."""
    if conflict.pair not in reading.pairs:
        return False
    rivals = ((at, conflict.sentence) for at in range(conflict.sentence - WINDOW, conflict.sentence))
    likeliest = max(filter(reading.pairs.__contains__, rivals), key=reading.pairs.__getitem__)
    return max(odds(conflict.pair), odds(likeliest)) < _HARMLESS


def _is_plain(conflict: Conflict, simulation: Simulation) -> bool:
    """Whether the text leaves no room for an undoing, or for another such thing."""
    because, sentence = conflict.pair
    repeated = conflict.kind == "redundant" and (sentence == because + 1 or conflict.probability >= _SWITCHED)
    if conflict.probability < _SURE and not repeated:
        return False
    *between, last = simulation.appearances[because:sentence]
    touched = any(
        conflict.entity in (thing.label, thing.whole and thing.whole.label) or not (named or thing.animate)
        for appearances in between
        for thing, named, *_ in appearances
    )
    lapse = any(any(time_passes(each)) for each in simulation.sentences[because:sentence])
    if conflict.attribute == "solidity":  # the reader knows little of melting and freezing
        return not (touched and lapse)
    verbs = {each.verb for each in last if not repeated or each.thing.label == conflict.entity}
    return not (touched or lapse or conflict.kind == "gone" or len(verbs) > 1)


def _is_taught(kb: KnowledgeBase, conflict: Conflict, simulation: Simulation) -> bool:
    """The reader has not learned what a user has loaded."""
    taught = rules_of(kb).users_words.__contains__
    words = _WORDS.findall(" ".join(simulation.sentences[conflict.because - 1 : conflict.sentence]).lower())
    return any(verb_lemma(word, taught) or noun_lemma(word, taught) for word in words)
