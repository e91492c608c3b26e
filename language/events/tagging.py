"""Word classes: spaCy's tags, with function words settled by their neighbours."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..inflection import Words, verb_forms, verb_lemma
from ..reference_words import gender_of
from . import grammar
from .content_words import ContentWord, find_a_verb, opens_object
from .word import NOMINAL, OPENERS, Kind, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

_BY_POS: dict[str, Kind] = {
    **{"NOUN": "noun", "PROPN": "noun", "X": "noun", "INTJ": "noun", "ADJ": "adjective", "NUM": "number"},
    **{"VERB": "verb", "AUX": "verb", "ADV": "adverb", "ADP": "preposition", "SCONJ": "subordinator"},
    **{"DET": "determiner", "PRON": "pronoun", "CCONJ": "coordinator", "PART": "adverb"},
}
_CLOSED: dict[str, Kind] = {
    **dict.fromkeys(grammar.PREPOSITIONS, "preposition"),
    **dict.fromkeys(grammar.ARTICLES, "determiner"),
    **dict.fromkeys(grammar.PRONOUNS, "pronoun"),
    **dict.fromkeys(grammar.NEGATIONS, "negation"),
    **dict.fromkeys(grammar.COORDINATORS, "coordinator"),
    **dict.fromkeys(grammar.FORMS_OF_BE, "verb"),
    **dict.fromkeys(",:()", "comma"),
    **dict.fromkeys((".", "!", "?", ";", "--", "\u2014", "-"), "stop"),
}
_JOINED = {"on to": "onto", "in to": "into"}
_BARE_PLACES = ("work", "school", "bed", "class", "shore", "market")
_ALSO_ADJECTIVES = ("first", "next", "only", "upstairs", "downstairs")


def tagged_words(doc: "Doc", words: Words) -> list[Word]:
    found = list(_first_reading(doc))
    if not found:
        return []
    edge = Word("", "stop", doc[0])
    line = [edge, edge, *found, edge, edge]
    has_verb = False
    for at, word in enumerate(found, 2):
        word.kind = _function_word(line, at, words) or ContentWord(line, at, has_verb, words).kind()
        has_verb = word.kind != "stop" and (has_verb or word.kind == "verb")
    if not any(word.kind == "verb" for word in found):
        find_a_verb(found, words)
    return found


def lemma_of(word: Word, words: Words, following: str = "") -> str:
    """The verb's lemma. spaCy's is trusted where the store knows it, which settles "saw" and "lay"."""
    if word.text in grammar.FORMS_OF_BE or word.text == "'s":
        return "be"
    tagged_as_verb = word.token.pos_ in ("VERB", "AUX")
    guess = word.token.lemma_.lower() if word.text == word.token.lower_ else word.text
    if tagged_as_verb and (words.is_verb(guess) or guess in ("have", "do")):
        return guess
    known = verb_lemma(word.text, lambda lemma: words.is_verb(lemma) or words.is_verb(f"{lemma} {following}"))
    return known or (guess if tagged_as_verb else min([*verb_forms(word.text)][1:3] or [word.text], key=len))


def _first_reading(doc: "Doc") -> Iterator[Word]:
    texts = [token.lower_ for token in doc]
    at = 0
    while at < len(doc):
        end = at + 1
        while (
            end + 1 < len(doc) and texts[end] == "-" and not doc[end - 1].whitespace_ + doc[end].whitespace_
        ):
            end += 2
        token, text = doc[end - 1], "".join(texts[at:end])
        spans = (" ".join(texts[at : at + length]) for length in (4, 3, 2))
        long = next((span for span in spans if span in grammar.LONG_PREPOSITIONS), "")
        if long and doc[at + long.count(" ")].tag_ != "TO":
            yield Word(_JOINED.get(long, long), "preposition", token)
            end = at + long.count(" ") + 1
        elif end > at + 1:
            yield Word(text, "adjective" if token.pos_ == "ADJ" else "noun", token)
        elif kind := _CLOSED.get(text) or _BY_POS.get(token.pos_):
            yield Word(text, kind, token)
        at = end


def _function_word(line: list[Word], at: int, words: Words) -> Kind | None:
    """The class of a word that grammar alone decides; None for nouns, verbs, adjectives and adverbs."""
    before, word, after = line[at - 1 : at + 2]
    text, tag = word.text, word.token.tag_
    opens = after.kind in NOMINAL or (after.kind == "verb" and after.token.dep_ in ("amod", "compound"))
    in_phrase = before.kind in (*OPENERS, "adjective")
    if text == "to":
        return _to(before, word, after, line[at + 2], words)
    if f"{text} {after.text}" in grammar.INTENSIFIED:
        after.kind = "adjective"
        return "adverb"
    if _floats(before, word, after):
        return "adverb"
    if text in ("'s", "'"):
        return "verb" if word.token.pos_ in ("AUX", "VERB") else "possessive"
    if text in grammar.POSSESSIVES:
        return "possessive" if text != "her" or opens or tag == "PRP$" else "pronoun"
    if text in grammar.MODALS:
        leads_a_verb = after.kind in ("verb", "negation", "adverb", "pronoun") and after.token.tag_ not in (
            "VBZ",
            "VBD",
        )
        named = in_phrase or before.kind == "preposition" or not leads_a_verb
        return "noun" if named and text in ("can", "will", "may") else "modal"
    if text in grammar.RELATIVES and (text != "that" or tag in ("WDT", "IN")):
        return "subordinator" if tag == "IN" and word.token.head.dep_ != "relcl" else "relative"
    if text == "half" and before.kind in ("preposition", "determiner"):
        return "noun"
    if text in grammar.DEMONSTRATIVES or text == "half":
        return (
            "determiner"
            if opens or after.kind == "determiner" or after.text in grammar.POSSESSIVES
            else "pronoun"
        )
    if (
        text == "home"
        and not in_phrase
        and before.kind not in ("preposition", "stop")
        and after.kind != "noun"
    ):
        return "adverb"
    if text in ("left", "right") and before.kind == "preposition" and after.kind not in NOMINAL:
        return "noun"
    if _is_mistaken_name(word, after, words):
        return "noun"
    if text in grammar.SUBORDINATORS and before.kind not in OPENERS:
        return "subordinator"
    if text == "back" and not in_phrase:
        return "noun" if before.kind == "preposition" and after.kind == "noun" else "adverb"
    if text == "no" and after.text == "longer":
        return "negation"
    if text in grammar.ADVERBS and not (before.kind in OPENERS and text in _ALSO_ADJECTIVES):
        return "adverb"
    if word.kind == "preposition" and before.kind in OPENERS and text not in ("of", "with"):
        return "preposition" if before.text in ("another", "each") else "noun"
    return (
        None if word.kind in (*NOMINAL, "verb", "adverb") and text not in grammar.FORMS_OF_BE else word.kind
    )


def _floats(before: Word, word: Word, after: Word) -> bool:
    """As in "the guests each took" and "it had all melted"."""
    follows_subject = before.kind == "noun" or before.text in grammar.FORMS_OF_HAVE
    finite = after.token.tag_ in ("VBD", "VBN", "VBP") and after.token.dep_ != "amod"
    return word.text in ("each", "all", "both") and follows_subject and finite


def _to(before: Word, word: Word, after: Word, later: Word, words: Words) -> Kind:
    """Before a verb or before a place."""
    if words.is_verb(after.text) and opens_object(later):
        return "to"
    if (
        after.text in _BARE_PLACES
        and before.token.lemma_ not in grammar.ASPECT_VERBS | grammar.INTENDING_VERBS
    ):
        after.kind = "noun"
        return "preposition"
    if after.kind == "verb" and words.is_noun(after.text):  # "stapled note to book"
        verbal = words.is_verb(after.text) and not (later.kind == "stop" and before.kind == "noun")
    else:
        verbal = after.kind == "verb" or (word.token.tag_ == "TO" and after.kind == "adverb")
    return "to" if verbal else "preposition"


def _is_mistaken_name(word: Word, after: Word, words: Words) -> bool:
    """A first word before a finite verb, which the tagger took for something else than its subject."""
    adverb = word.text in grammar.ADVERBS or (word.text.endswith("ly") and not gender_of(word.text))
    leads = word.token.is_title and word.token.is_sent_start and after.token.tag_ in ("VBD", "VBZ")
    return (
        bool(leads)
        and word.kind in ("adverb", "adjective", "verb")
        and not adverb
        and not words.is_verb(word.text)
    )
