"""Which stories the neural reader reads, and each story's verdict with or without it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ...core.errors import ModelError
from ...kb import KnowledgeBase
from .neural.gate import is_worth_reading
from .neural.pair_scores import Reading, current_model, has_own_reader
from .simulation import Simulation
from .tuning import TELLING
from .verdict import Verdict, joint_verdicts, simulator_verdict, unread_verdict

_MANY = 8
"""With fewer stories there is little to overlap, and one that is not understood should load no model."""


class Cascade:
    def __init__(self, reading: Reading | None, gated: bool) -> None:
        self._reading, self._gated = reading, gated

    def anticipate(self, stories: Sequence[Sequence[str]]) -> None:
        """Start to read, on other cores, while the stories are simulated."""
        if self._reading and len(stories) >= _MANY:
            self._reading.start(filter(self._passes, stories))

    def verdicts(self, simulations: Sequence[Simulation]) -> list[Verdict]:
        if not self._reading:
            return [*map(simulator_verdict, simulations)]
        wanted = [any(s.understood) and (_has_finding(s) or self._passes(s.sentences)) for s in simulations]
        readings = self._reading.scores(
            [s.sentences * read for s, read in zip(simulations, wanted, strict=True)]
        )
        joint = joint_verdicts(simulations, readings, self._reading.scores)
        return [
            verdict if read or not any(each.understood) else unread_verdict(each)
            for each, verdict, read in zip(simulations, joint, wanted, strict=True)
        ]

    def _passes(self, story: Sequence[str]) -> bool:
        return not self._gated or is_worth_reading(story)


@contextmanager
def cascade(kb: KnowledgeBase, read_all: bool = False) -> Iterator[Cascade]:
    """`ENSUE_READER` may be `off`, or `all`. The gate knows nothing of a user's own reader."""
    setting = os.environ.get("ENSUE_READER", "").lower()
    if setting in ("off", "0", "no", "false"):
        yield Cascade(None, gated=False)
        return
    try:
        with Reading(partial(current_model, kb)) as reading:
            yield Cascade(reading, gated=not (read_all or setting == "all" or has_own_reader(kb)))
    except ModelError as error:
        raise ModelError(f"{error} To check with the simulator alone, set ENSUE_READER=off.") from error


def verdicts(kb: KnowledgeBase, simulations: Sequence[Simulation]) -> list[Verdict]:
    with cascade(kb) as judge:
        return judge.verdicts(simulations)


def _has_finding(simulation: Simulation) -> bool:
    """One that the reader may overrule, or raise to a conflict."""
    return any(c.needs and c.probability >= TELLING for c in simulation.suspicions) or bool(
        simulation.conflicts
    )
