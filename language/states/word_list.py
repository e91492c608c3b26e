"""Finds the entries of words.yaml in running text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ...core.shipped_yaml import read_shipped
from ..inflection import singular, verb_forms
from .state import State

_SCALES = ("temperature", "wetness", "containment", "cleanliness", "solidity", "doneness")
_GRADED = (*_SCALES, "size", "weight", "texture", "color", "flavor", "shape", "height", "mobility")


class Match(NamedTuple):
    length: int
    states: tuple[State, ...]
    is_verb: bool = False


@cache
def _file() -> dict[str, Any]:
    return read_shipped(__file__, "words.yaml")


def _listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",") if entry]


@cache
def entries(kind: str) -> dict[str, tuple[State, ...]]:
    """The "words", "verbs" or "nouns", each with the states that it names."""
    found: defaultdict[str, tuple[State, ...]] = defaultdict(tuple)
    for name, lists in _file()["states"].items():
        attribute, value = name.split()
        for entry in _listed(lists.get(kind, "")):
            full = attribute in _SCALES and not entry.endswith("~")
            found[entry.rstrip("~")] += (State(attribute, value, full=full),)
    idioms = {"words": _file()["idioms"], "verbs": _file()["verb idioms"], "nouns": ""}[kind]
    return {**found, **dict.fromkeys(_listed(idioms), ())}


@lru_cache(1 << 12)
def _senses(noun: str) -> dict[str, State]:
    return {
        verb: State(*sense["state"].split())
        for sense in _file()["senses"]
        if not {noun, singular(noun)}.isdisjoint(_listed(sense["of"]))
        for verb in _listed(sense["verbs"])
    }


@cache
def attribute_names() -> dict[str, str]:
    return {noun: attribute for attribute, nouns in _file()["attributes"].items() for noun in _listed(nouns)}


def match_at(tokens: Sequence[str], at: int) -> Match | None:
    """The longest adjective, phrase or verb that starts here."""
    if at >= len(tokens):
        return None
    for length in range(min(_longest_entry(tokens[at]), len(tokens) - at), 0, -1):
        if found := _match(tuple(tokens[at : at + length])):
            return found
    return None


def sense_at(tokens: Sequence[str], at: int, owner: str) -> Match | None:
    """The verb that starts here, if it has a sense of its own for this owner."""
    senses = _senses(owner.rpartition(" ")[2])
    for length in (2, 1) if senses else ():
        for lemma in verb_forms(tokens[at]):
            verb = " ".join((lemma, *tokens[at + 1 : at + length]))
            if state := senses.get(verb):
                longer = match_at(tokens, at)
                return (
                    None if longer and longer.length > length else Match(verb.count(" ") + 1, (state,), True)
                )
    return None


def noun_states(noun: str) -> tuple[State, ...]:
    return entries("nouns").get(noun) or entries("nouns").get(singular(noun), ())


@cache
def _entry_lengths() -> dict[str, int]:
    """Each first word, with the length of the longest entry that it starts."""
    phrases = sorted((entry.split() for entry in (*entries("words"), *entries("verbs"))), key=len)
    return {phrase[0]: len(phrase) for phrase in phrases}


@lru_cache(1 << 16)
def _longest_entry(word: str) -> int:
    return max(_entry_lengths().get(form, 1) for form in verb_forms(word))


@lru_cache(1 << 16)
def _match(phrase: tuple[str, ...]) -> Match | None:
    first, *rest = phrase
    words, verbs = entries("words"), entries("verbs")
    if (states := words.get(" ".join(phrase))) is not None:
        is_verb = not rest and any(verbs.get(lemma) == states for lemma in verb_forms(first))
        return Match(len(phrase), states, is_verb)
    for lemma in verb_forms(first):
        if (states := verbs.get(" ".join((lemma, *rest)))) is not None:
            return Match(len(phrase), states, True)
    if rest:
        return None
    for stem in _positive_forms(first):
        if graded := [
            state._replace(full=False) for state in words.get(stem, ()) if state.attribute in _GRADED
        ]:
            return Match(1, tuple(graded))
    if first.startswith("un") and len(first) > 4 and (plain := _match((first[2:],))):
        return Match(1, tuple(state.opposite() or state._replace(negated=True) for state in plain.states))
    return None


def _positive_forms(word: str) -> Iterator[str]:
    """What "drier", "larger", "colder" and "hotter" could be the comparative of."""
    if word.endswith("er") and len(word) > 4:
        yield from (word[:-3] + "y",) if word.endswith("ier") else (word[:-1], word[:-2])
        if word[-3] == word[-4]:
            yield word[:-3]
