"""What the graph's `words` say about motion. docs/words.md describes each feature."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from ....core.errors import InputError
from ....core.vocabulary import CHANGED
from ....kb.lexicon import Lexicon
from ..models.word_model import WordModel
from .notation import Meaning, items_of, meaning_of
from .scenes import Trait

_CONDITION = "if b is "
_MAX_REFERENCES = 8
_SORT_PRECEDENCE = """sky wall ceiling flier swimmer height ground way water room building carrier surface
    container holder indoors outdoors furniture solid""".split()
"""Of a landmark's sorts, the first that a word has a definition for decides. A user's own come before all."""


class Meanings(Mapping[str, Meaning]):
    """One feature's definitions. Each is read when it is first used, so a faulty one spoils no other."""

    def __init__(
        self, written: Mapping[str, tuple[str, ...]], models: Mapping[str, WordModel], roles: int
    ) -> None:
        self._models, self._roles = models, roles
        self._items: dict[tuple[str, str], list[str]] = {}
        self._read: dict[tuple[str, str], Meaning] = {}
        for word, definitions in written.items():
            for items in map(items_of, definitions):
                sorts = [item.removeprefix(_CONDITION) for item in items if item.startswith(_CONDITION)]
                own = [item for item in items if not item.startswith(_CONDITION)]
                for sort in sorts or [""]:
                    self._items.setdefault((word, sort), own)
        self._words = dict.fromkeys(word for word, sort in self._items if not sort)

    def __getitem__(self, word: str) -> Meaning:
        return self._meaning(word, "")

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def fitted(self, word: str, sorts: list[str]) -> Meaning | None:
        """The word's own definition for a landmark of one of these sorts."""
        return next((self._meaning(word, sort) for sort in sorts if (word, sort) in self._items), None)

    def sound(self) -> Iterator[tuple[str, Meaning]]:
        """All but the faulty ones."""
        for word in self:
            with suppress(InputError):
                yield word, self[word]

    def _meaning(self, word: str, sort: str) -> Meaning:
        if (word, sort) not in self._read:
            meaning = meaning_of(self._expanded(word, self._items[word, sort], _MAX_REFERENCES))
            for atom in meaning.atoms:
                if atom.word not in self._models:
                    raise _fault(word, f"there is no motion model '{atom.word}'")
                if len(set(atom.things)) != (count := self._models[atom.word].participants):
                    raise _fault(word, f"write '{atom.word} {' '.join('abc'[:count])}'")
            if max(meaning.roles, 1 + max(meaning.moves, default=0)) > self._roles:
                raise _fault(word, f"its roles can only be {', '.join('abc'[: self._roles])}")
            self._read[word, sort] = meaning
        return self._read[word, sort]

    def _expanded(self, word: str, items: list[str], depth: int) -> Iterator[str]:
        for item in items:
            if not item.startswith("^"):
                yield item
            elif item[1:] in self and depth:
                yield from self._expanded(word, self._items[item[1:], ""], depth - 1)
            else:
                raise _fault(word, f"'{item[1:]}' has no definition, or is defined by itself")


def _fault(word: str, cause: str) -> InputError:
    return InputError(f"the motion definition of '{word}' cannot be used: {cause}")


class Definitions:
    def __init__(self, lexicon: Lexicon, models: Mapping[str, WordModel]) -> None:
        table = lexicon.table
        self._lexicon = lexicon
        self.goes = Meanings(table("verb", "motion"), models, 1)
        self.acts = Meanings(table("verb", "motion with object"), models, 3)
        self.positions = Meanings(table("preposition", "position"), models, 3)
        self.views = Meanings(table("preposition", "position from"), models, 3)
        self.paths = Meanings(table("preposition", "path"), models, 2)
        self.adverbs = Meanings(table("adverb", "motion"), models, 2)
        self.arrangements = Meanings(table("adverb", "arrangement"), models, 2)
        self.results = {verb: _state(named[0]) for verb, named in table("verb", "result").items()}
        """A verb's attribute, and its value unless the verb's facts give that."""
        self.qualities = {word: _state(named[0]) for word, named in table("adjective", "quality").items()}
        typed = lexicon.attributes().keys() - {"location"}
        self.states = {
            word
            for word, states in table("adjective", "state").items()
            if all(state.split()[0] in typed and CHANGED not in state for state in states)
        }
        self.times = {word: times[0] for word, times in table("adverb", "time").items()}
        self.locates, self.lodges = self.verbs("locating"), self.verbs("lodging")
        self.sequence, self.hedges, self.idle, self.asides = (
            lexicon.words("adverb", "class", name) for name in ("sequence", "hedge", "idle", "aside")
        )

    def verbs(self, name: str) -> frozenset[str]:
        return self._lexicon.words("verb", "class", name)

    def nouns(self, name: str) -> frozenset[str]:
        return self._lexicon.words("noun", "class", name)

    def sorts(self, kinds: frozenset[str]) -> list[str]:
        found = {sort for kind in kinds for sort in self._lexicon.features(kind, "noun", "landmark")}
        return sorted(found.difference(_SORT_PRECEDENCE)) + [s for s in _SORT_PRECEDENCE if s in found]

    def implications(self, name: str, value: str) -> list[Trait]:
        """What else is so of a thing that has this value."""
        written = self._lexicon.features(f"{name}={value}", "state", "implies")
        return [trait for text in written for trait in meaning_of(items_of(text)).traits]

    @cached_property
    def prepositions(self) -> frozenset[str]:
        return frozenset((*self.positions, *self.paths, "than", "than to", "than from"))

    @cached_property
    def adverbials(self) -> frozenset[str]:
        return frozenset(
            (*self.adverbs, *self.arrangements, *self.times, *self.sequence, *self.idle, *self.asides)
        )

    @cached_property
    def scales(self) -> frozenset[str]:
        """The names of traits that have values."""
        meanings = (meaning for each in (self.goes, self.acts, self.adverbs) for _, meaning in each.sound())
        valued = (trait.name for meaning in meanings for trait in meaning.traits if trait.value != "yes")
        named = (name for name, _ in (*self.qualities.values(), *self.results.values()))
        return frozenset((*self._lexicon.attributes(), *valued, *named, "count", "kind", "changes"))


def _state(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    return name, value
