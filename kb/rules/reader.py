"""The `rules` section of knowledge files, and the verb classes that rules name, as claims."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

import yaml

from ...core.errors import InputError
from ...core.records import Claim
from ...core.vocabulary import CHANGED, Attributes, state_problem
from ..statements import CURATED_CONFIDENCE, read_statement
from ..yaml_nodes import error_at, fields_of, items_of, located_at, word_of, words_of
from .notation import (
    ANY_ROLE,
    NAMED,
    PREPOSITION,
    RULE,
    SUBJECTS,
    VERB_CLASS,
    Test,
    leaves,
    read_condition,
    read_pattern,
    roles_in,
)

CERTAINTY = 0.99
_TARGETS = ("for", "verbs", "after")
_CONDITIONS = ("if", "only if", "needs", "means")
KEYS = (*_TARGETS, "not for", "except", *_CONDITIONS, "else", "causes", "prevents")

Entries = Iterable[tuple[str, yaml.Node]]


class Names(NamedTuple):
    """What a rule may mention."""

    classes: Container[str]
    attributes: Attributes
    qualities: Container[str]
    """Properties and terms."""


def class_claims(name: str, parents: Iterable[str], senses: Iterable[tuple[str, str]]) -> Iterator[Claim]:
    """What a class is like, and its verbs, each on condition of a kind of patient."""
    feature = Claim("", name, "has_feature", VERB_CLASS, confidence=CURATED_CONFIDENCE)
    yield from (feature._replace(attribute="like", value=parent) for parent in parents)
    for verb, kind in senses:
        yield Claim("", verb, "has_feature", VERB_CLASS, "in", name, "", kind, confidence=CURATED_CONFIDENCE)


def rule_claims(entries: Entries, library: Entries, names: Names) -> list[Claim]:
    """One claim for each line of each rule. A rule named as one in `library` adds its lines to that one."""
    own, shipped = (
        [(name, node, fields_of(node, (*KEYS, "certainty"))) for name, node in each]
        for each in (entries, library)
    )
    terms = {name for name, _, fields in (*own, *shipped) if "means" in fields}
    earlier = {name: fields for name, _, fields in shipped}
    claims: list[Claim] = []
    seen: set[str] = set()
    for name, node, fields in own:
        if name in seen:
            raise error_at(node, f"rule '{name}' is defined twice")
        seen.add(name)
        if problem := _incomplete({*earlier.get(name, ()), *fields}):
            raise error_at(node, f"rule '{name}' {problem}")
        certainty = _certainty(fields.pop("certainty", None))
        for key, lines in fields.items():
            if not lines.value:  # a blank condition would make the rule hold always
                raise error_at(lines, f"'{key}' of rule '{name}' is empty")
            for text, line in _lines(key, lines):
                with located_at(line):
                    check_line(key, text, names, terms)
                claims.append(Claim("", name, "has_feature", RULE, key, text, confidence=certainty))
    return claims


def check_line(key: str, text: str, names: Names, terms: Container[str] = ()) -> None:
    if key in _CONDITIONS:
        _check_condition(key, text, names, terms)
    elif key == "causes":
        if read_statement(text, "causes", names.attributes, SUBJECTS).when:
            raise InputError("give the condition under the rule's 'if'")
    elif key in ("after", "prevents"):
        pattern = read_pattern(text)
        if problem := state_problem(pattern.attribute, pattern.value or CHANGED, names.attributes):
            raise InputError(problem)
    elif key in ("for", "not for") and text not in names.classes:
        raise InputError(f"there is no class '{text}'; list single verbs under 'verbs' or 'except'")
    elif key == "else":
        for role in re.findall(r"{([^{}]*)}", text):
            if role not in SUBJECTS:
                raise InputError(f"'{role}' is not a role; use one of {', '.join(SUBJECTS)}")


def _check_condition(key: str, text: str, names: Names, terms: Container[str]) -> None:
    condition = read_condition(text)
    if key == "means" and roles_in(condition) != {ANY_ROLE}:
        raise InputError(f"a term is about one thing; call it '{ANY_ROLE}'")
    for leaf in leaves(condition):
        if isinstance(leaf, Test) and leaf.question == "quality" and leaf.role != PREPOSITION:
            known = (names.qualities, terms, (NAMED,), *names.attributes.values())
            if not any(leaf.name in each for each in known):
                raise InputError(
                    f"'{leaf.name}' is not a property, a state or a term; for a kind, write 'a {leaf.name}'"
                )


def _incomplete(keys: set[str]) -> str | None:
    if "means" in keys:
        return "is a term, and so has 'means' alone" if keys - {"means", "certainty"} else None
    if keys.isdisjoint(_TARGETS):
        return "applies to nothing; give it 'for', 'verbs' or 'after'"
    if keys.isdisjoint(("needs", "causes", "prevents")):
        return "says nothing; give it 'needs', 'causes' or 'prevents'"
    if ("needs" in keys) != ("else" in keys):
        return "must have both 'needs' and 'else', the obstacle in words"
    return None


def _lines(key: str, node: yaml.Node) -> list[tuple[str, yaml.Node]]:
    if key in ("for", "not for", "verbs", "except"):
        return [(word, node) for word in words_of(node)]
    return [(word_of(item), item) for item in items_of(node)]


def _certainty(node: yaml.Node | None) -> float:
    if node is None:
        return CERTAINTY
    if not re.fullmatch(r"0?\.\d+|[01](\.0+)?", word_of(node)):
        raise error_at(node, "'certainty' is a number from 0 to 1")
    return float(node.value)
