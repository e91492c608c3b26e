"""The operators that can matter to a goal, found by working back from it."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from ...core.errors import LimitError
from ..world.things import Thing
from .atoms import DONE, Atom, Literal, Term, has, lacks, meets
from .candidate_actions import CandidateActions, Ways
from .goal import Goal, Stage
from .initial_state import Situation
from .operators import Effect, Operator, Way, is_portable, nature_of, operator_of
from .pddl import Domain
from .tool_uses import Uses

MAX_OPERATORS = 1_000
MAX_INVOLVED = 60


@dataclass
class Problem:
    things: list[Thing]
    start: set[Atom]
    goal: list[Literal]
    operators: list[Operator]
    infeasible: list[tuple[Operator, str]] = field(default_factory=list)
    """What the things are not fit for, each with its aim as its effect, and its obstacle."""

    def pddl(self) -> tuple[str, str, dict[str, Operator]]:
        """The domain, the problem, and the operator of each action's name."""
        domain = Domain(self.things, costs=True)
        names = {
            domain.add(" ".join([each.way.verb, *(t.label for t in each.way.roles().values())]), each): each
            for each in self.operators
        }
        problem = domain.problem(self.start, self.goal)
        return domain.text(), problem, names


def problem_of(uses: Uses, situation: Situation, goal: Goal, banned: Collection[Way] = ()) -> Problem:
    aimed_at = {each.atom for stage in goal.stages for each in stage.literals if each.holds}
    start = situation.start(uses.rules, uses.attributes, aimed_at)
    chain = _Chain(uses, situation, start, banned, goal.forbidden)
    wanted = chain.wanted_by(goal.stages[0])
    for number, stage in enumerate(goal.stages[1:], 1):
        following = chain.wanted_by(stage)
        new = [each for each in following if each.holds and each not in wanted and each.atom not in start]
        not_yet = [Literal(each.atom, False) for each in new if stage.waits]
        wanted = [chain.milestone(number, wanted + not_yet), *following]
    chain.work_back(wanted)
    operators = list(chain.operators.values())
    literals = [*wanted, *(each for operator in operators for each in operator.requires)]
    named = {term for each in literals for term in each.atom.terms if isinstance(term, Thing)}
    named.update(
        term for o in operators for e in o.effects for term in e.literal.atom.terms if isinstance(term, Thing)
    )
    named.update(thing for operator in operators for thing in operator.way.roles().values())
    named.update([outer for thing in named for outer, _ in thing.supports()])
    if len(named) > MAX_INVOLVED:
        raise LimitError(f"a plan may involve {MAX_INVOLVED} things; split the goal")
    things = list(
        dict.fromkeys([*(t for t in situation.things if t in named), *sorted(named, key=lambda t: t.label)])
    )
    relevant = {atom for atom in start if named.issuperset(atom.terms)}
    return Problem(things, relevant, wanted, operators, chain.infeasible)


def _turn(wanted: Literal, agent: Thing, moved: set[Term]) -> int:
    """Things are worked on, then put in their places; then doors are shut, and at last the agent leaves."""
    attribute, value, (thing, *_) = wanted.atom
    if attribute == "location":
        return 3 if thing is agent else 1
    tidies = wanted.holds and value in ("closed", "locked", "off", "unpowered")
    return 2 if tidies and thing not in moved else 0


class _Chain:
    def __init__(
        self,
        uses: Uses,
        situation: Situation,
        start: set[Atom],
        banned: Collection[Way],
        forbidden: list[Literal],
    ) -> None:
        self.candidates = CandidateActions(uses, situation)
        self.operators: dict[Way, Operator] = {}
        self.infeasible: list[tuple[Operator, str]] = []
        self._uses, self._situation, self._start, self._banned = uses, situation, start, banned
        self._forbidden = forbidden
        self._wanted: dict[Literal, None] = {}
        self._possible = {Literal(atom) for atom in start}
        """What holds at the start, or some operator brings about."""

    def add(self, ways: Ways, *extra: Effect, aim: Literal | None = None) -> None:
        for way, cost in ways:
            if way in self._banned or (way in self.operators and not extra):
                continue
            if len(self.operators) >= MAX_OPERATORS:
                raise LimitError(f"a plan may weigh {MAX_OPERATORS:,} actions; split the goal")
            operator = operator_of(self._uses.rules, self._uses.attributes, way)
            if obstacle := nature_of(self._uses.rules, way).obstacle:
                aimed = (Effect(aim),) if aim else extra
                self.infeasible.append((replace(operator, effects=aimed), obstacle))
                continue
            if any(meets(effect.literal, each) for effect in operator.effects for each in self._forbidden):
                continue
            self.operators[way] = replace(operator, effects=(*operator.effects, *extra), cost=cost)
            self._possible.update(effect.literal for effect in operator.effects)
            self._wanted.update(dict.fromkeys(operator.requires))
            if len(self._situation.sites) > 1:  # a tool and its work may have to be brought together
                carried = (thing for thing in (way.patient, way.instrument) if thing and is_portable(thing))
                self._wanted.update((has("possession", "held", thing, way.agent), None) for thing in carried)

    def wanted_by(self, stage: Stage) -> list[Literal]:
        """In the order of the work. The ways to do the verbs that it names are added."""
        wanted = list(dict.fromkeys(stage.literals))
        for action, shown_by, particular in stage.actions:
            if particular or not all((each.atom in self._start) == each.holds for each in shown_by):
                done = has(DONE, action.verb, action.patient or action.agent)
                self.add(self.candidates.ways_of(action), Effect(done))
                wanted.insert(wanted.index(shown_by[0]), done)
        moved = {each.atom.terms[0] for each in wanted if each.atom.attribute == "location"}
        return sorted(wanted, key=lambda each: _turn(each, self._situation.agent, moved))

    def milestone(self, number: int, stage: list[Literal]) -> Literal:
        """Add an operator with no verb, which only notes that all of the stage holds."""
        way, passed = (
            Way("", self._situation.agent, placement=str(number)),
            has(DONE, str(number), self._situation.agent),
        )
        self.operators[way] = Operator(way, tuple(stage), (Effect(passed),))
        self._wanted.update(dict.fromkeys(stage))
        return passed

    def work_back(self, goal: list[Literal]) -> None:
        """Add ways to each wanted literal that is false at the start or may become so, until none is left."""
        self._wanted.update(dict.fromkeys(goal))
        served: set[Literal] = set()
        while pending := [each for each in dict.fromkeys(self._threatened()) if each not in served]:
            served.update(pending)
            for each in pending:
                if each.atom.attribute != DONE:
                    self.add(self.candidates.ways_to(each), aim=each)

    def _threatened(self) -> Iterator[Literal]:
        for wanted in list(self._wanted):
            attribute, value, terms = wanted.atom
            if attribute == "shut":
                yield from (lacks("shut", "in", terms[0], place) for place in self._enclosures(terms[0]))
            elif "?x" in terms or attribute == "is":
                continue
            elif not wanted.holds:
                yield from [wanted] * (Literal(wanted.atom) in self._possible)
            elif wanted.atom not in self._start or not self._possible.isdisjoint(
                (Literal(wanted.atom, False), lacks(attribute, value, terms[0], "?x"))
            ):
                yield wanted

    def _enclosures(self, thing: Thing | str) -> list[Thing]:
        """What it is or may come to be shut in."""
        places: defaultdict[Thing | str, set[Thing | str]] = defaultdict(set)
        for (attribute, _, terms), holds in self._possible:
            if holds and attribute in ("location", "possession") and terms[-1] is not self._situation.agent:
                places[terms[0]].add(terms[-1])
        found, queue = {thing}, deque([thing])
        while queue:
            queue.extend(new := places[queue.popleft()] - found)
            found |= new
        return [
            each
            for each in self._situation.things
            if each in found
            and each is not thing
            and (each in self._situation.sites or has("openness", "closed", each) in self._possible)
        ]
