"""When the samples' verdict may rest on words that Ensue does not understand."""

from .scenes import Scene
from .vocabulary import Vocabulary

_FEW_THINGS = 2
_ROUGH = frozenset(
    "at around across along among between opposite edge through beyond past toward towards".split()
)


def doubtful_words(
    premise: Scene, hypothesis: Scene, label: str, seen: bool, vocabulary: Vocabulary
) -> list[str] | None:
    """None if the verdict stands. `seen` says that motion alone gave it, with no help from the traits."""
    # The premise's skipped part might have settled it, and the hypothesis's might be false.
    if (premise.skipped and label == "neutral") or (hypothesis.skipped and label != "contradiction"):
        return premise.skipped + hypothesis.skipped
    if premise.cut_short and any(clause.time == "end" for clause in hypothesis.clauses):
        return premise.skipped
    # "Boiled" does not say "for an hour", and "rose at dawn" does not deny "fell at dusk".
    asides = [aside for aside in hypothesis.asides if aside not in premise.asides]
    if asides and (label == "entailment" or (label == "contradiction" and premise.asides)):
        return asides
    if finer := _finer_than_boxes(premise, hypothesis, label):
        return finer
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


def _finer_than_boxes(premise: Scene, hypothesis: Scene, label: str) -> list[str]:
    """Words of place that the models draw only roughly, where the verdict turns on them."""
    said, asked = _rough(premise), _rough(hypothesis)
    atoms = [atom for clause in premise.clauses for atom in clause.atoms if not atom.denied]
    tested = [atom for clause in hypothesis.clauses for atom in clause.atoms if not atom.typical]
    if label == "neutral" and not _manners(hypothesis) - _manners(premise):
        between = {frozenset(atom.things) for atom in tested} | set(map(frozenset, asked.values()))
        known = {frozenset(atom.things) for atom in atoms}
        return [word for word, things in said.items() if frozenset(things) in between and word != "at"] + [
            word for word, things in asked.items() if frozenset(things) in known and word != "at"
        ]
    if label == "entailment":
        if "at" in asked and any(a.things == asked["at"] and a.word in ("pass", "next to") for a in atoms):
            return ["at"]
        # A box has no regions: to leave a country is not to leave each town in it.
        towns = {
            a.things[0] for a in atoms if a.word == "in" and all(premise.things[t].named for t in a.things)
        }
        stated = {atom[:2] for atom in atoms}
        return [
            premise.things[atom.things[1]].label
            for atom in tested
            if atom.word != "in" and towns.intersection(atom.things[1:2]) and atom[:2] not in stated
        ]
    return []


def _manners(scene: Scene) -> set[str]:
    names = {trait.name for clause in scene.clauses for trait in clause.traits if not trait.typical}
    return {name for name in names if name not in _ROUGH and not name.endswith(" part")}


def _rough(scene: Scene) -> dict[str, tuple[int, ...]]:
    traits = (trait for clause in scene.clauses for trait in clause.traits if trait.things[1:])
    return {
        t.name.removesuffix(" part"): t.things for t in traits if t.name in _ROUGH or t.name.endswith(" part")
    }


def _doubts_of_captions(
    premise: Scene, hypothesis: Scene, label: str, seen: bool, vague: list[str]
) -> list[str] | None:
    """ "A man is sitting" may be about another man than "a man is standing"."""
    added = sorted(hypothesis.words - premise.words)
    crowded = len(hypothesis.things) > _FEW_THINGS
    if label == "neutral":
        if not hypothesis.is_loose and not hypothesis.acts and not vague and len(added) == 1:
            return None  # one plain quality or place more
        reworded = len({*added} - {*vague}) < 2 and (
            hypothesis.is_loose or len(hypothesis.things) > _FEW_THINGS + 1
        )
        return (
            added if reworded and (crowded or vague or len(hypothesis.things) > len(premise.things)) else None
        )
    for denial, assertion in ((premise, hypothesis), (hypothesis, premise)):
        if any(clause.negated for clause in denial.clauses):
            unmatched = sorted(denial.words - assertion.words)
            return unmatched or None if denial.is_loose or vague or unmatched[1:] else None
    differs = vague or len(hypothesis.things) > len(premise.things)
    if hypothesis.is_loose:
        travels = any(
            atom.word != "stand" and atom.end > atom.start for c in hypothesis.clauses for atom in c.atoms
        )
        return None if seen and travels and not (differs or added[1:] or (added and crowded)) else added
    return added if differs or (crowded and not seen) else None
