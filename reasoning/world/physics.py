"""The one physics, asked about the things of a scene in their present states."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from ...core.records import Fact
from ...kb import KnowledgeBase
from ...kb.aggregation import LIKELY
from ...kb.rules import Outcome, judge, surroundings
from ...kb.things import Description, describe
from ...language.states import states_of
from .things import Thing

if TYPE_CHECKING:
    from .rules import Rule

_CACHED = 1 << 14
_ALL_SIZES, _EXTREMES = 6, ("tiny", "giant")
_IDLE = (("running", "off"), ("power", "unpowered"), ("burning", "out"))
_BEARING = ("temperature", "solidity", "wetness", "burning", "running", "power", "function")
"""The states on which the results of an action turn."""

States = tuple[tuple[str, str], ...]


class Physics:
    """`kb.rules`, with caches for one revision of the store."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb, self._lexicon = kb, kb.lexicon
        self._described = lru_cache(_CACHED)(self._describe)
        self._judged = lru_cache(_CACHED)(self._judge)

    def outcome(
        self, rule: "Rule", things: Mapping[str, Thing], preposition: str, by_nature: bool = False
    ) -> Outcome:
        """`things` maps roles to things. `by_nature` leaves out the states that they have come to be in."""
        described = tuple((role, self.description(thing, by_nature)) for role, thing in things.items())
        return self._judged(rule, described, preposition)

    def suits_in_some_size(self, rule: "Rule", things: Mapping[str, Thing], preposition: str) -> bool:
        """Whether it can be done with a tiny or a giant one of what comes in all sizes, as statues do."""
        usual = {role: self.description(thing, by_nature=True) for role, thing in things.items()}
        others = (
            usual | {role: describe(self._lexicon, each.noun, (*each.name.modifiers, size))}
            for role, each in usual.items()
            if each.mass_kg and each.mass_kg[1] >= _ALL_SIZES * each.mass_kg[0] and each.modifiers.scale == 1
            for size in _EXTREMES
        )
        return any(self._judged(rule, tuple(each.items()), preposition).feasible for each in others)

    def lying(self, thing: Thing, host: Thing, preposition: str) -> list[Fact]:
        """What follows in time from the thing (the patient) lying in or on the host (the destination)."""
        return surroundings(self._kb, self.description(thing), self.description(host), preposition)

    def description(self, thing: Thing, by_nature: bool = False) -> Description:
        if thing.name:
            return self._described(thing.noun, (), ())
        modifiers = tuple(word for word in thing.modifiers if not self._is_outdated(word, thing))
        if by_nature:
            return self._described(thing.noun, modifiers, None)
        beliefs = ((attribute, thing.beliefs.get(attribute)) for attribute in _BEARING)
        states = {name: belief.value for name, belief in beliefs if belief and belief.certainty > LIKELY}
        at_rest = {name: value for name, value in _IDLE if thing.defaults.get(name) == value}
        always_on = thing.is_a("cold source")
        return self._described(thing.noun, modifiers, (*(states if always_on else at_rest | states).items(),))

    def _is_outdated(self, word: str, thing: Thing) -> bool:
        """As "locked" is, once the locked box has been opened."""
        said = states_of(word, self._lexicon) if thing.beliefs else ()
        return any(thing.value(each.attribute) not in ("", each.value) for each in said if not each.negated)

    def _describe(self, noun: str, modifiers: tuple[str, ...], states: States | None) -> Description:
        now = dict(states or ())

        def still_holds(word: str) -> bool:  # the frozen peas may have thawed since
            said = (state.split() for state in self._lexicon.features(word, "adjective", "state"))
            named = [(state[0], state[1]) for state in said if state[1:] and state[0] in _BEARING]
            return (
                not named if states is None else all(now.get(name, value) == value for name, value in named)
            )

        words = [self._word_for(attribute, value, noun) for attribute, value in now.items()]
        return describe(
            self._lexicon, noun, dict.fromkeys(filter(None, (*words, *filter(still_holds, modifiers))))
        )

    def _word_for(self, attribute: str, value: str, noun: str) -> str:
        """An adjective for the state, though not one that makes another noun, as in "hot plate"."""
        if value == "solid" and self._lexicon.is_a(noun, "liquid"):
            return "frozen"
        words = self._lexicon.words("adjective", "state", f"{attribute} {value}")
        said = self._lexicon.features(value, "adjective", "state")
        words |= {value for state in said if state.startswith(f"{attribute} {value} (")}  # "off (device)"
        free = (word for word in words if not self._lexicon.is_noun(f"{word} {noun}"))
        return min(free, key=lambda word: (word != value, len(word), word), default="")

    def _judge(self, rule: "Rule", things: tuple[tuple[str, Description], ...], preposition: str) -> Outcome:
        return judge(self._kb, rule.verb, dict(things), preposition, [*rule.requires, *rule.causes])
