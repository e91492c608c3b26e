"""The most plausible of several stories, fillers of a blank, or orders."""

import re
from dataclasses import dataclass
from itertools import permutations

from ...core.errors import InputError, LimitError
from ...kb import KnowledgeBase
from .check import MAX_SENTENCES, checked, sentences_of
from .conflicts import Conflict
from .simulation import simulate
from .verdict import Suspect

MAX_CANDIDATES = 200
MAX_UNORDERED = 6
"""All orders of this many sentences are tried."""
_SHORTLIST = 12
_BLANK = re.compile(r"_{2,}[.!?]?")
_STAND_IN = "Blank\u2423."


@dataclass(frozen=True)
class Choice:
    index: int
    """Its place among the candidates, from 1."""
    candidate: str
    anomaly: float
    possible: bool | None
    suspect: Suspect | None
    conflicts: list[Conflict]
    sentences: list[str]


@dataclass(frozen=True)
class Choices:
    best: int | None
    """The index of the most plausible candidate; None if Ensue cannot tell the first two apart."""
    choices: list[Choice]
    """Most plausible first."""


def choose(
    kb: KnowledgeBase,
    sentences: list[str] | str | None = None,
    among: list[str] | None = None,
    orders: list[list[int] | str] | None = None,
    stories: list[list[str] | str] | None = None,
) -> Choices:
    """Rank `stories`; or the sentences `among` which to fill the blank (___) in `sentences`; or its `orders`.

    With no blank, `among` are endings. With `sentences` alone, the best of all orders are found.
    """
    if sum(given is not None for given in (among, orders, stories)) > 1 or (stories is None) == (
        sentences is None
    ):
        raise InputError("give stories, or sentences with at most one of among and orders")
    if len(among or orders or stories or ()) > MAX_CANDIDATES:
        raise LimitError(f"there may be {MAX_CANDIDATES} candidates")
    if sentences is None:
        told = [sentences_of(story) for story in stories or ()]
        names = [" ".join(story) for story in told]
    elif among is not None:
        names, told = among, _filled(sentences, among)
    else:
        base = sentences_of(sentences)
        numbers = _good_orders(kb, base) if orders is None else [_order(order, len(base)) for order in orders]
        names, told = (
            [" ".join(map(str, order)) for order in numbers],
            [[base[n - 1] for n in order] for order in numbers],
        )
    if not told:
        raise InputError("there are no candidates")
    if sum(map(len, told)) > MAX_SENTENCES:
        raise LimitError(f"the candidates may have {MAX_SENTENCES:,} sentences in all")
    choices = [
        Choice(index, name, check.anomaly, check.possible, check.suspect, check.conflicts, check.sentences)
        for index, (name, check) in enumerate(zip(names, checked(kb, told, read_all=True), strict=True), 1)
    ]
    choices.sort(key=lambda choice: (choice.possible is None, choice.anomaly))
    tied = len(choices) > 1 and choices[0].anomaly == choices[1].anomaly and choices[1].possible is not None
    return Choices(None if tied or choices[0].possible is None else choices[0].index, choices)


def _filled(sentences: list[str] | str, among: list[str]) -> list[list[str]]:
    if isinstance(sentences, str):  # a blank on a line of its own is a sentence, though it has no letters
        alone = re.sub(r"(?m)(^[\W\d]*?|[.!?]\s+)_{2,}[.!?]?(?=\s*$|\s+[A-Z])", rf"\1{_STAND_IN}", sentences)
        sentences = ["___" if sentence == _STAND_IN else sentence for sentence in sentences_of(alone)]
    blanks = [at for at, sentence in enumerate(sentences) if _BLANK.search(sentence) or not sentence.strip()]
    if len(blanks) > 1:
        raise InputError(f"sentences {blanks[0] + 1} and {blanks[1] + 1} both have a blank; leave one")
    at = blanks[0] if blanks else len(sentences)
    before, _, after = re.sub(r"_{2,}", "\0", "".join(sentences[at : at + 1]), count=1).partition("\0")
    return [
        sentences_of(
            [
                *sentences[:at],
                before + filler + after * bool(before or after.strip(".!? ")),
                *sentences[at + 1 :],
            ]
        )
        for filler in among
    ]


def _order(order: list[int] | str, length: int) -> list[int]:
    numbers = order
    if isinstance(numbers, str):
        numbers = [int(n) for n in re.findall(r"\d" if length < 10 else r"\d{1,6}", numbers)]
    if sorted(numbers) != list(range(1, length + 1)):
        raise InputError(f"the order {order} must name each of the sentences 1 to {length} once")
    return numbers


def _good_orders(kb: KnowledgeBase, sentences: list[str]) -> list[list[int]]:
    if len(sentences) > MAX_UNORDERED:
        raise LimitError(
            f"all orders are tried for up to {MAX_UNORDERED} sentences; for more, give the orders to compare"
        )
    orders = [list(order) for order in permutations(range(1, len(sentences) + 1))]
    simulations = simulate(kb, [[sentences[n - 1] for n in order] for order in orders])
    ranked = sorted(zip(orders, simulations, strict=True), key=lambda pair: pair[1].evidence)
    return [order for order, _ in ranked[:_SHORTLIST]]
