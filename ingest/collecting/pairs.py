"""How often a corpus names each verb and object, spelled as `ingest crowd` will store the answers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ...core.errors import LimitError
from ...kb.lexicon import ABSTRACT
from ...kb.text_reading import MAX_SENTENCE_CHARACTERS
from ...kb.things import describe, describe_or_guess
from ...language.lexicon.function_words import ARTICLES
from ...language.lexicon.wordnet_words import adjective_senses
from ...language.noun_phrases import from_compound
from ...language.phrases import MAX_ACTION_CHARACTERS, read_phrase, tokens_of
from ..words import CuratedWords
from .corpus import LIST_WORDS, Passage

if TYPE_CHECKING:
    from ...kb import KnowledgeBase
    from ...language.events import Event, Mention
    from ...language.reference import Referent

Pair = tuple[str, str]
_Found = tuple[str, list[Pair], int, bool]
"""A sentence, its pairs, how often it counts, and whether it is an item of a list of actions."""

MAX_PAIRS = 1_000_000
MAX_WORD_CHARACTERS = 40

_LETTERS = r"[^\W\d_\U00010000-\U0010ffff]+"
_PLAIN_WORDS = re.compile(rf"{_LETTERS}(?:[ '-]{_LETTERS})*")
"""Nothing that HTML, a spreadsheet or MTurk's templates give a meaning to."""
_PHRASE = re.compile(rf"\s*(?:[\w'-]+[ \t]+){{1,{LIST_WORDS + 1}}}[\w'-]+\s*")
_REFERS_BACK = re.compile(r"\b(?:it|them)\b", re.IGNORECASE)
_SENTENCES_TOGETHER = 20
_WITNESSES = 2
_BATCH = 200
_CACHED = 1 << 16


@dataclass
class PairCounts:
    counts: Counter[Pair] = field(default_factory=Counter)
    examples: dict[Pair, str] = field(default_factory=dict)
    """The first sentence that names each."""
    sentences: int = 0
    unused: int = 0
    """Sentences that name no action on a thing, or are too long to read."""


def count_pairs(kb: "KnowledgeBase", passages: Iterable[Passage]) -> PairCounts:
    reader, found = _PairReader(kb), PairCounts()
    witnesses: Counter[str] = Counter()
    for sentence, pairs, times, is_listed in reader.read(passages):
        for verb in {verb for verb, _ in pairs}:
            witnesses[verb] += _WITNESSES if is_listed or _is_command(sentence, verb) else 1
        found.sentences += 1
        found.unused += not pairs
        for pair in pairs if times else ():
            found.counts[pair] += times
            found.examples.setdefault(pair, sentence.strip())
        if len(found.counts) > MAX_PAIRS:
            raise LimitError(f"a corpus may name {MAX_PAIRS:,} different pairs; give a sample of it")
    # In prose, a new verb that comes once is mostly a slip of the writer's or of the parser's.
    slips = {verb for verb, seen in witnesses.items() if seen < _WITNESSES and not kb.lexicon.is_verb(verb)}
    found.counts = Counter({pair: count for pair, count in found.counts.items() if pair[0] not in slips})
    return found


class _Prose(NamedTuple):
    sentences: list[str]
    times: int
    is_list: bool


class _PairReader:
    def __init__(self, kb: "KnowledgeBase") -> None:
        self._lexicon, self._words = kb.lexicon, CuratedWords(kb)
        self._spelled = lru_cache(_CACHED)(self._spelled_pair)

    def read(self, passages: Iterable[Passage]) -> Iterator[_Found]:
        """A list of plain actions loads no parser."""
        waiting: list[_Prose] = []
        for text, times, is_action in passages:
            lines = [line for line in unicodedata.normalize("NFC", text).split("\n\n") if line.strip()]
            listed = {line: pairs for line in lines if (pairs := self._listed(line))}
            is_list = is_action or 2 * sum(line in listed for line in lines) >= len(lines)
            if any(_REFERS_BACK.search(line) for line in lines if line not in listed):
                listed = {}
            yield from ((line, listed[line], times, True) for line in lines if line in listed)
            if prose := [line for line in lines if line not in listed]:
                from ...language.events import split_sentences

                sentences = (sentence for line in prose for sentence in split_sentences(line))
                while together := list(islice(sentences, _SENTENCES_TOGETHER)):
                    waiting.append(_Prose(together, times, is_list))
            if len(waiting) >= _BATCH:
                yield from self._parsed(waiting)
                waiting = []
        if waiting:
            yield from self._parsed(waiting)

    def _listed(self, line: str) -> list[Pair]:
        """The pair of a bare phrase that starts with a known verb."""
        action = read_phrase(tokens_of(line), self._words) if _is_phrase(line) else None
        return self._spelled(action.verb, action.nouns) if action and action.exact and action.nouns else []

    def _parsed(self, passages: list[_Prose]) -> Iterator[_Found]:
        from ...language.events import read_sentences
        from ...language.reference import entities_of

        texts = (s if len(s) <= MAX_SENTENCE_CHARACTERS else "" for each in passages for s in each.sentences)
        readings = read_sentences(texts, self._lexicon)
        for sentences, times, is_list in passages:
            events = list(islice(readings, len(sentences)))
            every = [event for each in events for event in each]
            has_pronoun = any(patient.pronoun for event in every for patient in event.patients)
            referents = entities_of(every, self._lexicon) if has_pronoun else {}
            for sentence, own in zip(sentences, events, strict=True):
                pairs = [pair for event in own for pair in self._of_event(event, referents)]
                is_known = any(event.patients and self._lexicon.is_verb(event.verb) for event in own)
                if not is_known and _is_phrase(sentence):
                    pairs = self._with_new_verb(sentence, is_list)
                things = [pair for pair in pairs if is_list or self._is_thing(pair[1])]
                yield sentence, things, times, is_list

    def _of_event(self, event: "Event", referents: dict["Mention", list["Referent"]]) -> Iterator[Pair]:
        for patient in event.patients if event.verb != "be" else ():
            if patient.pronoun:
                things = [(thing.noun,) for thing in referents.get(patient, ()) if not thing.name]
            else:
                parts = (each for each in (patient, patient.of) if each and not (each.name or each.pronoun))
                things = [tuple(from_compound(each.noun, each.modifiers, self._words).noun for each in parts)]
            yield from (pair for nouns in things if nouns for pair in self._spelled(event.verb, nouns))

    def _with_new_verb(self, sentence: str, is_list: bool) -> list[Pair]:
        """A parser may take "pipette buffer" for a noun, but in a list it is just what is missing."""
        action, (first, *rest) = self._words.action(sentence), tokens_of(sentence) or [""]
        if action is None or not action.nouns[0]:
            return []
        may_describe = self._words.known_noun(first) or adjective_senses(first)  # "fresh basil"
        is_verb = is_list or not may_describe or not ARTICLES.isdisjoint(rest[:1])
        return self._spelled(action.verb, action.nouns) if is_verb else []

    def _is_thing(self, noun: str) -> bool:
        """Prose is full of objects that nothing physical happens to: "reduce the heat", "enter a contest"."""
        return describe(self._lexicon, noun).known or describe_or_guess(self._lexicon, noun).known

    def _spelled_pair(self, verb: str, nouns: tuple[str, ...]) -> list[Pair]:
        noun = max(nouns, key=lambda each: bool(self._lexicon.sense(verb, each)))
        known = read_phrase(verb.split(), self._words)  # "pre-heat" is "preheat"
        action = self._words.pair(known.verb if known and known.exact and not known.nouns else verb, noun)
        pair = (action.verb, action.nouns[0]) if action else ("", "")
        if not all(len(words) <= MAX_WORD_CHARACTERS and _PLAIN_WORDS.fullmatch(words) for words in pair):
            return []
        return [] if self._lexicon.is_a(pair[1], ABSTRACT) else [pair]


def _is_phrase(line: str) -> bool:
    return len(line) <= MAX_ACTION_CHARACTERS and bool(_PHRASE.fullmatch(line))


def _is_command(sentence: str, verb: str) -> bool:
    """As "Vortex the tube" plainly is."""
    return sentence.lower().lstrip().startswith(tuple(f"{verb} {article} " for article in ARTICLES))
