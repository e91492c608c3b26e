"""Word classes for the shared reader, with the long phrases of space and motion kept whole."""

from ....language.events import grammar
from ....language.events.word import Kind, Word
from ....language.inflection import verb_forms
from ....language.prepositions import PARTICLES
from ....language.wordnet_words import adjective_senses
from .definitions import definitions
from .vocabulary import Vocabulary
from .word_order import ENDS_CLAUSE, OPENS_NOUN, in_plain_order

_LONGEST_PHRASE = 5
_NEVER_FORCED = PARTICLES.union("moving put before once first longer so both by about".split())


def retagged(line: list[Word], vocabulary: Vocabulary) -> list[Word]:
    found: list[Word] = []
    at = 0
    while at < len(line):
        words, at = (
            _verb_at(line, at, found, vocabulary) or _phrase_at(line, at, found) or ([line[at]], at + 1)
        )
        found += words
    _find_a_verb(found)
    _find_a_name(found)
    for at in range(1, len(found) - 1):
        found[at].kind = _between(found[:at], found[at], found[at + 1], vocabulary)
    return in_plain_order(found)


def _between(earlier: list[Word], word: Word, after: Word, vocabulary: Vocabulary) -> Kind:
    """A word's class, where its neighbours show the tagger wrong."""
    before, firm = (
        earlier[-1],
        [each.text for each in earlier if each.kind != "adverb" or each.text == "there"],
    )
    follows_be = bool(firm) and firm[-1] in grammar.FORMS_OF_BE
    exists = follows_be and firm[-2:-1] == ["there"]
    misread = word.kind == "verb" and exists and not word.text.endswith(("ing", "ed"))  # "there is milk"
    misread |= word.kind == "pronoun" and before.text in ("the", "a") and word.text not in grammar.PRONOUNS
    if misread and vocabulary.is_noun(word.text):
        return "noun"
    if word.text in ("both", "all", "each") and follows_be and after.kind not in ("determiner", "noun"):
        return "adverb"
    if word.kind != "noun" or after.kind in ("noun", "verb") or word.token.is_title or exists:
        return word.kind
    rare = not vocabulary.is_noun(word.text)
    if follows_be and (word.text in definitions().qualities or (rare and adjective_senses(word.text))):
        return "adjective"  # "is copper"
    if (follows_be or before.text == "not") and vocabulary.is_verb(word.text):
        return "verb"  # "was cut"
    return "adjective" if before.kind == "verb" and word.text in ("shut", "open", "closed") else "noun"


def _find_a_verb(line: list[Word]) -> None:
    """A word that nothing knows is the verb if it ends the first noun phrase of a sentence that has none."""
    if not any(word.kind == "verb" for word in line):
        ends = (
            at
            for at, word in enumerate(line)
            if at > 1 and word.kind in ("determiner", "preposition", "stop")
        )
        word = line[next(ends, len(line)) - 1] if line else None
        if (
            word
            and word is not line[0]
            and word.kind in ("noun", "adjective")
            and word.text.endswith(("s", "ed"))
        ):
            word.kind = "verb"


def _find_a_name(line: list[Word]) -> None:
    """A capitalised word that opens a sentence, right before its verb, is the subject."""
    if line[1:] and line[0].kind in ("adverb", "verb") and line[1].kind == "verb":
        first, verb = line[:2]
        known = (
            first.token.is_stop or first.text in grammar.ADVERBS or first.text.endswith(("ly", "ed", "ing"))
        )
        if first.token.is_title and not known and not verb.text.endswith("ing"):
            first.kind = "noun"


def _verb_at(
    line: list[Word], at: int, found: list[Word], vocabulary: Vocabulary
) -> tuple[list[Word], int] | None:
    """A verb of several words, whose tail the reader then takes for one preposition."""
    word = line[at]
    if found and found[-1].kind in ("determiner", "possessive", "adjective"):
        return None
    if word.kind != "verb" and any(other.kind == "verb" and other.token.i < word.token.i for other in found):
        return None
    for lemma in verb_forms(word.text):
        for tail in vocabulary.verb_tails.get(lemma, ()):
            end = _spelled(line, at + 1, tail)
            if end and (
                word.kind == "verb" or not any(other.kind == "verb" for other in line[:at] + line[end:])
            ):
                return [
                    Word(word.text, "verb", word.token),
                    Word(tail, "preposition", line[end - 1].token),
                ], end
    return None


def _spelled(line: list[Word], start: int, phrase: str) -> int | None:
    """Where the phrase ends, if the words from `start` spell it."""
    for end in range(start + 1, min(len(line), start + _LONGEST_PHRASE) + 1):
        if " ".join(word.text for word in line[start:end]) == phrase:
            return end
    return None


def _phrase_at(line: list[Word], at: int, found: list[Word]) -> tuple[list[Word], int] | None:
    prepositions, adverbs = definitions().prepositions, definitions().adverbials
    before = found[-1].kind if found else "stop"
    if before in ("determiner", "possessive"):
        return None
    has_verb = any(word.kind == "verb" for word in found)
    for end in range(min(len(line), at + _LONGEST_PHRASE), at, -1):
        text, token = " ".join(word.text for word in line[at:end]), line[end - 1].token
        after = line[end] if line[end:] else Word("", "stop", token)
        single = end == at + 1
        if text in prepositions and after.kind in OPENS_NOUN and line[end - 1].kind != "to":
            if text == "after" and any(word.kind == "verb" for word in line[end:]):
                return None
            if not single or has_verb or line[at].kind != "verb":
                return [Word(text, "preposition", token)], end
        if text == "still" and after.kind in (*ENDS_CLAUSE, "preposition") and has_verb:
            settled = after.kind != "preposition" or found[-1].text not in (*grammar.FORMS_OF_BE, "not")
            return [Word("motionless" if settled else text, "adverb", token)], end
        if text in adverbs and after.kind != "noun" and after.text != "of":
            if text == "before" and after.kind in ("stop", "comma"):
                return [Word(text, "adverb", token)], end
            joined = before == "coordinator" and line[at].kind == "verb"
            if not single or (
                has_verb and text not in _NEVER_FORCED and not joined and not _is_main(line, at)
            ):
                return [Word(text, "adverb", token)], end
    return None


def _is_main(line: list[Word], at: int) -> bool:
    """Whether a word such as "left" or "lower" is here the verb after an auxiliary or a subject."""
    before = line[at - 1]
    auxiliary = before.kind in ("negation", "to") or before.text in ("has", "had", "was", "were", "then")
    takes_object = bool(line[at + 1 :]) and line[at + 1].kind in ("determiner", "possessive", "pronoun")
    return line[at].kind == "verb" and (auxiliary or takes_object or before.kind == "pronoun")
