"""One answer from the simulator's findings and the neural reader's scores."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import exp, log, log1p
from typing import NamedTuple

from ...core.errors import ModelError
from ...kb import KnowledgeBase
from ...language.inflection import noun_lemma, verb_lemma
from ..reader.reading import Reading, read_stories
from .simulation import Conflict, Simulation


class Signs(NamedTuple):
    """What counts against a story. None grows with its length alone."""

    reader: float
    """The reader's log odds that a pair conflicts, less what a text of this length gets by chance."""
    conflict: float
    """The probability of the simulator's surest conflict."""
    oddities: float
    """The sum of its weaker findings, for every five sentences, up to 1."""


WEIGHTS, BIAS = Signs(0.52, 1.68, 0.6), -0.45
"""Of the log odds that a story is impossible, where half of all are. See benchmarks/reader_calibration.py."""
ALARM, BACKED_ALARM = 0.88, 0.7
"""Past this anomaly the suspect pair is a conflict; sooner if the simulator finds that pair odd too."""

_PAIR_WEIGHT = 3.0
_HARMLESS = -2.0
"""Below these log odds, the reader overrules a conflict that the simulator is not sure of."""
_SURE = 0.9
_TAIL = 3.3
"""The reader's false alarms get e times rarer for each such rise in its score."""
_WORDS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Suspect:
    sentence: int
    because: int


@dataclass(frozen=True)
class Verdict:
    possible: bool | None
    anomaly: float
    suspect: Suspect | None
    conflicts: list[Conflict]
    suspicions: list[Conflict] = field(default_factory=list)


def verdicts(kb: KnowledgeBase, simulations: Sequence[Simulation]) -> list[Verdict]:
    """`ENSUE_READER=off` leaves the reader out."""
    if os.environ.get("ENSUE_READER", "").lower() in ("off", "0", "no", "false"):
        return [simulator_verdict(simulation) for simulation in simulations]
    try:
        readings = read_stories(kb, [each.sentences if any(each.understood) else [] for each in simulations])
    except ModelError as error:
        raise ModelError(f"{error} To check with the simulator alone, set ENSUE_READER=off.") from error
    return [joint_verdict(kb, *both) for both in zip(simulations, readings, strict=True)]


def joint_verdict(kb: KnowledgeBase, simulation: Simulation, reading: Reading) -> Verdict:
    if not reading.pairs:
        return simulator_verdict(simulation)
    conflicts, suspicions = [], list(simulation.suspicions)
    for conflict in simulation.conflicts:
        if _overruled(kb, conflict, simulation, reading):
            suspicions.append(replace(conflict, probability=round(conflict.probability / 2, 3)))
        else:
            conflicts.append(conflict)
    odds = BIAS + sum(weight * sign for weight, sign in zip(WEIGHTS, signs(simulation, reading), strict=True))
    if conflicts:  # an explained conflict makes a story likelier impossible than not
        odds = log1p(exp(odds))
    anomaly = 1 / (1 + exp(-odds))
    suspect = _suspect(simulation, reading, conflicts)
    pair = suspect.because, suspect.sentence
    alarm = BACKED_ALARM if pair in simulation.pairs else ALARM
    if anomaly > alarm and pair not in {(each.because, each.sentence) for each in conflicts}:
        conflicts.append(_readers_conflict(simulation, suspect, suspicions, anomaly))
        conflicts.sort(key=lambda conflict: conflict.sentence)
    return Verdict(not conflicts, round(anomaly, 9), suspect, conflicts, suspicions)


def signs(simulation: Simulation, reading: Reading) -> Signs:
    stretches = max(1, (len(simulation.sentences) - 1) / 4)
    return Signs(
        log(sum(map(exp, reading.pairs.values()))) - _TAIL * log(stretches),
        max((conflict.probability for conflict in simulation.conflicts), default=0),
        min(1, sum(chance for chance in simulation.pairs.values() if chance <= 0.5) / stretches),
    )


def _overruled(kb: KnowledgeBase, conflict: Conflict, simulation: Simulation, reading: Reading) -> bool:
    """Whether the reader saw both sentences and found nothing wrong with the later one."""
    because, sentence = conflict.because, conflict.sentence
    if conflict.probability >= _SURE or (because, sentence) not in reading.pairs:
        return False
    if sum(exp(reading.pairs.get((at, sentence), -99)) for at in range(max(1, sentence - 8), sentence)) > exp(
        _HARMLESS
    ):
        return False
    # The reader has not learned what a user has loaded.
    taught = kb.derived(_users_words).__contains__
    words = _WORDS.findall(" ".join(simulation.sentences[because - 1 : sentence]).lower())
    return not any(verb_lemma(word, taught) or noun_lemma(word, taught) for word in words)


def _users_words(kb: KnowledgeBase) -> frozenset[str]:
    query = (
        "SELECT DISTINCT verb, iif(verb = '', noun, '') FROM active_claims"
        " WHERE load IN (SELECT name FROM loads WHERE origin = 'user')"
    )
    rows = kb.store.connection().execute(query)
    return frozenset(verb.partition(" ")[0] or noun.rpartition(" ")[2] for verb, noun in rows)


def _suspect(simulation: Simulation, reading: Reading, conflicts: list[Conflict]) -> Suspect:
    found = simulation.pairs
    scores = {pair: odds + _PAIR_WEIGHT * found.get(pair, 0) for pair, odds in reading.pairs.items()}
    for conflict in conflicts:
        pair = conflict.because, conflict.sentence
        # A conflict that stands has even odds at least, also where the reader could not see it.
        scores[pair] = max(reading.pairs.get(pair, 0), -2) + _PAIR_WEIGHT * found[pair]
    because, sentence = max(scores, key=scores.__getitem__)
    return Suspect(sentence, because)


def _readers_conflict(
    simulation: Simulation, suspect: Suspect, suspicions: list[Conflict], anomaly: float
) -> Conflict:
    """In the simulator's words if it found something odd there, which then leaves `suspicions`."""
    sentence, because, chance = suspect.sentence, suspect.because, round(anomaly, 3)
    if same := [each for each in suspicions if (each.sentence, each.because) == (sentence, because)]:
        oddity = max(same, key=lambda each: each.probability)
        suspicions.remove(oddity)
        text = f"{oddity.text} (Suspected by the neural reader; the simulator finds it only odd.)"
        return replace(oddity, text=text, probability=chance, basis="reader")
    first, second = ({*_WORDS.findall(simulation.sentences[at - 1].lower())} for at in (because, sentence))
    shared = (name for name in simulation.states[sentence - 1] if name.rpartition(" ")[2] in first & second)
    entity = next(shared, "")
    about = f" over the {entity}" if entity else ""
    text = f"Sentence {sentence} seems to conflict with sentence {because}{about}."
    text += " (Only the neural reader suspects this.)"
    return Conflict(sentence, because, entity, "", "", "", text, chance, "suspected", "reader")


def simulator_verdict(simulation: Simulation) -> Verdict:
    """From the simulator alone. `possible` is None if it understood nothing."""
    possible = not simulation.conflicts if any(simulation.understood) else None
    return Verdict(
        possible,
        round(1 - exp(-simulation.evidence), 6),
        most_suspect(simulation),
        simulation.conflicts,
        simulation.suspicions,
    )


def most_suspect(simulation: Simulation) -> Suspect | None:
    """The first pair that is nearly as suspect as the worst: a story breaks where it first goes wrong."""
    pairs = {
        pair: chance for pair, chance in simulation.pairs.items() if pair[0] < pair[1] or simulation.conflicts
    }
    worst = max(pairs.values(), default=0)
    close = [
        pair for pair, chance in pairs.items() if chance >= 0.8 * worst and (chance > 0.5) == (worst > 0.5)
    ]
    because, sentence = min(close, key=lambda pair: (pair[1], -pairs[pair]), default=(0, 0))
    return Suspect(sentence, because) if sentence else None
