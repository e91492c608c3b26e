"""The `words` section of knowledge files: part of speech, then feature, then value, then the words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

import yaml

from ..core.errors import InputError
from ..core.records import Claim
from ..core.vocabulary import CHANGED, Attributes, state_problem
from ..language.states.names import NO_STATE, STATE_VALUE
from .statements import CURATED_CONFIDENCE
from .things.statements import property_claim
from .yaml_nodes import entries_of, error_at, words_of

Sections = Iterable[tuple[str, yaml.Node]]


class Features:
    """The features that the reasoners read, which are those that the starter uses."""

    def __init__(self, known: Iterable[tuple[str, ...]], attributes: Attributes) -> None:
        self._attributes = attributes
        self._values: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for part, feature, value in known:
            self._values[part][feature].add(value)

    def has_part(self, part: str) -> bool:
        return part in self._values

    def read(self, statement: str) -> tuple[str, str, str]:
        """The part of speech, feature and value in "adjective state wetness wet"."""
        part, _, rest = statement.partition(" ")
        fitting = (name for name in self._values.get(part, ()) if f"{rest} ".startswith(f"{name} "))
        feature = max(fitting, key=len, default=rest.partition(" ")[0])
        value = rest.removeprefix(feature).strip()
        if problem := self.problem(part, feature, value) if value else f"give a value after '{statement}'":
            raise InputError(problem)
        return part, feature, value

    def problem(self, part: str, feature: str, value: str) -> str | None:
        """Why no reasoner would understand this, or None."""
        if part not in self._values:
            return f"'{part}' is not a part of speech; use one of {_listed(self._values)}"
        if feature not in self._values[part]:
            return f"'{feature}' is not a feature of {part}s; use one of {_listed(self._values[part])}"
        known = self._values[part][feature]
        if feature in ("class", "direction") and value not in known:
            return f"'{value}' is not a {feature} of {part}s; use one of {_listed(known)}"
        return _value_problem(part, feature, value, self._attributes)


def _word_claims(sections: Sections) -> Iterator[tuple[Claim, yaml.Node]]:
    """Each claim, with the node of its value."""
    for part, features in sections:
        for feature, values in entries_of(features):
            if isinstance(values, yaml.SequenceNode):
                raise error_at(values, f"give '{feature}' its values, as in '{feature}: {{VALUE: [words]}}'")
            for (value, words), (key, _) in zip(entries_of(values), values.value, strict=True):
                for word in words_of(words):
                    yield (
                        Claim("", word, "has_feature", part, feature, value, confidence=CURATED_CONFIDENCE),
                        key,
                    )


def checked_word_claims(
    sections: Sections, library: Sections, attributes: Attributes, properties: Collection[str]
) -> list[Claim]:
    """The library is the starter's sections. It is empty for the starter itself, which its tests check."""
    found = list(_word_claims(sections))
    if found and (known := [claim[3:6] for claim, _ in _word_claims(library)]):
        features = Features(known, attributes)
        for claim, node in found:
            if problem := features.problem(*claim[3:6]) or _property_problem(claim, properties):
                raise error_at(node, problem)
    return [claim for claim, _ in found]


def _property_problem(claim: Claim, properties: Collection[str]) -> str | None:
    is_property = claim.attribute in ("property", "means") or claim.attribute.startswith("shows of ")
    if is_property and claim.role != "idiom":  # an idiom means plain words
        try:
            property_claim(claim.noun, claim.value.partition(" (")[0], properties)
        except InputError as error:
            return error.cause
    return None


def _value_problem(part: str, feature: str, value: str, attributes: Attributes) -> str | None:
    if feature == "state":
        match = STATE_VALUE.fullmatch(value)
        if not match:
            return f"cannot read '{value}'; write 'ATTRIBUTE VALUE' or 'ATTRIBUTE VALUE (kind | other kind)'"
        attribute, _, named = match[1].partition(" ")
        return None if match[1] == NO_STATE else state_problem(attribute, named, attributes)
    if (part, feature) == ("adjective", "scale") and not re.fullmatch(r"(?=.*[1-9])\d{1,4}(\.\d+)?", value):
        return f"cannot read '{value}'; a scale is a number above 0, by which the size is multiplied"
    if (part, feature) in (("verb", "names"), ("verb", "may name"), ("noun", "attribute")):
        attribute, _, named = value.partition(" ") if part == "noun" else (value, "", "")
        return state_problem(attribute, named or CHANGED, attributes)
    return None


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names))
