"""The simulator as a public object: observe, ask, act."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass

from ...core.errors import InputError
from ...core.vocabulary import state_problem
from ...kb import KnowledgeBase
from ...language.inflection import noun_lemma, singular
from ...language.phrases import read_phrase, tokens_of
from ...language.prepositions import PLACEMENTS, PREPOSITION_ROLES
from .changes import place, take_step
from .obstacles import BLOCKING, findings_for, found_words, need_words
from .rules import Rule, can_have, rules_of
from .scene import Scene, Step, state_of, value_words
from .things import Thing

_JOINTS = ("by", "of", "to", "from", "the")
_AT_REST = {
    "running": ("device", "off"),
    "burning": ("flame source", "out"),
    "wearing": ("clothing", "removed"),
}
"""What holds of a kind until it is observed otherwise."""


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
        parts = (
            ("", self.patient),
            ("from", self.source),
            (self.preposition or "to", self.destination),
            ("with", self.instrument),
        )
        return " ".join([self.verb, *(f"{word} the {name}".strip() for word, name in parts if name)])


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
        self._agent.name = agent if agent != "agent" else ""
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
        if problem := state_problem(attribute, value, self._scene.rules.lexicon.attributes()):
            raise InputError(f"{name}: {problem}")
        while rest and rest[0] in _JOINTS:
            rest = rest[1:]
        if rest and attribute not in ("location", "possession", "attachment"):
            raise InputError(
                f"{name}: only location, possession and attachment take a place, not {attribute}"
            )
        thing = self._things.get(name.lower()) or self._add(name)
        where = (self._things.get(" ".join(rest)) or self._add(" ".join(rest))) if rest else None
        if where and value in ("in", "on", "held") and (where is thing or where.within(thing)):
            raise InputError(f"{name} cannot be {value_words(value, where)}, which it holds itself")
        self._scene.forget(thing, attribute)
        if where and attribute == "location" and value != "out":
            place(self._scene, thing, value, where)
        else:
            where = where or (self._agent if value == "held" else None)
            self._scene.believe(
                thing,
                attribute,
                value,
                place=where,
                full=True,
                away=value == "held" and where is not self._agent,
            )

    def obstacles(self, action: Action | str) -> list[Obstacle]:
        """Why the action cannot be done now; empty if it can."""
        return [
            Obstacle(
                finding.thing.label,
                finding.attribute,
                value_words(finding.needs, finding.place),
                value_words(finding.belief.value, finding.belief.place),
                f"it needs {need_words(finding)}{f' ({finding.note})' if finding.note else ''}, but that is {found_words(finding)}",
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
        """What can be done now and would change something.

        Without `verbs`, one verb stands for all that need and do the same to a thing.
        """
        chosen = None if verbs is None else list(verbs)
        return [
            action
            for thing in self._things.values()
            if thing is not self._agent
            for verb, rule in self._rules_for(thing, chosen)
            for action in self._ways(verb, rule, thing)
            if not self.obstacles(action)
        ]

    def _rules_for(self, thing: Thing, verbs: list[str] | None) -> Iterator[tuple[str, Rule]]:
        rules = self._scene.rules
        seen: set[object] = set()
        for verb in rules.verbs() if verbs is None else verbs:
            if verbs is not None and not rules.lexicon.is_verb(verb):
                raise InputError(f"the store has no verb '{verb}'")
            if verbs is None and rules.lexicon.sense(verb, thing.noun) is None:
                continue
            rule = rules.rule(verb, thing.noun)
            main = next((fact for fact in rule.causes if fact.role == "patient"), None)
            if (
                main is None
                or not can_have(thing, main.attribute)
                or (verbs is None and (rule.brings_about or "agent" not in rule.roles))
            ):
                continue
            if not all(
                can_have(thing, fact.attribute)
                for fact in rule.requires
                if fact.role == "patient" and fact.hard and fact.attribute != "power"
            ):
                continue
            alike = frozenset(fact[2:7] for fact in (*rule.requires, *rule.causes) if fact.probability >= 0.8)
            if verbs is not None or alike not in seen:
                seen.add(alike)
                yield verb, rule

    def _ways(self, verb: str, rule: Rule, thing: Thing) -> Iterator[Action]:
        others = [other for other in self._things.values() if other is not thing and other is not self._agent]
        if rule.does("patient", "possession", "held", "destination"):
            yield from (
                Action(verb, thing.label, destination=other.label) for other in others if other.animate
            )
        elif (
            rule.places and not rule.takes and rule.main and rule.main.attribute in ("location", "possession")
        ):
            for other in others:
                word = "in" if other.is_a("container") else "on" if other.is_a("surface", "furniture") else ""
                if word and not (thing.support and thing.support.place is other):
                    yield Action(verb, thing.label, destination=other.label, preposition=word)
        elif not (rule.takes and thing.support and thing.support.place is self._agent):
            tools = [
                other.label for other in others if verb in other.uses and other.is_a("tool", "device", "key")
            ]
            yield from (Action(verb, thing.label, instrument=tool) for tool in tools or [""])

    def _add(self, name: str, kind: str = "") -> Thing:
        words = kind.lower() or name.lower().replace("_", " ").rstrip("0123456789 #-") or name
        thing = self._things[name.lower()] = self._scene.new(
            noun_lemma(words, self._scene.rules.lexicon.is_noun) or singular(words)
        )
        thing.label = name
        for attribute, (bearer, value) in _AT_REST.items():
            if thing.is_a(bearer):
                thing.defaults = {attribute: value, **thing.defaults}
        return thing

    def _read(self, action: Action | str) -> Action:
        if isinstance(action, Action):
            return action
        tokens = tokens_of(action)
        names: dict[str, str] = {}
        for name in sorted(self._things, key=len, reverse=True):  # each name becomes one word
            parts = tokens_of(name)
            for at in range(1, len(tokens)):
                if tokens[at : at + len(parts)] == parts and parts and tokens[at] not in PREPOSITION_ROLES:
                    tokens[at : at + len(parts)] = [key := f"thing{len(names)}"]
                    names[key] = name
        read = read_phrase(tokens, self._scene.rules.lexicon)
        if read is None:
            raise InputError(
                f"'{action}' is not an action that the store knows; write one such as 'open the fridge'"
            )
        roles = {"patient": next(iter(read.nouns), ""), **read.roles}
        preposition = {**PLACEMENTS}.get(read.preposition, read.preposition)
        return Action(
            read.verb,
            preposition=preposition,
            **{role: names.get(noun, noun) for role, noun in roles.items()},
        )

    def _thing(self, name: str) -> Thing | None:
        if not name or name.lower() in self._things:
            return self._things.get(name.lower())
        matches = [thing for thing in self._things.values() if name.lower() in thing.kinds]
        if len(matches) != 1:
            known = ", ".join(thing.label for thing in (matches or list(self._things.values()))[:20])
            raise InputError(
                f"'{name}' names {'several things' if matches else 'nothing'} in this world; use one of {known}"
            )
        return matches[0]

    def _step(self, action: Action) -> Step:
        patient, instrument, source, destination = map(
            self._thing, (action.patient, action.instrument, action.source, action.destination)
        )
        rule = self._scene.rules.rule(action.verb, patient.noun if patient else "")
        if not rule.known:
            raise InputError(f"the store does not know what '{action}' does")
        placement = PLACEMENTS.get(action.preposition, "" if action.preposition in ("", "to", "at") else "by")
        return Step(action.verb, rule, self._agent, patient, instrument, source, destination, placement)
