"""A small network that picks each word's class among those that the lexicon allows.

spaCy's small model, trained on edited prose, takes "Place" and "rinse cup" for nouns. This one sees spaCy's
tag, the store's words and WordNet's counts together, and was trained on commands and loose typing too.
`benchmarks/reading_fit.py` trains it.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import get_args

import numpy as np

from ..lexicon import Words
from ..lexicon.inflection import noun_lemma, singular, verb_forms, verb_lemma
from .segments import OPEN, Segment
from .word import Kind, Use

WEIGHTS = Path(__file__).with_name("tagger.npz")

LABELS: tuple[tuple[Kind, Use], ...] = (
    *((kind, "") for kind in get_args(Kind)),
    ("verb", "command"),
    ("verb", "reduced"),
)
DILATIONS = (1, 2, 1, 4, 1)
"""Of the convolutions, which together see nine words to each side."""

_VERBAL = np.array([kind == "verb" for kind, _ in LABELS])
_TRUST, _LEAST_MARGIN = 4.0, -6.0
"""In log odds."""
_NOUN_KINDS = ("person", "animal", "artifact", "food", "substance", "place", "body part", "abstraction")
_CACHED_WORDS = 1 << 16


def word_key(part: str, lemma: str) -> int:
    return zlib.crc32(f"{part} {lemma}".encode(errors="replace"))


class Features:
    """What the network is told about words. `keys` and `levels` hold how often WordNet saw each lemma."""

    def __init__(self, words: Words, keys: np.ndarray, levels: np.ndarray) -> None:
        self._words, self._keys, self._levels = words, keys, levels
        self._of_word = lru_cache(_CACHED_WORDS)(lambda text: tuple(self._describe(text)))
        self._of_pair = lru_cache(_CACHED_WORDS)(self._join)

    def of(self, line: Sequence[Segment]) -> list[list[str]]:
        found, prose = [], bool(line) and _is_prose(line)
        for at, (text, kinds, token) in enumerate(line):
            case = "title" if token.is_title else "upper" if token.is_upper else "lower"
            found.append([f"tag={token.tag_}", f"dep={token.dep_}", f"case={case}{at == 0}"])
            found[-1] += self._of_word(text) if kinds == OPEN else [f"closed={text}", f"class={kinds[0]}"]
            found[-1] += [f"prose={token.tag_}"] * prose
        for at, (first, second) in enumerate(pairwise(line)):
            if first.kinds == OPEN and (joint := self._of_pair(first.text, second.text)):
                found[at].append(f"store=starts {joint}")
                found[at + 1].append(f"store=ends {joint}")
        return found

    def _describe(self, text: str) -> Iterator[str]:
        words, last = self._words, text.rpartition("-")[2]
        yield f"word={text}"
        yield from (f"end={text[-length:]}" for length in (1, 2, 3))
        yield f"shape={text[0].isdigit()}{'-' in text}"
        if verb := verb_lemma(text, words.is_verb):
            yield f"store=verb {verb == text}"
            yield from (f"store={name}" for name in words.features(verb, "verb", "class"))
        if words.features(text, "noun", "pronoun"):
            yield "store=name"
        if noun := noun_lemma(text, words.is_noun):
            yield f"store=noun {noun == text}"
            yield from (f"store={kind}" for kind in _NOUN_KINDS if words.is_a(noun, kind))
        base, *inflected = (self._level("verb", form) for form in verb_forms(last))
        yield f"verb={base}"
        yield f"inflected={max(inflected, default=0)}"
        yield f"noun={max(self._level('noun', last), self._level('noun', singular(last)))}"
        yield from (f"{part}={self._level(part, last)}" for part in ("adj", "adv"))

    def _join(self, first: str, second: str) -> str:
        if noun_lemma(f"{first} {second}", self._words.is_noun) or self._words.is_noun(first + second):
            return "noun"
        return "verb" if verb_lemma(first, lambda verb: self._words.is_verb(f"{verb} {second}")) else ""

    def _level(self, part: str, lemma: str) -> int:
        key = np.uint32(word_key(part, lemma))
        at = self._keys.searchsorted(key) % len(self._keys)
        return int(self._levels[at]) if self._keys[at] == key else 0


def _is_prose(line: Sequence[Segment]) -> bool:
    """A capital, a full stop and a subject: the kind of sentence on which spaCy's tags can be trusted."""
    doc = line[0].token.doc
    has_subject = any(t.dep_.startswith("nsubj") and t.head.dep_ == "ROOT" for _, _, t in line)
    return has_subject and doc[0].text[0].isupper() and doc[-1].is_punct


@cache
def allowed(kinds: tuple[Kind, ...]) -> np.ndarray:
    """What to add to the labels' scores."""
    return np.array([0 if kind in kinds else -np.inf for kind, _ in LABELS], np.float32)


def labels_of(line: Sequence[Segment], words: Words) -> list[tuple[Kind, Use]]:
    if not line:
        return []
    weights, rows = _weights(), _rows()
    described = words.derived(_features)(line)
    found = [[row for row in map(rows.get, names) if row is not None] for names in described]
    starts = [0, *accumulate(map(len, found[:-1]))]
    hidden = np.add.reduceat(weights["embedding"].take([row for each in found for row in each], 0), starts)
    for kernel, bias, step in zip(weights["kernels"], weights["biases"], DILATIONS, strict=True):
        left, middle, right = hidden @ kernel  # one wide product would wake BLAS's threads, which costs more
        middle[step:] += left[:-step]
        middle[:-step] += right[step:]
        hidden = hidden + np.maximum(middle + bias, 0)
    scores = hidden @ weights["output"] + [allowed(segment.kinds) for segment in line]
    may_be_command = words.is_verb(line[0].text) and not words.features(line[0].text, "noun", "pronoun")
    if any(name.startswith("prose=") for name in described[0]) and (
        not may_be_command or _follows_a_subject(line[1:3])
    ):
        scores += [_trusted(token.pos_, token.dep_) for _, _, token in line]
    if _is_nonsense(line[0], described[0]) and not any(each.kinds != OPEN for each in line[1:2]):
        scores[0, _VERBAL] = -np.inf  # "zib the cup" is a command, but "asdf qwer" is none
    return [LABELS[best] for best in _with_a_verb(scores, line, may_be_command, words).argmax(1)]


def _is_nonsense(word: Segment, features: list[str]) -> bool:
    known = {"verb=0", "inflected=0"} - {*features} or any(f.startswith("store=") for f in features)
    return word.kinds == OPEN and not known and bool(word.token.doc[1:]) and not word.text.endswith("ing")


def _follows_a_subject(pair: Sequence[Segment]) -> bool:
    """As "rose from" does after "Smoke", but not "grated cheese" after "Place"."""
    tags = [token.tag_ for _, _, token in pair]
    return tags[:1] in (["VBD"], ["VBZ"]) and not any(tag.startswith(("NN", "JJ")) for tag in tags)


@cache
def _trusted(part_of_speech: str, dependency: str) -> np.ndarray:
    """In prose, spaCy's word on what is a verb stands unless the network is sure."""
    if part_of_speech == "PART":
        return _TRUST * (allowed(("to",)) == 0)
    if part_of_speech == "VERB" and dependency in ("amod", "compound"):
        return 0.0 * _VERBAL
    return _TRUST * (_VERBAL if part_of_speech in ("VERB", "AUX") else ~_VERBAL)


def _with_a_verb(
    scores: np.ndarray, line: Sequence[Segment], may_be_command: bool, words: Words
) -> np.ndarray:
    """Each word is labelled alone, so "water plants" may get no verb: then the nearest miss is one."""
    margins = scores[:, _VERBAL].max(1) - scores.max(1)
    at = int(margins.argmax())
    after_noun = at and LABELS[scores[at - 1].argmax()][0] == "noun" and line[-1].text == "."
    expected = may_be_command or (after_noun and verb_lemma(line[at].text, words.is_verb))
    if (-np.inf if expected else _LEAST_MARGIN) < margins[at] < 0:
        scores[at, ~_VERBAL] = -np.inf
    return scores


def _features(words: Words) -> Callable[[Sequence[Segment]], list[list[str]]]:
    return Features(words, _weights()["keys"], _weights()["levels"]).of


@cache
def _weights() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as file:
        return {
            name: part.astype(np.float32) if part.dtype == np.float16 else part for name, part in file.items()
        }


@cache
def _rows() -> dict[str, int]:
    return {name: row for row, name in enumerate(_weights()["features"].tobytes().decode().split("\n"))}
