"""Knowledge files: attributes, verb classes, objects and words in YAML, as the starter is written."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

import yaml

from ..core.errors import InputError
from ..core.records import Claim, Relation
from ..core.vocabulary import ATTRIBUTES, ROLES, Attributes
from .rules.reader import Names, class_claims, rule_claims
from .starter_files import starter_files
from .statements import CURATED_CONFIDENCE, read_state, read_statement
from .things.properties import MEASURES, PROPERTIES
from .things.statements import material_claim, measure_claim, part_claim, property_claim
from .word_features import checked_word_claims
from .yaml_nodes import (
    MAX_NESTING,
    compose,
    entries_of,
    error_at,
    fields_of,
    items_of,
    located_at,
    word_of,
    words_of,
)

_SECTIONS = ("attributes", "classes", "properties", "objects", "words", "results", "rules")
_CLASS_KEYS = ("like", "roles", "requires", "causes", "physical", "verbs")
_OBJECT_KEYS = ("is", "state", "for", "also", "kinds", "made of", "parts", "properties", *MEASURES)
_RESULT_KEYS = ("leaves", "paraphrases", "cues", "named", "shows")
_SENSE = re.compile(r"([^()|]+?)(?: ?\(([^()]+)\))?")


def starter_claims() -> list[Claim]:
    return read_knowledge(starter_files())


def read_user_knowledge(files: Mapping[str, bytes], attributes: Attributes = ATTRIBUTES) -> list[Claim]:
    """Claims of a user's files (name to content), whose classes may be `like` the starter's."""
    return read_knowledge(files, attributes, library=starter_files(nouns=False))


def read_knowledge(
    files: Mapping[str, bytes],
    attributes: Attributes = ATTRIBUTES,
    library: Mapping[str, bytes] | None = None,
) -> list[Claim]:
    sections = _sections(files)
    own = _classes(sections["classes"])
    builds_on_others = sections["words"] or sections["rules"] or any("like" in each for each in own.values())
    shipped = _sections(library if library and builds_on_others else {})  # which takes a second
    claims: list[Claim] = []
    attributes = dict(attributes)
    for name, node in sections["attributes"]:
        values = words_of(node)
        attributes[name] = (*attributes.get(name, ()), *values)
        claims += [_curated("", "has_value", attribute=name, value=value) for value in values or [""]]

    every = {**_classes(shipped["classes"]), **own}
    classes = _Classes(every, attributes)
    for name, fields in own.items():
        statements = classes.statements(name)
        senses = list(_senses(fields["verbs"])) if "verbs" in fields else []
        claims += class_claims(name, map(word_of, items_of(fields.get("like"))), senses)
        for verb, kind in senses:
            claims += [claim._replace(verb=verb, noun=kind, general=True) for claim in statements]
    for name, node in sections["properties"]:  # each is named by its own adjective, and by any others
        named = (name, *words_of(node))
        claims += [_curated(word, "has_feature", "adjective", "property", name) for word in named]
    properties = {*PROPERTIES, *(name for name, _ in sections["properties"])}
    for noun, node in sections["objects"]:
        fields = fields_of(node, _OBJECT_KEYS)
        claims += _object_claims(noun, fields, attributes)
        claims += _physical_claims(noun, fields, properties)
    claims += checked_word_claims(sections["words"], shipped["words"], attributes, properties)
    claims += _result_claims(sections["results"])
    claims += rule_claims(sections["rules"], shipped["rules"], Names(every, attributes, properties))
    return list(dict.fromkeys(claims))


class _Classes:
    """Verb classes, each resolved to its own statements and those of the classes that it is like."""

    def __init__(self, classes: Mapping[str, dict[str, yaml.Node]], attributes: Attributes) -> None:
        self._classes = classes
        self._attributes = attributes
        self._resolved: dict[str, list[Claim]] = {}

    def statements(self, name: str, path: tuple[str, ...] = ()) -> list[Claim]:
        if name not in self._resolved:
            self._resolved[name] = self._resolve(self._classes[name], (*path, name))
        return self._resolved[name]

    def _resolve(self, fields: dict[str, yaml.Node], path: tuple[str, ...]) -> list[Claim]:
        inherited: list[Claim] = []
        for node in items_of(fields.get("like")):
            parent = word_of(node)
            if parent not in self._classes:
                raise error_at(node, f"there is no class '{parent}'")
            if parent in path or len(path) > MAX_NESTING:
                raise error_at(node, f"class '{parent}' is like itself, or nested over {MAX_NESTING} deep")
            inherited = _overridden(inherited, self.statements(parent, path))
        own: list[Claim] = []
        for relation in ("requires", "causes"):
            for node in items_of(fields.get(relation)):
                with located_at(node):
                    own.append(read_statement(node.value, relation, self._attributes))
        roles = {role for claim in own for role in (claim.role, claim.place) if role in ROLES}
        for node in items_of(fields.get("roles")):
            if word_of(node) not in ROLES:
                raise error_at(node, f"'{node.value}' is not a role; use one of {', '.join(ROLES)}")
            roles.add(word_of(node))
        own += [_curated("", "has_role", role=role) for role in sorted(roles)]
        for node in items_of(fields.get("physical")):
            if word_of(node) in ("no", "false"):
                own.append(_curated("", "no_effect"))
            elif word_of(node) not in ("yes", "true"):
                raise error_at(node, "'physical' is yes or no")
        return _overridden(inherited, own)


def _overridden(earlier: list[Claim], later: list[Claim]) -> list[Claim]:
    def topic(claim: Claim) -> tuple[str, ...]:
        return claim.relation, claim.role, claim.attribute, claim.place, claim.when

    replaced = set(map(topic, later))
    return [claim for claim in earlier if topic(claim) not in replaced] + [c for c in later if c.confidence]


def _object_claims(noun: str, fields: dict[str, yaml.Node], attributes: Attributes) -> Iterator[Claim]:
    for rank, kind in enumerate(words_of(fields.get("is"))):  # the first kind listed is the nearest
        yield _curated(noun, "is_a", value=kind)._replace(
            confidence=round(CURATED_CONFIDENCE - min(rank, 9) / 100, 2)
        )
    yield from (_curated(noun, "used_for", value=use) for use in words_of(fields.get("for")))
    yield from (_curated(name, "same_as", value=noun) for name in words_of(fields.get("also")))
    yield from (_curated(member, "is_a", value=noun) for member in words_of(fields.get("kinds")))
    for node in items_of(fields.get("state")):
        with located_at(node):
            attribute, value = read_state(node.value, attributes)
        yield _curated(noun, "has_state", attribute=attribute, value=value)


def _physical_claims(noun: str, fields: dict[str, yaml.Node], properties: Collection[str]) -> list[Claim]:
    claims = [part_claim(noun, part) for part in words_of(fields.get("parts"))]
    for key, node in fields.items():
        try:
            if key == "made of":
                claims += [material_claim(noun, text) for text in words_of(node)]
            elif key == "properties":
                claims += [property_claim(noun, text, properties) for text in words_of(node)]
            elif key in MEASURES:
                claims.append(measure_claim(noun, key, word_of(node)))
        except InputError as error:
            raise error_at(node, error.cause) from None
    return claims


def _result_claims(entries: Iterable[tuple[str, yaml.Node]]) -> Iterator[Claim]:
    """Features of the verb, on condition of its typical objects. An earlier entry is a little likelier."""
    earlier: Counter[str] = Counter()
    for name, node in entries:
        if not (match := _SENSE.fullmatch(name)):
            raise error_at(node, f"cannot read '{name}'; write a verb, or 'verb (object | other object)'")
        objects = " | ".join(filter(None, map(str.strip, (match[2] or "").split("|"))))
        confidence = round(CURATED_CONFIDENCE - min(earlier[node.start_mark.name], 999) / 10_000, 4)
        earlier[node.start_mark.name] += 1
        for key, texts in fields_of(node, _RESULT_KEYS).items():
            for text in words_of(texts):
                yield Claim(
                    "", match[1], "has_feature", "verb", key, text, when=objects, confidence=confidence
                )


def _curated(noun: str, relation: Relation, role: str = "", attribute: str = "", value: str = "") -> Claim:
    return Claim("", noun, relation, role, attribute, value, confidence=CURATED_CONFIDENCE)


def _senses(node: yaml.Node) -> Iterator[tuple[str, str]]:
    for sense in words_of(node):
        match = _SENSE.fullmatch(sense)
        if not match:
            raise error_at(node, f"cannot read '{sense}'; write a verb, or 'verb (kind | other kind)'")
        yield from ((match[1], kind.strip()) for kind in (match[2] or "").split("|"))


def _sections(files: Mapping[str, bytes]) -> dict[str, list[tuple[str, yaml.Node]]]:
    sections: dict[str, list[tuple[str, yaml.Node]]] = {name: [] for name in _SECTIONS}
    for name, content in files.items():
        for section, node in fields_of(compose(name, content), _SECTIONS).items():
            sections[section] += entries_of(node)
    return sections


def _classes(entries: Iterable[tuple[str, yaml.Node]]) -> dict[str, dict[str, yaml.Node]]:
    classes: dict[str, dict[str, yaml.Node]] = {}
    for name, node in entries:
        if name in classes:
            raise error_at(node, f"class '{name}' is defined twice")
        classes[name] = fields_of(node, _CLASS_KEYS)
    return classes
