"""A short action phrase ("turn the radio on") read from the store's own words, with no parser."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ..core.errors import InputError, LimitError
from .lexicon import Words, word_set
from .lexicon import function_words as closed
from .lexicon.inflection import noun_lemma, singular, verb_forms, verb_lemma
from .lexicon.numerals import NUMBERS
from .lexicon.prepositions import LONG_PREPOSITIONS, PARTICLES, PREPOSITION_ROLES, role_positions
from .noun_phrases import DETERMINERS, PRONOUNS, NounPhrase, is_adverb, read_noun_phrase

MAX_ACTION_CHARACTERS = 1000

_TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_LEAD_INS = closed.SUBJECT_PRONOUNS | word_set("to please how you someone somebody still now")
_NEEDS_PARSER = (
    (closed.COORDINATORS - {"so"})
    | (closed.AUXILIARIES - {"do", "have"})
    | closed.NEGATIONS
    | word_set("no don't didn't doesn't will would which")
)
_OTHER_BOUNDARIES = LONG_PREPOSITIONS | word_set(
    """for until by without while before after so when again today tonight tomorrow yesterday now later soon
    twice overnight please here there"""
)
_BOUNDARIES = _OTHER_BOUNDARIES.union(PREPOSITION_ROLES)
_BOUNDARY_STARTS = frozenset(boundary.partition(" ")[0] for boundary in _BOUNDARIES)
_NOUNLIKE_ADVERBS = word_set("well left right straight")
_COUNTING = word_set("a an another about few several couple more half") | NUMBERS.keys()
_WHEN = re.compile(r" (?:this|last|next|every|each|all|in the|at) (?:morning|afternoon|evening|night|day)$")


@dataclass(frozen=True)
class Action:
    """A verb and what fills its roles."""

    verb: str
    nouns: tuple[str, ...] = ()
    """Readings of the patient, likeliest first: "a glass of water" is the glass or the water."""
    roles: dict[str, str] = field(default_factory=dict)
    preposition: str = ""
    """The destination's."""
    exact: bool = True
    """False if a particle that the store does not know with this verb was dropped."""
    happens: bool = True
    participants: dict[str, NounPhrase] = field(default_factory=dict)
    """Each named role, the agent and patient too, with its modifiers. Any place is the destination."""

    @staticmethod
    def of(verb: str, participants: dict[str, NounPhrase | None], preposition: str = "") -> "Action":
        named = {role: phrase for role, phrase in participants.items() if phrase}
        roles = {role: phrase.noun for role, phrase in named.items() if role not in ("agent", "patient")}
        nouns = named["patient"].nouns if "patient" in named else ()
        return Action(verb, nouns, roles, preposition, participants=named)


def tokens_of(text: str) -> list[str]:
    if len(text) > MAX_ACTION_CHARACTERS:
        raise LimitError(f"an action may have {MAX_ACTION_CHARACTERS:,} characters")
    if not text.strip():
        raise InputError("the action is empty; give a phrase such as 'cut the cucumber'")
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))


def read_phrase(tokens: list[str], words: Words) -> Action | None:
    """The action, or None if the phrase has no known verb at its start or needs the parser."""
    tokens = _WHEN.sub("", " ".join(tokens)).split()
    while len(tokens) > 1 and (tokens[0] in _LEAD_INS or is_adverb(tokens[0], words)):
        tokens = tokens[1:]
    if not tokens or _NEEDS_PARSER.intersection(tokens):
        return None
    if at := _verb_after_subject(tokens, words):
        action, agent = _read_predicate(tokens[at:], words), read_noun_phrase(tokens[:at], words)
        if action and action.nouns and agent:
            return replace(action, participants={"agent": agent, **action.participants})
        return None
    return _read_predicate(tokens, words)


def _read_predicate(tokens: list[str], words: Words) -> Action | None:
    classes = _classes(tokens[0], words)
    if tokens[1:2] == ["to"] and tokens[3:] and words.is_verb(tokens[2]):  # "began to cut the rope"
        return None
    if "instrumental" in classes and "to" in tokens:  # "use the saw to cut it"
        return None
    if tokens[1:] and _governs_gerund(classes, tokens[1:], words):  # "keep stirring the soup"
        return read_phrase(tokens[1:], words) if {"aspectual", "success"} & classes else None
    if _starts_with_subject(tokens, words):
        return None
    if caused := _caused(tokens, words):
        return caused
    readings = (_read_after(stem, rest, words) for stem, rest in _stems(tokens, words))
    return next(filter(None, readings), None)


def _classes(verb: str, words: Words) -> set[str]:
    return {name for form in verb_forms(verb) for name in words.features(form, "verb", "class")}


def _governs_gerund(classes: set[str], rest: list[str], words: Words) -> bool:
    """In "get the baking tray" and "start washing machine" the word in -ing is part of a noun."""
    governs = not classes.isdisjoint(("aspectual", "success", "trying", "refusing", "ceasing"))
    gerund = rest[0].endswith("ing") and verb_lemma(rest[0], words.is_verb) not in (None, rest[0])
    return governs and gerund and not _starts_compound(classes, rest, words)


def _starts_compound(classes: set[str], rest: list[str], words: Words) -> bool:
    """As "frying pan" does after any verb, and "cleaning rags" after "get"."""
    if len(rest) < 2 or not rest[0].endswith("ing"):
        return False
    nouns = " ".join(rest[:2]), *rest[1:2] * ("linking" in classes)
    return any(noun_lemma(noun, words.is_noun) for noun in nouns)


def _caused(tokens: list[str], words: Words) -> Action | None:
    """As in "make the water boil", which is about boiling; "make a paper cup" is not about cupping."""
    if len(tokens) < 3 or "causative" not in _classes(tokens[0], words) or tokens[1] in ("a", "an", "some"):
        return None
    *patient, verb = tokens[1:]
    is_caused = words.is_verb(verb) and not words.is_noun(verb) and not words.is_verb(f"{tokens[0]} {verb}")
    if (
        not is_caused
        or verb in PARTICLES
        or patient[-1] in DETERMINERS
        or len(_split_at_prepositions(patient)) > 1
    ):
        return None
    return Action.of(verb, {"patient": read_noun_phrase(patient, words)})


def _stems(tokens: list[str], words: Words) -> Iterator[tuple[str, list[str]]]:
    """What the verb could be, each with the words after it."""
    first, *rest = tokens
    if rest and not (
        rest[0].endswith("ing") and _starts_compound(_classes(first, words), rest, words)
    ):  # "stir frying"
        yield from ((f"{first} {form}", rest[1:]) for form in verb_forms(rest[0]) if form != rest[0])
    spellings = first, first.replace("-", ""), first.replace("-", " "), first.removeprefix("re-")
    for spelling in dict.fromkeys((*spellings, _unaccented(first))):
        yield from ((form, rest) for form in verb_forms(spelling))


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _read_after(stem: str, rest: list[str], words: Words) -> Action | None:
    verb, exact = stem, True
    if span := _verb_tail(stem, rest, words):
        start, end = span
        verb = " ".join([stem, *rest[start:end]])
        if start and rest[start - 1] == "back":  # "screw the lid back on"
            start -= 1
        keeps_source = _starts_source(rest, end - 1) and (start > 0 or rest[end] == "of")
        rest = rest if keeps_source else rest[:start] + rest[end:]
    elif particles := [at for at in range(len(rest)) if _is_particle(rest, at)]:
        rest, exact = [token for at, token in enumerate(rest) if at not in particles], False
    if not words.is_verb(verb):
        return None

    (_, patient), *phrases = _split_at_prepositions(rest)
    patient = _without_adverbial(patient, verb, words)
    named = [(word, thing) for word, phrase in phrases if (thing := read_noun_phrase(phrase, words))]
    chosen = {role: named[at] for role, at in role_positions([word for word, _ in named]).items()}
    things = {"patient": read_noun_phrase(patient, words), **{role: it for role, (_, it) in chosen.items()}}
    return replace(Action.of(verb, things, chosen.get("destination", ("",))[0]), exact=exact)


def _without_adverbial(tokens: list[str], verb: str, words: Words) -> list[str]:
    """The object alone, in "stir the soup well", "turn left" and "cook the rice about 20 minutes"."""
    *front, last = tokens or [""]
    if last in _NOUNLIKE_ADVERBS and not words.is_noun(" ".join(tokens[-2:]) * bool(front)):
        follows_object = not front or front[-1] in PRONOUNS or noun_lemma(front[-1], words.is_noun)
        return front if follows_object else tokens
    if words.in_class(singular(last), "noun", "time") and not words.in_class(verb, "verb", "spending"):
        count = len(list(takewhile(_counts, reversed(front))))
        return front[:-count] if count else tokens
    return tokens


def _counts(token: str) -> bool:
    return token[0].isdigit() or token in _COUNTING


def _verb_tail(stem: str, rest: list[str], words: Words) -> tuple[int, int] | None:
    """The words that complete a known verb, before its object ("turn on the radio") or after it."""
    longest = 0 if _starts_compound(set(), rest, words) else len(rest)
    spans = [(0, length) for length in (3, 2, 1) if length <= longest]
    ends = [
        end for end in range(len(rest), 0, -1) if _takes_no_object(rest, end) or _starts_source(rest, end - 1)
    ]
    spans += [(end - length, end) for end in ends for length in (3, 2, 1) if length < end]
    known = (span for span in spans if words.is_verb(" ".join([stem, *rest[slice(*span)]])))
    return next(known, None)


def _is_particle(tokens: list[str], at: int) -> bool:
    if tokens[at] not in PARTICLES or tokens[at + 1 : at + 2] == ["of"] or tokens[at - 1] in DETERMINERS:
        return False
    return _takes_no_object(tokens, at + 1) or (at == 0 and tokens[at] not in PREPOSITION_ROLES)


def _starts_source(tokens: list[str], at: int) -> bool:
    """As in "knock the cup off the table" and "take it out of the box"."""
    following = tokens[at + 1 : at + 2]
    return following == ["of"] or (tokens[at] == "off" and bool(following))


def _takes_no_object(tokens: list[str], end: int) -> bool:
    following = tokens[end] if tokens[end:] else "again"
    return following in _BOUNDARIES


def _split_at_prepositions(tokens: list[str]) -> list[tuple[str, list[str]]]:
    phrases: list[tuple[str, list[str]]] = [("", [])]
    at = 0
    while at < len(tokens):
        lengths = (4, 3, 2, 1) if tokens[at] in _BOUNDARY_STARTS else ()
        if found := next(
            (span for n in lengths if (span := " ".join(tokens[at : at + n])) in _BOUNDARIES), ""
        ):
            phrases.append((found, []))
        else:
            phrases[-1][1].append(tokens[at])
        at += found.count(" ") + 1
    return phrases


def _starts_with_subject(tokens: list[str], words: Words) -> bool:
    """As in "Mark opened the door" and "water boils", whose first word could be a verb."""
    if len(tokens) < 2 or tokens[1] in PARTICLES or tokens[1] in PREPOSITION_ROLES:
        return False
    if not verb_lemma(tokens[1], words.is_verb):
        return False
    if any(words.is_verb(f"{tokens[0]} {form}") for form in verb_forms(tokens[1])):  # "jump start"
        return False
    if len(tokens) == 2:
        return not words.is_verb(tokens[1]) and not noun_lemma(tokens[1], words.is_noun)
    return tokens[2] in DETERMINERS or tokens[2] in PRONOUNS


def _verb_after_subject(tokens: list[str], words: Words) -> int:
    """Where the verb is in "the old man lifts the brick" and "ants lift bricks"; 0 if that is not plain."""
    if tokens[0] not in closed.ARTICLES:
        doer = noun_lemma(tokens[0], words.is_noun) or ""
        acts = any(words.is_a(doer, kind) for kind in ("person", "animal")) and not words.is_verb(tokens[0])
        return int(acts and len(tokens) > 2 and bool(verb_lemma(tokens[1], words.is_verb)))
    articles = (at for at in (3, 4, 5) if closed.ARTICLES & set(tokens[at : at + 1]))
    at = next(articles, 1) - 1
    at -= at > 2 and tokens[at] in PARTICLES  # "picks up the brick"
    if not at or len(_split_at_prepositions(tokens[: at + 1])) > 1 or tokens[at].endswith("ing"):
        return 0
    # Another verb would make this one a complement or a participle: "the man saw birds eat the bread".
    inflected = (verb_lemma(word, words.is_verb) not in (None, word) for word in tokens[2:at])
    is_plain = noun_lemma(tokens[at - 1], words.is_noun) and at <= 3 and not any(inflected)
    return at if is_plain and verb_lemma(tokens[at], words.is_verb) else 0
