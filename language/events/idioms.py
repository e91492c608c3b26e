"""Idioms put in plain words before parsing, from the store's entries: "made its way" is "went".

An entry is written as in a dictionary. `make*` is any form of the verb, `on/to` is either word, `one's` and
`oneself` are any possessive and reflexive, x, y and z are short noun phrases, and a last `.` ends the clause.
"""

import re
from collections import defaultdict
from functools import cached_property

from ..lexicon import Words
from ..lexicon import function_words as closed
from ..lexicon.conjugation import forms_of
from ..lexicon.prepositions import PREPOSITIONS

_SLOTS = ("x", "y", "z")
_WORD = re.compile(r"[\w'-]+")
_NOT_IN_SLOT = PREPOSITIONS.union(
    closed.AUXILIARIES, closed.MODALS, closed.NEGATIONS, closed.RELATIVES, closed.COORDINATORS,
    closed.SUBORDINATORS, closed.ARTICLES,
)  # fmt: skip
_SLOT_WORD = rf"(?!(?:{'|'.join(sorted(_NOT_IN_SLOT))})\b)\w[\w-]*"
_NOUN_PHRASE = rf"(?:(?:the|an?) )?{_SLOT_WORD}(?:(?:'s)? {_SLOT_WORD}){{0,2}}?"
_CLASSES = {"one's": frozenset(closed.POSSESSIVES), "oneself": closed.REFLEXIVES}
_CLAUSE_END = r"(?= *(?:$|[.,;!]|and\b|but\b))"
_AFTER_AUXILIARY = re.compile(r"\b(?:has|have|had)(?: not|n't)? $", re.I)


class _Idiom:
    def __init__(self, entry: str, meaning: str) -> None:
        self.parts, self.meaning = entry.split(), meaning
        self.verbs = next((part.replace("*", "").split("/") for part in self.parts if "*" in part), [])
        self.literals = [_spellings(p) for p in self.parts if p != "." and p.removesuffix("'s") not in _SLOTS]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pieces, named = [], set()
        for part in self.parts:
            name = "verb" if "*" in part else part.removesuffix("'s")
            group = f"?P<{name}>" if name in (*_SLOTS, "verb") and name not in named else "?:"
            named.add(name)
            if name in _SLOTS:
                pieces.append(f"({group}{_NOUN_PHRASE}){part[1:]}")
            elif part != ".":
                pieces.append(f"({group}{'|'.join(map(re.escape, sorted(_spellings(part))))})")
        start = "^" if self.parts[0].removesuffix("'s") in _SLOTS else r"(?<![\w'-])"
        return re.compile(start + " ".join(pieces) + r"(?![\w'-])" + _CLAUSE_END * ("." in self.parts), re.I)

    def apply(self, sentence: str) -> str:
        return self._pattern.sub(self._plain, sentence)

    def _plain(self, found: re.Match[str]) -> str:
        filled = {name: _inside_sentence(text) for name, text in found.groupdict().items()}

        def written(word: str) -> str:
            if word.endswith("*"):
                return self._inflected(
                    word[:-1], filled.get("verb", "").lower(), found.string[: found.start()]
                )
            name = word.removesuffix("'s")
            return filled.get(name, name) + word[len(name) :] if name in _SLOTS else word

        plain = " ".join(written(word) for word in self.meaning.split() if word != "-")
        return plain[:1].upper() + plain[1:] if found[0][0].isupper() else plain

    def _inflected(self, lemma: str, said: str, before: str) -> str:
        """The lemma in the form that the idiom's verb has."""
        forms = next((forms_of(verb) for verb in self.verbs if said in forms_of(verb)), None)
        if lemma in self.verbs and said in _spellings(f"{lemma}*"):
            return said
        if forms is None:  # "were", "are"
            return forms_of(lemma).past if said == "were" else lemma
        if said == forms.participle and _AFTER_AUXILIARY.search(before):
            return forms_of(lemma).participle
        return forms_of(lemma).past if said == forms.past else forms_of(lemma)[forms.index(said)]


def in_plain_words(sentence: str, words: Words) -> str:
    said = set(_WORD.findall(sentence.lower()))
    by_keyword = words.derived(_by_keyword)
    fitting = {
        idiom
        for word in said.intersection(by_keyword)
        for idiom in by_keyword[word]
        if all(not said.isdisjoint(each) for each in idiom.literals)
    }
    for idiom in sorted(fitting, key=lambda idiom: (-len(idiom.literals), idiom.parts)):
        sentence = " ".join(idiom.apply(sentence).split()) or sentence
    return sentence


def _by_keyword(words: Words) -> dict[str, list[_Idiom]]:
    """Each idiom under its longest word, which is likely to be its rarest."""
    found: defaultdict[str, list[_Idiom]] = defaultdict(list)
    for entry, meanings in words.table("idiom", "means").items():
        idiom = _Idiom(entry, meanings[0])
        for word in max(idiom.literals, key=lambda each: min(map(len, each)), default=()):
            found[word].append(idiom)
    return dict(found)


def _spellings(part: str) -> frozenset[str]:
    def of(word: str) -> frozenset[str]:
        if word.endswith("*") and word[:-1]:
            return closed.FORMS_OF_BE if word == "be*" else frozenset(forms_of(word[:-1]))
        return _CLASSES.get(word, frozenset((word,)))

    return frozenset().union(*map(of, part.split("/")))


def _inside_sentence(phrase: str) -> str:
    return phrase[0].lower() + phrase[1:] if phrase.split()[0].lower() in closed.DETERMINERS else phrase
