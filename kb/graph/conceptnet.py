"""Facts as ConceptNet edges, for the dump, KGTK and the ConceptNet API."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from ...core.records import IMPOSSIBLE, INFERRED, UNSTATED_LICENSE, Claim, Fact
from ...language.lexicon.inflection import verb_lemma
from ...language.lexicon.wordnet_verbs import is_english_verb
from ...language.wording import describe_state
from ..aggregation import LIKELY
from ..store import Store
from ..things.properties import ABILITIES, NO, SUSCEPTIBILITIES, YES
from .elements import digest
from .shown_facts import patient_in, shown_facts
from .terms import is_term, term, term_uri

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
_DESCRIBED = {"causes": "effect", "requires": "requirement", "used_for": "use"}
_DESCRIPTION = "/r/ensue/HasDescription"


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
        return [{"contributor": f"/s/resource/{term(name)}"} for name in sorted(self.source_names)]

    @property
    def license(self) -> str:
        """All of them apply."""
        return " AND ".join(sorted(self.licenses))

    def credit(self, sources: Iterable[str], licenses: Iterable[str], weight: float) -> None:
        self.source_names.update(sources)
        self.licenses.update(license or UNSTATED_LICENSE for license in licenses)
        self.weight = max(self.weight, weight)


def all_edges(store: Store) -> Iterator[ConceptEdge]:
    for _, edges in edges_by_subject(shown_facts(store)):
        yield from edges


def edges_by_subject(facts: Iterable[Fact]) -> Iterator[tuple[tuple[str, str], list[ConceptEdge]]]:
    """What the API shows: knowledge of actions and things. Ensue's own relations are only in dumps."""
    shown = (fact for fact in facts if fact.relation not in ("has_feature", "has_measure"))
    for subject, own in groupby(shown, attrgetter("verb", "noun")):
        yield subject, [edge for edge in edges_for(own) if edge.relation != _DESCRIPTION]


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
    if record.relation == "has_feature" and not is_term(start):  # a rule's name is a sentence
        start = f"{record.role} {digest((start,))}"
    if record.relation in _DESCRIBED and not record.attribute and _is_sentence(record.value, record.relation):
        return ConceptEdge(_DESCRIPTION, start, _DESCRIBED[record.relation], "has a described")
    return ConceptEdge(f"/r/{relation}", start, _end(*record[2:7]), wording)


def _is_sentence(text: str, relation: str) -> bool:
    """In an effect, a later word with a verb's ending is taken for one: "cucumber smells fresh"."""
    later = term(text).split("_")[1:] if relation != "used_for" else ()
    inflected = (word for word in later if word.endswith(("s", "ed")) and not is_english_verb(word))
    return not is_term(text) or any(verb_lemma(word, is_english_verb) for word in inflected)


@lru_cache(1 << 14)
def _end(relation: str, role: str, attribute: str, value: str, place: str) -> str:
    if relation == "has_role":
        return role
    if relation == "has_feature":
        return f"{role} {attribute} {value}" if is_term(value) else f"{role} {attribute}"
    if relation == "has_property":
        return attribute
    if relation == "has_measure":
        return f"{attribute} {value.replace('-', ' to ') if 'e' not in value else value}"
    if relation == "no_effect":
        return "physical effect"
    if not attribute or relation == "has_value":
        return value or attribute
    state = describe_state(attribute, value, place if is_term(place) else "")
    return state if role in ("", "patient") else f"{role} {state}"
