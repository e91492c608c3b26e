"""A parsed sentence's words, each with its class."""

from itertools import dropwhile, pairwise
from typing import TYPE_CHECKING

from ..lexicon import Words
from ..lexicon.directions import DIRECTION_ADVERBIALS
from ..lexicon.function_words import ADVERBS, FORMS_OF_BE, FORMS_OF_GET
from ..lexicon.inflection import regular_lemma, verb_lemma
from ..lexicon.wordnet_verbs import is_english_verb
from .directions import with_directions
from .segments import segments_of
from .word import Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

_TAKE_A_CLAUSE = frozenset("causative perception success intending factive speech depictive".split())


def tagged_words(doc: "Doc", words: Words) -> list[Word]:
    from .tagger import labels_of  # loads numpy

    segments = list(segments_of(doc))
    line = [
        Word(text, kind, token, use)
        for (text, _, token), (kind, use) in zip(segments, labels_of(segments, words), strict=True)
    ]
    for at, (word, after) in enumerate(pairwise(line)):
        if after.text in words.features(word.text, "adverb", "intensifies"):  # "soaking wet"
            word.kind, after.kind = "adverb", "adjective"
        elif word.text in FORMS_OF_GET and after.kind == "adjective" and after.token.tag_ == "VBN":
            after.kind = "verb" if at else after.kind  # "it gets placed"
        elif _is_result(word, after, line[at + 2 : at + 3], words):
            after.kind = "adjective"
        elif after.kind == "verb" and word.kind == "noun" and _ends_compound(line, at + 1, words):
            after.kind, after.use = "noun", ""
        elif after.kind == "noun" and _is_hidden_verb(line, at + 1, words):
            after.kind = "verb"
            word.kind, word.use = ("noun", "") if word.kind == "verb" else (word.kind, word.use)
    return with_directions(line)


def _is_hidden_verb(line: list[Word], at: int, words: Words) -> bool:
    """A plural seldom opens a compound, so "produces" is a verb in "Fuel produces heat"."""
    text, before = line[at].text, line[at - 1]
    has_object = any(word.kind in ("noun", "adjective", "determiner") for word in line[at + 1 : at + 2])
    if not (has_object and text.endswith("s") and verb_lemma(text, words.is_verb) not in (None, "", text)):
        return False
    if before.kind == "coordinator":
        return at > 1 and line[at - 2].kind == "verb" and line[at - 2].text.endswith("s")
    gives = words.in_class(before.text, "verb", "ditransitive") or words.in_class(
        before.text, "verb", "placing"
    )
    return at == 1 and before.kind == "verb" and words.is_noun(before.text) and not gives


def _is_result(before: Word, word: Word, rest: list[Word], words: Words) -> bool:
    """Treebanks have an adverb in "pushed it open" and a noun in "turned liquid", but both name states."""
    if word.kind == "adverb" and before.kind in ("noun", "pronoun", "verb", "number"):
        other = word.text in ADVERBS or word.text in DIRECTION_ADVERBIALS or word.text in ("back", "well")
        return not other and (word.token.pos_ == "ADJ" or words.is_verb(word.text))
    if word.kind != "noun" or before.token.tag_ not in ("VBD", "VBZ") or any(w.kind != "stop" for w in rest):
        return False
    names_state = word.token.pos_ == "ADJ" or bool(words.features(word.text, "adjective", "state"))
    return names_state and words.in_class(lemma_of(before, words), "verb", "becoming")


def _ends_compound(line: list[Word], at: int, words: Words) -> bool:
    """As "stick" does in "he takes the glue stick away": only verbs like "see" and "let" take a bare verb."""
    text = line[at].text
    if not (words.is_verb(text) and words.is_noun(text)) or line[at - 1].token.tag_ == "NNS":
        return False
    front = list(dropwhile(lambda word: word.kind in ("noun", "adjective"), reversed(line[:at])))
    if len(front) < 3 or front[0].kind not in ("determiner", "possessive") or front[1].kind != "verb":
        return False
    takes_clause = not _TAKE_A_CLAUSE.isdisjoint(words.features(lemma_of(front[1], words), "verb", "class"))
    has_object = any(word.kind in ("determiner", "possessive", "pronoun") for word in line[at + 1 : at + 2])
    return front[1].token.tag_ in ("VBZ", "VBD") and not takes_clause and not has_object


def without_asides(line: list[Word]) -> list[Word]:
    """Leave out what stands in round brackets, unless it is a clause with a subject or the whole sentence."""
    kept: list[Word] = []
    start = 0
    for word in line:
        if word.text == "(":
            start = len(kept)
        if (
            word.text == ")"
            and start
            and not any(w.kind in ("pronoun", "relative") for w in kept[start:][:2])
        ):
            del kept[start:]
            start = 0
        else:
            kept.append(word)
    return kept


def lemma_of(word: Word, words: Words, following: str = "") -> str:
    """The verb's lemma. spaCy's is trusted where the store knows it, which settles "saw" and "lay"."""
    if word.text in FORMS_OF_BE or word.text == "'s":
        return "be"
    if word.use == "command" and words.is_verb(word.text):
        return word.text
    tagged_as_verb = word.token.pos_ in ("VERB", "AUX")
    guess = word.token.lemma_.lower() if word.text == word.token.lower_ else word.text
    if tagged_as_verb and (words.is_verb(guess) or guess in ("have", "do")):
        return guess
    known = verb_lemma(word.text, lambda lemma: words.is_verb(lemma) or words.is_verb(f"{lemma} {following}"))
    if known or (tagged_as_verb and is_english_verb(guess)):
        return known or guess
    return verb_lemma(word.text, is_english_verb) or regular_lemma(word.text)
