"""The store as nodes and edges. Every view, export and push is made from this one stream."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from zlib import crc32

from ...core.records import Claim, Fact
from ..rows import claim_from
from ..schema import CLAIM_COLUMNS
from ..store import Store
from .elements import Edge, Element, Node, Value, action_id, digest, node_id
from .word_models import shipped_models, word_models

_FORMAT = 1
NO_EFFECT = "no physical change"

_STATEFUL = ("causes", "requires", "has_state", "has_value")
_SHOWN = ("text", "stance", "relation", "role", "attribute", "value", "contributor", "source", "license")
_QUOTED = f"SELECT id, {CLAIM_COLUMNS} FROM active_claims WHERE verb = ? AND text != ''"


@cache
def version() -> int:
    """Differs whenever the same store would give another graph. Raise `_FORMAT` with any change to a view."""
    return crc32(shipped_models(), _FORMAT)


def graph_elements(store: Store) -> Iterator[Element]:
    """The whole graph in a fixed order, each node before its edges. Read it inside one snapshot."""
    return _Mapper(store).elements()


class _Mapper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: set[str] = set()
        self._pending: list[Element] = []
        self._action_named = lru_cache(1 << 12)(self._find_action)

    def elements(self) -> Iterator[Element]:
        self._sources()
        for verb, facts in groupby(self._store.facts(), attrgetter("verb")):
            rows = self._store.connection().execute(_QUOTED, (verb,))
            quoted = {row[0]: claim_from(row[1:]) for row in rows}
            for fact in facts:
                self._fact(fact, [quoted[number] for number in fact.evidence if number in quoted])
                yield from self._pending
                self._pending.clear()
        self._word_models()
        yield from self._pending

    def _sources(self) -> None:
        for source in self._store.sources():
            if not source.excluded:
                details = _given(license=source.license, credit=source.credit, origin=source.origin)
                self._add(Node(node_id("Source", source.name), "Source", {"name": source.name, **details}))

    def _fact(self, fact: Fact, quoted: list[Claim]) -> None:
        start, end = self._subject(fact), self._target(fact)
        properties = _given(role=fact.role, place=fact.place, condition=fact.when, detail=fact.detail)
        properties["probability"] = float(fact.probability)
        if fact.verb:
            properties["basis"] = "sense" if fact.general else "stated" if fact.stated else "inherited"
        if fact.relation in ("causes", "requires"):
            properties["full"] = fact.full
        if fact.relation == "requires":
            properties["hard"] = fact.hard
        properties.update(support=fact.support, against=fact.against, voters=fact.voters)
        properties["sources"] = fact.sources
        if fact.licenses:
            properties["licenses"] = fact.licenses
        if fact.text:
            properties["text"] = fact.text
        if quoted:
            properties["evidence"] = tuple(sorted({self._claim(claim) for claim in sorted(quoted)}))
        kind = "HAS_NO_EFFECT" if fact.relation == "no_effect" else fact.relation.upper()
        self._pending.append(Edge(start, kind, end, properties))

    def _subject(self, record: Fact | Claim) -> str:
        if record.relation == "has_value":
            return self._named("Attribute", record.attribute)
        return self._action(record.verb, record.noun) if record.verb else self._named("Object", record.noun)

    def _target(self, fact: Fact) -> str:
        if fact.relation in _STATEFUL and fact.attribute:
            return self._state(fact.attribute, fact.value)
        if fact.relation == "has_role":
            return self._named("Role", fact.role)
        if fact.relation in ("is_a", "same_as"):
            return self._named("Object", fact.value)
        if fact.relation == "used_for" and (action := self._action_named(fact.value)):
            return self._action(*action)
        return self._named("Phrase", NO_EFFECT if fact.relation == "no_effect" else fact.value)

    def _claim(self, claim: Claim) -> str:
        identifier = f"claim:{digest(claim)}"
        if identifier not in self._seen:
            subject = self._subject(claim)
            self._add(Node(identifier, "Claim", _given(**{key: getattr(claim, key) for key in _SHOWN})))
            self._pending.append(Edge(identifier, "ABOUT", subject, {}))
        return identifier

    def _word_models(self) -> None:
        verbs = "SELECT DISTINCT noun FROM facts WHERE verb = ? AND (general OR noun = '')"
        excluded = {source.name for source in self._store.sources() if source.excluded}
        for model in word_models(self._store):
            if model.source in excluded:
                continue
            senses = [noun for (noun,) in self._store.connection().execute(verbs, (model.word,))]
            identifier = node_id("WordModel", model.word, model.part)
            details = _given(part=model.part, description=model.description, source=model.source)
            self._add(Node(identifier, "WordModel", {"name": model.word, **details}))
            for noun in (senses or [""]) if model.part == "verb" else ():
                self._pending.append(Edge(self._action(model.word, noun), "MOVES_AS", identifier, {}))
            for role, attribute, value in dict.fromkeys(map(tuple, model.effects)):
                self._pending.append(Edge(identifier, "SHOWS", self._state(attribute, value), {"role": role}))

    def _action(self, verb: str, noun: str) -> str:
        identifier = action_id(verb, noun)
        if identifier not in self._seen:
            name = f"{verb} {noun}" if noun else verb
            self._add(Node(identifier, "Action", _given(name=name, verb=verb, noun=noun)))
            if noun:
                self._pending.append(Edge(identifier, "ACTS_ON", self._named("Object", noun), {}))
        return identifier

    def _state(self, attribute: str, value: str) -> str:
        identifier = node_id("State", attribute, value)
        if identifier not in self._seen:
            name = f"{attribute} {value}".strip()
            self._add(Node(identifier, "State", _given(name=name, attribute=attribute, value=value)))
        return identifier

    def _named(self, label: str, name: str) -> str:
        identifier = node_id(label, name)
        if identifier not in self._seen:
            self._add(Node(identifier, label, {"name": name}))
        return identifier

    def _add(self, node: Node) -> None:
        self._seen.add(node.id)
        self._pending.append(node)

    def _find_action(self, words: str) -> tuple[str, str] | None:
        """The known verb, or verb and noun, that a purpose such as "cut bread" names."""
        known = self._store.connection().execute
        if words and known("SELECT 1 FROM facts WHERE verb = ?", (words,)).fetchone():
            return words, ""
        parts = words.split(" ")
        for cut in (1, 2):
            action = " ".join(parts[:cut]), " ".join(parts[cut:])
            if all(action) and known("SELECT 1 FROM facts WHERE verb = ? AND noun = ?", action).fetchone():
                return action
        return None


def _given(**properties: str) -> dict[str, Value]:
    return {key: value for key, value in properties.items() if value}
