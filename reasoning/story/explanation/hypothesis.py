"""A possible explanation of a conflict, in a form that the reader can test."""

from dataclasses import dataclass, replace

from ..conflicts import Conflict
from ..neural.pairs import Story
from ..verdict_tuning import EVIDENT


@dataclass(frozen=True)
class Hypothesis:
    conflict: Conflict
    """Its probability is that of the explanation, given that its two sentences do conflict."""
    premise: str = ""
    """The earlier sentence, with the one before if that is needed to understand it."""
    claim: str = ""
    """What the premise must imply: "the cup is now broken". Empty if there is nothing to test."""
    chance: float = 1
    """That the two sentences conflict."""

    @property
    def probability(self) -> float:
        return self.conflict.probability

    @property
    def needs_test(self) -> bool:
        return bool(self.claim) and self.probability < EVIDENT

    def with_probability(self, probability: float) -> "Hypothesis":
        return replace(self, conflict=replace(self.conflict, probability=probability))

    @property
    def test(self) -> Story:
        return entailment(self.premise, self.claim)


def entailment(premise: str, claim: str) -> Story:
    """In the layout in which the encoder was trained on natural language inference."""
    return premise, f"[SEP] {claim[:1].upper()}{claim[1:]}."
