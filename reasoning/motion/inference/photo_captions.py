"""Captions of photos, which say far more than boxes show, and need not be about the same things.

Their wording is compared, and the samples' verdict stands only where it rests on motion alone.
"""

from typing import Literal, NamedTuple

from ....language.events import Mention, is_present, mentions_in
from ..composition.reading import Text
from ..composition.scenes import Scene
from ..composition.vocabulary import Vocabulary
from .alignment import Alignment
from .descriptions import description_of


class Comparison(NamedTuple):
    label: Literal["entailment", "contradiction", "neutral", "unknown"]
    words: list[str]
    """Those on which it turns."""


def are_captions(premise: Text, hypothesis: Text, vocabulary: Vocabulary) -> bool:
    """Whether the premise shows a present scene, and either text brings in things of its own."""
    events = [event for sentence in premise for event in sentence.events]
    if not events:
        return True
    if len(premise) > 1 or all(event.past or event.earlier or event.imperative for event in events):
        return False
    firsts = [each.events[0] for each in (premise[0], hypothesis[0]) if each.events]
    subjects = [(event.agents or event.patients)[:1] for event in firsts]
    if any(_refers_back(each, vocabulary) for some in subjects[1:] for each in some):
        return False
    if any(event.ongoing and is_present(event) for event in events):
        return any(_is_indefinite(each) for some in subjects for each in some) or any(
            each.determiner in ("a", "an") for event in events for each in mentions_in(event)
        )
    return any(map(_is_indefinite, subjects[0])) and not events[0].past


def compare(premise: Text, hypothesis: Text, vocabulary: Vocabulary) -> Comparison:
    said, asked = description_of(premise, vocabulary), description_of(hypothesis, vocabulary)
    if not (said.things and asked.things) or {"or", "nor"} & (said.words | asked.words):
        return Comparison("unknown", [])
    if said.denies or asked.denies:
        assertion, denial = (asked, said) if said.denies else (said, asked)
        differences = Alignment(assertion, denial, vocabulary).differences()
        refuted = not (differences or assertion.denies)
        return Comparison("contradiction" if refuted else "unknown", [each.word for each in differences])
    differences = Alignment(said, asked, vocabulary).differences()
    kinds, words = [each.kind for each in differences], [each.word for each in differences]
    if not kinds:
        return Comparison("entailment", [])
    if "clash" in kinds:
        return Comparison("contradiction", words)
    return Comparison("neutral" if set(kinds) == {"hidden"} else "unknown", words)


def rests_on_motion(premise: Scene, hypothesis: Scene) -> bool:
    """Whether both were imagined whole, of the same things, and the hypothesis says how those move."""
    if (
        premise.skipped
        or hypothesis.skipped
        or hypothesis.vague
        or len(hypothesis.things) > len(premise.things)
    ):
        return False
    known = {trait[:3] for clause in premise.clauses for trait in clause.traits}
    asked = (trait for clause in hypothesis.clauses for trait in clause.traits if not trait.typical)
    atoms = (atom for clause in hypothesis.clauses for atom in clause.atoms if not atom.typical)
    return all(trait[:3] in known for trait in asked) and any(atom.word != "stand" for atom in atoms)


def _refers_back(mention: Mention, vocabulary: Vocabulary) -> bool:
    """Captions say "the man" freely, but "the cart" takes up a thing of the premise."""
    return mention.determiner == "the" and not vocabulary.is_animate(mention.noun)


def _is_indefinite(mention: Mention) -> bool:
    if mention.pronoun:
        return mention.noun in ("someone", "somebody", "nobody")
    return not (mention.name or mention.owner) and mention.determiner != "the"
