"""From the term URI that a caller wrote to the store's own: any spelling, inflection or part of speech."""

from collections.abc import Iterator

from ...kb.graph.terms import term_uri
from ...kb.lexicon import Lexicon
from ...language.lexicon.inflection import noun_lemma, singular, verb_forms, verb_lemma
from .index import EdgeIndex

_MAX_TERM_CHARACTERS = 500


def words_of(uri: str) -> str | None:
    """The words of an English term, without its part of speech or sense; None for any other URI."""
    words = uri.split("/")[3].replace("_", " ") if uri.startswith("/c/en/") else ""
    return words if 0 < len(words) <= _MAX_TERM_CHARACTERS else None


def known_terms(uri: str, index: EdgeIndex) -> list[str]:
    """The terms that `uri` stands for, or itself if there is none."""
    if (written := words_of(uri)) is None:
        return [uri]
    term, lexicon = term_uri(written), index.lexicon
    words = words_of(term) or ""
    if not index.has(term):
        return [next(filter(index.has, map(term_uri, _lemmas(words, lexicon))), uri)]
    if lexicon.is_verb(words):
        return [term]
    # A plural or a gerund that is a term in its own right must not hide its noun or verb.
    noun = noun_lemma(words, lexicon.is_noun)
    verb = verb_lemma(words, lexicon.is_verb) if words.endswith("ing") else None
    return list(dict.fromkeys([term, *map(term_uri, filter(None, (noun, verb)))]))


def _lemmas(words: str, lexicon: Lexicon) -> Iterator[str]:
    if noun := noun_lemma(words, lexicon.is_noun):
        yield noun
    first, _, rest = words.removeprefix("to ").partition(" ")
    for verb in verb_forms(first):
        for tail in (rest, singular(rest)):
            if lexicon.is_verb(verb) or lexicon.is_verb(f"{verb} {rest.partition(' ')[0]}"):
                yield f"{verb} {tail}"
    yield singular(words)
