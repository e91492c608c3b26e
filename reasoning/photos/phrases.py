"""How the result of an action looks, in words: from the action's own words and the store's effects."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.records import Fact
from ...kb.action_facts import action_facts
from ...kb.actions import read_action
from ...kb.knowledge import Knowledge
from ...language.lexicon.conjugation import past_participle
from ...language.lexicon.function_words import DETERMINERS
from ...language.lexicon.inflection import singular, verb_forms
from ...language.lexicon.prepositions import PREPOSITION_ROLES
from ...language.phrases import Action, tokens_of
from ...language.wording import describe_state

MAX_CROWD_PHRASES = 6

_LIKELY = 0.6
_FILLERS = DETERMINERS | {"that", "it", "them", "something", "things", "thing"}


@dataclass(frozen=True)
class Look:
    words: str
    verb: str = ""
    noun: str = ""
    participle: str = ""
    thing: str = ""
    """The object in the user's words."""
    tail: str = ""
    """What the user says of the result: "into strips"."""
    details: tuple[str, ...] = ()
    """What the store says of it: "in thin slices"."""
    said: tuple[str, ...] = ()
    """Contributors' own sentences."""
    made: bool = False
    """The action brings the thing about, so the thing alone is its result."""

    def result(self, thing: str) -> str:
        """As in "sliced potato" and "potato cut into strips"."""
        if self.made:
            return thing
        return (
            f"{thing} {self.participle} {self.tail}" if self.tail else f"{self.participle} {thing}"
        ).strip()

    @property
    def key(self) -> str:
        """The same for "Slice the potatoes" and "slice potato"."""
        if self.made:
            return f"{self.verb} {singular(self.thing)}"
        return "|".join((self.verb, singular(self.thing), self.tail)) if self.verb else self.words

    @property
    def effect(self) -> str:
        state = f"{self.participle} {self.tail}" if self.tail else next(iter(self.details), self.participle)
        if self.made:
            return f"there is {self.thing}"
        if not state:
            return ""
        plural = self.thing.endswith("s") and not self.thing.endswith(self.noun)
        return f"the {self.thing} {'are' if plural else 'is'} {state}" if self.thing else f"it is {state}"


def look_of(kb: Knowledge, action: str) -> Look:
    """Words that name no action, such as "creamy paste", are taken to describe the result themselves."""
    tokens = tokens_of(action)
    words = " ".join(tokens) or action.strip()
    read, noun, facts = _read(kb, action, tokens)
    stem, *particles = read.verb.split() if read else [""]
    at = next((at for at, token in enumerate(tokens) if stem in verb_forms(token)), None)
    if read is None or at is None or not read.happens or (0 < at == len(tokens) - 1 and tokens[at] == stem):
        return Look(words)
    rest, verb = tokens[at + 1 :], read.verb
    if particles == rest[:1] and rest[1:] and rest[0] in ("in", "into", "to"):  # "cut into strips"
        verb, noun, particles, facts = stem, "", [], ()
    for particle in particles:
        if particle in rest:
            rest.remove(particle)
    cut = next((at for at, token in enumerate(rest) if token in PREPOSITION_ROLES), len(rest))
    thing = " ".join(token for token in rest[:cut] if token not in _FILLERS) or noun
    facts = sorted((fact for fact in facts if fact.relation == "causes"), key=lambda fact: -fact.probability)
    said = dict.fromkeys(" ".join(fact.text.lower().split()) for fact in facts if fact.text and fact.stated)
    participle = " ".join([past_participle(stem), *particles])
    described = " ".join(rest[cut:]), details_of(kb, facts), tuple(said)[:MAX_CROWD_PHRASES]
    made = bool(facts) and (facts[0].role, facts[0].attribute, facts[0].value) == (
        "patient",
        "presence",
        "present",
    )
    return Look(words, verb, noun, participle, thing, *described, made=made and bool(thing))


def _read(kb: Knowledge, action: str, tokens: list[str]) -> tuple[Action | None, str, Sequence[Fact]]:
    read = read_action(action, kb.lexicon) if tokens else None
    if read and kb.lexicon.is_verb(read.verb):
        noun = max(read.nouns or ("",), key=lambda noun: bool(kb.lexicon.sense(read.verb, noun)))
        return read, noun, action_facts(kb, read.verb, noun).facts
    from ...kb.embeddings.words.neighbours import neighbour_facts

    if tokens and (near := neighbour_facts(kb, action)):
        return near[0], next(iter(near[0].nouns), ""), near[1].facts
    return None, "", ()


def details_of(kb: Knowledge, facts: Sequence[Fact]) -> tuple[str, ...]:
    """The likely effects that show, most telling first. Facts come likeliest first."""
    unseen = kb.lexicon.words("noun", "class", "invisible attribute") | {""}
    shown = [
        f for f in facts if f.role == "patient" and f.attribute not in unseen and f.probability >= _LIKELY
    ]
    details = [fact.detail for fact in shown if fact.detail]
    states = [
        describe_state(fact.attribute, fact.value)
        for fact in shown
        if fact.value != "changed" and fact.attribute not in ("size", "presence") and not fact.when
    ]
    return tuple(dict.fromkeys(details or states[:1]))[:2]


def search_queries(kb: Knowledge, action: str) -> list[str]:
    """Effect phrases to give an image search, for collecting the noisy folder of `learn_photos`."""
    look = look_of(kb, action)
    if not look.verb:
        return []
    queries = [look.result(look.thing), *(f"{look.thing} {detail}" for detail in look.details), *look.said]
    return list(dict.fromkeys(query.strip(" .") for query in queries))
