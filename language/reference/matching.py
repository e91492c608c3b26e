"""How well a noun phrase describes a known thing, and whether it points back to it."""

from collections import defaultdict
from collections.abc import Iterable

from ..events import Mention
from ..lexicon.wordnet_words import wider_nouns
from .referent import Nouns, Referent

# How well a noun names a thing that was called by another.
_SAME_HEAD = 0.95
"""The "mug" that was a "coffee mug"."""
_NEAR_KIND, _FAR_KIND = 0.9, 0.7
_LOOSELY = 0.6
"""By WordNet's word alone, or "the woman" for Ann."""
_NEW_OWNER, _NEW_MARK = 0.6, 0.7
"""What is left of that if the phrase adds an owner, or a word that tells things apart."""
_SHARED_WORD = 0.2

# How surely a phrase with no definite article points back.
_NO_ARTICLE, _THE_ONLY_ONE, _FROM_THE_LOT = 0.95, 0.85, 0.7

_SIDES = ("side", "depth", "level")
_LABEL = "of"
"""What a thing holds tells it apart as a colour does: a cup of tea, a cup of milk."""


def canonical(words: Nouns, noun: str) -> str:
    return words.names(noun)[-1]


def heads(words: Nouns, noun: str) -> list[str]:
    names = (canonical(words, noun), noun)
    return [*dict.fromkeys(canonical(words, name.rpartition(" ")[2]) for name in names)]


def label_of(mention: Mention) -> tuple[str, ...]:
    return (f"{_LABEL} {mention.of.noun}",) if mention.of and not mention.of.pronoun else ()


def gender_of(words: Nouns, noun: str) -> str:
    """The pronoun that a given name or a word for a person suggests, if any."""
    return next(iter(words.features(noun.partition(" ")[0], "noun", "pronoun")), "")


def is_additional(words: Nouns, modifiers: Iterable[str]) -> bool:
    """Whether they say that it is one more: "a spare key", "a second cup"."""
    return not words.words("adjective", "class", "additional").isdisjoint(modifiers)


def likeness_of(words: Nouns, mention: Mention, known: Referent, owner: Referent | None) -> float:
    return _described(words, mention, known, owner, _named(words, mention, known))


def likeness_to_given(
    words: Nouns, mention: Mention, known: Referent, owner: Referent | None, role: str
) -> float:
    """As `likeness_of`, for a thing of the text that this one is about, whose writer may use other words."""
    noun = mention.noun
    if known.name:
        gender = gender_of(words, noun)
        anybody = bool(role) and known.role == role and "person" in words.kinds(noun) and not mention.name
        fits = known.is_a(noun) or (anybody and bool(gender) and known.gender in ("", gender))
        return 1.0 if known.name.lower() == noun else _LOOSELY * fits
    named = _named(words, mention, known) or _LOOSELY * _also_names(noun, known)
    return _described(words, mention, known, owner, named)


def sameness_of(
    words: Nouns, mention: Mention, known: Referent, candidates: int, fresh: bool, given: bool
) -> float:
    """How surely the phrase points back to a known thing instead of introducing one."""
    added = set(mention.modifiers) - set(known.modifiers)
    if is_additional(words, added):
        return 0.0
    if mention.determiner == "another" or mention.quantity == "more":
        return _FROM_THE_LOT if (known.sole or known.plural) and not fresh else 0.0
    if "other" in added and candidates < 2:
        return 0.0
    if mention.quantity == "rest" and known.plenty:  # "some milk" was only a part
        return 0.0
    if given or mention.owner or mention.determiner in ("the", "this", "that", "these", "those"):
        return 1.0
    drawn = _THE_ONLY_ONE if known.sole else _FROM_THE_LOT
    if mention.determiner in ("a", "an"):
        return drawn if mention.quantity or ((known.plural or known.sole) and not (added or fresh)) else 0.0
    if mention.plural or (mention.quantity and "whole" not in added) or known.is_a("substance"):
        return 0.0 if added or fresh else drawn
    return _NO_ARTICLE


def _named(words: Nouns, mention: Mention, known: Referent) -> float:
    """By the nouns alone."""
    noun, other = canonical(words, mention.noun), canonical(words, known.noun)
    if noun == other:
        return 1.0
    if noun in known.kinds:
        if heads(words, noun)[0] in heads(words, other):
            return _SAME_HEAD
        return _NEAR_KIND if mention.noun in words.kinds(other)[1:3] else _FAR_KIND
    if other in words.kinds(noun) and (noun.endswith(other) or mention.determiner == "the"):
        return _SAME_HEAD if f"{_LABEL} {noun.rpartition(' ')[0]}" in known.modifiers else _FAR_KIND
    return _NEAR_KIND if known.noun.endswith(f" {mention.noun}") else 0.0


def _also_names(noun: str, known: Referent) -> bool:
    """As "couch" names a sofa, and "chair" an armchair. Not all wider nouns do: a counter is no table."""
    if any(kind.endswith(f" {noun}") for kind in known.kinds):
        return True
    head = known.noun.rpartition(" ")[2]
    unlisted = len(known.kinds) < 2
    return noun in wider_nouns(head) and (unlisted or head.endswith(noun) or head in wider_nouns(noun))


def _described(
    words: Nouns, mention: Mention, known: Referent, owner: Referent | None, likeness: float
) -> float:
    """The nouns' likeness, weighed by the owner and the modifiers."""
    if not likeness or (owner and known.owner and owner is not known.owner):
        return 0.0
    if owner and not known.owner and mention.owner and not mention.owner.pronoun:
        likeness *= _NEW_OWNER
    said, had = {*mention.modifiers, *label_of(mention)}, set(known.modifiers)
    marks = _marks(words, had)
    for contrast, own in _marks(words, said).items():
        if contrast in marks and not own & marks[contrast]:
            return 0.0
        if contrast not in marks and contrast != _LABEL:
            compound = contrast in _SIDES and known.noun.endswith(f" {canonical(words, mention.noun)}")
            # Each goes by its own mark: the garden door, and the front door.
            if (compound or marks.keys() - {_LABEL}) and not said & had:
                return 0.0
            likeness *= _NEW_MARK
    return likeness + _SHARED_WORD * bool(said & had)


def _marks(words: Nouns, modifiers: Iterable[str]) -> dict[str, set[str]]:
    """The modifiers by contrast, such as colour. Two things that differ within one are two things."""
    marks: defaultdict[str, set[str]] = defaultdict(set)
    for word in modifiers:
        labels = word.startswith(f"{_LABEL} ")
        for contrast in (_LABEL,) if labels else words.features(word, "adjective", "contrast"):
            marks[contrast].add(word)
    return marks
