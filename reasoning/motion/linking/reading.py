"""Text into events, by the shared reader, with the long phrases of space and motion kept whole."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ....core.errors import InputError, LimitError
from ....language.events import Event, Mention, grammar, read_sentences, split_sentences
from ....language.events.tagging import Word
from ....language.inflection import verb_forms
from ....language.prepositions import PARTICLES
from ..vocabulary import Vocabulary
from .asides import without_asides
from .meanings import definitions
from .rewording import plainer

MAX_CHARACTERS = 1000

_LONGEST_PHRASE = 5
_OPENS_NOUN = ("determiner", "possessive", "noun", "adjective", "pronoun", "number")
_ENDS_CLAUSE = ("stop", "comma", "coordinator", "subordinator")
_NEVER_FORCED = PARTICLES | {
    "moving",
    "put",
    "before",
    "once",
    "first",
    "longer",
    "so",
    "both",
    "by",
    "about",
}
_CONTENT = ("noun", "adjective", "adverb", "preposition")


@dataclass
class Reading:
    """One text's events, sentence by sentence."""

    sentences: list[list[Event]] = field(default_factory=list)
    unread: list[list[str]] = field(default_factory=list)
    """Each sentence's words that no event accounts for."""
    lines: list[list[Word]] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)


def check_text(text: str, what: str = "sentence") -> None:
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"a {what} may have {MAX_CHARACTERS:,} characters")
    if not any(map(str.isalnum, text)):
        raise InputError(f"the {what} is empty; give one such as 'The dog approached the chair'")


def bare_verb(text: str) -> str:
    """The text if it is only a verb, with its particles: "creep up on"."""
    _, *tail = words = text.lower().replace("_", " ").strip(" .").split()
    return " ".join(words) if grammar.PREPOSITIONS.issuperset(tail) else ""


def read(texts: Sequence[str], vocabulary: Vocabulary) -> list[Reading]:
    split = [[without_asides(each) for each in split_sentences(text)] for text in texts]
    lines: list[list[Word]] = []

    def retag(line: list[Word]) -> list[Word]:
        lines.append(_retagged(line, vocabulary))
        return lines[-1]

    plain = [plainer(each) for sentences in split for each, _ in sentences]
    parsed = read_sentences(plain, vocabulary, retag=retag)
    readings = [Reading() for _ in texts]
    for reading, sentences in zip(readings, split, strict=True):
        for _, asides in sentences:
            reading.asides += asides
            reading.sentences.append(next(parsed))
            reading.lines.append(lines[-1])
            reading.unread.append(_unread(lines[-1], reading.sentences[-1]))
    return readings


@cache
def _phrases() -> tuple[frozenset[str], frozenset[str]]:
    defined = definitions()
    adverbs = (*defined.adverbs, *defined.arrangements, *defined.times, *defined.sequence, *defined.idle)
    return frozenset((*defined.positions, *defined.paths, "than", "than to", "than from")), frozenset(adverbs)


def _retagged(line: list[Word], vocabulary: Vocabulary) -> list[Word]:
    found: list[Word] = []
    at = 0
    while at < len(line):
        words, at = (
            _verb_at(line, at, found, vocabulary) or _phrase_at(line, at, found) or ([line[at]], at + 1)
        )
        found += words
    _find_a_verb(found)
    _find_a_name(found)
    for before, word, after in zip(found, found[1:], found[2:], strict=False):
        if word.kind == "pronoun" and before.text in ("the", "a") and word.text not in grammar.PRONOUNS:
            word.kind = "noun" if vocabulary.is_noun(word.text) else word.kind
        bare = word.kind == "noun" and after.kind not in ("noun", "verb") and not word.token.is_title
        if bare and before.text in grammar.FORMS_OF_BE and word.text in definitions().qualities:
            word.kind = "adjective"  # "is copper"
        elif bare and before.text in (*grammar.FORMS_OF_BE, "not") and vocabulary.is_verb(word.text):
            word.kind = "verb"  # "was cut"
        elif bare and before.kind == "verb" and word.text in ("shut", "open", "closed"):
            word.kind = "adjective"
    verbs = [at for at, word in enumerate(found) if word.kind == "verb"]
    if len(verbs) > 1 and found[verbs[-1]].text in (*grammar.FORMS_OF_BE, "did", "does"):
        compared = any(word.text.endswith(("than", " as")) for word in found[: verbs[-1]])
        if compared and all(word.kind == "stop" for word in found[verbs[-1] + 1 :]):
            del found[verbs[-1]]  # "closer to the door than the cat is"
    return _subject_first(_with_relative(found))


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
    linked = any(word.kind in (*_ENDS_CLAUSE, "relative", "to") for word in between)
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
    prepositions, adverbs = _phrases()
    before = found[-1].kind if found else "stop"
    if before in ("determiner", "possessive"):
        return None
    has_verb = any(word.kind == "verb" for word in found)
    for end in range(min(len(line), at + _LONGEST_PHRASE), at, -1):
        text, token = " ".join(word.text for word in line[at:end]), line[end - 1].token
        after = line[end] if line[end:] else Word("", "stop", token)
        single = end == at + 1
        if text in prepositions and after.kind in _OPENS_NOUN and line[end - 1].kind != "to":
            if text == "after" and any(word.kind == "verb" for word in line[end:]):
                return None
            if not single or has_verb or line[at].kind != "verb":
                return [Word(text, "preposition", token)], end
        if text == "still" and after.kind in (*_ENDS_CLAUSE, "preposition") and has_verb:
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


def _subject_first(line: list[Word]) -> list[Word]:
    """ "On the table there is a cup" and "there is a cup on the table" become "a cup is on the table"."""
    verb = next((at for at, word in enumerate(line) if word.kind == "verb"), None)
    body = line[: len(line) - (line[-1].kind == "stop")] if line else []
    if verb is None or verb == 0:
        return line
    fronted: list[Word] = []
    if body[0].kind == "preposition" and body[0].text in _phrases()[0]:
        comma = next((at for at, word in enumerate(body[:verb]) if word.kind == "comma"), None)
        if comma is not None and body[verb - 1].text != "there":
            return [*body[comma + 1 :], *body[:comma], *line[len(body) :]]
        fronted = [word for word in body[:verb] if word.kind != "comma" and word.text != "there"]
    elif body[verb - 1].text != "there":
        return line
    rest = body[verb + 1 :]
    negation = [word for word in rest[:1] if word.kind == "negation"]
    rest = rest[len(negation) :]
    nominal = (word.kind in (*_OPENS_NOUN, "coordinator") or word.text == "of" for word in rest)
    end = next((at for at, within in enumerate(nominal) if not within), len(rest))
    if not end:
        return line
    opening = [] if fronted else body[: verb - 1]
    return [*opening, *rest[:end], body[verb], *negation, *rest[end:], *fronted, *line[len(body) :]]


def mentions_in(mentions: Iterable[Mention]) -> Iterator[Mention]:
    for mention in mentions:
        yield mention
        yield from mentions_in(inner for phrase in mention.phrases for inner in phrase.mentions)


def all_mentions(event: Event) -> list[Mention]:
    placed = (mention for phrase in event.phrases for mention in phrase.mentions)
    return list(mentions_in((*event.agents, *event.patients, *placed)))


def _unread(line: list[Word], events: list[Event]) -> list[str]:
    said = ["of by then to back"]
    for event in events:
        mentions = all_mentions(event)
        phrases = (*event.phrases, *(phrase for mention in mentions for phrase in mention.phrases))
        said += [event.verb, event.particle, event.link, *event.states, *event.adverbs]
        said += [mention.text.lower() for mention in mentions] + [phrase.preposition for phrase in phrases]
    covered = set(re.findall(r"[\w-]+", " ".join(said)))
    harmless = _phrases()[1] - definitions().adverbs.keys()
    unread = [
        word.text
        for word in line
        if word.kind in _CONTENT and word.text not in harmless
        if not covered.issuperset(re.findall(r"[\w-]+", word.text))
    ]
    if not any(event.negated for event in events):
        unread += [word.text for word in line if word.kind == "negation" or word.text in ("or", "nor")]
    return unread if events else [word.text for word in line if word.kind in (*_CONTENT, "verb")] or ["?"]
