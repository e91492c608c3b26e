"""What is said of an action's results: the store's own texts, and the starter's everyday descriptions."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ....core.records import Fact
from ....language.inflection import singular
from ....language.wording import describe_state
from ...knowledge_file import STARTER

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

FILES = [Path(__file__).with_name(name) for name in ("results.txt", "paraphrases.txt")]

Weighted = dict[str, float]
"""Texts, each with its weight."""

_MAX_CHARACTERS = 300
_OFF_TOPIC = 0.3
"""The weight of an untyped text that does not name the object, and so may be about something else."""


class Described(NamedTuple):
    verb: str
    nouns: tuple[str, ...]
    templates: tuple[str, ...]

    def texts(self, noun: str = "") -> list[str]:
        return [template.replace("X", f"the {noun}" if noun else "it") for template in self.templates]


def described(kb: "KnowledgeBase") -> list[Described]:
    """The model-written descriptions. They are left out whenever the starter knowledge is."""
    used = any(source.name == STARTER.name and not source.excluded for source in kb.sources())
    return shipped_descriptions() if used else []


def claimed_texts(
    kb: "KnowledgeBase", verb: str, noun: str, facts: Iterable[Fact], general: bool = False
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
            texts[text] = max(texts.get(text, 0), fact.probability * (1 if fact.role == "patient" else 0.5))
    return texts


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.lower().replace("\u2019", "'"))


def without_object(text: str, noun: str) -> str:
    """The text with "it" for the object, so that what it says of the state holds for any object."""
    words, names = words_of(text), noun.split()
    kept: list[str] = []
    for word in words:
        if names and names[-1] in (word, singular(word)):
            while kept and (kept[-1] in names or kept[-1] in ("the", "a", "an", "my", "your", "his", "her")):
                kept.pop()
            word = "it"
        kept.append(word)
    return " ".join(kept)


@cache
def shipped_descriptions() -> list[Described]:
    """Rows with the same verb and objects are joined."""
    rows: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for line in (line for file in FILES for line in file.read_text("utf-8").splitlines()):
        if not line.startswith("#"):
            verb, nouns, texts = line.split(" | ")
            rows[verb, nouns] += texts.split("; ")
    return [Described(verb, tuple(nouns.split()), tuple(texts)) for (verb, nouns), texts in rows.items()]
