"""Captions of photos, which say far more than boxes show, and need not be about the same things.

Their wording is compared, and the samples' verdict stands only for plain words and motion.
"""

from typing import Literal, NamedTuple

from ....language.events import Event, Mention, is_present, mentions_in
from ..composition.reading import Text
from ..composition.scenes import Scene
from ..composition.vocabulary import Vocabulary
from .alignment import Alignment
from .descriptions import description_of

_WORDY = 13
"""From so many words and stops, a sentence tells of more than its imagined clip shows."""


class Comparison(NamedTuple):
    label: Literal["entailment", "contradiction", "neutral", "unknown"]
    words: list[str]
    """Those on which it turns."""


def are_captions(premise: Text, hypothesis: Text, vocabulary: Vocabulary) -> bool:
    """Whether the premise shows a present scene, and either text brings in things of its own."""
    events = [event for sentence in premise for event in sentence.events]
    if not events:
        return True
    if len(premise) > 1:
        return False
    words = premise[0].words
    if all(word.text.endswith("ing") or word.use == "reduced" for word in words if word.kind == "verb"):
        return True  # "a man sitting on a bench"
    subjects = [_subjects(premise), _subjects(hypothesis)]
    told = [all(_is_told(event, vocabulary) for event in text[0].events) for text in (premise, hypothesis)]
    if all(any(map(_is_indefinite, each)) for each in subjects) and not told[1]:
        return True  # "two men dressed in black" reads like a past tense
    if told[0]:
        return False
    nouns = {thing.noun for event in events for thing in mentions_in(event)}
    if any(_refers_back(each, nouns, vocabulary) for each in subjects[1]) and len(words) < _WORDY:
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
    kinds, words = {each.kind for each in differences}, [each.word for each in differences]
    if not kinds:
        return Comparison("entailment", [])
    if "clash" in kinds or "rival" in kinds:  # "a black dog" may be another dog than the white one
        sure = "clash" in kinds or not _is_indefinite(asked.things[0])
        return Comparison("contradiction" if sure else "unknown", words)
    more = len(asked.things) > len(said.things) and not Alignment(asked, said, vocabulary).differences()
    only_adds = more or kinds <= {"hidden", "quality"}
    return Comparison("neutral" if only_adds else "unknown", words)


def samples_settle(label: str, texts: tuple[Text, Text], premise: Scene, hypothesis: Scene) -> bool:
    """Whether the samples' `neutral` or `contradiction` can be trusted, though they show so little."""
    if premise.skipped or hypothesis.skipped or hypothesis.vague:
        return False
    same_subject = not any(map(_is_indefinite, _subjects(texts[1])))
    nothing_new = len(hypothesis.things) == len(premise.things)
    if len(texts[0][0].words) < _WORDY and nothing_new and not premise.vague:
        denies = any(
            c.negated or any(a.denied and a.word == "with" for a in c.atoms) for c in premise.clauses
        )
        objectless = not any(event.patients for sentence in texts[1] for event in sentence.events)
        plain = not any(thing.modifiers for thing in premise.things)
        if (denies or (same_subject and objectless)) if label == "contradiction" else same_subject and plain:
            return True
    known = {trait[:3] for clause in premise.clauses for trait in clause.traits}
    asked = (trait for clause in hypothesis.clauses for trait in clause.traits if not trait.typical)
    atoms = [atom for clause in hypothesis.clauses for atom in clause.atoms if not atom.typical]
    moves = any(atom.word != "stand" and (same_subject or atom.end > atom.start) for atom in atoms)
    return label == "contradiction" and nothing_new and moves and all(trait[:3] in known for trait in asked)


def _subjects(text: Text) -> list[Mention]:
    return [each for event in text[0].events[:1] for each in (event.agents or event.patients)[:1]]


def _is_told(event: Event, vocabulary: Vocabulary) -> bool:
    """As in a story. "A child wandered off" is a past tense, though it may be tagged as a participle."""
    went = event.token.tag_ == "VBN" and event.verb in vocabulary.defined.goes and not event.passive
    return event.past or went or event.earlier or event.imperative


def _refers_back(mention: Mention, nouns: set[str], vocabulary: Vocabulary) -> bool:
    """Captions say "the man" freely, but "the cart" takes up a thing of the premise."""
    named = any(vocabulary.may_name(mention.noun, noun) for noun in nouns)
    return mention.determiner == "the" and named and not vocabulary.is_animate(mention.noun)


def _is_indefinite(mention: Mention) -> bool:
    if mention.pronoun:
        return mention.noun in ("someone", "somebody", "nobody")
    return not (mention.name or mention.owner) and mention.determiner != "the"
