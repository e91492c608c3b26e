"""Why a goal is out of reach."""

from dataclasses import replace

from .atoms import Literal, meets
from .problem import Problem
from .wording import Wording


def why_not(problem: Problem, wording: Wording) -> str:
    """Follow an unreachable goal back to a need that nothing meets. Empty if each need can be met alone."""
    opened: set[object] = set()
    reached: set[Literal] = set()

    def met(need: Literal) -> bool:
        if need.atom.attribute == "shut":
            around = (
                a.terms[1]
                for a in problem.start
                if a.attribute == "shut" and a.terms[0] is need.atom.terms[0]
            )
            return opened.issuperset(around)
        return (need.atom in problem.start) == need.holds or any(meets(each, need) for each in reached)

    count = -1
    while count != (count := len(reached)):
        for operator in problem.operators:
            if all(map(met, operator.requires)):
                reached.update(effect.literal for effect in operator.effects)
        opened = {each.atom.terms[1] for each in reached if each.atom.attribute == "shut" and not each.holds}

    need, seen, words = next((each for each in problem.goal if not met(each)), None), set(), []
    while need and need not in seen:
        seen.add(need)
        ways = [
            operator
            for operator in problem.operators
            if any(meets(effect.literal, need) for effect in operator.effects)
            and need not in operator.requires
            and not all(map(met, operator.requires))
        ]
        if not ways and (unfit := _obstacle(problem, need, wording)):
            return ", but ".join(filter(None, [", ".join(words), unfit]))
        if not ways:
            end = (
                "and no known action brings that about"
                if words
                else f"no known action gets {wording.need(need)}"
            )
            return ", ".join([*words, end])
        way = min(ways, key=lambda each: (each.cost, sum(not met(need) for need in each.requires)))
        need = next(each for each in way.requires if not met(each))
        if way.way.verb:
            [(verb, tail)] = wording.phrases([way])
            words.append(f"to {verb} {tail} needs {wording.need(need)}")
    return f"{', '.join(words)}, which goes in a circle" if words else ""


def _obstacle(problem: Problem, need: Literal, wording: Wording) -> str:
    for operator, obstacle in problem.infeasible:
        if any(effect.literal == need or meets(effect.literal, need) for effect in operator.effects):
            [(verb, tail)] = wording.phrases([replace(operator, effects=())])
            return f"one cannot {verb} {tail}: {obstacle}"
    return ""
