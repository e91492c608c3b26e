"""Chooses each word's WordNet synset for `links`: the sense that fits what the starter says of the word."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...language.encoder import encoder
from ...language.lexicon.wordnet_tables import write_table
from ...language.lexicon.wordnet_verbs import PHYSICAL_FILES
from ...language.lexicon.wordnet_words import TANGIBLE_FILES
from ..aggregation import LIKELY
from ..knowledge import Knowledge
from ..lexicon import ABSTRACT
from ..things import describe
from .links import TABLE

_ALL_FILES = frozenset(range(45))


class _Synset(NamedTuple):
    file: int
    words: frozenset[str]
    wider: tuple[int, ...]
    gloss: str


class _WordNet:
    """One part of speech, from WordNet 3.0's database files."""

    def __init__(self, folder: Path, part: str) -> None:
        data, index = (_rows(folder / f"{name}.{part}") for name in ("data", "index"))
        self.synsets = {int(row[0]): _synset(row) for row in data}
        self.senses = {row[0].replace("_", " "): list(map(int, row[-int(row[2]) :])) for row in index}
        self.names = cache(self._names)
        kind = "%1:" if part == "noun" else "%2:"
        self._tagged = {
            (key.partition("%")[0].replace("_", " "), int(rank)): int(count)
            for key, rank, count in _rows(folder / "cntlist.rev")
            if kind in key
        }

    def _names(self, offset: int, depth: int) -> frozenset[str]:
        """Its words, and those of what it is a kind of, up to that many steps away."""
        synset = self.synsets[offset]
        return synset.words.union(*(self.names(wider, depth - 1) for wider in synset.wider if depth))

    def definition(self, sense: int) -> str:
        return f"{', '.join(sorted(self.names(sense, 1))[:6])}: {self.synsets[sense].gloss}"

    def is_among(self, sense: int, word: str, files: Set[int]) -> bool:
        """A proper name is not: its word has a capital."""
        return self.synsets[sense].file in files and word in self.synsets[sense].words

    def choose(self, word: str, files: Set[int], fit: Callable[[int], float]) -> int | None:
        """Among the senses in those lexicographer files. A rarer sense needs a better fit to win."""
        uses = {
            sense: self._tagged.get((word, rank), 0) + 2 / rank
            for rank, sense in enumerate(self.senses.get(word, ()), 1)
            if self.is_among(sense, word, files)
        }
        most = max(uses.values(), default=1)
        scores = {sense: fit(sense) + 1.5 * math.sqrt(count / most) for sense, count in uses.items()}
        return max(scores, key=scores.__getitem__, default=None)


def build_table(kb: Knowledge, folder: Path) -> None:
    chosen = {"n": _nouns(kb, _WordNet(folder, "noun")), "v": _verbs(kb, _WordNet(folder, "verb"))}
    tables = {part: {word: at for word, at in sorted(each.items()) if at} for part, each in chosen.items()}
    write_table(TABLE, tables, folder / "data.noun")


def _nouns(kb: Knowledge, wordnet: _WordNet) -> Mapping[str, int | None]:
    """A noun that the starter lacks is linked only if it has one tangible sense."""
    lexicon, tangible = kb.lexicon, {3, *TANGIBLE_FILES}
    chosen: dict[str, int | None] = {}
    for noun, senses in wordnet.senses.items():
        own = [sense for sense in senses if wordnet.is_among(sense, noun, tangible)]
        if len(own) == 1 and own == senses[:1] and noun.count(" ") < 2:
            chosen[noun] = own[0]
    for noun in lexicon.things():
        kinds = lexicon.kinds(noun)[1:]
        files = _ALL_FILES - tangible if ABSTRACT in (noun, *kinds) else tangible
        senses = [sense for sense in wordnet.senses.get(noun, ()) if wordnet.is_among(sense, noun, files)]
        fits = dict.fromkeys(senses, 0.0)
        if len(senses) > 1:
            thing = describe(lexicon, noun)
            said = f"{noun}: {', '.join([*kinds[:3], *list(thing.materials)[:1], *lexicon.uses(noun)[:2]])}"
            own, *others = encoder().encode([said, *map(wordnet.definition, senses)])
            for sense, other in zip(senses, others, strict=True):
                fits[sense] = 8 * float(own @ other) + (not wordnet.names(sense, 20).isdisjoint(kinds[:2]))
        chosen[noun] = wordnet.choose(noun, files, fits.__getitem__)
    return chosen


def _verbs(kb: Knowledge, wordnet: _WordNet) -> Mapping[str, int | None]:
    """The sense fits whose synonyms and wider verbs have the verb's own effects."""
    effects: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for fact in kb.store.facts(noun=""):
        if fact.verb and fact.relation in ("causes", "no_effect") and fact.probability >= LIKELY:
            effects[fact.verb].add(fact[2:6])

    def likeness(first: str, second: str) -> float:
        own, other = effects.get(first, set()), effects.get(second, set())
        return len(own & other) / max(len(own | other), 1) * (first != second)

    chosen: dict[str, int | None] = {}
    for verb in wordnet.senses:
        is_idle = any(effect[0] == "no_effect" for effect in effects.get(verb, ()))

        def fit(sense: int, verb: str = verb) -> float:
            return 1.2 * max(likeness(verb, other) for other in wordnet.names(sense, 1))

        chosen[verb] = wordnet.choose(verb, _ALL_FILES if is_idle else PHYSICAL_FILES, fit)
    return chosen


def _rows(file: Path) -> list[list[str]]:
    lines = file.read_text("utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]


def _synset(row: list[str]) -> _Synset:
    end = 4 + 2 * int(row[3], 16)
    wider = (int(row[at + 1]) for at in range(end + 1, row.index("|")) if row[at] == "@")
    gloss = " ".join(row[row.index("|") + 1 :]).partition('"')[0]
    return _Synset(
        int(row[1]), frozenset(word.replace("_", " ") for word in row[4:end:2]), tuple(wider), gloss
    )
