"""An action's effects after the rules: those of its class, changed, and those that follow from them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...core.records import Claim, Fact
from ...core.vocabulary import CHANGED, excludes
from ...language.lexicon.prepositions import PLACEMENTS
from ..aggregation import LIKELY
from ..statements import CURATED_CONFIDENCE
from ..weighing import CEILING
from .conditions import Situation
from .notation import ANY_ROLE, Pattern
from .outcome import Reason, State
from .pair_claims import PairClaims
from .rulebook import Applying, Rule

_MAX_CHAIN = 4
"""In a pan on a fire: the pan is hot, so the butter is hot, so it melts."""
_NOTABLE = 0.1
"""A smaller change in a probability does not name its rule."""
_WORTH_SAYING = 0.15
"""A condition that is less likely adds no effect, unless the effect turns on it alone."""


class Firing(NamedTuple):
    """A rule, with "it" bound, whose effect to follow (if any) has come about."""

    rule: Rule
    situation: Situation
    it: str = ""
    trigger: float = 1.0

    def role(self, name: str) -> str:
        return self.it if name == ANY_ROLE else name

    def reason(self, holds: bool = True) -> Reason:
        return Reason(
            self.rule.name, tuple(dict.fromkeys(self.situation.grounds(self.rule.condition, holds)))
        )


class Results(NamedTuple):
    effects: list[Fact]
    reasons: dict[State, Reason]


def following(rules: Applying, situation: Situation, effects: Iterable[Fact]) -> Iterator[Firing]:
    """The rules whose `after` one of the likely effects matches."""
    for fact in effects:
        if fact.probability >= LIKELY and not fact.when and _is_named(fact, situation):
            trigger = min(1.0, fact.probability / CURATED_CONFIDENCE)
            if fired := rules.following(fact):
                about = situation.about(fact.role)
                yield from (Firing(rule, about, fact.role, trigger) for rule in fired)


def results(rules: Applying, situation: Situation, usual: Sequence[Fact], pair: PairClaims) -> Results:
    """Applies the rules until nothing more follows. Their order does not matter."""
    own = [Firing(rule, situation) for rule in rules.rules if rule.causes or rule.prevents]
    found = _combined(usual, own, pair)
    fired: set[tuple[str, str, float]] = set()
    applying: dict[tuple[Rule, str], bool] = {}

    def applies(rule: Rule, situation: Situation, it: str) -> bool:
        if (rule, it) not in applying:
            applying[rule, it] = bool(rule.causes or rule.prevents) and (
                rule.exclusive or situation.bounds(rule.condition)[0] > _WORTH_SAYING
            )
        return applying[rule, it]

    for _ in range(_MAX_CHAIN):
        firings = [each for each in following(rules, situation, found.effects) if applies(*each[:3])]
        if (now := {(firing.rule.name, firing.it, firing.trigger) for firing in firings}) == fired:
            break
        found, fired = _combined(usual, own + firings, pair), now
    return found


def _combined(usual: Sequence[Fact], firings: list[Firing], pair: PairClaims) -> Results:
    tally = _Tally({fact[3:7]: fact for fact in usual if not fact.when}, pair)
    weighed = [(firing, *firing.situation.bounds(firing.rule.condition)) for firing in firings]
    for firing, low, high in weighed:
        if firing.rule.exclusive:  # the class's word stands as far as the things are unknown
            for statement, _ in firing.rule.causes:
                tally.lower(Pattern(*statement[3:6]), high - low, firing, low >= LIKELY)
    for firing, low, _ in weighed:
        for statement, line in firing.rule.causes if firing.rule.exclusive or low > _WORTH_SAYING else ():
            tally.add(statement, line, low * firing.trigger, firing)
    for firing, low, _ in weighed:
        for pattern in firing.rule.prevents if low > _WORTH_SAYING else ():
            tally.lower(pattern, 1 - low * firing.rule.certainty, firing)
    return tally.results([fact for fact in usual if fact.when])


class _Tally:
    def __init__(self, usual: Mapping[State, Fact], pair: PairClaims) -> None:
        self._usual, self._pair = usual, pair
        self._facts = dict(usual)
        self._deciders: dict[State, tuple[Firing, bool]] = {}

    def lower(self, pattern: Pattern, share: float, firing: Firing, holds: bool = True) -> None:
        for state, fact in self._facts.items():
            if pattern.matches(fact, firing.it):
                self._scale(state, share, firing, holds)

    def add(self, statement: Claim, line: Fact, weight: float, firing: Firing) -> None:
        role = firing.role(statement.role)
        if role != "patient" and role not in firing.situation.things:
            return
        state = (role, statement.attribute, statement.value, firing.role(statement.place))
        certainty = min(1.0, line.probability / 0.99)
        probability = round(weight * statement.confidence * certainty * self._pair.allows(state), 4)
        if probability >= LIKELY and (seen := self._pair.confirms(state)):  # two witnesses
            probability = round(min(1 - (1 - probability) * (1 - seen), max(seen, CEILING)), 4)
        earlier = self._facts.get(state)
        if earlier and statement.full and probability >= LIKELY:
            earlier = self._facts[state] = earlier._replace(full=True)
        if probability <= (earlier.probability if earlier else 0):
            return
        is_full = statement.full or bool(earlier and earlier.full)
        if earlier and (earlier.stated or not statement.detail):
            self._facts[state] = earlier._replace(probability=probability)
        else:
            self._facts[state] = Fact(
                *(self._pair.verb, self._pair.noun, "causes", *state, "", statement.detail, is_full),
                *(False, True, False, probability, "", line.sources, line.licenses, 1, 0, 1, line.evidence),
            )
        self._deciders[state] = firing, probability >= _NOTABLE
        if probability >= LIKELY:
            for other in self._usual:
                if _contrary(state, other) and self._facts[other].probability > 1 - probability:
                    self._scale(other, (1 - probability) / self._facts[other].probability, firing, True)

    def results(self, conditional: list[Fact]) -> Results:
        kept = {s: f for s, f in self._facts.items() if f.probability}
        reasons = {
            state: firing.reason(holds) for state, (firing, holds) in self._deciders.items() if state in kept
        }
        return Results([*kept.values(), *conditional], reasons)

    def _scale(self, state: State, share: float, firing: Firing, holds: bool) -> None:
        fact = self._facts[state]
        if share < 1 and not self._pair.settles(fact):
            self._facts[state] = fact._replace(probability=round(fact.probability * share, 4))
            if 1 - share >= _NOTABLE:
                self._deciders[state] = firing, holds


def _is_named(fact: Fact, situation: Situation) -> bool:
    """What is put near or under the destination, or thrown at it, does not come to lie there."""
    if (fact.attribute, fact.place) == ("location", "destination"):
        arrives = situation.preposition in PLACEMENTS or situation.preposition in ("", "to")
        return arrives and fact.role in situation.things and fact.place in situation.things
    return fact.role in situation.things


def _contrary(state: State, other: State) -> bool:
    same_topic = state[:2] == other[:2] and state[3] == other[3]
    return same_topic and CHANGED not in (state[2], other[2]) and excludes(state[1], state[2], other[2])
