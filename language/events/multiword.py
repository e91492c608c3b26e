"""Expressions of several words that are read as one: "at the foot of", "shake hands with", "two metres"."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from ..lexicon import Words
from ..lexicon.function_words import FORMS_OF_BE, RECIPROCALS
from ..lexicon.inflection import singular, verb_forms
from ..lexicon.numerals import QUANTIFIERS
from ..lexicon.prepositions import PARTICLES, SPATIAL_RELATIONS
from .word import OPENERS, Word
from .word_order import ENDS_CLAUSE, OPENS_NOUN

Joined = tuple[list[Word], int]
"""What some words are read as, and where they end."""

_LONGEST = 6
_MOSTLY_NO_ADVERBS = PARTICLES.union("moving put before once first longer so both by about".split())


@dataclass
class Expressions:
    """The expressions that a reasoner has meanings for. Called on a line, it keeps each one whole."""

    words: Words
    verbs: Iterable[str] = ()
    prepositions: Collection[str] = ()
    adverbs: Collection[str] = ()
    adjectives: Collection[str] = ()
    _tails: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for verb in sorted(self.verbs, key=lambda verb: (-len(verb), verb)):
            head, _, tail = verb.partition(" ")
            self._tails.setdefault(head, []).extend([tail] * bool(tail))

    def __call__(self, line: list[Word]) -> list[Word]:
        found: list[Word] = []
        at = 0
        while at < len(line):
            opened = bool(found) and found[-1].kind in OPENERS
            joined = None if opened else self._verb(line, at, found) or self._modifier(line, at, found)
            more, at = joined or ([line[at]], at + 1)
            found += more
        return found

    def _verb(self, line: list[Word], at: int, found: list[Word]) -> Joined | None:
        """The verb's tail is then read as one preposition."""
        word, tagged = line[at], line[at].kind == "verb"
        if (found and found[-1].kind == "adjective") or (not tagged and _has_verb(found)):
            return None
        for tail in (tail for lemma in verb_forms(word.text) for tail in self._tails.get(lemma, ())):
            ends = range(at + 2, min(len(line), at + _LONGEST) + 1)
            end = next((end for end in ends if _text(line[at + 1 : end]) == tail), 0)
            if end and (tagged or not _has_verb(line[:at] + line[end:])):
                return [
                    Word(word.text, "verb", word.token),
                    Word(tail, "preposition", line[end - 1].token),
                ], end
        return None

    def _modifier(self, line: list[Word], at: int, found: list[Word]) -> Joined | None:
        has_verb = _has_verb(found)
        for end in range(min(len(line), at + _LONGEST), at, -1):
            text, token, single = _text(line[at:end]), line[end - 1].token, end == at + 1
            after = line[end] if line[end:] else Word("", "stop", token)
            if text in RECIPROCALS:
                return [Word(text, "pronoun", token)], end
            if text in self.prepositions and after.kind in OPENS_NOUN and line[end - 1].kind != "to":
                if text == "after" and _has_verb(line[end:]):
                    return None
                if not single or has_verb or line[at].kind != "verb":
                    return [Word(text, "preposition", token)], end
            if text == "right" and self._intensifies(found, after):
                return [], end
            if text == "still" and after.kind in (*ENDS_CLAUSE, "preposition") and has_verb:
                settled = after.kind != "preposition" or found[-1].text not in (*FORMS_OF_BE, "not")
                return [Word("motionless" if settled else text, "adverb", token)], end
            if text in self.adverbs and after.kind != "noun" and after.text != "of":
                joined = bool(found) and found[-1].kind == "coordinator" and line[at].kind == "verb"
                plain = has_verb and text not in _MOSTLY_NO_ADVERBS and not (joined or _is_main(line, at))
                if not single or plain or (text == "before" and after.kind in ("stop", "comma")):
                    return [Word(text, "adverb", token)], end
            predicates = has_verb and after.kind in ENDS_CLAUSE and line[at].kind != "verb"
            if not single and predicates and text in self.adjectives:
                return [Word(text, "adjective", token)], end
        return None

    def _intensifies(self, found: list[Word], after: Word) -> bool:
        """As in "right behind it", but not in "turned right at it"."""
        place = after.text in (*SPATIAL_RELATIONS, "next", "at", "outside", "between", "up", "there", "here")
        turns = any(self.words.in_class(f, "verb", "turning") for w in found[-1:] for f in verb_forms(w.text))
        return place and not turns


def with_measures(line: list[Word], words: Words) -> list[Word]:
    """A distance is an adverb, and no object: "moved two metres to the left"."""
    found: list[Word] = []
    for at, word in enumerate(line):
        ends = all(
            w.kind in ("stop", "preposition", "adverb") and w.text != "of" for w in line[at + 1 : at + 2]
        )
        if ends and is_distance(word.text, words) and (start := _start_of_amount(found)):
            found[start:] = [Word(_text([*found[start:], word]), "adverb", word.token)]
        else:
            found.append(word)
    return found


def _start_of_amount(before: list[Word]) -> int:
    """Where the closing "by two" or "a few" starts; 0 if none does, or it counts things: "on two feet"."""
    start = len(before)
    while start and (before[start - 1].kind == "number" or before[start - 1].text in (*QUANTIFIERS, "a")):
        start -= 1
    if start in (0, len(before)) or before[start - 1].kind in OPENERS:
        return 0
    start -= before[start - 1].text in ("by", "about", "for")
    governed = before[start - 1].kind == "preposition" and before[start - 1].text not in PARTICLES - {
        "in",
        "on",
    }
    return 0 if governed else start


def is_distance(phrase: str, words: Words) -> bool:
    return words.in_class(singular(phrase.rpartition(" ")[2]), "noun", "unit of length")


def _is_main(line: list[Word], at: int) -> bool:
    """Whether a word such as "left" or "lower" is here the verb after an auxiliary or a subject."""
    before = line[at - 1]
    auxiliary = before.kind in ("negation", "to") or before.text in ("has", "had", "was", "were", "then")
    takes_object = bool(line[at + 1 :]) and line[at + 1].kind in (*OPENERS, "pronoun")
    return line[at].kind == "verb" and (auxiliary or takes_object or before.kind == "pronoun")


def _has_verb(words: list[Word]) -> bool:
    return any(word.kind == "verb" for word in words)


def _text(words: list[Word]) -> str:
    return " ".join(word.text for word in words)
