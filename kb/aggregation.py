"""From the claims about one action or object to its facts, each with a probability."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.records import IMPOSSIBLE, UNSTATED_LICENSE, Claim, Fact
from ..core.vocabulary import CHANGED, ROLES, excludes, implies

PRIOR = 0.1
"""Chance that an action has a given effect, before any evidence."""
SILENCE = math.log(0.7)
"""A describer leaves out about seven in ten true effects."""
EFFECTIVE_VOTERS = 10
"""Describers share blind spots, so a larger crowd counts by its shares rather than its size."""
CEILING = 0.99
LIKELY = 0.5

_State = tuple[str, str]
"""A value and its place."""
_OPPOSABLE = ("causes", "requires", "has_state", "has_property")


class Evidence(NamedTuple):
    id: int
    claim: Claim
    own: bool
    """About this very action, rather than inherited from a sense."""


def aggregate(verb: str, noun: str, evidence: Sequence[Evidence]) -> Iterator[Fact]:
    """The facts of one action or object. The order of `evidence` does not matter."""
    topics: defaultdict[tuple[str, ...], list[Evidence]] = defaultdict(list)
    surveyed: defaultdict[str, set[str]] = defaultdict(set)
    objections = [item for item in evidence if item.claim.survey and item.claim.relation == "no_effect"]
    for item in _with_objections(evidence, objections) if objections else evidence:
        claim = item.claim
        loose_value = "" if _is_opposable(claim) else _value(claim)
        topics[claim.relation, claim.role, claim.attribute, claim.when, loose_value].append(item)
        if claim.survey:
            surveyed["causes" if claim.relation == "no_effect" else claim.relation].add(_voter(claim))
    for (relation, *_), topic in topics.items():
        crowd = surveyed["causes" if objections and relation == "no_effect" else relation]
        first = topic[0].claim
        if len(topic) == 1 and not crowd and first.stance == "asserts" and first.confidence >= PRIOR:
            yield _lone_fact(verb, noun, topic[0])
        else:
            yield from _topic_facts(verb, noun, topic, crowd)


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


def _lone_fact(verb: str, noun: str, item: Evidence) -> Fact:
    """What weighing gives for one unopposed claim (most facts), without the weighing."""
    number, claim, own = item
    return Fact(
        *(verb, noun, claim.relation, claim.role, claim.attribute, _value(claim), claim.place, claim.when),
        *(claim.detail, claim.full, claim.hard, own and claim.general, own),
        _lone_probability(claim.confidence),
        *(claim.text, (claim.source,), (claim.license or UNSTATED_LICENSE,), 1, 0, 1, (number,)),
    )


@lru_cache(1024)
def _lone_probability(confidence: float) -> float:
    return round(_probability({"": Claim("", "", "causes", confidence=confidence)}, {}, set()), 4)


def _topic_facts(verb: str, noun: str, topic: list[Evidence], surveyed: set[str]) -> Iterator[Fact]:
    """A likely fact takes in the vaguer ones: "pieces changed" is then evidence for "pieces many"."""
    by_place: defaultdict[str, list[Evidence]] = defaultdict(list)
    for item in topic:
        by_place[item.claim.place].append(item)
    denials = [item for item in by_place[""] if item.claim.stance == "denies"]

    def weigh(state: _State, vaguer: Container[_State] = ()) -> Fact | None:
        # Other places have no say, and a crowd can name thousands.
        relevant = by_place[state[1]] + (by_place[""] if vaguer else denials) if state[1] else topic
        return _weigh(verb, noun, state, relevant, surveyed, vaguer)

    states = {(_value(claim), claim.place) for _, claim, _ in topic if claim.stance != "denies"}
    facts = {state: fact for state in states if (fact := weigh(state))}
    vaguer = {
        (value, place): _vaguer_states(value, place) & facts.keys()
        for (value, place), fact in facts.items()
        if fact.probability >= LIKELY and _is_opposable(topic[0].claim)
    }
    taken_in = set().union(*vaguer.values())
    for state, fact in facts.items():
        if state not in taken_in:
            yield (weigh(state, vaguer[state]) if vaguer.get(state) else None) or fact


def _vaguer_states(value: str, place: str) -> set[_State]:
    # One describer's own place ("attached to the pillow") must not stand for "attached" as such.
    placeless = {(value, "")} if place in ROLES else set()
    return {(CHANGED, ""), (CHANGED, place), *placeless} - {(value, place)}


def _weigh(
    verb: str,
    noun: str,
    state: _State,
    topic: list[Evidence],
    surveyed: set[str],
    vaguer: Container[_State],
) -> Fact | None:
    value, place = state
    backing: list[Evidence] = []
    opposing: list[Evidence] = []
    rulings: list[Evidence] = []
    for item in topic:
        claim = item.claim
        said, same_place = _value(claim), claim.place == place
        is_vaguer = (said, claim.place) in vaguer
        if claim.stance == "overrules":
            if said == value and same_place:
                rulings.append(item)
        elif claim.stance == "denies":
            if implies(claim.attribute, value, said) and (same_place or not claim.place):
                opposing.append(item)
        elif is_vaguer or (implies(claim.attribute, said, value) and (same_place or not place)):
            backing.append(item)
        elif same_place and value != CHANGED and excludes(claim.attribute, said, value):
            opposing.append(item)

    votes_for = _strongest_votes(backing)
    votes_against = {
        voter: claim for voter, claim in _strongest_votes(opposing).items() if voter not in votes_for
    }
    ruling = max(rulings, key=lambda item: (item.own, item.claim.contributor, item.claim), default=None)
    probability = ruling.claim.confidence if ruling else _probability(votes_for, votes_against, surveyed)
    probability = round(probability, 4)
    if probability == 0:
        return None

    backing = sorted(backing + rulings, key=_precedence, reverse=True)
    claims = [item.claim for item in backing]
    first = claims[0]
    return Fact(
        *(verb, noun, first.relation, first.role, first.attribute, value, place, first.when),
        detail=next((claim.detail for claim in claims if claim.detail and claim.value == value), ""),
        full=any(claim.full for claim in claims if claim.value == value),
        hard=ruling.claim.hard if ruling else any(claim.hard for claim in claims),
        general=any(item.own and item.claim.general for item in backing),
        stated=backing[0].own,
        probability=probability,
        text=next((claim.text for claim in claims if claim.text), ""),
        sources=tuple(sorted({claim.source for claim in claims})),
        licenses=tuple(sorted({claim.license or UNSTATED_LICENSE for claim in claims})),
        support=len(votes_for),
        against=len(votes_against),
        voters=len(surveyed) + sum(voter not in surveyed for voter in (*votes_for, *votes_against)),
        evidence=tuple(item.id for item in backing + opposing),
    )


def _probability(votes_for: dict[str, Claim], votes_against: dict[str, Claim], surveyed: set[str]) -> float:
    """The chance that the topic applies at all, times the share of the weight on this side."""
    weight_for = math.fsum(map(_weight, votes_for.values()))
    if not weight_for:
        return 0.0
    votes = votes_for | votes_against
    crowd = [_weight(claim) for voter, claim in votes.items() if voter in surveyed]
    curated = [_weight(claim) for voter, claim in votes.items() if voter not in surveyed]
    survey = math.fsum(crowd) + SILENCE * (len(surveyed) - len(crowd))
    survey *= EFFECTIVE_VOTERS / max(len(surveyed), EFFECTIVE_VOTERS)
    if curated:  # a crowd's silence does not undo what a curated source states outright
        survey = max(survey, 0.0)
    applies = 1 / (1 + math.exp(-(logit(PRIOR) + math.fsum(curated) + survey)))
    surest = max(claim.confidence for claim in votes_for.values())
    ceiling = CEILING if surest >= PRIOR else surest  # claims below the prior add up to no more than they say
    return min(ceiling, applies * weight_for / math.fsum(crowd + curated))


def _strongest_votes(evidence: Iterable[Evidence]) -> dict[str, Claim]:
    claims = sorted((item.claim for item in evidence), key=lambda claim: claim.confidence)
    return {_voter(claim): claim for claim in claims}


def _weight(claim: Claim) -> float:
    return max(logit(min(max(claim.confidence, PRIOR), CEILING)) - logit(PRIOR), 0.01)


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def _precedence(item: Evidence) -> tuple[bool, float, Claim]:
    return item.own, item.claim.confidence, item.claim


def _voter(claim: Claim) -> str:
    return claim.contributor or claim.source


def _is_opposable(claim: Claim) -> bool:
    return bool(claim.attribute) and claim.relation in _OPPOSABLE


def _value(claim: Claim) -> str:
    if claim.relation in _OPPOSABLE and not claim.attribute:
        return " ".join(claim.text.lower().split())
    return claim.value
