"""Phrases and short relative clauses that only say which thing is meant, folded into its mention."""

import re

from ..lexicon import Words
from ..lexicon.function_words import FORMS_OF_BE
from ..lexicon.prepositions import PLACEMENTS
from .arguments import can_act
from .chunks import Chunk, is_word
from .records import Mention, Phrase
from .tagging import lemma_of
from .word import Word

# The patterns are over one letter for each chunk: see `_letter`.
_PLACED = re.compile(r"[Ni](?:rba?[sS]?|r[sS]|S)a?(?:(?P<word>[pP])(?P<things>[Ni])|(?P<two>B)(?P<both>NcN))")
_QUALIFIED = re.compile(r"[Ni]rba?(?P<word>j)(?![wcoj-])")
_FILLED = re.compile(r"N(?:w|rh)(?P<things>N(?:c+N)*)(?P<word>P)(?:i|t|(?=[pP]))")
_LETTERS = {"with": "w", "between": "B", "of": "o", "that": "r", "which": "r", "who": "r"}
_CUES = ("with", "that", "which", "who")
_ATTIRE = ("in", "with")
_BY_KIND = {"preposition": "p", "adverb": "a", "adjective": "j", "coordinator": "c", "comma": "c"}
_CONDITIONS = ("phenomenon", "portion", "abstraction")
""""On fire" and "in pieces" name no place."""


def with_descriptions(chunks: list[Chunk], words: Words) -> list[Chunk]:
    """As in "the pen that is on the shelf", "the cup that is empty" and "a pot with an apple in it"."""
    chunks = _with_attire(chunks, words)
    if not any(isinstance(chunk, Word) and (chunk.text in _CUES or _modifies(chunk)) for chunk in chunks):
        return chunks
    chunks, shape = list(chunks), "".join(_letter(chunk, words) for chunk in chunks)
    if not any(map(_is_finite, [None, *chunks], chunks)):  # "a man sitting on a bench" is about sitting
        shape = shape.replace("S", "-")
    for at in reversed(range(len(chunks))):
        thing = chunks[at]
        if not isinstance(thing, Mention):
            continue
        if found := _QUALIFIED.match(shape, at):
            thing.modifiers += (chunks[found.start("word")].text,)
        elif found := _FILLED.match(shape, at):
            placement = PLACEMENTS[chunks[found.start("word")].text]
            thing.phrases.append(Phrase(f"with {placement}", _mentions(chunks, *found.span("things"))))
        elif found := _PLACED.match(shape, at):
            word = found.start("word" if found["word"] else "two")
            thing.phrases.append(Phrase(chunks[word].text, _mentions(chunks, word, found.end())))
        else:
            continue
        del chunks[at + 1 : found.end()]
        shape = shape[: at + 1] + shape[found.end() :]
    return chunks


def _with_attire(chunks: list[Chunk], words: Words) -> list[Chunk]:
    """In "a man in a hat and a coat sits down", the coat is the man's and not a second subject."""
    subject = (
        chunks[0] if chunks[4:] and is_word(chunks[1], "preposition") and chunks[1].text in _ATTIRE else None
    )
    if not isinstance(subject, Mention) or not can_act(subject, words):
        return chunks
    phrases: list[Phrase] = []
    for at, chunk in enumerate(chunks[1:], 1):
        if is_word(chunk, "verb", "modal", "relative"):
            if not any(phrase.mentions[1:] for phrase in phrases) or not all(p.mentions for p in phrases):
                break
            subject.phrases += phrases
            return [subject, *chunks[at:]]
        if is_word(chunk, "preposition"):
            phrases.append(Phrase(chunk.text, []))
        elif isinstance(chunk, Mention) and not can_act(chunk, words):
            phrases[-1].mentions.append(chunk)
        elif not is_word(chunk, "comma") and chunk.text != "and":
            break
    return chunks


def _is_finite(before: Chunk | None, chunk: Chunk) -> bool:
    return (
        isinstance(chunk, Word) and chunk.kind == "verb" and not (_modifies(chunk) or is_word(before, "to"))
    )


def _modifies(word: Word) -> bool:
    return word.kind == "verb" and (word.use == "reduced" or word.text.endswith("ing"))


def _mentions(chunks: list[Chunk], start: int, end: int) -> list[Mention]:
    return [chunk for chunk in chunks[start:end] if isinstance(chunk, Mention)]


def _letter(chunk: Chunk, words: Words) -> str:
    if isinstance(chunk, Mention):
        bare = not (chunk.determiner or chunk.owner)
        if bare and any(words.is_a(chunk.noun, kind) for kind in _CONDITIONS) and not chunk.modifiers:
            return "-"
        return "i" if chunk.noun in ("it", "them") else "t" if chunk.text == "top" else "N"
    if chunk.kind == "verb":
        lemma = lemma_of(chunk, words)
        if words.in_class(lemma, "verb", "resting"):
            return "S" if _modifies(chunk) else "s"
        finite_be = chunk.text in FORMS_OF_BE or chunk.text == "'s"
        return "b" if finite_be else "h" if words.in_class(lemma, "verb", "containing") else "-"
    if chunk.kind in ("preposition", "relative"):
        return "P" if chunk.text in PLACEMENTS else _LETTERS.get(chunk.text, _BY_KIND.get(chunk.kind, "-"))
    return _BY_KIND.get(chunk.kind, "-")
