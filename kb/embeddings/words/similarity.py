"""Similarity of words, from their text vectors joined to their causality vectors (Gao, equation 3.3)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ....core.errors import InputError, LimitError
from ....language.encoder import Vectors, unit
from ....language.phrases import read_phrase, tokens_of
from ...action_facts import action_facts
from ...knowledge import Knowledge
from ..encoding.model import infinitive, model_of
from .causality import Causality, known_noun, known_verb
from .vocabulary import Nouns, Verbs, Words

Part = Literal["verb", "noun"]

TEXT_SHARE = 0.7
"""Gao's alpha: the text vectors' share in a similarity. The rest is causality."""
MAX_LIMIT = 1000

_TEXT_SHARES = {"verb": TEXT_SHARE, "noun": 0.8}
_FIT_TEXT_SHARE = 0.9
_COMPARED = 2000
"""The words whose texts are nearest are compared in full."""
_NEAR_UNKNOWN, _LETTERS = 0.57, 3
"""An unknown word's neighbours must be this near, and must not start with as many of its letters."""
_PLAIN = 0.05
"""A verb alone is listed in place of a form with a particle that is no more than this much nearer."""


@dataclass(frozen=True)
class Neighbor:
    word: str
    score: float
    """Cosine of the joined vectors."""


@dataclass(frozen=True)
class Similar:
    neighbors: list[Neighbor]
    """Nearest first; empty if nothing is near a word that the store does not know."""
    word: str
    part: Part


def similar(kb: Knowledge, word: str, part: Part | None = None, limit: int = 10) -> Similar:
    """The store's verbs that do most the same as a verb or an action, or its nouns most like a noun."""
    if not 1 <= limit <= MAX_LIMIT:
        raise LimitError(f"limit must be from 1 to {MAX_LIMIT:,}")
    with kb.store.snapshot():
        lemma, part, vector = _read(kb, word, part)
        words, scores = _nearest(kb.derived(Verbs if part == "verb" else Nouns), vector, part)
        if lemma not in words:  # the encoder reads a strange word by its letters: "lacerate" as "lace"
            scores[[other[:_LETTERS] == lemma[:_LETTERS] for other in words]] = 0
            scores[scores < _NEAR_UNKNOWN] = 0
    # One form of each verb is enough, or "cut up" and "cut off" would crowd out all else.
    heads = [other.split(" ")[0] if part == "verb" else other for other in (*words, lemma)]
    nearest: dict[str, Neighbor] = {}
    for at in np.argsort(-scores - _PLAIN * np.equal(heads[:-1], words), kind="stable").tolist():
        is_own_form = words[at] == lemma or (part == "verb" and heads[-1] in re.split("[ -]", words[at]))
        if scores[at] <= 0 or len(nearest) == limit:
            break
        if not is_own_form:
            nearest.setdefault(heads[at], Neighbor(words[at], round(float(scores[at]), 4)))
    return Similar(sorted(nearest.values(), key=lambda each: -each.score), lemma, part)


def relatedness(kb: Knowledge, first: str, second: str, part: Part | None = None) -> float:
    """The cosine of two verbs, nouns or actions, known to the store or not."""
    with kb.store.snapshot():
        return round(float(_read(kb, first, part)[2] @ _read(kb, second, part)[2]), 4)


def thematic_fit(kb: Knowledge, verb: str, noun: str, text_share: float = _FIT_TEXT_SHARE) -> float:
    """How well a noun suits a verb as its object: their texts, joined to causality and to affordance."""
    with kb.store.snapshot():
        table = kb.derived(Causality)
        verb, noun = known_verb(kb, verb) or _tidy(verb), known_noun(kb, noun) or _tidy(noun)
        texts = kb.derived(model_of).encoder.encode([verb, noun])
        of_verb, of_noun = joined(texts, np.array([table.verb(verb), table.noun(noun)]), text_share)
        return round(float(of_verb @ of_noun), 4)


def word_vectors(kb: Knowledge, words: Sequence[str], part: Part, text_share: float | None = None) -> Vectors:
    """Unit vectors for lemmas: the text vector, then a verb's causality or a noun's affordance vector."""
    model, table = kb.derived(model_of), kb.derived(Causality)
    texts, states = (model.verbs(words), table.verb) if part == "verb" else (model.nouns(words), table.noun)
    share = _TEXT_SHARES[part] if text_share is None else text_share
    return joined(
        texts, np.array([states(word) for word in words]).reshape(-1, len(table.axes.states)), share
    )


def joined(texts: Vectors, states: Vectors, text_share: float = TEXT_SHARE) -> Vectors:
    """Scaled so that the cosine of two is `text_share` of their texts' plus the rest of their states'."""
    if not 0 <= text_share <= 1:
        raise InputError("the text's share must be from 0 to 1")
    return unit(np.hstack([text_share**0.5 * unit(texts), (1 - text_share) ** 0.5 * unit(states)]))


def _read(kb: Knowledge, words: str, part: Part | None) -> tuple[str, Part, Vectors]:
    """A word that is both, such as "hammer", is a verb, unless it looks like a plural."""
    text = _tidy(words)
    verb = known_verb(kb, text) if part != "noun" else None
    noun = known_noun(kb, text) if part != "verb" else None
    if verb and not (noun and noun != text and text.endswith("s")):
        return verb, "verb", word_vectors(kb, [verb], "verb")[0]
    if noun:
        return noun, "noun", word_vectors(kb, [noun], "noun")[0]
    model, table = kb.derived(model_of), kb.derived(Causality)
    if part != "noun":
        from .neighbours import verb_neighbour_facts  # SciPy is slow to import

        action = read_phrase(text.split(), kb.lexicon) if " " in text else None
        verb, noun = (action.verb, (*action.nouns, "")[0]) if action else (text, "")
        facts = (action_facts if action else verb_neighbour_facts)(kb, verb, noun).facts
        if facts or part == "verb":
            vector = joined(model.encoder.encode([infinitive(verb, noun)])[0], table.axes.of_facts(facts))
            return f"{verb} {noun}".strip(), "verb", vector
    return (
        text,
        "noun",
        joined(model.encoder.encode([f"the {text}"])[0], table.noun(text), _TEXT_SHARES["noun"]),
    )


def _tidy(words: str) -> str:
    if not (words.strip() and (tokens := tokens_of(words))):
        raise InputError("give a word, such as 'cut'")
    return " ".join(tokens)


def _nearest(known: Words, vector: Vectors, part: Part) -> tuple[list[str], Vectors]:
    """The words whose texts are nearest, with the product of `vector` and their own joined vectors."""
    if not known.words:
        return [], np.empty(0, np.float32)
    text, states = np.split(vector, [known.texts.shape[1]])
    by_text = known.texts @ text
    rows = np.sort(np.argpartition(-by_text, min(_COMPARED, len(by_text)) - 1)[:_COMPARED])
    typed, share = unit(known.states(rows)), _TEXT_SHARES[part]
    both = share**0.5 * by_text[rows] + (1 - share) ** 0.5 * typed @ states
    return [known.words[row] for row in rows.tolist()], np.where(typed.any(1), both, by_text[rows])
