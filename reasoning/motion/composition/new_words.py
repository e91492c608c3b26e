"""Finding the verbs of captions, whether or not Ensue knows them."""

import re
from collections import Counter, defaultdict
from itertools import takewhile

from ....language.events import Word
from ....language.events.tagging import lemma_of
from ....language.lexicon.inflection import verb_lemma
from .reading import bare_verb, read
from .vocabulary import Vocabulary

_PART_OF_VERB = ("with", "to", "at", "on", "after", "for", "up", "down", "off", "over", "around", "by")
_SPURIOUS_E = re.compile(r"(?<=x)e$|(?<=[^aeiou][bdfkmnp])e$")


def verbs_said(captions: list[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Each verb, with the particles and prepositions that belong to it, and its commonest spelling."""
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    distinct = list(dict.fromkeys(captions))
    for caption, text in zip(distinct, read(distinct, vocabulary), strict=True):
        if bare := bare_verb(caption):
            head, _, tail = bare.partition(" ")
            forms[f"{verb_lemma(head, vocabulary.is_verb) or head} {tail}".strip()][bare] += 1
            continue
        for line in (sentence.words for sentence in text):
            for at, word in enumerate(line):
                if word.kind == "verb" and word.token.pos_ != "AUX":
                    lemma = _lemma(word, vocabulary)
                    tail = _tail(line[at + 1 :], word, lemma, vocabulary)
                    forms[f"{lemma} {tail}".strip()][f"{word.text} {tail}".strip()] += 1
    return {verb: spellings.most_common(1)[0][0] for verb, spellings in forms.items()}


def _lemma(verb: Word, vocabulary: Vocabulary) -> str:
    """The tagger's guess for a new word, "daxe" for "daxed", would not match its other forms."""
    lemma = lemma_of(verb, vocabulary.reading_words)
    return lemma if vocabulary.is_verb(lemma) or lemma == verb.text else _SPURIOUS_E.sub("", lemma)


def _tail(following: list[Word], verb: Word, lemma: str, vocabulary: Vocabulary) -> str:
    """ "Crept up on" is one word, but in "crept toward" the preposition has its own meaning."""
    defined = vocabulary.defined
    words = takewhile(lambda word: word.kind in ("preposition", "adverb"), following)
    tail = " ".join(word.text for word in words if not word.text.endswith("ly"))
    if f"{lemma} {tail}" in vocabulary.verbs:
        return tail
    spatial = tail in defined.paths or tail in defined.positions or tail in defined.adverbs
    apart = spatial and (lemma in defined.goes or tail not in _PART_OF_VERB)
    return "" if apart or (tail == "by" and verb.token.tag_ == "VBN") else tail.removesuffix(" by")
