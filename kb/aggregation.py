"""From the claims about one action or object to its facts, each with a probability."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..core.records import IMPOSSIBLE, UNSTATED_LICENSE, Claim, Fact
from ..core.vocabulary import CHANGED, ROLES, excludes, implies
from .weighing import Crowd, probability, weighed

LIKELY = 0.5

_State = tuple[str, str]
"""A value and its place."""
_OPPOSABLE = ("causes", "requires", "has_state", "has_property")
_NOBODY = Crowd()


class Evidence(NamedTuple):
    id: int
    claim: Claim
    own: bool
    """About this very action, rather than inherited from a sense."""


def aggregate(
    verb: str, noun: str, evidence: Sequence[Evidence], reliability: Mapping[str, float] = {}
) -> Iterator[Fact]:
    """The facts of one action or object. The order of `evidence` does not matter.

    `reliability` has the weight of each worker who counts for less than one.
    """
    topics: defaultdict[tuple[str, ...], list[Evidence]] = defaultdict(list)
    surveyed: defaultdict[str, set[str]] = defaultdict(set)
    objections = [item for item in evidence if item.claim.relation == "no_effect" and item.claim.survey]
    for item in _with_objections(evidence, objections) if objections else evidence:
        claim = item.claim
        relation = claim.relation
        loose_value = "" if claim.attribute and relation in _OPPOSABLE else _value(claim)
        topics[relation, claim.role, claim.attribute, claim.when, loose_value].append(item)
        if claim.survey:
            surveyed["causes" if relation == "no_effect" else relation].add(claim.contributor or claim.source)
    crowds = {relation: Crowd(workers, reliability) for relation, workers in surveyed.items()}
    if objections:
        crowds["no_effect"] = crowds["causes"]
    for key, topic in topics.items():
        crowd = crowds.get(key[0], _NOBODY)
        if len(topic) > 1 or topic[0].claim.stance != "asserts":
            yield from _topic_facts(verb, noun, key[4], topic, crowd)
        elif fact := _lone_fact(verb, noun, key[4], topic[0], crowd):
            yield fact


def passes_vote(support: int, voters: int) -> bool:
    """Gao's two-of-three vote, for any number of voters."""
    return support >= 2 and 2 * support > voters


def _with_objections(evidence: Sequence[Evidence], objections: list[Evidence]) -> Iterator[Evidence]:
    """Who says that nothing happens, or that it cannot be done, denies each effect, and the reverse.

    A verb's sense supposes that the action is done, so only the crowd can say that it is possible.
    """
    effects = [item for item in evidence if _is_effect(item.claim)]
    describers = {_voter(item.claim) for item in effects}
    idle = {item for item in objections if _voter(item.claim) in describers}  # "and nothing else"
    objections = [item for item in objections if item not in idle]
    yield from (item for item in evidence if item not in idle)
    for role, attribute, when in {(c.role, c.attribute, c.when) for _, c, _ in effects}:
        topic = {"relation": "causes", "role": role, "attribute": attribute, "value": CHANGED, "when": when}
        yield from (_denial(item, topic) for item in objections)
    for value in {item.claim.value for item in objections}:
        topic = {"relation": "no_effect", "role": "", "attribute": "", "value": value, "when": ""}
        yield from (_denial(item, topic) for item in effects if item.claim.survey or value != IMPOSSIBLE)


def _denial(item: Evidence, topic: dict[str, str]) -> Evidence:
    return item._replace(claim=item.claim._replace(**topic, place="", stance="denies"))


def _is_effect(claim: Claim) -> bool:
    return claim.relation == "causes" and bool(claim.attribute) and claim.stance == "asserts"


def _lone_fact(verb: str, noun: str, loose_value: str, item: Evidence, crowd: Crowd) -> Fact | None:
    """What `_fact` gives for one unopposed claim (most facts), in a quarter of the time."""
    number, claim, own = item
    _, _, relation, role, attribute, value, place, when, detail, full, hard, general, *_ = claim
    in_crowd = crowd.weights.get(claim.contributor or claim.source, 0.0)
    if not (chance := weighed(((claim.confidence, in_crowd),), (), crowd.size)):
        return None
    return Fact._make(
        (verb, noun, relation, role, attribute, loose_value or value, place, when, detail, full, hard)  # noqa: RUF005
        + (own and general, own, chance, claim.text, (claim.source,), (claim.license or UNSTATED_LICENSE,))
        + (1, 0, len(crowd.weights) + (not in_crowd), (number,))
    )


def _topic_facts(
    verb: str, noun: str, loose_value: str, topic: list[Evidence], crowd: Crowd
) -> Iterator[Fact]:
    """A likely fact takes in the vaguer ones: "pieces changed" is then evidence for "pieces many"."""
    by_place: defaultdict[str, defaultdict[tuple[str, str], list[Evidence]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for item in topic:
        claim = item.claim
        by_place[claim.place][loose_value or claim.value, claim.stance].append(item)
    states = {
        (value, place) for place, said in by_place.items() for value, stance in said if stance != "denies"
    }
    attribute = topic[0].claim.attribute

    def weigh(state: _State, vaguer: Container[_State] = ()) -> Fact | None:
        sides: dict[str | None, list[Evidence]] = {"for": [], "against": [], "ruling": [], None: []}
        # Other places have no say, and a crowd can name thousands.
        for place in {state[1], ""} & by_place.keys() if state[1] else by_place:
            for (value, stance), items in by_place[place].items():
                sides[_side(attribute, state, (value, place), stance, vaguer)] += items
        return _fact(verb, noun, state, sides["for"], sides["against"], sides["ruling"], crowd)

    facts = {state: fact for state in states if (fact := weigh(state))}
    if len(facts) < 2 or not attribute or topic[0].claim.relation not in _OPPOSABLE:
        yield from facts.values()
        return
    vaguer = {
        (value, place): _vaguer_states(value, place) & facts.keys()
        for (value, place), fact in facts.items()
        if fact.probability >= LIKELY
    }
    taken_in = set().union(*vaguer.values())
    for state, fact in facts.items():
        if state not in taken_in:
            yield (weigh(state, vaguer[state]) if vaguer.get(state) else None) or fact


def _vaguer_states(value: str, place: str) -> set[_State]:
    # One describer's own place ("attached to the pillow") must not stand for "attached" as such.
    placeless = {(value, "")} if place in ROLES else set()
    return {(CHANGED, ""), (CHANGED, place), *placeless} - {(value, place)}


def _side(attribute: str, state: _State, said: _State, stance: str, vaguer: Container[_State]) -> str | None:
    """How a claim bears on the state."""
    if said == state:
        return "for" if stance == "asserts" else "against" if stance == "denies" else "ruling"
    (value, place), same_place = state, said[1] == state[1]
    if stance == "denies":
        return "against" if implies(attribute, value, said[0]) and (same_place or not said[1]) else None
    if stance == "overrules":
        return None
    if said in vaguer or (implies(attribute, said[0], value) and (same_place or not place)):
        return "for"
    return "against" if same_place and value != CHANGED and excludes(attribute, said[0], value) else None


def _fact(
    verb: str,
    noun: str,
    state: _State,
    backing: list[Evidence],
    opposing: list[Evidence],
    rulings: list[Evidence],
    crowd: Crowd,
) -> Fact | None:
    votes_for = _strongest_votes(backing)
    votes_against = {
        voter: each for voter, each in _strongest_votes(opposing).items() if voter not in votes_for
    }
    ruling = (
        max(rulings, key=lambda item: (item.own, item.claim.contributor, item.claim)) if rulings else None
    )
    chance = round(ruling.claim.confidence, 4) if ruling else probability(votes_for, votes_against, crowd)
    if not chance:
        return None

    ranked = [(own, claim.confidence, claim, number) for number, claim, own in backing + rulings]
    ranked.sort(reverse=True)
    value, place = state
    detail = text = ""
    full = hard = general = False
    sources, licenses = set(), set()
    for own, _, claim, _ in ranked:
        if claim.value == value:
            detail, full = detail or claim.detail, full or claim.full
        text, hard, general = text or claim.text, hard or claim.hard, general or (own and claim.general)
        sources.add(claim.source)
        licenses.add(claim.license or UNSTATED_LICENSE)
    stated, _, first, _ = ranked[0]
    return Fact(
        *(verb, noun, first.relation, first.role, first.attribute, value, place, first.when, detail, full),
        *(ruling.claim.hard if ruling else hard, general, stated, chance, text),
        *(tuple(sorted(sources)), tuple(sorted(licenses)), len(votes_for), len(votes_against)),
        len(crowd.weights) + sum([voter not in crowd.weights for voter in (*votes_for, *votes_against)]),
        tuple([item[3] for item in ranked] + sorted([item.id for item in opposing])),
    )


def _strongest_votes(evidence: list[Evidence]) -> dict[str, float]:
    votes: dict[str, float] = {}
    for _, claim, _ in evidence:
        if claim.confidence >= votes.get(voter := claim.contributor or claim.source, 0):
            votes[voter] = claim.confidence
    return votes


def _voter(claim: Claim) -> str:
    return claim.contributor or claim.source


def _value(claim: Claim) -> str:
    """An untyped claim goes by its words."""
    return " ".join(claim.text.lower().split()) if claim.relation in _OPPOSABLE else claim.value
