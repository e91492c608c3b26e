"""The simulator as a public object: observe, ask, act."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass

from ...core.errors import InputError
from ...core.vocabulary import state_problem
from ...kb import KnowledgeBase
from ...language.lexicon.inflection import noun_lemma, singular
from ...language.lexicon.prepositions import placement_of
from .actions import Action, candidate_actions, read_action
from .changes import take_step
from .feasibility import NATURE
from .movement import place
from .obstacles import BLOCKING, findings_for, found_words, need_words
from .rules import rules_of
from .scene import Finding, Scene, Step, state_of, value_words
from .things import Thing

_JOINTS = ("by", "of", "to", "from", "the")
_PLACED = ("location", "possession", "attachment", "mobility")


@dataclass(frozen=True)
class Obstacle:
    entity: str
    attribute: str
    needs: str
    found: str
    text: str


class ImpossibleActionError(InputError):
    def __init__(self, action: Action, obstacles: list[Obstacle]) -> None:
        super().__init__(f"cannot {action}: {obstacles[0].text}")
        self.obstacles = obstacles


def _as_text(finding: Finding) -> str:
    if finding.attribute == NATURE:
        return finding.note
    note = f" ({finding.note})" if finding.note else ""
    return f"it needs {need_words(finding)}{note}, not {found_words(finding)}"


class World:
    """Named things and their states, changed by one agent's actions.

    `states` maps each name to attribute to value, as `World.states` does: {"egg": {"location": "in fridge"}}.
    A name's noun gives its kind ("red mug" and "mug 2" are mugs), unless the key "kind" names another.
    """

    def __init__(
        self, kb: KnowledgeBase, states: Mapping[str, Mapping[str, str]] | None = None, agent: str = "agent"
    ) -> None:
        self._scene = Scene(rules_of(kb))
        self._things: dict[str, Thing] = {}
        self._agent = self._add(agent, "person")
        for name, state in (states or {}).items():
            if name.lower() not in self._things:
                self._add(name, state.get("kind", ""))
        for name, state in (states or {}).items():
            for attribute, value in state.items():
                if attribute != "kind":
                    self.observe(name, attribute, value)

    @property
    def states(self) -> dict[str, dict[str, str]]:
        return {thing.label: state_of(thing) for thing in self._things.values()}

    def copy(self) -> "World":
        return deepcopy(self)

    def observe(self, name: str, attribute: str, value: str) -> None:
        """Set one state, adding the thing if it is new. A place follows its value: "in fridge"."""
        value, *rest = value.lower().split() or [""]
        known = "on" if (attribute, value) == ("location", "by") and rest else value
        if problem := state_problem(attribute, known, self._scene.rules.lexicon.attributes()):
            raise InputError(f"{name}: {problem}")
        while rest and rest[0] in _JOINTS:
            rest = rest[1:]
        if rest and attribute not in _PLACED:
            raise InputError(f"{name}: only {', '.join(_PLACED)} take a place, not {attribute}")
        thing = self._things.get(name.lower()) or self._add(name)
        where = (self._things.get(" ".join(rest)) or self._add(" ".join(rest))) if rest else None
        if where and known in ("in", "on", "held") and (where is thing or where.within(thing)):
            raise InputError(f"{name} cannot be {value_words(value, where)}, which it holds itself")
        self._scene.forget(thing, attribute)
        if value == "held":
            holder = where or self._agent
            self._scene.believe(thing, attribute, value, place=holder, away=holder is not self._agent)
        elif where and attribute == "location" and value != "out":
            observed = {each: dict(each.beliefs) for each in (thing, where)}
            place(self._scene, thing, value, where)
            for key in where.beliefs.keys() - observed[where].keys() - {"containment"}:
                self._scene.forget(where, key)  # milk that is seen on a table was not spilled on it
            for each, beliefs in observed.items():  # what was seen outranks what follows from the place
                each.beliefs |= {
                    key: belief for key, belief in beliefs.items() if belief.told and key not in _PLACED
                }
        else:
            told = not (thing.contents and (attribute, value) == ("containment", "full"))  # it ends with them
            self._scene.believe(thing, attribute, value, place=where, full=told, told=told)

    def obstacles(self, action: Action | str) -> list[Obstacle]:
        """Why the action cannot be done now; empty if it can."""
        return [
            Obstacle(
                finding.thing.label,
                finding.attribute,
                value_words(finding.needs, finding.place),
                value_words(finding.belief.value, finding.belief.place),
                _as_text(finding),
            )
            for finding in findings_for(self._scene, self._step(self._read(action)))
            if finding.strength > BLOCKING
        ]

    def apply(self, action: Action | str) -> dict[str, dict[str, str]]:
        """Do the action and return the new states of what changed. An impossible one changes nothing."""
        action = self._read(action)
        if obstacles := self.obstacles(action):
            raise ImpossibleActionError(action, obstacles)
        before = self.states
        self._scene.now += 1
        take_step(self._scene, self._step(action))
        return {name: state for name, state in self.states.items() if state != before[name]}

    def possible_actions(self, verbs: Iterable[str] | None = None) -> list[Action]:
        """What can be done now and would change something: with `verbs`, else with the everyday ones."""
        return [action for action in dict.fromkeys(self._candidates(verbs)) if not self.obstacles(action)]

    def _candidates(self, verbs: Iterable[str] | None) -> Iterator[Action]:
        rules = self._scene.rules
        things = [thing for thing in self._things.values() if thing is not self._agent]
        for entry in rules.everyday_verbs() if verbs is None else verbs:
            verb, _, limit = entry.removesuffix(")").partition(" (")  # "pour (liquid | sauce)"
            if not rules.lexicon.is_verb(verb):
                raise InputError(f"the store has no verb '{verb}'")
            for thing in things:
                if not limit or thing.is_a(*limit.split(" | ")):
                    yield from candidate_actions(verb, rules.rule(verb, thing.noun), thing, things)

    def _add(self, name: str, kind: str = "") -> Thing:
        words = kind.lower() or name.lower().replace("_", " ").rstrip("0123456789 #-") or name
        if not words.strip():
            raise InputError("a thing needs a name")
        noun = noun_lemma(words, self._scene.rules.lexicon.is_noun) or singular(words)
        thing = self._things[name.lower()] = self._scene.new(noun)
        thing.label, thing.modifiers = name, tuple(words.split()[: -len(noun.split())])
        at_rest = self._scene.rules.at_rest(noun)
        thing.defaults = {**at_rest, **thing.defaults}
        return thing

    def _read(self, action: Action | str) -> Action:
        return (
            read_action(action, self._things, self._scene.rules.lexicon)
            if isinstance(action, str)
            else action
        )

    def _thing(self, name: str) -> Thing | None:
        if not name or name.lower() in self._things:
            return self._things.get(name.lower())
        matches = [thing for thing in self._things.values() if name.lower() in thing.kinds]
        if len(matches) != 1:
            known = ", ".join(thing.label for thing in (matches or list(self._things.values()))[:20])
            raise InputError(
                f"'{name}' names {'several things' if matches else 'nothing'} here; use one of {known}"
            )
        return matches[0]

    def _step(self, action: Action) -> Step:
        patient, *others = map(
            self._thing, (action.patient, action.instrument, action.source, action.destination)
        )
        rule = self._scene.rules.rule(action.verb, patient.noun if patient else "")
        if not rule.known:
            raise InputError(f"the store does not know what '{action}' does")
        instrument, source, destination = others
        placement = placement_of(action.preposition)
        return Step(action.verb, rule, self._agent, patient, instrument, source, destination, placement)
