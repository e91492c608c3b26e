"""An action's place in the graph: its states, and the other verbs that bring those about."""

from dataclasses import dataclass, field
from itertools import islice

from ..language.lexicon.inflection import verb_forms
from ..language.wording import describe_state
from .effects import Effect, Effects, effects
from .knowledge import Knowledge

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


def neighborhood(kb: Knowledge, action: str) -> Neighborhood:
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


def _linked(kb: Knowledge, action: Effects, effect: Effect) -> LinkedState:
    text = describe_state(effect.attribute, effect.value, action.roles.get(effect.place) or effect.place)
    verbs = _causing(kb, action, effect)
    return LinkedState(effect.role, effect.attribute, effect.value, text, effect.probability, verbs)


def _causing(kb: Knowledge, action: Effects, effect: Effect) -> list[str]:
    """Plain verbs, then those with a sense for this kind of object: one does not sharpen a radio."""
    if effect.role != "patient" or effect.attribute in _NEEDED_BY_ALL:
        return []
    kinds = (*kb.lexicon.kinds(action.noun), "")
    query = f"""SELECT verb, noun FROM facts WHERE noun IN ({", ".join("?" * len(kinds))}) AND verb != ?
        AND relation = 'causes' AND role = 'patient' AND attribute = ? AND value = ? AND place = ?
        AND probability >= {_LIKELY} ORDER BY probability DESC, length(verb), verb"""
    values = (*kinds, action.verb, effect.attribute, effect.value, effect.place)
    found = kb.store.connection().execute(query, values).fetchall()
    plain = {*verb_forms(effect.value), *kb.lexicon.everyday_verbs()}
    found.sort(key=lambda pair: (pair[0] not in plain, kinds.index(pair[1])))
    fitting = (
        verb
        for verb, noun in found
        if noun == action.noun or ((noun or verb in plain) and noun == kb.lexicon.sense(verb, action.noun))
    )
    return list(dict.fromkeys(islice(fitting, MAX_VERBS)))
