"""An action's place in the graph: its states, and the other verbs that bring those about."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..language.wording import describe_state
from .effects import Effect, Effects, effects

if TYPE_CHECKING:
    from .knowledge_base import KnowledgeBase

MAX_STATES = 4
MAX_VERBS = 3
_LIKELY = 0.5
_NEEDED_BY_ALL = ("presence", "consciousness")


@dataclass(frozen=True)
class LinkedState:
    role: str
    attribute: str
    value: str
    text: str
    probability: float
    caused_by: list[str]
    """Other verbs that leave the same object in this state."""


@dataclass(frozen=True)
class Neighborhood:
    verb: str = ""
    noun: str = ""
    requires: list[LinkedState] = field(default_factory=list)
    effects: list[LinkedState] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    """What the object is a kind of, nearest first."""


def neighborhood(kb: "KnowledgeBase", action: str) -> Neighborhood:
    """An action's main requirements and effects, each with other verbs that cause that state."""
    with kb.store.snapshot():
        found = effects(kb, action)
        telling = [each for each in found.requires if each.attribute not in _NEEDED_BY_ALL] or found.requires
        return Neighborhood(
            found.verb,
            found.noun,
            [_linked(kb, found, effect) for effect in telling[:MAX_STATES]],
            [_linked(kb, found, effect) for effect in found.effects[:MAX_STATES]],
            list(kb.lexicon.kinds(found.noun)[1:]),
        )


def _linked(kb: "KnowledgeBase", action: Effects, effect: Effect) -> LinkedState:
    text = describe_state(effect.attribute, effect.value, action.roles.get(effect.place) or effect.place)
    verbs = _causing(kb, action, effect)
    return LinkedState(effect.role, effect.attribute, effect.value, text, effect.probability, verbs)


def _causing(kb: "KnowledgeBase", action: Effects, effect: Effect) -> list[str]:
    """Verbs stated for the object itself come first, then the commonest: those with the most facts."""
    if effect.role != "patient" or effect.attribute in _NEEDED_BY_ALL:
        return []
    kinds = (*kb.lexicon.kinds(action.noun), "")
    query = f"""SELECT verb, noun FROM facts AS fact
        WHERE noun IN ({", ".join("?" * len(kinds))}) AND verb NOT IN ('', ?) AND relation = 'causes'
        AND role = 'patient' AND attribute = ? AND value = ? AND place = ? AND probability >= {_LIKELY}
        ORDER BY noun = ? DESC, (SELECT count(*) FROM facts WHERE verb = fact.verb) DESC, verb"""
    values = (*kinds, action.verb, effect.attribute, effect.value, effect.place, action.noun)
    verbs: list[str] = []
    for verb, noun in kb.store.connection().execute(query, values).fetchall():
        if (
            len(verbs) < MAX_VERBS
            and verb not in verbs
            and noun in (action.noun, kb.lexicon.sense(verb, action.noun))
        ):
            verbs.append(verb)
    return verbs
