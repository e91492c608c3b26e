"""A story run through the simulator: what conflicts, what is merely odd, and the states on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log1p

from ...kb import KnowledgeBase
from ...language.events import Event, read_sentences, time_passes
from ..world.immersion import let_time_pass
from ..world.obstacles import BLOCKING, findings_for
from ..world.rules import rules_of
from ..world.scene import Finding, Scene, state_of
from .conflicts import Conflict, graded
from .interpretation.interpreter import Appearance, Interpreter, StepCheck
from .order_cues import Suspicion
from .tuning import FURTHER_FINDING

MAX_SHOWN_ENTITIES = 50
"""Each sentence's states cover this many of the entities changed last, which keeps long texts linear."""

States = dict[str, dict[str, str]]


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
    appearances: list[list[Appearance]]
    """For each sentence, the things that it involves."""

    @property
    def pairs(self) -> dict[tuple[int, int], float]:
        """For each (earlier, later) sentence pair with any finding, the chance that the two conflict."""
        chances: dict[tuple[int, int], float] = {}
        for each in sorted((*self.conflicts, *self.suspicions), key=lambda each: -each.probability):
            known = chances.get(each.pair)

            chances[each.pair] = (
                each.probability
                if known is None
                else known + FURTHER_FINDING * (1 - known) * each.probability
            )
        return chances

    @property
    def evidence(self) -> float:
        """Minus the log of the chance that no pair conflicts."""
        return -sum(log1p(-chance) for chance in self.pairs.values())


def simulate(
    kb: KnowledgeBase,
    stories: Sequence[Sequence[str]],
    check_step: StepCheck = findings_for,
    read: Mapping[str, list[Event]] | None = None,
) -> list[Simulation]:
    """Each story is a list of sentences. A sentence that several stories share is parsed once.

    `check_step` sees each step that happens, and the scene just before it, and says what stands in its way.
    `read` has the events of sentences that the caller has parsed already.
    """
    with kb.store.snapshot():
        rules = rules_of(kb)
        events = dict(read or {})
        new = list(dict.fromkeys(each for story in stories for each in story if each not in events))
        events.update(zip(new, read_sentences(new, rules.lexicon), strict=True))
        return [
            _run(Scene(rules), list(story), [events[sentence] for sentence in story], check_step)
            for story in stories
        ]


def _run(scene: Scene, sentences: list[str], events: list[list[Event]], check_step: StepCheck) -> Simulation:
    interpreter = Interpreter(scene, check_step)
    found: list[tuple[int, Finding | Suspicion]] = []
    states: list[States] = []
    understood: list[bool] = []
    appearances: list[list[Appearance]] = []
    latest: States = {}
    for number, (sentence, clauses) in enumerate(zip(sentences, events, strict=True), 1):
        scene.now = number
        before, during = time_passes(sentence)
        if before:
            let_time_pass(scene, number)
        found += ((number, each) for each in interpreter.play(clauses))
        if during:
            let_time_pass(scene, number)
        for thing in scene.touched:
            latest.pop(thing.label, None)
            if thing.label and (state := state_of(thing)):
                latest[thing.label] = state
        scene.touched.clear()
        states.append(dict(reversed(list(islice(reversed(latest.items()), MAX_SHOWN_ENTITIES)))))
        understood.append(interpreter.understood)
        appearances.append(interpreter.appearances)
    conflicts: list[Conflict] = []
    suspicions: list[Conflict] = []
    for each in graded(found, interpreter.order_cues, interpreter.reliability):
        (conflicts if each.probability > BLOCKING else suspicions).append(each)
    return Simulation(sentences, conflicts, suspicions, states, understood, scene, appearances)
