"""Copies of valid procedures with one step added or moved, labelled by construction.

Steps are matched by patterns and not by Ensue's own reading, so the copies stay the same as that changes.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from ensue.reasoning.story.explanation.examples import Example

_LONGEST = 6
_WORDS = 25
"""A step that is longer is not spoiled."""
_LINKS = "and|or|to|in|into|on|onto|from|with|of|off|out|up|down|over|for|at|by|that|back|such|until|as|if"
_NOUN = rf"(?!(?:{_LINKS}|it|them)\b)[a-z]+"
_THING = (
    rf"(?:the )?(?!(?:a|an|some|your|all|left|right)\b)(?P<thing>{_NOUN}(?: {_NOUN})?)"
    rf"(?= (?!{_NOUN}|of)|[.,]|$)"
)
_SHUTS = (
    "fridge|refrigerator|microwave|cabinet|cupboard|drawer|box|oven|safe|dishwasher|washing machine|freezer"
)
_DEVICES = (
    "lamp|light|microwave|computer|television|oven|blender|dishwasher|washing machine|coffee maker|toaster"
)


class Spoiler(NamedTuple):
    """Steps that leave a thing in a state that a later step cannot do with."""

    use: str
    """A pattern for the later step."""
    state: str
    wordings: Sequence[str]
    undoings: Sequence[str] = ()


_HANDLES = rf"\b(?:pick up|take|grab|put|place|wash|rinse|carry|add|chop|slice|cut|wipe) {_THING}"
_COOKS = rf"\b(?:add|chop|slice|dice|peel|fry|stir in|mix in|season|sprinkle|boil|cook) {_THING}"
_RUNS = rf"\b(?:turn on|switch on|heat .* in|cook .* in|bake .* in|watch) (?:the )?(?P<thing>{_DEVICES})\b"
_ACTS = rf"(?!walk|go|turn [lra]|find|look)(?P<verb>[a-z]+(?: (?:up|on|off|out|in|back))?) {_THING}"
SPOILERS = (
    Spoiler(
        _HANDLES,
        "presence absent",
        ("Throw away the {}.", "Burn the {} to ashes.", "Get rid of the {}.", "Throw the {} into the river."),
        ("Get another {}.", "Buy a new {}."),
    ),
    Spoiler(
        _HANDLES,
        "possession released",
        ("Give the {} away.", "Sell the {}.", "Mail the {} to a friend.", "Donate the {} to charity."),
        ("Get the {} back.",),
    ),
    Spoiler(
        rf"\b(?:pick up|grab|put|place|carry) {_THING}",
        "mobility fixed",
        ("Glue the {} to the floor.", "Nail the {} to the wall."),
        ("Pry the {} loose.",),
    ),
    Spoiler(
        _COOKS,
        "presence absent",
        ("Eat all of the {}.", "Feed the {} to the dog.", "There is no {} left.", "Use up the {}."),
        ("Buy more {}.", "Get some more {}."),
    ),
    Spoiler(
        rf"\b(?:put|place|take|remove) .*\b(?:in|into|inside|from|out of) (?:the )?(?P<thing>{_SHUTS})\b",
        "openness closed",
        ("Lock the {}.", "Tape the {} shut.", "The {} is closed.", "The {} is locked.", "Seal the {}."),
        ("Get the {} open.", "Open the {}."),
    ),
    Spoiler(
        _RUNS,
        "power unpowered",
        ("Unplug the {}.", "Cut the power to the {}.", "The {} is unplugged.", "Pull the {}'s plug."),
        ("Plug the {} back in.", "Reconnect the {}."),
    ),
    Spoiler(
        _RUNS,
        "function failed",
        ("Smash the {}.", "The {} is broken.", "Destroy the {} with a hammer.", "The {} has burned out."),
        ("Repair the {}.", "Have the {} fixed."),
    ),
    Spoiler(
        rf"\b(?:slice|chop|dice|grate|peel) {_THING}",
        "solidity liquid",
        ("Blend the {} into a liquid.", "Liquefy the {}."),
    ),
    Spoiler(
        rf"\b(?:pour|drink|whisk) {_THING}",
        "solidity solid",
        ("Freeze the {} solid.", "The {} is frozen hard."),
        ("Thaw the {}.",),
    ),
)
UNSEEN = {
    "presence absent": ("Toss the {} out of the window.", "Flush the {} down the toilet.", "The {} is gone."),
    "possession released": ("Hand the {} to a stranger, who leaves.", "Ship the {} overseas."),
    "mobility fixed": ("Bolt the {} down.", "Cement the {} in place."),
    "openness closed": ("Padlock the {}.", "The {} is shut.", "Chain the {} closed."),
    "power unpowered": ("Disconnect the {} from the outlet.", "The {} has no power."),
    "function failed": ("Break the {}.", "The {} does not work.", "Wreck the {}."),
    "solidity liquid": ("Melt the {} completely.", "Puree the {}."),
    "solidity solid": ("Let the {} freeze into a block.",),
}
"""Wordings that nothing is trained on."""


def spoiled(steps: Sequence[str], random: Random, unseen: bool = False) -> Iterator[Example]:
    """A copy that a spoiler makes impossible, if one fits; then a valid one with that spoiler."""
    uses = [
        (spoiler, at, found["thing"])
        for spoiler in SPOILERS
        for at, step in enumerate(steps)
        if len(step.split()) <= _WORDS and not re.search(r"open|another|second", step.lower())
        if (found := re.search(spoiler.use, step.lower()))
    ]
    if not uses:
        return
    chosen = random.choice(list(dict.fromkeys(spoiler for spoiler, _, _ in uses)))
    _, at, thing = random.choice([use for use in uses if use[0] is chosen])
    head, start = thing.split()[-1], at
    for _ in range(random.randrange(5)):  # a step that names the thing would be the one that fails
        start -= start > 0 and head not in steps[start - 1].lower()
    before = steps[max(0, start - random.randrange(3), at + 2 - _LONGEST) : start]
    between, after = steps[start:at], steps[at + 1 : at + 1 + random.randrange(2)]
    after = [step for step in after if head not in step.lower()]
    step = random.choice(UNSEEN[chosen.state] if unseen else chosen.wordings).format(thing)
    pair = len(before) + 1, len(before) + len(between) + 2
    yield Example((*before, step, *between, steps[at], *after), {pair}, chosen.state, head)
    if chosen.undoings and (random.random() < 0.5 or step.startswith("The")):
        undoing = random.choice(chosen.undoings).format(thing)
        yield Example((*before, step, undoing, *between, steps[at]), set())
    elif not step.startswith("The"):
        yield Example((*before, *between, steps[at], step), set())


def reordered(steps: Sequence[str], random: Random) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A few steps in a row, and the same with two far ones swapped: likely worse, if not impossible."""
    start = random.randrange(max(1, len(steps) - 3))
    kept = list(steps[start : start + 4])
    return tuple(kept), (kept[-1], *kept[1:-1], kept[0])


def misordered(steps: Sequence[str], random: Random) -> tuple[str, ...] | None:
    """Up to five steps in a row, with two swapped that do different things to one thing. No word is new."""
    acts = [
        (at, found["verb"], found["thing"].split()[-1])
        for at, step in enumerate(steps)
        if len(step.split()) <= _WORDS and (found := re.match(_ACTS, step.lower()))
    ]
    pairs = [
        (one, other)
        for (one, verb, thing), (other, later_verb, same) in combinations(acts, 2)
        if thing == same and verb != later_verb and other - one < _LONGEST - 2
    ]
    if not pairs:
        return None
    one, other = random.choice(pairs)
    return *steps[max(0, one - 1) : one], steps[other], *steps[one + 1 : other], steps[one]


def disturbed(steps: Sequence[str], random: Random) -> tuple[str, ...]:
    """Up to eight steps in a row, with two swapped, or one moved or dropped. Many stay possible."""
    start = random.randrange(max(1, len(steps) - 7))
    kept = list(steps[start : start + 8])
    one, other = random.sample(range(len(kept)), 2)
    if (how := random.choice(("swap", "swap", "move", "drop"))) == "swap":
        kept[one], kept[other] = kept[other], kept[one]
    else:
        step = kept.pop(one)
        kept[other:other] = [step] * (how == "move")
    return tuple(kept)
