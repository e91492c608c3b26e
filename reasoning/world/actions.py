"""Actions on named things: read from a phrase, or proposed for a verb."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...core.errors import InputError
from ...language.lexicon import Words
from ...language.lexicon.prepositions import PREPOSITION_ROLES
from ...language.phrases import read_phrase, tokens_of
from .rules import Rule, can_have
from .sites import is_site, stays_put
from .things import Thing


@dataclass(frozen=True)
class Action:
    """A verb, and the names of the things in its roles."""

    verb: str
    patient: str = ""
    instrument: str = ""
    source: str = ""
    destination: str = ""
    preposition: str = ""
    """The destination's: "in", "on", "to"."""

    def __str__(self) -> str:
        roles = self.patient, self.source, self.destination, self.instrument
        phrases = zip(("", "from", self.preposition or "to", "with"), roles, strict=True)
        return " ".join([self.verb, *(f"{word} the {name}".strip() for word, name in phrases if name)])


def read_action(text: str, names: Iterable[str], words: Words) -> Action:
    tokens = tokens_of(text)
    stand_ins: dict[str, str] = {}
    for name in sorted(names, key=len, reverse=True):  # each name becomes one word
        parts = tokens_of(name)
        for at in range(1, len(tokens)):
            if parts and tokens[at : at + len(parts)] == parts and tokens[at] not in PREPOSITION_ROLES:
                tokens[at : at + len(parts)] = [key := f"thing{len(stand_ins)}"]
                stand_ins[key] = name
    read = read_phrase(tokens, words)
    if read is None:
        raise InputError(
            f"'{text}' is not an action that the store knows; write one such as 'open the fridge'"
        )
    roles = {"patient": next(iter(read.nouns), ""), **read.roles}
    named = {role: stand_ins.get(noun, noun) for role, noun in roles.items()}
    return Action(read.verb, preposition=read.preposition, **named)


def candidate_actions(verb: str, rule: Rule, thing: Thing, things: Sequence[Thing]) -> Iterator[Action]:
    """The sensible ways to apply a verb to a thing, whether or not they are possible now."""
    others = [other for other in things if other is not thing]
    if rule.goes and not rule.does("patient"):
        yield from [Action(verb, destination=thing.label, preposition="to")] * is_site(thing)
    elif not _suits(rule, thing):
        return
    elif rule.gives:
        yield from (Action(verb, thing.label, destination=other.label) for other in others if other.animate)
    elif rule.places and rule.moves and not rule.takes and rule.main and rule.main.attribute == "location":
        for other in others:
            word = "in" if other.is_a("container") else "on" if other.is_a("surface", "furniture") else ""
            if word and thing.holder is not other:
                yield Action(verb, thing.label, destination=other.label, preposition=word)
    else:
        tools = [
            other.label for other in others if verb in other.uses and other.is_a("tool", "device", "key")
        ]
        yield from (Action(verb, thing.label, instrument=tool) for tool in tools or [""])


def _suits(rule: Rule, thing: Thing) -> bool:
    main = next((fact for fact in rule.causes if fact.role == "patient"), None)
    if main is None or thing.value(main.attribute) == main.value != "in" or (rule.moves and stays_put(thing)):
        return False
    if main.attribute == "openness" and not thing.is_a("closable") and "openness" not in thing.beliefs:
        return False
    needed = (fact.attribute for fact in rule.requires if fact.role == "patient" and fact.hard)
    return all(can_have(thing, attribute) for attribute in (main.attribute, *needed))
