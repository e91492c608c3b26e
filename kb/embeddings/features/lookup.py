"""The effects of whole sentences, as records, words and tensors, for people who train their own readers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ....core.errors import InputError, LimitError
from ....core.extras import require_extra
from ....core.records import Fact
from ....core.vocabulary import ATTRIBUTES, ROLES
from ....language.events import Event, read_sentences
from ....language.lexicon.prepositions import PLACEMENTS
from ....language.wording import describe_state
from ...action_facts import action_facts
from ...actions import action_of
from ...knowledge import Knowledge
from ..encoding.state_axes import Axes, axes_of
from ..words.neighbours import verb_neighbour_facts

if TYPE_CHECKING:
    from torch import Tensor

MAX_SENTENCE_CHARACTERS = 10_000
MIN_PROBABILITY = 0.5

STATE_IDS = len(Axes(ATTRIBUTES).states) + 1
"""How many state ids there are: 0 for padding, then the vocabulary. Users' own states come after."""


class SentenceEffect(NamedTuple):
    verb: str
    role: str
    entity: str
    """The sentence's word for what changes."""
    attribute: str
    value: str
    probability: float
    text: str
    """The verbalisation: "potato be hot"."""


@dataclass(frozen=True)
class Lookup:
    """One entry, or one row, for each sentence."""

    effects: list[list[SentenceEffect]]
    """In the order of the events, and each event's likeliest first."""
    verbalizations: list[list[str]]
    tensors: "dict[str, Tensor]"
    """Each is sentences x effects: `states` and `roles` (ids from 1), `probabilities`, and `mask`."""


def lookup(kb: Knowledge, sentences: Iterable[str], min_probability: float = MIN_PROBABILITY) -> Lookup:
    """What each sentence's actions do to the things that it names. Safe in a DataLoader's workers."""
    require_extra("training", "A lookup, which gives tensors,")
    import torch

    if isinstance(sentences, str):
        raise InputError("give a list of sentences, not one string")
    sentences = list(sentences)
    if any(len(sentence) > MAX_SENTENCE_CHARACTERS for sentence in sentences):
        raise LimitError(f"a sentence may have {MAX_SENTENCE_CHARACTERS:,} characters")
    with kb.store.snapshot():
        effects = [
            [effect for event in events for effect in event_effects(kb, event, min_probability)]
            for events in read_sentences(sentences, kb.lexicon)
        ]
        numbers = kb.derived(axes_of).number
    width = max([1, *map(len, effects)])

    def padded(value: Callable[[SentenceEffect], float], dtype: torch.dtype) -> "Tensor":
        rows = [[*map(value, row), *[0] * (width - len(row))] for row in effects]
        return torch.tensor(rows, dtype=dtype).reshape(len(rows), width)

    tensors = {
        "states": padded(lambda effect: numbers[effect.attribute, effect.value] + 1, torch.long),
        "roles": padded(lambda effect: ROLES.index(effect.role) + 1, torch.long),
        "probabilities": padded(lambda effect: effect.probability, torch.float32),
        "mask": padded(lambda _: True, torch.bool),
    }
    return Lookup(effects, [[effect.text for effect in row] for row in effects], tensors)


def event_effects(kb: Knowledge, event: Event, min_probability: float) -> list[SentenceEffect]:
    """None for an event that does not happen, and none for a role that the sentence does not fill."""
    if not event.happens or event.verb == "be":
        return []
    action = action_of(event, kb.lexicon)
    fillers = {role: [mention.noun for mention in mentions] for role, mentions in event.roles.items()}
    if "patient" not in fillers and action.nouns:  # "the ice melted"
        fillers["patient"] = fillers.pop("agent")
    effects = []
    for patient in fillers.get("patient", [""]):
        for fact in kb.derived(_cached_facts)(action.verb, patient):
            if fact.probability >= min_probability:
                value = fact.value
                if (fact.attribute, fact.place) == ("location", "destination") and value in PLACEMENTS:
                    value = PLACEMENTS.get(action.preposition, value)
                place = fillers.get(fact.place, [""])[0] if fact.place in ROLES else fact.place
                state = describe_state(fact.attribute, value, place).replace(" the ", " ")
                effects += [
                    SentenceEffect(
                        action.verb,
                        fact.role,
                        entity,
                        fact.attribute,
                        value,
                        fact.probability,
                        f"{entity} be {state}",
                    )
                    for entity in ([patient] if fact.role == "patient" else fillers.get(fact.role, ()))
                    if entity
                ]
    return list(dict.fromkeys(effects))


def _cached_facts(kb: Knowledge) -> Callable[[str, str], Sequence[Fact]]:
    @lru_cache(1 << 14)
    def facts(verb: str, noun: str) -> Sequence[Fact]:
        found = action_facts(kb, verb, noun)
        if found.basis == "unknown":
            found = verb_neighbour_facts(kb, verb, noun)
        known = kb.derived(axes_of).number
        typed = (
            f
            for f in found.facts
            if f.relation == "causes" and not f.when and (f.attribute, f.value) in known
        )
        return sorted(typed, key=lambda fact: -fact.probability)

    return facts
