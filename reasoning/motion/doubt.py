"""When the samples' verdict may rest on words that Ensue does not understand."""

from .scenes import Scene
from .vocabulary import Vocabulary

_FEW_THINGS = 2


def doubtful_words(
    premise: Scene, hypothesis: Scene, label: str, seen: bool, vocabulary: Vocabulary
) -> list[str] | None:
    """None if the verdict stands. `seen` says that motion alone gave it, with no help from the traits."""
    # The premise's skipped part might have settled it, and the hypothesis's might be false.
    if (premise.skipped and label == "neutral") or (hypothesis.skipped and label != "contradiction"):
        return premise.skipped + hypothesis.skipped
    said = [word for word in premise.vague if word not in hypothesis.vague]
    asked = [word for word in hypothesis.vague if word not in premise.vague]
    if label == "neutral":
        if doubts := [word for word in premise.doubts if word not in hypothesis.doubts]:
            return doubts
        if any(vocabulary.may_be_alike(one, other) for one in said for other in asked):
            return said + asked
    if label == "entailment" or not (premise.is_loose or hypothesis.is_loose):
        return None
    return _doubts_of_captions(premise, hypothesis, label, seen, said + asked)


def _doubts_of_captions(
    premise: Scene, hypothesis: Scene, label: str, seen: bool, vague: list[str]
) -> list[str] | None:
    """ "A man is sitting" may be about another man than "a man is standing"."""
    added = sorted(hypothesis.words - premise.words)
    crowded = len(hypothesis.things) > _FEW_THINGS
    if label == "neutral":
        reworded = len({*added} - {*vague}) < 2 and (
            hypothesis.is_loose or len(hypothesis.things) > _FEW_THINGS + 1
        )
        return (
            added if reworded and (crowded or vague or len(hypothesis.things) > len(premise.things)) else None
        )
    for denial, assertion in ((premise, hypothesis), (hypothesis, premise)):
        if any(clause.negated for clause in denial.clauses):
            return sorted(denial.words - assertion.words) or None if denial.is_loose or vague else None
    if hypothesis.is_loose:
        travels = any(
            atom.word != "stand" and atom.end > atom.start for c in hypothesis.clauses for atom in c.atoms
        )
        differs = added[1:] or vague or len(hypothesis.things) > len(premise.things)
        return None if seen and travels and not differs else added
    return added if vague or (crowded and not seen) else None
