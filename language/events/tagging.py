"""Word classes: spaCy's tags, repaired with the store's words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ..inflection import Words, noun_lemma, verb_forms, verb_lemma
from ..prepositions import PARTICLES
from ..reference_words import gender_of
from . import grammar

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

Kind = Literal[
    "noun", "adjective", "determiner", "possessive", "pronoun", "number", "verb", "modal", "to", "negation",
    "adverb", "preposition", "coordinator", "subordinator", "relative", "comma", "stop",
]  # fmt: skip

_BY_POS: dict[str, Kind] = {
    **{"NOUN": "noun", "PROPN": "noun", "X": "noun", "INTJ": "noun", "ADJ": "adjective", "NUM": "number"},
    **{"VERB": "verb", "AUX": "verb", "ADV": "adverb", "ADP": "preposition", "SCONJ": "subordinator"},
    **{"DET": "determiner", "PRON": "pronoun", "CCONJ": "coordinator", "PART": "adverb"},
}
_CLOSED: tuple[tuple[frozenset[str], Kind], ...] = (
    (grammar.ARTICLES, "determiner"),
    (grammar.PRONOUNS, "pronoun"),
    (grammar.NEGATIONS, "negation"),
    (grammar.COORDINATORS, "coordinator"),
    (grammar.FORMS_OF_BE, "verb"),
    (grammar.PREPOSITIONS, "preposition"),
    (frozenset(",:()"), "comma"),
    (frozenset((".", "!", "?", ";", "--", "\u2014", "-")), "stop"),
)
NOMINAL = ("noun", "adjective", "number")
_OPENERS = ("determiner", "possessive")


@dataclass
class Word:
    text: str
    kind: Kind
    token: "Token"

    @property
    def participle(self) -> bool:
        return self.token.tag_ in ("VBN", "VBD") or self.text.endswith("ed")


def tagged_words(doc: "Doc", words: Words) -> list[Word]:
    found = _first_reading(doc)
    edge = Word("", "stop", doc[0]) if found else None
    if edge is None:
        return []
    padded = [edge, edge, *found, edge, edge]
    has_verb = False
    for at in range(2, len(padded) - 2):
        word = padded[at]
        word.kind = _function_word(padded, at, words) or _content_word(padded, at, has_verb, words)
        has_verb = word.kind != "stop" and (has_verb or word.kind == "verb")
    if not any(word.kind == "verb" for word in found):
        _find_a_verb(found, words)
    return found


def lemma_of(word: Word, words: Words, following: str = "") -> str:
    """The verb's lemma. Where spaCy saw a verb and the store knows its lemma, that settles "saw" and "lay"."""
    if word.text in grammar.FORMS_OF_BE or word.text == "'s":
        return "be"
    guess = word.token.lemma_.lower() if word.text == word.token.lower_ else word.text
    if word.token.pos_ in ("VERB", "AUX") and (words.is_verb(guess) or guess in ("have", "do")):
        return guess
    known = verb_lemma(word.text, lambda lemma: words.is_verb(lemma) or words.is_verb(f"{lemma} {following}"))
    if known or word.token.pos_ in ("VERB", "AUX"):
        return known or guess
    return min([*verb_forms(word.text)][1:3] or [word.text], key=len)


def _first_reading(doc: "Doc") -> list[Word]:
    found: list[Word] = []
    at = 0
    while at < len(doc):
        end = at + 1
        while (
            end + 1 < len(doc)
            and doc[end].text == "-"
            and not doc[end - 1].whitespace_ + doc[end].whitespace_
        ):
            end += 2
        spans = ((n, doc[at : at + n].text.lower()) for n in (4, 3, 2) if at + n <= len(doc))
        length, long = next(((n, text) for n, text in spans if text in grammar.LONG_PREPOSITIONS), (0, ""))
        token, text = doc[end - 1], doc[at:end].text.lower()
        if long and not (long.endswith(" to") and doc[at + length - 1].tag_ == "TO"):
            found.append(Word({"on to": "onto", "in to": "into"}.get(long, long), "preposition", token))
            end = at + length
        elif end > at + 1:
            found.append(Word(text, "adjective" if token.pos_ == "ADJ" else "noun", token))
        elif kind := next((kind for members, kind in _CLOSED if text in members), _BY_POS.get(token.pos_)):
            found.append(Word(text, kind, token))
        at = end
    return found


def _function_word(line: list[Word], at: int, words: Words) -> Kind | None:
    before, word, after = line[at - 1 : at + 2]
    text, tag = word.text, word.token.tag_
    opens = after.kind in NOMINAL or (after.kind == "verb" and after.token.dep_ in ("amod", "compound"))
    if text == "to":
        sure = after.kind == "verb" and (words.is_verb(after.text) or not words.is_noun(after.text))
        sure = sure and not (
            words.is_noun(after.text) and line[at + 2].kind == "stop" and before.kind == "noun"
        )
        missed = words.is_verb(after.text) and (
            line[at + 2].kind in ("determiner", "pronoun") or line[at + 2].text in grammar.POSSESSIVES
        )
        if (
            after.text in ("work", "school", "bed", "class", "shore", "market")
            and not missed
            and before.token.lemma_ not in grammar.ASPECT_VERBS | grammar.INTENDING_VERBS
        ):
            after.kind = "noun"
            return "preposition"
        return "to" if sure or missed or (tag == "TO" and after.kind == "adverb") else "preposition"
    if text in ("'s", "'"):
        return "verb" if word.token.pos_ in ("AUX", "VERB") else "possessive"
    if text in grammar.POSSESSIVES:
        return "possessive" if text != "her" or opens or tag == "PRP$" else "pronoun"
    if text in grammar.MODALS:
        noun = before.kind in (*_OPENERS, "adjective", "preposition") or after.kind not in (
            "verb",
            "negation",
            "adverb",
            "pronoun",
        )
        return "noun" if noun and text in ("can", "will", "may") else "modal"
    if text in grammar.RELATIVES and (text != "that" or tag in ("WDT", "IN")):
        return "subordinator" if tag == "IN" and word.token.head.dep_ != "relcl" else "relative"
    if text in grammar.DEMONSTRATIVES or text == "half":
        if text == "half" and before.kind in ("preposition", "determiner"):
            return "noun"
        return (
            "determiner"
            if opens or after.kind == "determiner" or after.text in grammar.POSSESSIVES
            else "pronoun"
        )
    if (
        text == "home"
        and before.kind not in (*_OPENERS, "adjective", "preposition", "stop")
        and after.kind != "noun"
    ):
        return "adverb"
    if text in ("left", "right") and before.kind == "preposition" and after.kind not in NOMINAL:
        return "noun"
    if (
        word.token.is_title
        and word.token.is_sent_start
        and word.kind in ("adverb", "adjective", "verb")
        and after.token.tag_ in ("VBD", "VBZ")
        and not words.is_verb(text)
    ):
        return "adverb" if text in grammar.ADVERBS or text.endswith("ly") and not gender_of(text) else "noun"
    if text in grammar.SUBORDINATORS and before.kind not in _OPENERS:
        return "subordinator"
    if text == "back" and before.kind not in (*_OPENERS, "adjective"):
        return "noun" if before.kind == "preposition" and after.kind == "noun" else "adverb"
    if text == "no" and after.text == "longer":
        return "negation"
    if text in grammar.ADVERBS and not (
        before.kind in _OPENERS and text in ("first", "next", "only", "upstairs", "downstairs")
    ):
        return "adverb"
    if word.kind == "preposition" and before.kind in _OPENERS and text not in ("of", "with"):
        return "noun"
    return (
        None if word.kind in (*NOMINAL, "verb", "adverb") and text not in grammar.FORMS_OF_BE else word.kind
    )


def _content_word(line: list[Word], at: int, has_verb: bool, words: Words) -> Kind:
    earlier, before, word, after, later = line[at - 2 : at + 3]
    is_noun = bool(noun_lemma(word.text, words.is_noun))
    lemma = verb_lemma(
        word.text, lambda lemma: words.is_verb(lemma) or words.is_verb(f"{lemma} {after.text}")
    )
    takes_object = after.kind in ("determiner", "pronoun") or after.text in grammar.POSSESSIVES
    in_phrase = before.kind in _OPENERS or (
        before.kind == "adjective" and earlier.kind in (*_OPENERS, "adjective")
    )
    before_noun = after.kind in ("noun", "adjective") or words.is_noun(f"{word.text} {after.text}")

    if word.kind == "adverb":
        if in_phrase or (
            is_noun
            and word.text != "home"
            and before.kind in ("preposition", "verb")
            and word.text not in ("well", "right")
        ):
            return "adjective" if before_noun and not is_noun else "noun"
        if word.text == "home" and before.kind == "preposition":
            return "noun"
        return "adjective" if lemma and before.kind in ("noun", "pronoun", "verb") else "adverb"
    if before.kind in ("to", "modal"):
        return "verb"
    closes = after.kind in ("stop", "comma", "coordinator", "preposition", "subordinator")
    if has_verb and closes and before.kind == "noun" and word.text in grammar.AFTER_NOUNS:
        if not words.is_noun(f"{before.text} {word.text}") and (
            word.text != "left" or not _is_subject(before)
        ):
            return "adjective"
    if word.kind == "verb":
        if is_noun and has_verb and (not lemma or (closes and before.kind == "verb" and lemma == word.text)):
            return "noun"
        if in_phrase and not (before.kind == "adjective" and not is_noun and not before_noun):
            return (
                "noun"
                if is_noun or not before_noun or words.is_noun(f"{word.text} {after.text}")
                else "adjective"
            )
        if after.kind == "noun" and words.is_noun(f"{word.text} {after.text}") and has_verb:
            return "noun" if before.kind != "coordinator" or word.text.endswith("ing") else "verb"
        if before.kind == "noun" and has_verb and noun_lemma(f"{before.text} {word.text}", words.is_noun):
            return "noun"
        after_main_verb = before.kind == "verb" and before.token.lemma_.lower() not in _VERB_TAKERS
        if before.kind == "preposition" or after_main_verb:
            if word.participle and before_noun:
                return "adjective"
            if is_noun and not word.text.endswith("ing") and not takes_object:
                return "noun"
        if (
            has_verb
            and before_noun
            and word.token.dep_ == "amod"
            and word.participle
            and before.kind != "noun"
        ):
            return "adjective"
        return "verb"

    bare_object = before.kind == "verb" and before.token.lemma_ not in grammar.LINKING_VERBS
    if (
        word.kind == "adjective"
        and closes
        and (bare_object or before.kind == "preposition")
        and is_noun
        and word.text not in grammar.AFTER_NOUNS
    ):
        return "noun"
    if not lemma or in_phrase:
        return (
            "noun"
            if is_noun
            and word.kind == "adjective"
            and after.kind not in NOMINAL
            and (in_phrase or before.kind == "noun")
            and not lemma
            else word.kind
        )
    starts = before.kind in ("stop", "comma", "coordinator") or (
        before.kind == "adverb" and earlier.kind in ("stop", "comma", "coordinator")
    )
    if not has_verb:
        if starts and lemma == word.text and (takes_object or not _has_finite_verb(line, at + 1, words)):
            return "verb"
        subject = before if before.kind != "adverb" else earlier
        named = subject.kind == "noun" and subject.token.is_title and not words.is_noun(subject.text)
        if (
            subject.text in grammar.SUBJECT_PRONOUNS
            or before.kind == "negation"
            and earlier.token.lemma_ == "do"
        ):
            return "verb"
        named = named or bool(gender_of(subject.text) and not words.is_noun(subject.text))
        if subject.kind in ("noun", "pronoun") and (
            takes_object
            or (lemma != word.text and not is_noun and word.kind == "noun")
            or (named and (lemma != word.text or not is_noun))
        ):
            return "verb"
    elif starts or before.text in grammar.SUBJECT_PRONOUNS:
        particle = after.text in PARTICLES and words.is_verb(f"{lemma} {after.text}") and not is_noun
        if (
            takes_object
            or particle
            or (not is_noun and after.kind == "noun" and word.kind == "noun" and later.kind != "verb")
        ):
            return "verb"
    return word.kind


_VERB_TAKERS = (
    grammar.ASPECT_VERBS | grammar.SUCCESS_VERBS | grammar.TRYING_VERBS | grammar.REFUSING_VERBS
) | {"be", "have", "do", "go"}


def _is_subject(word: Word) -> bool:
    return word.token.is_title and word.token.dep_.startswith("nsubj")


def _has_finite_verb(line: list[Word], start: int, words: Words) -> bool:
    """Whether the clause's verb is still to come, which makes the word before `start` its subject."""
    for before, word in zip(line[start - 1 :], line[start:], strict=False):
        if word.kind in ("stop", "subordinator", "relative", "to") or word.text == "to":
            break
        if (
            word.kind == "verb"
            and word.token.tag_ in ("VBD", "VBZ", "VBP", "MD")
            and before.kind not in _OPENERS
        ):
            return True
    subject, verb = line[start - 1], line[start]
    inflected = verb_lemma(verb.text, words.is_verb) not in (None, verb.text)
    return (
        inflected
        and not noun_lemma(verb.text, words.is_noun)
        and words.is_noun(subject.text)
        and line[start + 1].kind != "noun"
    )


def _find_a_verb(line: list[Word], words: Words) -> None:
    """In a sentence tagged with no verb, take the likeliest word that follows a possible subject."""
    candidates = [
        word
        for before, word in zip(line, line[1:], strict=False)
        if before.kind in ("noun", "pronoun", "adverb") and word.kind in ("noun", "adjective")
        if verb_lemma(word.text, words.is_verb) or word.text.endswith("ed")
    ]
    if candidates:
        min(
            candidates, key=lambda word: (not word.text.endswith(("s", "ed")), word is line[-1])
        ).kind = "verb"
