"""The verb and object of a candidate action, and the objects in an effect sentence, without the parser."""

import re
from collections.abc import Callable

from ...language.inflection import noun_lemma, singular, verb_lemma
from ...language.phrases import read_phrase, tokens_of
from ..lexicon import ABSTRACT, Lexicon
from .profiles import Candidate

_DETERMINERS = frozenset("the a an my your his her its our their this that these those some".split())
_UNNAMED = frozenset("it it's its they they're something everything".split())
_LINKS = frozenset("is are was were has have had gets get got becomes become became will looks look".split())
_PARTS = frozenset(
    """skin peel rind shell bark lid cap cork top bottom surface edge end side inside outside piece part half
    slice hole crack dent mark stain spot line color shape size content dirt dust handle layer""".split()
)
"""In "the skin is off the apple" and "there is a hole in the wall", it is the other thing that was acted on."""
_MAX_MENTIONS = 5


class WiderWords:
    """The store's words, and more verbs."""

    def __init__(self, lexicon: Lexicon, is_verb: Callable[[str], bool]) -> None:
        self.is_noun, self.is_a = lexicon.is_noun, lexicon.is_a
        self.is_verb = lambda lemma: lexicon.is_verb(lemma) or is_verb(lemma)


def candidate_of(text: str, lexicon: Lexicon) -> Candidate:
    """Reads "cut cucumber", "Cutting the cucumbers", "cut_cucumber" and "the robot cuts a cucumber" alike."""
    tokens = tokens_of(text) or [text]
    starts = range(2 if tokens[0] in _DETERMINERS else 0, min(len(tokens), 5))
    action = read_phrase(tokens, lexicon)
    if not action and len(tokens) > 2:
        inflected = (at for at in starts if verb_lemma(tokens[at], lexicon.is_verb) not in (None, tokens[at]))
        if (at := next(inflected, None)) is not None:
            action = read_phrase([token for token in tokens[at:] if token not in ("and", "then")], lexicon)
    action = action or read_phrase(tokens, WiderWords(lexicon, tokens[0].__eq__))
    if not action:
        return Candidate(" ".join(tokens), "", text)
    noun = action.nouns[0] if action.nouns else ""
    said = [token for token in tokens if token not in _DETERMINERS]
    plain = action.exact and len(said) <= len(f"{action.verb} {noun}".split())
    return Candidate(action.verb, noun, "" if plain else text)


def mentioned_nouns(text: str, lexicon: Lexicon) -> list[str]:
    """The things that a sentence may be about, in order; none if its subject is "it"."""
    tokens = re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.lower().replace("\u2019", "'"))
    if not tokens or tokens[0] in _UNNAMED:
        return []
    tokens = [token.removesuffix("'s") for token in tokens]
    nouns = []
    for at in range(len(tokens)):
        if (at == 0 or tokens[at - 1] in _DETERMINERS) and tokens[at] not in _DETERMINERS:
            link = next(
                (end for end in range(at, at + 4) if _LINKS.intersection(tokens[end : end + 1])), None
            )
            words = tokens[at : link if link is not None else at + 2]
            spans = ((i, j) for j in range(len(words), 0, -1) for i in range(j))
            known = next(
                filter(None, (noun_lemma(" ".join(words[i:j]), lexicon.is_noun) for i, j in spans)), ""
            )
            if link is None and words:  # "the door swings": the word after a noun may only look like one
                known = (
                    noun_lemma(" ".join(words), lexicon.is_noun)
                    or noun_lemma(words[0], lexicon.is_noun)
                    or known
                )
            is_subject = at == 1 and link is not None and 0 < len(words) <= 2
            nouns.append(known or (singular(words[-1]) if is_subject else ""))
    things = [noun for noun in dict.fromkeys(nouns) if noun and not lexicon.is_a(noun, ABSTRACT)]
    return ([noun for noun in things if noun not in _PARTS] or things)[:_MAX_MENTIONS]
