"""Facts as ConceptNet edges, for the dump, KGTK and the ConceptNet API."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from ...core.records import IMPOSSIBLE, INFERRED, Claim, Fact
from ...language.wording import describe_state
from ..aggregation import LIKELY
from ..store import Store
from ..things.properties import ABILITIES, NO, SUSCEPTIBILITIES, YES
from .shown_facts import patient_in, shown_facts

DATASET = "/d/ensue"

_RELATIONS = {
    "causes": ("Causes", "causes"),
    "requires": ("HasPrerequisite", "requires"),
    "has_role": ("HasA", "takes the role"),
    "no_effect": ("NotHasProperty", "has no"),
    "is_a": ("IsA", "is a kind of"),
    "same_as": ("Synonym", "is another name for"),
    "has_state": ("HasProperty", "is usually"),
    "used_for": ("UsedFor", "is used to"),
    "made_of": ("MadeOf", "is made of"),
    "has_part": ("HasA", "has"),
    "has_property": ("HasProperty", "is"),
    "lacks_property": ("NotHasProperty", "is not"),
    "has_measure": ("ensue/HasMeasure", "has the"),
    "has_value": ("HasProperty", "can be"),
    "has_feature": ("ensue/HasFeature", "is a word with"),
}
_WORD = re.compile(r"[^\W_]+(?:['.][^\W_]+)*")
_ARTICLES = ("a", "an", "the")


@dataclass
class ConceptEdge:
    """Facts that differ only in what ConceptNet cannot say, such as a condition, share one edge."""

    relation: str
    start_label: str
    end_label: str
    wording: str
    """The words between the two ends in the surface text."""
    weight: float = 0.0
    """The probability of the likeliest of `facts`."""
    source_names: set[str] = field(default_factory=set)
    licenses: set[str] = field(default_factory=set)
    facts: list[Fact] = field(default_factory=list)
    dataset: str = DATASET

    @property
    def start(self) -> str:
        return term_uri(self.start_label)

    @property
    def end(self) -> str:
        return term_uri(self.end_label)

    @property
    def uri(self) -> str:
        return f"/a/[{self.relation}/,{self.start}/,{self.end}/]"

    @property
    def surface_text(self) -> str:
        return f"[[{self.start_label}]] {self.wording} [[{self.end_label}]]"

    @property
    def sources(self) -> list[dict[str, str]]:
        return [{"contributor": f"/s/resource/{_term(name)}"} for name in sorted(self.source_names)]

    @property
    def license(self) -> str:
        """All of them apply. Empty if no source states one."""
        return " AND ".join(sorted(self.licenses))

    def credit(self, sources: Iterable[str], licenses: Iterable[str], weight: float) -> None:
        self.source_names.update(sources)
        self.licenses.update(filter(None, licenses))
        self.weight = max(self.weight, weight)


def term_uri(text: str) -> str:
    """Lower case, with underscores and no articles: "/c/en/in_pan"."""
    return f"/c/en/{_term(text)}"


def all_edges(store: Store) -> Iterator[ConceptEdge]:
    for _, edges in edges_by_subject(shown_facts(store)):
        yield from edges


def edges_by_subject(facts: Iterable[Fact]) -> Iterator[tuple[tuple[str, str], list[ConceptEdge]]]:
    """What the API shows: knowledge of actions and things. Features and measures are only in dumps."""
    shown = (fact for fact in facts if fact.relation not in ("has_feature", "has_measure"))
    return ((subject, edges_for(own)) for subject, own in groupby(shown, attrgetter("verb", "noun")))


def edges_for(facts: Iterable[Fact]) -> list[ConceptEdge]:
    """The edges of one action's or object's facts, with those that tie an action to its verb and noun."""
    edges: dict[str, ConceptEdge] = {}
    for fact in facts:
        edge = _edge(fact)
        edge = edges.setdefault(edge.uri, edge)
        edge.credit(fact.sources, fact.licenses, fact.probability)
        edge.facts.append(fact)
        if implied := _implied(fact):
            edges.setdefault(implied.uri, implied).credit(fact.sources, fact.licenses, fact.probability)
    found = list(edges.values())
    if found and all(action := found[0].facts[0][:2]):
        verb, noun = action
        ties = [ConceptEdge("/r/MannerOf", f"{verb} {noun}", verb, "is a way to")]
        if patient_in(noun) == noun:
            ties.append(_reception(noun, verb, not any(map(_says_impossible, found))))
        for tie in ties:
            for edge in edges.values():
                tie.credit(edge.source_names, edge.licenses, edge.weight)
            found.append(tie)
    return found


def rejected_edge(claim: Claim) -> ConceptEdge:
    """The negated edge of a claim that backs no fact, because it is a denial or was overruled."""
    edge = _edge(claim._replace(value=claim.value or claim.text))
    space, _, name = edge.relation.rpartition("/")
    edge.relation = f"{space}/{name.removeprefix('Not') if name.startswith('Not') else f'Not{name}'}"
    edge.wording = f"not: {edge.wording}"
    return edge


def _implied(fact: Fact) -> ConceptEdge | None:
    """ConceptNet says of ice that it can be melted, rather than that it has the property "melts"."""
    if (fact.relation, fact.value) != ("has_property", YES):
        return None
    if fact.attribute in ABILITIES:
        return ConceptEdge("/r/CapableOf", fact.noun, ABILITIES[fact.attribute], "can")
    return _reception(fact.noun, verb, True) if (verb := SUSCEPTIBILITIES.get(fact.attribute)) else None


def _reception(noun: str, verb: str, is_possible: bool) -> ConceptEdge:
    if is_possible:
        return ConceptEdge("/r/ReceivesAction", noun, verb, "is something you can")
    return ConceptEdge("/r/NotReceivesAction", noun, verb, "is something you cannot")


def _says_impossible(edge: ConceptEdge) -> bool:
    return any(
        INFERRED.get(fact.relation, fact.relation) == "no_effect"
        and fact.value == IMPOSSIBLE
        and fact.probability >= LIKELY
        for fact in edge.facts
    )


def _edge(record: Fact | Claim) -> ConceptEdge:
    if record.relation in INFERRED:
        record = record._replace(relation=INFERRED[record.relation])
    lacks = record.relation == "has_property" and record.value == NO
    relation, wording = _RELATIONS["lacks_property" if lacks else record.relation]
    start = record.attribute if record.relation == "has_value" else f"{record.verb} {record.noun}".strip()
    return ConceptEdge(f"/r/{relation}", start, _end(*record[2:7]), wording)


@lru_cache(1 << 14)
def _end(relation: str, role: str, attribute: str, value: str, place: str) -> str:
    if relation == "has_role":
        return role
    if relation == "has_feature":
        return f"{role} {attribute} {value}"
    if relation == "has_property":
        return attribute
    if relation == "has_measure":
        return f"{attribute} {value.replace('-', ' to ') if 'e' not in value else value}"
    if relation == "no_effect":
        return "physical effect"
    if not attribute or relation == "has_value":
        return value or attribute
    state = describe_state(attribute, value, place)
    return state if role in ("", "patient") else f"{role} {state}"


@lru_cache(1 << 14)
def _term(text: str) -> str:
    words = _WORD.findall(text.lower().replace("\u2019", "'"))
    return "_".join([word for word in words if word not in _ARTICLES] or words) or "_"
