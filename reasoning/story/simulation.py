"""A story run through the simulator: what conflicts, what is merely odd, and the states on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import log1p

from ...kb import KnowledgeBase
from ...language.events import Event, read_sentences, time_passes
from ..world.immersion import let_time_pass
from ..world.obstacles import BLOCKING, found_words, need_words
from ..world.rules import rules_of
from ..world.scene import Finding, Scene, state_of, value_words
from .hindsight import Suspicion
from .narrator import Narrator

MAX_SHOWN_ENTITIES = 50
"""Each sentence's states cover this many of the entities changed last, which keeps long texts linear."""
_NOTICEABLE = 0.03
_SUREST = 0.97
_WITHIN_SENTENCE = 0.55
"""Clauses of one sentence are more often misread, or told out of order, than impossible."""

States = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Conflict:
    sentence: int
    because: int
    """The earlier sentence; the same one if the sentence conflicts with itself or with the thing's nature."""
    entity: str
    attribute: str
    needs: str
    found: str
    text: str
    probability: float
    kind: str
    basis: str = "simulator"


@dataclass(frozen=True)
class Simulation:
    sentences: list[str]
    conflicts: list[Conflict]
    """Those that make the story impossible, in the order of the text."""
    suspicions: list[Conflict]
    """The weaker ones: typical requirements, skipped steps, signs of a wrong order."""
    states: list[States]
    understood: list[bool]
    """For each sentence, whether any of it had a physical reading."""
    scene: Scene

    @property
    def pairs(self) -> dict[tuple[int, int], float]:
        """For each (earlier, later) sentence pair with any finding, the chance that the two conflict."""
        chances: dict[tuple[int, int], float] = {}
        for each in sorted((*self.conflicts, *self.suspicions), key=lambda each: -each.probability):
            known = chances.get(pair := (each.because, each.sentence))
            # Findings about one pair mostly share their cause, so further ones add little.
            chances[pair] = (
                each.probability if known is None else known + 0.3 * (1 - known) * each.probability
            )
        return chances

    @property
    def evidence(self) -> float:
        """Minus the log of the chance that no pair conflicts."""
        return -sum(log1p(-chance) for chance in self.pairs.values())


def simulate(kb: KnowledgeBase, stories: Sequence[Sequence[str]]) -> list[Simulation]:
    """Each story is a list of sentences. A sentence that several stories share is parsed once."""
    with kb.store.snapshot():
        rules = rules_of(kb)
        distinct = list(dict.fromkeys(sentence for story in stories for sentence in story))
        events = dict(zip(distinct, read_sentences(distinct, rules.lexicon), strict=True))
        return [
            _run(Scene(rules), list(story), [events[sentence] for sentence in story]) for story in stories
        ]


def _run(scene: Scene, sentences: list[str], events: list[list[Event]]) -> Simulation:
    narrator = Narrator(scene)
    found: list[tuple[int, Finding | Suspicion]] = []
    states: list[States] = []
    understood: list[bool] = []
    latest: States = {}
    for number, (sentence, clauses) in enumerate(zip(sentences, events, strict=True), 1):
        scene.now = number
        before, during = time_passes(sentence)
        if before:
            let_time_pass(scene, number)
        found += ((number, each) for each in narrator.play(clauses))
        if during:
            let_time_pass(scene, number)
        for thing in scene.touched:
            latest.pop(thing.label, None)
            if thing.label and (state := state_of(thing)):
                latest[thing.label] = state
        scene.touched.clear()
        states.append(dict(reversed(list(islice(reversed(latest.items()), MAX_SHOWN_ENTITIES)))))
        understood.append(narrator.understood)
    graded = list(_graded(found, narrator))
    conflicts = [each for each in graded if each.probability > BLOCKING]
    return Simulation(
        sentences,
        conflicts,
        [each for each in graded if each.probability <= BLOCKING],
        states,
        understood,
        scene,
    )


def _graded(found: list[tuple[int, Finding | Suspicion]], narrator: Narrator) -> Iterator[Conflict]:
    best: dict[tuple[int, int, str], Conflict] = {}
    for number, each in found:
        if isinstance(each, Finding):
            conflict = _explained(number, each)
        else:
            weight = each.weight * (
                0.4
                if each.kind == "tool after job" and narrator.hindsight.used_after(each.thing, number)
                else 1
            )
            reason = each.reason.format(it=each.thing.words, then=f"sentence {each.because}")
            text = f"Sentence {number} {reason}."
            conflict = Conflict(
                number,
                each.because,
                each.thing.label,
                each.attribute,
                "",
                "",
                text,
                round(weight, 3),
                each.kind,
            )
        key = number, conflict.because, conflict.entity
        if conflict.probability >= _NOTICEABLE:
            rivals = conflict, best.get(key, conflict)
            best[key] = replace(max(rivals, key=_rank), probability=max(each.probability for each in rivals))
    yield from best.values()


def _rank(conflict: Conflict) -> tuple[bool, bool, float]:
    """Of several faults in one thing, a named harm says more than a hunch, and "does not work" most."""
    return (
        conflict.probability > BLOCKING,
        conflict.probability > BLOCKING or conflict.found in ("absent", "failed", "unpowered"),
        conflict.probability + 0.3 * (conflict.attribute == "function"),
    )


def _explained(number: int, finding: Finding) -> Conflict:
    belief = finding.belief
    because = belief.since or number
    which, it = (
        ("it" if because == number else f"sentence {because}"),
        "them" if finding.thing.plural else "it",
    )
    if finding.kind == "nature":
        reason = f"that is {found_words(finding)} by nature"
    elif belief.cause:
        reason = f"{which} {'already ' * (finding.kind == 'redundant')}{belief.cause}"
    else:
        reason = f"{which} {'left' if belief.stated else 'had'} {it} {found_words(finding)}"
    note = f" ({finding.note})" if finding.note else ""
    return Conflict(
        *(number, because, finding.thing.label, finding.attribute),
        needs=value_words(finding.needs, finding.place),
        found=value_words(belief.value, belief.place),
        text=f"Sentence {number} needs {need_words(finding)}{note}, but {reason}.",
        probability=round(
            min(
                _SUREST,
                finding.strength
                * finding.leeway
                * (
                    _WITHIN_SENTENCE
                    if belief.since == number and not (belief.told and not belief.cause)
                    else 1
                ),
            ),
            3,
        ),
        kind=finding.kind,
    )
