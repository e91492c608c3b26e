"""What the graph shows of the word models: their features, and the typed effects that they show."""

from collections.abc import Iterator, Mapping, Sequence

from ....kb.graph.word_models import WordModel as Listed
from ..models.word_model import WordModel
from .scenes import Atom
from .vocabulary import Vocabulary

_SHOWN = {
    "travel": (0, "location", "changed", ""),
    "other travel": (1, "location", "changed", ""),
    "advance": (0, "location", "changed", "changed"),
    "retreat": (1, "location", "changed", "changed"),
    "rightward": (0, "location", "changed", "changed"),
    "rise": (0, "height", "up", "down"),
    "other rise": (1, "height", "up", "down"),
    "spin": (0, "orientation", "changed", ""),
    "growth": (0, "size", "larger", "smaller"),
    "last inside": (0, "location", "in", ""),
}
"""A measure's participant and attribute, and the values that it shows when above and below zero."""
_ROLES = ("agent", "patient", "destination")


def listed_model(model: WordModel) -> Listed:
    atom = Atom(model.word, (0, 1)[: model.participants], 0, 1)
    return _listed(model.word, "verb" if model.said else "modifier", [atom], {model.word: model})


def listed_definitions(vocabulary: Vocabulary) -> list[Listed]:
    """Every defined word that is imagined by a model."""
    defined, models = vocabulary.defined, vocabulary.models
    parts = {
        "verb": {**defined.goes, **defined.acts},
        "preposition": {**defined.positions, **defined.paths},
        "adverb": defined.adverbs,
    }
    return [
        _listed(word, part, meaning.atoms, models)
        for part, meanings in parts.items()
        for word, meaning in sorted(meanings.items())
        if meaning.atoms
    ]


def _listed(word: str, part: str, atoms: Sequence[Atom], models: Mapping[str, WordModel]) -> Listed:
    used = [models[atom.word] for atom in atoms]
    description = "; ".join(
        dict.fromkeys(f"{model.word}: {', '.join(model.limits or model.terms)}" for model in used)
    )
    effects = (
        effect
        for atom in atoms
        if not (atom.denied or atom.typical)
        for effect in _effects(atom, models[atom.word])
    )
    return Listed(word, part, description, sorted(set(effects)), used[0].source)


def _effects(atom: Atom, model: WordModel) -> Iterator[tuple[str, str, str]]:
    for measure, (low, high) in model.limits.items():
        if measure in _SHOWN:
            who, attribute, above, below = _SHOWN[measure]
            value = above if low is not None and low >= 0 else below if high is not None and high < 0 else ""
            if value:
                yield _ROLES[atom.things[who]], attribute, value
