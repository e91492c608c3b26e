"""Which facts lost their vote. They stay in the store as evidence, and are no answer and no edge."""

from collections.abc import Sequence

from ..core.records import Fact
from .aggregation import LIKELY


def is_outvoted(fact: Fact, rivals: Sequence[Fact]) -> bool:
    """It is unlikely, and has more contributors against it than for it, or some and a likely rival."""
    if fact.probability >= LIKELY or not fact.against:
        return False
    return fact.against > fact.support or any(
        rival[:5] == fact[:5] and rival.when == fact.when and rival.probability >= LIKELY for rival in rivals
    )
