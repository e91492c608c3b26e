"""When the samples' verdict may rest on something that Ensue does not understand.

Each check gives the words that it doubts, or nothing.
"""

from ..composition.scenes import Atom, Scene
from ..composition.vocabulary import Vocabulary

_ROUGH = frozenset("at around across along among between opposite part through beyond past toward".split())


def doubtful_words(premise: Scene, hypothesis: Scene, label: str, vocabulary: Vocabulary) -> list[str]:
    doubts = _left_out(premise, hypothesis, label) or _finer_than_boxes(premise, hypothesis, label)
    if label != "entailment":  # only once is imagined, and not the way back
        doubts = doubts or [
            word for word in premise.asides if vocabulary.in_class(word, "adverb", "repeating")
        ]
    if label == "neutral" and hypothesis.ongoing and hypothesis.acts:
        # What else is going on may or may not fit with words that are only taken at face value.
        if len(hypothesis.things) > len(premise.things):
            doubts = doubts or premise.vague
        if all(clause.present for clause in premise.clauses):
            doubts = doubts or premise.vague + hypothesis.vague
    return doubts or (_perhaps_the_same(premise, hypothesis, vocabulary) if label == "neutral" else [])


def _left_out(premise: Scene, hypothesis: Scene, label: str) -> list[str]:
    """The premise's skipped part might have settled it, and the hypothesis's might be false."""
    if (premise.gaps and label == "neutral") or (hypothesis.skipped and label != "contradiction"):
        return premise.skipped + hypothesis.skipped
    if premise.cut_short and any(clause.time == "end" for clause in hypothesis.clauses):
        return premise.skipped
    # "Boiled" does not say "for an hour", and "rose at dawn" does not deny "fell at dusk".
    asides = [aside for aside in hypothesis.asides if aside not in premise.asides]
    return asides if label == "entailment" or (label == "contradiction" and premise.asides) else []


def _perhaps_the_same(premise: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> list[str]:
    """Two words that are taken at face value may mean the same, or the opposite."""
    said = [word for word in premise.vague if word not in hypothesis.vague]
    asked = [word for word in hypothesis.vague if word not in premise.vague]
    alike = any(
        vocabulary.may_be_alike(one, other) and _themes(one, premise) & _themes(other, hypothesis)
        for one in said
        for other in asked
    )
    return [word for word in premise.doubts if word not in hypothesis.doubts] + (said + asked) * alike


def _themes(word: str, scene: Scene) -> set[int]:
    """The things of which a word is said; all, if it is a noun."""
    traits = (trait for clause in scene.clauses for trait in clause.traits)
    said_of = {trait.things[-1] for trait in traits if trait.name == word and not trait.typical}
    return said_of or set(range(len(scene.things)))


def _finer_than_boxes(premise: Scene, hypothesis: Scene, label: str) -> list[str]:
    """Words of place that the models draw only roughly, where the verdict turns on them."""
    said, asked = _rough(premise), _rough(hypothesis)
    atoms = [atom for clause in premise.clauses for atom in clause.atoms if not atom.denied]
    tested = [atom for clause in hypothesis.clauses for atom in clause.atoms if not atom.typical]
    if label == "neutral" and not _manners(hypothesis) - _manners(premise):
        in_question = _pairs(tested) | set(map(frozenset, asked.values()))
        doubts = [word for word, things in said.items() if frozenset(things) in in_question]
        doubts += [word for word, things in asked.items() if frozenset(things) in _pairs(atoms)]
        return [word for word in doubts if word != "at"]
    beside = {atom.things for atom in atoms if atom.word in ("pass", "next to")}
    return ["at"] * (label == "entailment" and asked.get("at", ()) in beside)


def _pairs(atoms: list[Atom]) -> set[frozenset[int]]:
    return {frozenset(atom.things) for atom in atoms}


def _manners(scene: Scene) -> set[str]:
    return {trait.name for clause in scene.clauses for trait in clause.traits if not trait.typical} - _ROUGH


def _rough(scene: Scene) -> dict[str, tuple[int, ...]]:
    traits = (trait for clause in scene.clauses for trait in clause.traits if trait.name in _ROUGH)
    return {
        trait.value if trait.name == "part" else trait.name: trait.things
        for trait in traits
        if trait.things[1:]
    }
