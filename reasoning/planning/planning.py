"""From a described scene to a goal, in steps that pass the story check."""

from dataclasses import dataclass, field, replace
from itertools import combinations
from time import monotonic
from typing import Literal

from ...core.errors import InputError, LimitError
from ...core.vocabulary import excludes
from ...kb import KnowledgeBase
from ...language.events import Event, parse_sentences
from ..story.cascade import verdicts
from ..story.check import sentences_of
from ..story.simulation import Simulation, simulate
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED, clash, meets
from .atoms import Literal as Wanted
from .goal import Goal, NotUnderstoodError, UnreachableError
from .goal_reader import GoalReader
from .initial_state import Situation, situation_of
from .operators import Operator, Way
from .problem import Problem, problem_of
from .search import MAX_SECONDS, solve
from .tool_uses import Uses
from .unreachability import why_not
from .wording import Wording

MAX_SCENE_SENTENCES = 300
MAX_GOAL_SENTENCES = 20
_ATTEMPTS = 8


@dataclass(frozen=True)
class Plan:
    status: Literal["found", "unreachable", "not understood"]
    steps: list[str] = field(default_factory=list)
    """Sentences that can follow the scene. None are needed if the goal already holds."""
    reason: str = ""
    """Why there is no plan."""
    assumes: list[str] = field(default_factory=list)
    """How words that the scene does not bear out were taken, and the tools that it does not name."""
    doubts: list[str] = field(default_factory=list)
    """What the story check's neural reader suspects although the simulator finds no conflict."""
    not_understood: list[int] = field(default_factory=list)
    """The scene's sentences in which Ensue found nothing physical."""


def plan(kb: KnowledgeBase, scene: list[str] | str, goal: list[str] | str) -> Plan:
    """Find the steps from a scene to a goal. Give each as sentences, or as one text to be split into them."""
    told = _sentences(scene, "scene", MAX_SCENE_SENTENCES)
    wanted = [each for each in _sentences(goal, "goal", MAX_GOAL_SENTENCES) if each]
    with kb.store.snapshot():
        uses = kb.derived(Uses)
        readings = list(parse_sentences([*told, *wanted], kb.lexicon))
        events = [reading.events for reading in readings]
        read = dict(zip(told, events, strict=False))
        [simulation] = simulate(kb, [told], read=read)
        if simulation.conflicts:
            raise InputError(f"the scene is impossible. {simulation.conflicts[0].text}")
        situation = situation_of(simulation, events[: len(told)])
        reader = GoalReader(simulation.scene, uses, situation)
        try:
            for sentence, reading in zip(wanted, readings[len(told) :], strict=True):
                reader.read(sentence, reading)
            result = _checked_plan(kb, told, read, situation, reader.goal)
        except NotUnderstoodError as error:
            result = Plan("not understood", reason=str(error))
        except UnreachableError as error:
            result = Plan("unreachable", reason=str(error))
    unread = [
        number
        for number, (known, clauses) in enumerate(zip(simulation.understood, events, strict=False), 1)
        if (told[number - 1] and not (known or _only_names_things(clauses)))
        or _loses_things(clauses, simulation.scene)
    ]
    return replace(result, not_understood=unread)


def _sentences(text: list[str] | str, what: str, limit: int) -> list[str]:
    if not "".join(text).strip():
        raise InputError(f"the {what} is empty")
    if len(sentences := sentences_of(text)) > limit:
        raise LimitError(f"a {what} may have {limit} sentences")
    return sentences


def _only_names_things(events: list[Event]) -> bool:
    return bool(events) and all(event.verb in ("be", "have") and not event.states for event in events)


def _loses_things(events: list[Event], scene: Scene) -> bool:
    """Whether the simulator has passed over a thing that the sentence names."""
    mentions = (mention for event in events for mention in (*event.agents, *event.patients))
    heads = {mention.noun.rpartition(" ")[2] for mention in mentions if not (mention.pronoun or mention.name)}
    heads -= {word for thing in scene.things for word in (*thing.kinds, *thing.noun.split())}
    return any(scene.rules.lexicon.is_a(head, "artifact") for head in heads)


def _checked_plan(
    kb: KnowledgeBase, scene: list[str], read: dict[str, list[Event]], situation: Situation, goal: Goal
) -> Plan:
    """The planner's model is simpler than the simulator, so a step that the check faults is planned round."""
    uses, deadline = kb.derived(Uses), monotonic() + MAX_SECONDS
    wording = Wording(uses.rules, situation)
    banned: set[Way] = set()
    objection = ""
    for _ in range(_ATTEMPTS):
        problem = problem_of(uses, situation, goal, banned)
        reason = _contradiction(problem, wording) or why_not(problem, wording)
        steps = None if reason else solve(problem, deadline)
        if steps is None:
            raise UnreachableError(
                objection or reason or "no sequence of known actions reaches all of the goal"
            )
        sentences = wording.sentences(steps)
        tellings = [sentences, *[wording.sentences(steps, subject=True)] * wording.gives_orders]
        simulations = simulate(kb, [[*scene, *telling] for telling in tellings], read=read) if steps else []
        lasting = [each for each in problem.goal if not _may_fade(each, goal, problem)]
        fault = _fault(simulations, lasting, steps)
        if fault is None:
            sentences, doubts = _passing(kb, [each for each in simulations if not each.conflicts], len(scene))
            assumes = list(dict.fromkeys([*goal.assumes, *_assumed(uses, wording, steps)]))
            return Plan("found", sentences, assumes=assumes, doubts=doubts)
        banned.add(steps[fault[0]].way)
        objection = objection or f"'{sentences[fault[0]]}' fails the story check: {fault[1]}"
    raise UnreachableError(objection)


def _contradiction(problem: Problem, wording: Wording) -> str:
    for first, second in combinations(problem.goal, 2):
        if clash(first, second):
            return f"the goal needs {wording.need(first)} and {wording.need(second)}"
    return ""


def _may_fade(wanted: Wanted, goal: Goal, problem: Problem) -> bool:
    """ "Put a heated apple in the fridge" does not ask that it stay hot there."""
    thing = wanted.atom.terms[0]
    placed = (each for each in problem.goal if each.holds and each.atom.attribute == "location")
    ordered = wanted.atom.attribute == "temperature" and wanted in goal.ordered
    return ordered and any(each.atom.terms[0] is thing for each in placed)


def _fault(
    simulations: list[Simulation], goal: list[Wanted], steps: list[Operator]
) -> tuple[int, str] | None:
    """The step at which the plan goes wrong when its agent is named, and how."""
    for simulation in simulations[-1:]:
        for conflict in simulation.conflicts:
            return conflict.sentence - (len(simulation.sentences) - len(steps)) - 1, conflict.text
    return _undone(simulations[-1], goal, steps) if simulations else None


def _passing(kb: KnowledgeBase, simulations: list[Simulation], told: int) -> tuple[list[str], list[str]]:
    """The first telling that the neural reader passes too; else the first, with the reader's doubts."""
    doubts: list[str] = []
    for simulation in simulations:
        [verdict] = verdicts(kb, [simulation])
        if not verdict.conflicts:
            return simulation.sentences[told:], []
        doubts = doubts or [conflict.text for conflict in verdict.conflicts]
    return (simulations[0].sentences[told:] if simulations else []), doubts


def _undone(simulation: Simulation, goal: list[Wanted], steps: list[Operator]) -> tuple[int, str] | None:
    """A step after which, in the simulator, a goal that it was to reach is plainly not reached."""
    ends = {thing.label: thing for thing in simulation.scene.things}
    for wanted in goal:
        attribute, value, (thing, *_) = wanted.atom
        end = ends.get(thing.label) if isinstance(thing, Thing) and attribute not in PLACED else None
        belief = end.beliefs.get(attribute) if end and wanted.holds else None
        if belief and belief.certainty > 0.5 and excludes(attribute, belief.value, value):
            at = belief.since - (len(simulation.sentences) - len(steps)) - 1
            givers = [
                n for n, step in enumerate(steps) if any(meets(e.literal, wanted) for e in step.effects)
            ]
            if at >= 0 or givers:
                return at if at >= 0 else givers[-1], f"it leaves the {end and end.label} {belief.value}"
    return None


def _assumed(uses: Uses, wording: Wording, steps: list[Operator]) -> list[str]:
    found = []
    for way in (step.way for step in steps):
        if (patient := way.patient) and not way.instrument and not way.destination:
            needed = uses.rules.rule(way.verb, patient.noun).needs("instrument")
            tools = [tool for tool, use in uses.tools_for(way.verb) if use.suits(patient)]
            if any(needed or tool.is_a("key") for tool in tools):
                found.append(f"something to {way.verb} {wording.name(patient)} with")
    return found
