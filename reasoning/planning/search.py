"""Running the planner, and putting its steps in the order in which a person would take them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from time import monotonic

import jupyddl
from jupyddl import Task
from jupyddl.parser import parse_domain, parse_problem, tokenize
from jupyddl.task import CondEffect

from ...core.errors import LimitError
from .atoms import Literal, has, meets
from .operators import Effect, Operator
from .problem import Problem

MAX_SECONDS = 10
_SEARCHES = (("astar", 150), ("wastar", 300), ("gbfs", None))
"""Each with its limit on expanded states: the shortest plan if that is cheap to find, else any."""

Action = jupyddl.Operator


def solve(problem: Problem, deadline: float) -> list[Operator] | None:
    """None if there is no plan."""
    domain, instance, operators = problem.pddl()
    task = _pruned(jupyddl.ground(parse_domain(tokenize(domain)), parse_problem(tokenize(instance))))
    for search, limit in _SEARCHES:
        if limit is None and _has_clash(task, deadline):
            return None
        seconds = deadline - monotonic()
        result = jupyddl.solve_task(task, search, "hff", max_expansions=limit, time_limit=seconds)
        if result.plan is not None:
            actions = _needed(task, result.plan)
            ordered = _ordered(task, actions, _by_purpose(problem, [operators[a.base_name] for a in actions]))
            steps = (operators[action.base_name] for action in _started_late(task, ordered, operators))
            return [step for step in steps if step.way.verb]  # the rest are milestones
        if not result.truncated:
            return None
    raise LimitError(f"no plan was found in the limit of {MAX_SECONDS} seconds; split the goal")


def _pruned(task: Task) -> Task:
    """Without the many facts that cannot come to hold, or that nothing asks for."""
    possible, count = set(task.init), 0
    relaxed = task.relaxed_operators()
    while count != (count := len(possible)):
        for needs, adds, _ in relaxed:
            if needs <= possible:
                possible |= adds
    actions = [
        replace(action, cond_effects=[each for each in action.cond_effects if each.condition <= possible])
        for action in task.operators
        if action.precond <= possible
    ]
    effects = [each for action in actions for each in (action, *action.cond_effects)]
    changing = possible - (task.init - frozenset().union(*(each.delete for each in effects)))
    asked = task.goals.union(
        *(action.precond for action in actions), *(e.condition for a in actions for e in a.cond_effects)
    )
    kept = frozenset(changing & asked | task.goals)
    trimmed = (
        Action(
            *(action.name, action.precond & kept, action.add & kept, action.delete & kept),
            cond_effects=tuple(
                CondEffect(each.condition & kept, each.add & kept, each.delete & kept)
                for each in action.cond_effects
                if (each.add | each.delete) & kept
            ),
            cost=action.cost,
        )
        for action in actions
    )
    return replace(task, init=task.init & kept, operators=tuple(trimmed))


def _has_clash(task: Task, deadline: float) -> bool:
    """Whether two of the goals cannot be reached together, which is far quicker to prove than of all."""
    for pair in combinations(sorted(task.goals), 2):
        if monotonic() > deadline:
            break
        result = jupyddl.solve_task(_only_for(task, frozenset(pair)), "gbfs", "hff", max_expansions=100)
        if not result.solved and not result.truncated:
            return True
    return False


def _only_for(task: Task, goals: frozenset[int]) -> Task:
    """With the actions that give what these goals need, or that prevent its loss."""
    needed, risky, count = set(goals), set(), -1
    useful: list[Action] = []
    while count != (count := len(needed) + len(risky) + len(useful)):
        useful = [
            action
            for action in task.operators
            if any(each.add & needed or each.delete & risky for each in (action, *action.cond_effects))
        ]
        for action in useful:
            needed |= action.precond
            for each in action.cond_effects:
                needed.update(each.condition if each.add & needed or each.delete & risky else ())
                risky.update(each.condition if each.delete & needed or each.add & risky else ())
    return _pruned(replace(task, goals=goals, operators=tuple(useful)))


def _needed(task: Task, actions: list[Action]) -> list[Action]:
    """Drop each step that the plan can do without, together with those that only it made possible."""
    for at in range(len(actions)):
        state, rest = task.init, []
        for action in actions[:at] + actions[at + 1 :]:
            if action.applicable(state):
                state = task.apply(action, state)
                rest.append(action)
        if task.goal_reached(state):
            return _needed(task, rest)
    return actions


def _by_purpose(problem: Problem, steps: Sequence[Operator]) -> list[int]:
    """The steps' positions, goal by goal, each after the steps that it is served by."""
    order: dict[int, None] = {}

    def serve(wanted: Sequence[Literal], before: int) -> None:
        for need in wanted:
            givers = [at for at in range(before) if any(meets(e.literal, need) for e in steps[at].effects)]
            for at in givers if "?x" in need.atom.terms else givers[-1:]:
                if at not in order:
                    serve(steps[at].requires, at)
                    order[at] = None

    serve(problem.goal, len(steps))
    return list(dict.fromkeys([*order, *range(len(steps))]))


def _ordered(task: Task, actions: list[Action], preferred: list[int]) -> list[Action]:
    """As near to the preferred order as leaves the plan valid."""
    done: list[int] = []
    rest = list(range(len(actions)))
    while rest:
        for at in (each for each in preferred if each in rest):
            trial = [*done, at, *(each for each in rest if each != at)]
            if jupyddl.validate_plan(task, [actions[each] for each in trial]):
                done.append(at)
                rest.remove(at)
                break
    return [actions[at] for at in done]


def _started_late(task: Task, actions: list[Action], operators: dict[str, Operator]) -> list[Action]:
    """A machine is loaded before it is switched on."""
    for at in range(len(actions)):
        way = operators[actions[at].base_name].way
        if way.hosted and way.destination:
            effect = Effect(has("running", "on", way.destination))
            before = sorted(actions[:at], key=lambda each: effect in operators[each.base_name].effects)
            if jupyddl.validate_plan(task, later := before + actions[at:]):
                actions = later
    return actions
