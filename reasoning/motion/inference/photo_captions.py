"""Sentences in the style of photo captions, which need not be about the same things."""

from ....language.lexicon.wordnet_verbs import verb_senses
from ..composition.scenes import Scene
from ..composition.vocabulary import Vocabulary


def is_unsafe(premise: Scene, hypothesis: Scene, label: str, seen: bool, vocabulary: Vocabulary) -> bool:
    """`seen` says that motion alone gave the verdict, with no help from the traits."""
    if label == "entailment" or not (premise.ongoing and (premise.is_loose or hypothesis.is_loose)):
        return False
    if label == "neutral":
        return not _says_more(premise, hypothesis, vocabulary)
    return not _cannot_both_hold(premise, hypothesis, seen)


def _says_more(premise: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> bool:
    """Captions say one thing in many ways, so one new word is seldom enough."""
    if not hypothesis.is_loose and len(hypothesis.things) < 4:
        return True
    new = [
        word
        for word in hypothesis.words
        if not any(
            vocabulary.in_class(word, part, "caption filler") for part in ("verb", "noun", "adjective")
        )
        if not any(_covers(word, said, vocabulary) for said in premise.words)
    ]
    return len(new) > 1 or (
        premise.words < hypothesis.words and any(w in vocabulary.defined.qualities for w in new)
    )


def _covers(word: str, said: str, vocabulary: Vocabulary) -> bool:
    verbs = (verb for sense in verb_senses(said)[:3] for verb in (*sense.synonyms, *sense.wider))
    return word == said or vocabulary.may_name(word, said) or word in verbs


def _cannot_both_hold(premise: Scene, hypothesis: Scene, seen: bool) -> bool:
    """ "A man is sitting" may be about another man than "a man is standing"."""
    for denial, assertion in ((premise, hypothesis), (hypothesis, premise)):
        if any(clause.negated for clause in denial.clauses):
            return len(denial.words - assertion.words) <= (not (denial.is_loose or denial.vague))
    same_things = len(hypothesis.things) == len(premise.things) and set(hypothesis.vague) <= set(
        premise.vague
    )
    few = len(premise.things) < 3
    if not hypothesis.is_loose:
        return (same_things and (seen or few or len(hypothesis.words) < 3)) or (seen and not hypothesis.acts)
    atoms = (atom for clause in hypothesis.clauses for atom in clause.atoms)
    travels = any(atom.word != "stand" and atom.end > atom.start for atom in atoms)
    return seen and travels and same_things and len(hypothesis.words - premise.words) <= few
