"""Words put in the order that the shared reader expects: subject, verb, and the rest."""

import re

from ....language.events import grammar
from ....language.events.word import Word
from ....language.inflection import verb_forms
from .definitions import definitions

OPENS_NOUN = ("determiner", "possessive", "noun", "adjective", "pronoun", "number")
ENDS_CLAUSE = ("stop", "comma", "coordinator", "subordinator")


def in_plain_order(line: list[Word]) -> list[Word]:
    for step in (_without_last_verb, _with_relative, _subject_first, _with_verb_repeated, _with_be_repeated):
        line = step(line)
    return line


def _without_last_verb(line: list[Word]) -> list[Word]:
    """ "Closer to the door than the cat is"."""
    verbs = [at for at, word in enumerate(line) if word.kind == "verb"]
    if len(verbs) > 1 and line[verbs[-1]].text in (*grammar.FORMS_OF_BE, "did", "does"):
        compared = any(word.text.endswith(("than", " as")) for word in line[: verbs[-1]])
        if compared and all(word.kind == "stop" for word in line[verbs[-1] + 1 :]):
            return line[: verbs[-1]] + line[verbs[-1] + 1 :]
    return line


def _with_verb_repeated(line: list[Word]) -> list[Word]:
    """ "Ran to the gate, then to the shed" is two runs."""
    found: list[Word] = []
    verb = None
    for before, word in zip([None, *line], line, strict=False):
        onward = word.kind == "preposition" or (word.kind == "adverb" and word.text in ("back", "down", "up"))
        if verb and before and before.text == "then" and onward:
            found.append(Word(verb.text, "verb", verb.token))
        if word.kind == "verb":
            verb = word if definitions().goes.keys() & verb_forms(word.text) else None
        elif verb and found[-1] is verb and word.kind in OPENS_NOUN:  # it has an object
            verb = None
        found.append(word)
    return found


def _with_be_repeated(line: list[Word]) -> list[Word]:
    """ "A cup is on the table and a pan on the stove" places two things."""
    verbs = [word for word in line if word.kind == "verb"]
    if len(verbs) != 1 or verbs[0].text not in (*grammar.FORMS_OF_BE, "'s"):
        return line
    letters = {"verb": "v", "preposition": "p", "comma": "c", "coordinator": "c", "stop": "s"}
    letters |= dict.fromkeys(OPENS_NOUN, "n")
    shape = "".join(letters.get(word.kind, "-") if word.text != "between" else "-" for word in line)
    found = re.search(r"vpn+c+n+(?=pn+s?$)", shape)
    return [*line[: found.end()], Word("is", "verb", verbs[0].token), *line[found.end() :]] if found else line


def _with_relative(line: list[Word]) -> list[Word]:
    """ "The bird perched on the branch flew off" is about the bird that perched there."""
    verbs = [at for at, word in enumerate(line) if word.kind == "verb"]
    if (
        len(verbs) < 2
        or not verbs[0]
        or line[verbs[0] - 1].kind != "noun"
        or line[verbs[1] - 1].kind != "noun"
    ):
        return line
    first, between = line[verbs[0]], line[verbs[0] + 1 : verbs[1]]
    resting = {
        *definitions().lodges,
        *(verb for verb, each in definitions().goes.items() if "rests" in each.flags),
    }
    linked = any(word.kind in (*ENDS_CLAUSE, "relative", "to") for word in between)
    if linked or line[verbs[1]].text.endswith("ing") or not between:
        return line
    if not resting.isdisjoint(verb_forms(first.text)) and between[0].kind == "preposition":
        return line[: verbs[0]] + line[verbs[0] + 1 :]
    if first.text.endswith("ing"):
        return [
            *line[: verbs[0]],
            Word("that", "relative", first.token),
            Word("was", "verb", first.token),
            *line[verbs[0] :],
        ]
    return line


def _subject_first(line: list[Word]) -> list[Word]:
    """ "On the table there is a cup" and "there is a cup on the table" become "a cup is on the table"."""
    verb = next((at for at, word in enumerate(line) if word.kind == "verb"), None)
    body = line[: len(line) - (line[-1].kind == "stop")] if line else []
    if verb is None or verb == 0:
        return line
    fronted: list[Word] = []
    if body[0].kind == "preposition" and body[0].text in definitions().prepositions:
        comma = next((at for at, word in enumerate(body[:verb]) if word.kind == "comma"), None)
        if comma is not None and body[verb - 1].text != "there":
            return [*body[comma + 1 :], *body[:comma], *line[len(body) :]]
        fronted = [word for word in body[:verb] if word.kind != "comma" and word.text != "there"]
    elif body[verb - 1].text != "there":
        return line
    rest = body[verb + 1 :]
    negation = [word for word in rest[:1] if word.kind == "negation"]
    rest = rest[len(negation) :]
    nominal = (word.kind in (*OPENS_NOUN, "coordinator") or word.text == "of" for word in rest)
    end = next((at for at, within in enumerate(nominal) if not within), len(rest))
    if not end:
        return line
    opening = [] if fronted else body[: verb - 1]
    return [*opening, *rest[:end], body[verb], *negation, *rest[end:], *fronted, *line[len(body) :]]
