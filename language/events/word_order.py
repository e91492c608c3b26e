"""Inverted and elliptical clauses put in the order that is read: subject, verb, and the rest."""

from dataclasses import replace
from itertools import pairwise

from ..lexicon import Words
from ..lexicon.function_words import FORMS_OF_BE, FORMS_OF_DO
from ..lexicon.inflection import verb_forms
from .word import NOMINAL, OPENERS, Word

OPENS_NOUN = (*OPENERS, *NOMINAL, "pronoun")
ENDS_CLAUSE = ("stop", "comma", "coordinator", "subordinator")


def in_plain_order(line: list[Word], words: Words) -> list[Word]:
    for step in (
        _without_last_verb,
        _with_relative,
        _subject_first,
        _with_verb_repeated,
        _with_be_repeated,
        _with_there_repeated,
    ):
        if verbs := [at for at, word in enumerate(line) if word.kind == "verb"]:
            line = step(line, verbs, words)
    return line


def _without_last_verb(line: list[Word], verbs: list[int], _: Words) -> list[Word]:
    """ "Closer to the door than the cat is"."""
    last = verbs[-1]
    if verbs[1:] and line[last].text in FORMS_OF_BE | FORMS_OF_DO:
        compared = any(word.text.endswith("than") for word in line[verbs[-2] : last])
        if compared and all(word.kind == "stop" for word in line[last + 1 :]):
            return line[:last] + line[last + 1 :]
    return line


def _with_relative(line: list[Word], verbs: list[int], words: Words) -> list[Word]:
    """ "The bird perched on the branch flew off" is about the bird on the branch."""
    if len(verbs) < 2 or not verbs[0] or any(line[at - 1].kind != "noun" for at in verbs[:2]):
        return line
    first, between = line[verbs[0]], line[verbs[0] + 1 : verbs[1]]
    linked = any(word.kind in (*ENDS_CLAUSE, "relative", "to") for word in between)
    if linked or line[verbs[1]].text.endswith("ing") or not between:
        return line
    if between[0].kind == "preposition" and _is_of(first, words, "resting", "lodging"):
        return line[: verbs[0]] + line[verbs[0] + 1 :]
    if first.text.endswith("ing"):
        relative = Word("that", "relative", first.token), Word("was", "verb", first.token)
        return [*line[: verbs[0]], *relative, *line[verbs[0] :]]
    return line


def _subject_first(line: list[Word], verbs: list[int], words: Words) -> list[Word]:
    """ "On the table stands a cup" and "there is a dog running" have their subjects after the verb."""
    verb, body = verbs[0], line[: len(line) - (line[-1].kind == "stop")]
    if not verb or not _inverts(line[verb], words):
        return line
    negation = [word for word in body[verb + 1 : verb + 2] if word.kind == "negation"]
    rest = body[verb + 1 + len(negation) :]
    within = (word.kind in (*OPENS_NOUN, "coordinator") or word.text == "of" for word in rest)
    end = next((at for at, nominal in enumerate(within) if not nominal), len(rest))
    if not any(word.kind in ("noun", "pronoun") for word in rest[:end]):
        return line
    opening = [word for word in body[:verb] if word.kind != "comma" and word.text != "there"]
    subject, predicate = rest[:end], [body[verb], *negation, *rest[end:]]
    if body[0].kind == "preposition" and (_is_one_phrase(body[:verb]) or body[verb - 1].text == "there"):
        at = len(predicate) if any(w.kind == "verb" for w in rest[end : end + 1]) else 1 + len(negation)
        return [*subject, *predicate[:at], *opening, *predicate[at:], *line[len(body) :]]
    if body[verb - 1].text == "there" and any(word.kind == "verb" for word in rest[end : end + 1]):
        return [*opening, *subject, *predicate, *line[len(body) :]]
    return line


def _inverts(verb: Word, words: Words) -> bool:
    """A verb of place or motion, but not in a command: "on the table, stand the bottle"."""
    lemmas = [form for form in verb_forms(verb.text) if form != verb.text]
    moves = any(
        words.features(each, "verb", "motion") or words.in_class(each, "verb", "resting") for each in lemmas
    )
    return verb.text in (*FORMS_OF_BE, "'s") or (moves and not verb.text.endswith("ing"))


def _is_one_phrase(opening: list[Word]) -> bool:
    """Whether no subject follows the place, as one does in "at school Tom was a star"."""
    starts_phrase = (
        before.kind == "comma" or word.kind in OPENERS or word.kind == "pronoun" or word.token.is_title
        for before, word in pairwise(opening)
        if before.kind in ("noun", "comma", "adverb") and word.text[0] != "'"
    )
    return opening[-1].kind in ("noun", "pronoun") and not any(starts_phrase)


def _with_verb_repeated(line: list[Word], verbs: list[int], words: Words) -> list[Word]:
    """ "Ran to the gate, then to the shed" is two runs."""
    found: list[Word] = []
    verb = None
    for at, word in enumerate(line):
        onward = word.kind == "preposition" or word.text == "back"
        if verb and onward and line[at - 1].text == "then":
            ends = (end for end in range(at, len(line)) if line[end].kind == "coordinator")
            found += [replace(verb)] * set(range(at, next(ends, len(line)))).isdisjoint(verbs)
        if word.kind == "verb":
            moves = any(words.features(form, "verb", "motion") for form in verb_forms(word.text))
            verb = word if moves else None
        elif verb and found[-1] is verb and word.kind in OPENS_NOUN:  # it has an object
            verb = None
        found.append(word)
    return found


def _with_be_repeated(line: list[Word], verbs: list[int], _: Words) -> list[Word]:
    """ "It is in the basket, not on the table" and "it is not on the table but under it" say two things."""
    be = line[verbs[0]]
    if verbs[1:] or be.text not in FORMS_OF_BE or not any(word.kind == "negation" for word in line):
        return line
    for at in range(verbs[0] + 3, len(line) - 2):
        denies = line[at + 1].kind == "negation"
        joins = line[at].text == "but" or (denies and line[at].kind in ("comma", "coordinator"))
        if joins and line[at + 1 + denies].kind == "preposition":
            return [*line[:at], Word("and", "coordinator", line[at].token), replace(be), *line[at + 1 :]]
    return line


def _with_there_repeated(line: list[Word], verbs: list[int], _: Words) -> list[Word]:
    """ "There is a cup on the table and a pan on the stove" places two things."""
    if verbs != [1] or line[0].text != "there":
        return line
    for at in range(4, len(line) - 3):
        both = all(any(word.kind == "preposition" for word in part) for part in (line[:at], line[at:]))
        if line[at].text == "and" and line[at + 1].text in ("a", "an") and both:
            return [*line[: at + 1], *line[:2], *line[at + 1 :]]
    return line


def _is_of(verb: Word, words: Words, *classes: str) -> bool:
    return any(words.in_class(form, "verb", name) for form in verb_forms(verb.text) for name in classes)
