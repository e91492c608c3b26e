"""Whether a story is physically possible, and why not."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ...core.errors import InputError, LimitError
from ...kb import KnowledgeBase
from ...language.events import split_sentences, title_of
from .cascade import cascade
from .conflicts import Conflict
from .explanation.reasons import DIAGNOSED
from .simulation import Simulation, States, simulate
from .strict import MissingSteps, StrictCheck
from .verdict import Suspect, Verdict

MAX_SENTENCES = 10_000
MAX_SENTENCE_CHARACTERS = 2_000
MAX_STORY_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class StoryCheck:
    possible: bool | None
    """None if Ensue understood nothing in the text."""
    anomaly: float
    """From 0 to 1; comparable between stories."""
    suspect: Suspect | None
    """The pair of sentences likeliest to conflict."""
    conflicts: list[Conflict]
    suspicions: list[Conflict]
    """Oddities too weak to make the story impossible."""
    states: list[dict[str, dict[str, str]]]
    """After each sentence: entity to attribute to value."""
    sentences: list[str]
    not_understood: list[int]
    """The sentences in which Ensue found nothing physical."""
    missing_steps: list[MissingSteps] = field(default_factory=list)
    """In strict mode, what the planner would put before a sentence that has a conflict."""
    title: str = ""
    """The first line of a text, if it was skipped as a title."""


def check_story(kb: KnowledgeBase, sentences: list[str] | str, strict: bool = False) -> StoryCheck:
    """Check a story against physics. Give its sentences, or one text to be split into them.

    `strict` is for plans: it excuses no missing step.
    """
    return check_stories(kb, [sentences], strict)[0]


def check_stories(
    kb: KnowledgeBase, stories: Sequence[Sequence[str] | str], strict: bool = False
) -> list[StoryCheck]:
    """As `check_story` for each, but faster."""
    return checked(kb, stories, strict)


def checked(
    kb: KnowledgeBase, stories: Sequence[Sequence[str] | str], strict: bool = False, read_all: bool = False
) -> list[StoryCheck]:
    """`read_all` leaves no story out of the neural reader's reading, so that any two can be ranked."""
    told = [sentences_of(story) for story in stories]
    steps = _strict_check(kb) if strict else None
    with cascade(kb, read_all) as judge:
        judge.anticipate(told)
        simulations = simulate(kb, told, steps) if steps else simulate(kb, told)
        verdicts = judge.verdicts(simulations)
    if not steps:
        return list(map(_check, stories, simulations, verdicts))
    return [
        replace(_check(story, each, omissions.verdict(verdict)), missing_steps=omissions.missing_steps)
        for story, each, verdict in zip(stories, simulations, verdicts, strict=True)
        for omissions in [steps.of(each.scene)]
    ]


def _strict_check(kb: KnowledgeBase) -> StrictCheck:
    from ..planning.missing_steps import missing_steps  # the planner itself builds on this package

    return StrictCheck(partial(missing_steps, kb))


def _check(story: Sequence[str] | str, simulation: Simulation, verdict: Verdict) -> StoryCheck:
    return StoryCheck(
        *(verdict.possible, verdict.anomaly, verdict.suspect, verdict.conflicts),
        suspicions=verdict.suspicions,
        states=_with_diagnoses(simulation.states, verdict.conflicts),
        sentences=simulation.sentences,
        not_understood=[number for number, known in enumerate(simulation.understood, 1) if not known],
        title=title_of(story) if isinstance(story, str) else "",
    )


def _with_diagnoses(states: list[States], conflicts: list[Conflict]) -> list[States]:
    """A state that only the reader has seen holds from its cause until the sentence that needs otherwise."""
    states = list(states)
    for each in (each for each in conflicts if each.kind == DIAGNOSED):
        for at in range(each.because - 1, each.sentence - 1):
            own = states[at].get(each.entity, {}) | {each.attribute: each.found}
            states[at] = states[at] | {each.entity: own}
    return states


def sentences_of(story: Sequence[str] | str) -> list[str]:
    """The story's sentences, within the limits. Items of a list keep their numbers, even if one is blank."""
    if sum(map(len, [story] if isinstance(story, str) else story)) > MAX_STORY_CHARACTERS:
        raise LimitError(f"a story may have {MAX_STORY_CHARACTERS:,} characters")
    sentences = split_sentences(story) if isinstance(story, str) else [sentence.strip() for sentence in story]
    if not any(sentences):
        raise InputError("the story has no sentences")
    if len(sentences) > MAX_SENTENCES:
        raise LimitError(f"a story may have {MAX_SENTENCES:,} sentences")
    for number, sentence in enumerate(sentences, 1):
        if len(sentence) > MAX_SENTENCE_CHARACTERS:
            raise LimitError(f"sentence {number} is over the limit of {MAX_SENTENCE_CHARACTERS:,} characters")
    return [sentence.encode(errors="replace").decode() for sentence in sentences]
