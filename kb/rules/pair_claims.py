"""What a crowd or a correction says of the very verb and noun, which outweighs every rule."""

from collections.abc import Sequence

from ...core.records import IMPOSSIBLE, Fact
from ...core.vocabulary import CHANGED, excludes
from ..aggregation import LIKELY
from ..knowledge import Knowledge
from ..lexicon import CURATED_ABOVE
from ..reliability import WEIGHT_IN_SQL
from ..things import Description
from .outcome import State

_AGAINST = f"""SELECT role, attribute, value, stance, confidence * {WEIGHT_IN_SQL} FROM active_claims
    WHERE verb = ? AND noun IN (?, ?, ?) AND relation = 'causes' AND stance != 'asserts'"""
_FIRM = f"""SELECT DISTINCT relation, role, attribute FROM active_claims
    WHERE verb = ? AND noun = ? AND (confidence > {CURATED_ABOVE} OR survey OR stance = 'overrules')"""
"""What a corpus only suggests gives way to the rules: cinnamon in melted butter has not melted."""


class PairClaims:
    def __init__(
        self, kb: Knowledge, verb: str, patient: Description | None, kind: str | None, facts: Sequence[Fact]
    ) -> None:
        """`kind` names the verb's sense."""
        self.verb, self.noun = verb, patient.noun if patient else ""
        names = kb.lexicon.names(self.noun)
        # What was said of cups was not said of steel cups.
        is_usual = patient is not None and not patient.modifiers.understood
        self._own = [f for f in facts if f.stated and f.noun in names and f.verb == verb] if is_usual else []
        if loaded := next((fact for fact in self._own if not fact.general), None):
            firm = set(kb.store.connection().execute(_FIRM, loaded[:2]))
            self._own = [fact for fact in self._own if fact.general or fact[2:5] in firm]
        self._overruled: set[tuple[str, ...]] = set()
        self._denied: dict[tuple[str, ...], float] = {}
        nouns = (names[0], names[-1], names[0] if kind is None else kind)
        is_opposed = verb and not kb.lexicon.opposed_nouns(verb).isdisjoint(nouns)
        against = kb.store.connection().execute(_AGAINST, (verb, *nouns)) if is_opposed else ()
        for *state, stance, confidence in against:
            if stance == "overrules":
                self._overruled.add(tuple(state))
            else:
                self._denied[tuple(state)] = max(confidence, self._denied.get(tuple(state), 0))

    @property
    def done(self) -> float:
        """How surely it can be done, since someone has described its effects."""
        described = (f.probability for f in self._own if f.relation == "causes" and f.attribute)
        return max((probability for probability in described if probability >= LIKELY), default=0.0)

    @property
    def objection(self) -> Fact | None:
        """That it cannot be done."""
        return next((f for f in self._own if f.relation == "no_effect" and f.value == IMPOSSIBLE), None)

    def settles(self, fact: Fact) -> bool:
        """Whether no rule may lower this effect. What befalls another role depends on that role's thing."""
        return fact[3:6] in self._overruled or (
            fact.role == "patient" and not fact.place and any(own[3:7] == fact[3:7] for own in self._own)
        )

    def confirms(self, state: State) -> float:
        """The probability of an effect that people state and nobody disputes; else 0."""
        agreed = (f for f in self._own if f.relation == "causes" and not (f.general or f.against or f.when))
        return next((f.probability for f in agreed if f[3:7] == state and f.probability >= LIKELY), 0.0)

    def allows(self, state: State) -> float:
        """The share of a rule's effect that is left by what was said against it."""
        role, attribute, value, _ = state
        if state[:3] in self._overruled:
            return 0.0
        contrary = (
            fact.probability
            for fact in self._own
            if fact[2:5] == ("causes", role, attribute) and fact.probability >= LIKELY and not fact.general
            if CHANGED not in (value, fact.value) and excludes(attribute, value, fact.value)
        )
        nothing = (
            f.probability for f in self._own if f.relation == "no_effect" and not f.value and not f.general
        )
        is_upheld = any(f[2:6] == ("causes", *state[:3]) and f.support > f.against for f in self._own)
        return 1 - max(0.0 if is_upheld else self._denied.get(state[:3], 0.0), *contrary, *nothing, 0.0)
