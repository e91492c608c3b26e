"""What a goal's writer may mean by a noun that the scene does not use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...language.events import Mention
from ..world.rules import Rules
from ..world.things import Thing


def rewordings(rules: Rules, mention: Mention, things: Sequence[Thing]) -> Iterator[list[Mention]]:
    """The mention with nouns of the scene, the safest guesses first."""
    for nouns in (_wholes, _same_head, _near_names):
        yield [
            replace(mention, noun=noun, of=None, owner=None)
            for noun in dict.fromkeys(thing.noun for thing in nouns(rules, mention, things))
        ]


def _wholes(rules: Rules, mention: Mention, things: Sequence[Thing]) -> list[Thing]:
    """The toilet of "the lid of the toilet's tank", and the paper of "the paper roll"."""
    lexicon, words = rules.lexicon, _words(mention)
    places, portions = (lexicon.words("noun", "class", name) for name in ("part of a place", "portion"))
    if words[-1] not in places | portions:
        return []
    fixed = words[-1] in places
    while words and words[-1] in (places if fixed else portions):
        words.pop()
    names = [lexicon.names(" ".join(words[at:]))[-1] for at in range(len(words))]
    return [thing for thing in things if thing.is_a(*names) and thing.has("immovable", "stays put") == fixed]


def _words(mention: Mention) -> list[str]:
    whole = mention.of or mention.owner
    return [*(_words(whole) if whole else mention.modifiers), *mention.noun.split()]


def _same_head(rules: Rules, mention: Mention, things: Sequence[Thing]) -> list[Thing]:
    """A dining table may be "the kitchen table", but a pepper shaker is no "salt shaker"."""
    head = _head(rules, mention.noun)
    said = set(mention.noun.split()) - {head}
    found = []
    for thing in things if said else ():
        own = set(thing.noun.split()) - {head}
        named_for_others = _names_a_thing(rules, said - own) and _names_a_thing(rules, own - said)
        fits = thing.is_a(rules.lexicon.names(head)[-1]) or thing.noun.endswith(f" {head}")
        if (fits and (said & own or not named_for_others)) or rules.lexicon.is_a(mention.noun, thing.noun):
            found.append(thing)
    return found


def _head(rules: Rules, noun: str) -> str:
    """The whole noun, if it is no kind of its last word: a hot dog is no dog."""
    lexicon, last = rules.lexicon, noun.rpartition(" ")[2]
    return last if not lexicon.is_thing(noun) or lexicon.is_a(noun, lexicon.names(last)[-1]) else noun


def _names_a_thing(rules: Rules, words: set[str]) -> bool:
    """Other than the room that it stands in, or what it is made of."""
    things = (rules.thing(word) for word in words)
    return any(thing.is_a("thing") and not thing.is_a("room", "material", "wood") for thing in things)


def _near_names(rules: Rules, mention: Mention, things: Sequence[Thing]) -> list[Thing]:
    def groups(noun: str) -> set[str]:
        names = (*rules.lexicon.names(noun), _head(rules, noun))
        return {group for name in names for group in rules.lexicon.features(name, "noun", "taken for")}

    wanted = groups(mention.noun)
    return [thing for thing in things if wanted and wanted & groups(thing.noun)]
