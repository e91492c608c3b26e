"""ConceptNet's relations about things, which KGTK, CSKG and ATOMIC use too."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ...core.records import Claim
from ...kb.things.properties import NO, YES
from ...language.lexicon.function_words import INDEFINITE_THINGS
from ...language.lexicon.inflection import singular
from ...language.lexicon.prepositions import PREPOSITIONS
from ..reading import Reading
from .property_words import Property, named_property, shown_property
from .screening import NOT_PHYSICAL, Screen
from .terms import Noun, Term

_AFFIRMED = "IsA MadeOf HasProperty PartOf HasA CapableOf ReceivesAction".split()
THING_RELATIONS = frozenset((*_AFFIRMED, *(f"Not{name}" for name in _AFFIRMED)))

_NO_PROPERTY = "it names no physical property"
_NO_PURPOSE = "the use is not a physical action"
_MADE_OF = re.compile(r"(?:made|make) (?:out )?(?:of|from) (.+)")
_USED_FOR = re.compile(r"used? (?:for|to) (.+)")
_SORT_OF = re.compile(r"^(?:an? )?(?:kind|type|sort|form) of ")


class ThingEdges:
    """Takes a file's edges one by one, and gives the claims of those that pass the screen."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._words = reading, reading.words
        self._screen = Screen(reading)
        self.nouns = self._screen.nouns
        self.is_physical_verb = lru_cache(1 << 12)(self._is_physical_verb)
        self._kind = lru_cache(1 << 16)(self._read_kind)
        self._purpose = lru_cache(1 << 16)(self._read_purpose)

    def add(self, relation: str, start: Term, end: Term, base: Claim) -> None:
        """`relation` is one of `THING_RELATIONS`, or "UsedFor". `base` gives the confidence and credit."""
        if why := self._add(relation, start, end, base):
            self._reading.skip(why)

    def may_keep(self, relation: str, start: Term, end: Term) -> bool:
        """A quick first look, at the kind before its member, since there are far fewer kinds."""
        if relation == "IsA" and not self._kind(end):
            return False
        return bool(self.nouns.named(end if relation.endswith("PartOf") else start))

    def claims(self) -> Iterator[Claim]:
        return self._screen.claims()

    def is_usual_use(self, noun: Noun, text: str) -> bool:
        """Whether it is a case of what the store says that the tool is for, as "cut bread" is."""
        verbs = {use.partition(" ")[0] for use in self._words.uses(noun.name)}
        return noun.thing.is_a("tool") and self._purpose(text).partition(" ")[0] in verbs

    def _add(self, relation: str, start: Term, end: Term, base: Claim) -> str:
        is_denied, name = relation.startswith("Not"), relation.removeprefix("Not")
        noun = self.may_keep(relation, start, end) and self.nouns.named(end if name == "PartOf" else start)
        if not noun:
            return NOT_PHYSICAL
        base = base._replace(text=f"{start.words} {relation} {end.words}")
        link = base._replace(stance="denies") if is_denied else base
        if name in ("HasProperty", "ReceivesAction"):
            if made_of := _MADE_OF.fullmatch(end.words):
                name, end = "MadeOf", Term(made_of[1])
            elif (used_for := _USED_FOR.fullmatch(end.words)) and not is_denied:
                name, end = "UsedFor", Term(used_for[1])
        match name:
            case "IsA":
                return self._add_link(noun, link._replace(relation="is_a"), self._kind(end))
            case "PartOf" | "HasA":
                part = self.nouns.counted(start if name == "PartOf" else end)
                return self._add_link(noun, link._replace(relation="has_part"), part)
            case "MadeOf" | "HasProperty" if self._is_material(name, end):
                self._screen.add(noun, link._replace(relation="made_of", value=self.nouns.material(end)))
                return ""
            case "MadeOf":
                return "it names no material"
            case "HasProperty":
                return self._add_property(noun, base, named_property(self._words, end.words), is_denied)
            case "UsedFor":
                return self._add_use(noun, base, end.words)
            case _:
                return self._add_ability(noun, base, name, end.words, is_denied)

    def _read_kind(self, end: Term) -> Noun | None:
        return self.nouns.kind(end._replace(words=_SORT_OF.sub("", end.words)))

    def _is_material(self, relation: str, end: Term) -> bool:
        """As a property, "wooden" is a material, but "silver" may be a colour."""
        return bool(self.nouns.material(end)) and (
            relation == "MadeOf" or not self._words.is_thing(end.words)
        )

    def _add_link(self, noun: Noun, claim: Claim, other: Noun | None) -> str:
        if other is None or other.name == noun.name:
            return NOT_PHYSICAL
        self._screen.add(noun, claim._replace(value=other.name), other)
        return ""

    def _add_ability(self, noun: Noun, base: Claim, relation: str, text: str, is_denied: bool) -> str:
        if is_denied and " " in text:  # what cannot cut steel may still be sharp
            return _NO_PROPERTY
        role = "patient" if relation == "ReceivesAction" or text.startswith("be ") else "subject"
        kinds = noun.thing.kinds if noun.standing != "new" else tuple(self._words.table("noun", "domain"))
        found = shown_property(self._words, role, text.removeprefix("be "), kinds)
        if role == "subject" and " " in text and self.is_usual_use(noun, text):
            return self._add_use(noun, base, text)
        return self._add_property(noun, base, found, is_denied)

    def _add_property(self, noun: Noun, base: Claim, found: Property | None, is_denied: bool) -> str:
        if found is None:
            return _NO_PROPERTY
        value = YES if found.unless(is_denied).holds else NO
        self._screen.add(noun, base._replace(relation="has_property", attribute=found.name, value=value))
        return ""

    def _add_use(self, noun: Noun, base: Claim, text: str) -> str:
        if "person" in noun.domains or not (purpose := self._purpose(text)):
            return _NO_PURPOSE
        self._screen.add(noun, base._replace(relation="used_for", value=purpose))
        return ""

    def _is_physical_verb(self, verb: str) -> bool:
        return any(claim.verb == verb for claim in self._words.curated_effects(verb.partition(" ")[0]))

    def _read_purpose(self, text: str) -> str:
        """The words with their verb's lemma, if the verb changes something and any object is a thing."""
        first, space, rest = text.removeprefix("to ").partition(" ")
        verb = self._words.known_verb(first)
        action = self._words.action(f"{verb}{space}{rest}") if verb else None
        if action is None or not self.is_physical_verb(action.verb) or rest.startswith(("of ", "as ")):
            return ""
        objects = [
            noun for noun in (*action.nouns, *action.roles.values()) if noun not in ("", *INDEFINITE_THINGS)
        ]
        is_vague = not rest or rest in PREPOSITIONS or self._words.in_class(singular(rest), "noun", "generic")
        if not is_vague and not (
            (objects or " " in action.verb) and all(map(self.nouns.is_physical, objects))
        ):
            return ""
        return f"{verb}{space}{rest}"
