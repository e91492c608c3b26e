"""What is said of an action's results: contributors' texts, typed effects and knowledge files' `results`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ....core.records import Fact
from ....language.lexicon.function_words import ARTICLES, POSSESSIVES
from ....language.lexicon.inflection import singular
from ....language.states import states_of
from ....language.wording import describe_state
from ...aggregation import LIKELY
from ...changes import Subject
from ...curation import CURATION
from ...knowledge import Knowledge
from ...result_words import filled, result_words
from ...starter_files import STARTER

Weighted = dict[str, float]
"""Texts, each with its weight."""

_MAX_CHARACTERS = 300
_OFF_TOPIC = 0.3
"""The weight of an untyped text that does not name the object, and so may be about something else."""
_OTHER_ROLE = 0.5
"""The weight of a typed effect on something other than the object."""
_OWN_STATE_WORDS = """SELECT DISTINCT noun FROM facts WHERE relation = 'has_feature' AND role = 'adjective'
    AND attribute = 'state' AND NOT instr(sources, ?)"""
_RULINGS = """SELECT verb, noun, attribute, value FROM active_claims WHERE {} AND verb != ''
    AND stance = 'overrules' AND relation = 'causes' AND confidence < ?2"""


class Described(NamedTuple):
    verb: str
    nouns: tuple[str, ...]
    """Its typical objects."""
    lent: bool
    """It is the starter's, which other verbs may borrow. A user's own speaks for its verb alone."""
    templates: tuple[str, ...]

    def texts(self, noun: str = "") -> list[str]:
        return [filled(template, f"the {noun}" if noun else "it") for template in self.templates]


def described(kb: Knowledge) -> list[Described]:
    """The `results` of knowledge files, each verb's usual sense first. Use through `kb.derived`."""
    entries = result_words(kb, "leaves", "paraphrases")
    return [Described(*entry, tuple(texts)) for entry, texts in entries.items()]


def stored_actions(kb: Knowledge, among: Iterable[Subject] | None = None) -> list[tuple[str, str, bool]]:
    """Verb, noun and whether it is a general sense, for the actions with an effect: all, or `among` some."""
    query = """SELECT verb, noun, max(general) FROM facts WHERE relation = 'causes' AND verb != '' {}
        GROUP BY verb, noun ORDER BY verb, noun"""
    execute = kb.store.connection().execute
    if among is None:
        rows = execute(query.format(""))
    else:
        one = query.format("AND verb = ? AND noun = ?")
        rows = (row for action in sorted(among) for row in execute(one, action))
    return [(verb, noun, bool(general)) for verb, noun, general in rows]


def overruled_states(kb: Knowledge) -> dict[Subject, set[tuple[str, str]]]:
    """For each action, the effects that a correction has made unlikely. Use through `kb.derived`."""
    made_here, loaded = map(_RULINGS.format, ("load = ?1", "source = ?1 AND source != load"))
    rows = kb.store.connection().execute(f"{made_here} UNION ALL {loaded}", (CURATION.name, LIKELY))
    states: defaultdict[Subject, set[tuple[str, str]]] = defaultdict(set)
    for verb, noun, attribute, value in rows:
        states[verb, noun].add((attribute, value))
    return dict(states)


def claimed_texts(
    kb: Knowledge, verb: str, noun: str, facts: Iterable[Fact], general: bool = False
) -> Weighted:
    """Contributors' words for the effects that stand among `facts`; with `general`, only a verb sense's."""
    standing = {(fact.attribute, fact.value) for fact in facts if fact.relation == "causes"}
    texts: Weighted = {}
    for claim in (claim for claim in kb.store.claims(verb, noun) if claim.general or not general):
        state = claim.attribute, claim.value if claim.attribute else " ".join(claim.text.lower().split())
        if claim.text and claim.relation == "causes" and claim.stance != "denies" and state in standing:
            text = claim.text[:_MAX_CHARACTERS]
            about_it = claim.role == "patient" or (bool(noun) and noun in text.lower())
            texts[text] = max(texts.get(text, 0), claim.confidence * (1 if about_it else _OFF_TOPIC))
    return texts


def typed_texts(facts: Iterable[Fact], noun: str = "") -> Weighted:
    """The typed effects in words: "it is in pieces"."""
    texts: Weighted = {}
    for fact in facts:
        if fact.relation == "causes" and fact.attribute and fact.role != "agent":
            subject = f"the {noun}" if noun and fact.role == "patient" else "it"
            text = f"{subject} is {fact.detail or describe_state(fact.attribute, fact.value)}"
            texts[text] = max(
                texts.get(text, 0), fact.probability * (1 if fact.role == "patient" else _OTHER_ROLE)
            )
    return texts


def plain_wording(kb: Knowledge) -> Callable[[str], str]:
    """Puts each state in place of a user's own word for it, which the encoder may not know."""
    rows = kb.store.connection().execute(_OWN_STATE_WORDS, (f'"{STARTER.name}"',)).fetchall()
    named = ((word, states_of(word, kb.lexicon)) for (word,) in rows)
    plain = {
        word: " and ".join(describe_state(*each[:2]) for each in states) for word, states in named if states
    }
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(plain, reverse=True)))})\b")
    return lambda text: pattern.sub(lambda match: plain[match[0]], text.lower()) if plain else text


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.lower().replace("\u2019", "'"))


def without_object(text: str, noun: str) -> str:
    """The text with "it" for the object, so that what it says of the state holds for any object."""
    words, names = words_of(text), noun.split()
    kept: list[str] = []
    for word in words:
        if names and names[-1] in (word, singular(word)):
            while kept and (kept[-1] in names or kept[-1] in ARTICLES or kept[-1] in POSSESSIVES):
                kept.pop()
            word = "it"
        kept.append(word)
    return " ".join(kept)
