"""The store as nodes and edges. Every view, export and push is made from this one mapping."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from zlib import crc32

from ...core.errors import InputError
from ...core.records import INFERRED, Claim, Fact
from ...core.vocabulary import state_problem
from ..rows import claim_from
from ..schema import CLAIM_COLUMNS
from ..store import Store
from ..things.properties import MEASURES, NO, PHYSICAL_RELATIONS
from ..things.statements import read_range
from .elements import LABEL_PROPERTIES, Edge, Element, Node, Value, action_id, digest, node_id
from .links import links_of
from .shown_facts import patient_in, weighed_facts
from .word_models import WordModel, shipped_models, word_models

_FORMAT = 7
NO_EFFECT = "no physical change"

_STATEFUL = ("causes", "requires", "has_state", "has_value")
_STATE = re.compile(r"(?P<attribute>[^ (]+) (?P<value>[^ (]+)(?: \((?P<kinds>.+)\))?")
_QUOTED = f"SELECT id, {CLAIM_COLUMNS} FROM active_claims WHERE text != ''"
_SENSES = """SELECT noun FROM facts WHERE verb = ?1 AND general
    UNION SELECT noun FROM facts WHERE verb = ?1 AND noun = ''"""


@cache
def version() -> int:
    """Differs whenever the same store would give another graph. Raise `_FORMAT` with any change to a view."""
    return crc32(shipped_models(), _FORMAT)


def graph_elements(store: Store, least: float = 0.0) -> Iterator[Element]:
    """The graph in a fixed order, each node before its edges. Read it inside one snapshot.

    With `least`, it has only the facts from that probability up, and the claims that they cite.
    """
    mapper = Mapper(store)
    mapper.add_sources()
    for verb, facts in groupby(weighed_facts(store), lambda weighed: weighed[0].verb):
        quoted = mapper.quoted("verb = ?", verb)
        for fact, is_edge in facts:
            if fact.probability >= least and (is_edge or not least):
                mapper.add_fact(fact, is_edge, quoted, quoted)
                yield from mapper.take()
    mapper.add_sense_claims(() if least else mapper.quoted("general").values())
    mapper.add_word_models(word_models(store))
    yield from mapper.take()


class Mapper:
    """Collects the elements of the records that it is given, and each node only once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: set[str] = set()
        self._pending: list[Element] = []
        self._action_named = lru_cache(1 << 12)(self._find_action)

    def take(self) -> list[Element]:
        """The elements since the last call."""
        taken, self._pending = self._pending, []
        return taken

    def quoted(self, condition: str, *values: str) -> dict[int, Claim]:
        """By row, the claims that have words of their own and meet an SQL condition."""
        rows = self._store.connection().execute(f"{_QUOTED} AND {condition}", values)
        return {row[0]: claim_from(row[1:]) for row in rows}

    def add_sources(self) -> None:
        for source in self._store.sources():
            if not source.excluded:
                details = _given(license=source.license, credit=source.credit, origin=source.origin)
                self._add(Node(node_id("Source", source.name), "Source", {"name": source.name, **details}))

    def add_fact(
        self, fact: Fact, is_edge: bool, quoted: Mapping[int, Claim], shown: Mapping[int, Claim]
    ) -> None:
        """The `quoted` claims that bear on it are its evidence. Those also in `shown` get their nodes."""
        cited = [number for number in fact.evidence if number in quoted]
        for claim in sorted(shown[number] for number in cited if number in shown):
            self._claim(claim)
        if not is_edge:
            return
        basis = _basis(fact)
        if fact.relation in INFERRED:
            fact = fact._replace(relation=INFERRED[fact.relation])
        start, end, properties = self._subject(fact), self._target(fact), _fact_properties(fact, basis)
        if cited:
            properties["evidence"] = tuple(sorted({_claim_id(quoted[number]) for number in cited}))
        self._pending.append(Edge(start, _edge_type(fact), end, properties))

    def add_sense_claims(self, claims: Iterable[Claim]) -> None:
        """A claim about a sense has a node even if it backs no fact there, as those of a kind may cite it."""
        for claim in sorted(claim for claim in claims if claim.general):
            self._claim(claim)

    def add_word_models(self, models: Iterable[WordModel]) -> None:
        for model in models:
            identifier = self._word_model(model)
            for noun in self.moving_nouns(model.word) if model.part == "verb" else ():
                self.add_motion(model, noun)
            for role, attribute, value in dict.fromkeys(map(tuple, model.effects)):
                self._pending.append(Edge(identifier, "SHOWS", self._state(attribute, value), {"role": role}))

    def add_motion(self, model: WordModel, noun: str) -> None:
        self._pending.append(Edge(self._action(model.word, noun), "MOVES_AS", self._word_model(model), {}))

    def moving_nouns(self, verb: str) -> list[str]:
        """The nouns of the actions to which a verb's model belongs: its senses, or else the verb alone."""
        return [noun for (noun,) in self._store.connection().execute(_SENSES, (verb,))] or [""]

    def _subject(self, record: Fact | Claim) -> str:
        if record.verb:
            return self._action(record.verb, record.noun)
        if record.relation == "has_value" and not record.noun:
            return self._named("Attribute", record.attribute)
        return self._named("Word" if record.relation == "has_feature" else "Object", record.noun)

    def _target(self, fact: Fact) -> str:
        if fact.relation in _STATEFUL and fact.attribute:
            return self._state(fact.attribute, fact.value)
        if fact.relation == "has_role":
            return self._named("Role", fact.role)
        if fact.relation == "has_feature":
            if named := _named_state(fact):
                return self._state(named["attribute"], named["value"])
            return self._paired("Feature", "feature", fact.attribute, fact.value)
        if fact.relation in ("has_property", "has_measure"):
            return self._named("Property" if fact.relation == "has_property" else "Measure", fact.attribute)
        if fact.relation in ("is_a", "same_as", "made_of", "has_part"):
            return self._named("Object", fact.value)
        if fact.relation == "used_for" and (action := self._action_named(fact.value)):
            return self._action(*action)
        return self._named(
            "Phrase", (fact.value or NO_EFFECT) if fact.relation == "no_effect" else fact.value
        )

    def _claim(self, claim: Claim) -> None:
        if (identifier := _claim_id(claim)) not in self._seen:
            subject = self._subject(claim)
            fields = {key: getattr(claim, key) for key in LABEL_PROPERTIES["Claim"]}
            self._add(Node(identifier, "Claim", _given(**fields)))
            self._pending.append(Edge(identifier, "ABOUT", subject, {}))

    def _word_model(self, model: WordModel) -> str:
        if (identifier := node_id("WordModel", model.word, model.part)) not in self._seen:
            details = _given(part=model.part, description=model.description, source=model.source)
            self._add(Node(identifier, "WordModel", {"name": model.word, **details}))
        return identifier

    def _action(self, verb: str, noun: str) -> str:
        identifier = action_id(verb, noun)
        if identifier not in self._seen:
            name = f"{verb} {noun}" if noun else verb
            links = {} if noun else links_of(verb, "v")
            self._add(Node(identifier, "Action", _given(name=name, verb=verb, noun=noun, **links)))
            if patient := patient_in(noun):
                self._pending.append(Edge(identifier, "ACTS_ON", self._named("Object", patient), {}))
        return identifier

    def _state(self, attribute: str, value: str) -> str:
        return self._paired("State", "attribute", attribute, value)

    def _paired(self, label: str, key: str, name: str, value: str) -> str:
        identifier = node_id(label, name, value)
        if identifier not in self._seen:
            properties = _given(name=f"{name} {value}".strip(), **{key: name}, value=value)
            self._add(Node(identifier, label, properties))
        return identifier

    def _named(self, label: str, name: str) -> str:
        identifier = node_id(label, name)
        if identifier not in self._seen:
            links = links_of(name, "n") if label == "Object" else {}
            self._add(Node(identifier, label, {"name": name, **links}))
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


def _edge_type(fact: Fact) -> str:
    if fact.relation == "has_property" and fact.value == NO:
        return "LACKS_PROPERTY"
    return "HAS_NO_EFFECT" if fact.relation == "no_effect" else fact.relation.upper()


def _named_state(fact: Fact) -> re.Match[str] | None:
    """The state that a feature's value names, if any. Under `state`, the attribute may be a user's own."""
    named = _STATE.fullmatch(fact.value)
    if named and (fact.attribute == "state" or not state_problem(named["attribute"], named["value"])):
        return named
    return None


def _basis(fact: Fact) -> str:
    if fact.relation in INFERRED:
        return "inferred"
    if not fact.stated:
        return "inherited"
    return "sense" if fact.general else "stated" if fact.verb or fact.relation in PHYSICAL_RELATIONS else ""


def _fact_properties(fact: Fact, basis: str) -> dict[str, Value]:
    about, detail = {"role": fact.role}, fact.detail
    if fact.relation == "has_feature":
        about = {"part": fact.role, "feature": fact.attribute}
        if (named := _named_state(fact)) and named["kinds"]:
            detail = named["kinds"]
    if fact.relation == "has_measure":
        detail = f"{fact.value} {MEASURES.get(fact.attribute, '')}".strip()
    properties = _given(**about, place=fact.place, condition=fact.when, detail=detail)
    if fact.relation == "has_measure":
        with suppress(InputError):  # claims loaded from Python are not checked
            properties["low"], properties["high"] = read_range(fact.value)
    properties["probability"] = float(fact.probability)
    if basis:
        properties["basis"] = basis
    if not (fact.verb or fact.stated):  # the votes are on the fact that it is inherited from
        return properties | {"sources": fact.sources}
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
    return properties


def _claim_id(claim: Claim) -> str:
    return f"claim:{digest(claim)}"


def _given(**properties: str) -> dict[str, Value]:
    return {key: value for key, value in properties.items() if value}
