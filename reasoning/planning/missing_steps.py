"""The steps that a checked plan has left out."""

from time import monotonic

from ...core.errors import LimitError
from ...kb import KnowledgeBase
from ...language.lexicon.inflection import plural
from ..world.scene import Finding, Scene, Step
from .atoms import PLACED, Literal, has, lacks
from .goal import Goal, Stage
from .initial_state import Situation
from .operators import is_room
from .problem import problem_of
from .search import solve
from .tool_uses import Uses
from .wording import Wording

_SECONDS = 1
_RECENT_THINGS = 100


def missing_steps(kb: KnowledgeBase, scene: Scene, step: Step, findings: list[Finding]) -> list[str]:
    """What would meet the findings' needs, in the scene as it is just before the step. None may be known."""
    wanted, agent = list(filter(None, map(_need, findings))), step.actor
    if not wanted or agent is None or not agent.label:
        return []
    named = [agent, *(each.thing for each in findings), *step.things(), *scene.things[-_RECENT_THINGS:]]
    around = [outer for thing in named for outer, _ in thing.supports()]
    things = [each for each in dict.fromkeys(named + around) if each.label and not each.is_a("abstraction")]
    if any(each.thing not in things for each in findings):
        return []
    spellings = {thing.noun: plural(thing.noun) for thing in things if thing.plural}
    situation = Situation(things, agent, list(filter(is_room, things)), spellings, set())
    # The simulator may have taken for granted what the plan left out.
    situation.denied = {each.atom for each in wanted if each.holds}
    uses = kb.derived(Uses)
    try:
        steps = solve(problem_of(uses, situation, Goal([Stage(wanted)])), monotonic() + _SECONDS)
    except LimitError:
        return []
    return Wording(uses.rules, situation).sentences(steps or [])


def _need(finding: Finding) -> Literal | None:
    thing = finding.thing
    if finding.attribute not in PLACED:
        return has(finding.attribute, finding.needs, thing)
    if finding.place and finding.needs == "out":
        return lacks("location", "in", thing, finding.place)
    if finding.place and finding.needs in ("in", "on", "held"):
        return has(finding.attribute, finding.needs, thing, finding.place)
    return None
