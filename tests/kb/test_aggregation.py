import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.kb import Claim
from ensue.kb.aggregation import Evidence, aggregate


def said(contributor, attribute, value, **more):
    more = {"survey": True, "source": "crowd"} | more
    return Claim("dunk", "sock", "causes", "patient", attribute, value, contributor=contributor, **more)


def facts(*claims):
    found = aggregate("dunk", "sock", [Evidence(0, claim, True) for claim in claims])
    return {(fact.attribute, fact.value): fact for fact in found}


@pytest.mark.parametrize("survey", [True, False])
@pytest.mark.parametrize("confidence", [0.02, 0.3, 0.8])
def test_a_lone_claim_keeps_its_confidence(confidence, survey):
    found = facts(said("a", "wetness", "wet", confidence=confidence, survey=survey))
    assert found["wetness", "wet"].probability == confidence


def test_agreement_raises_the_probability():
    one, two = (facts(*(said(who, "wetness", "wet") for who in crowd)) for crowd in ("a", "ab"))
    assert one["wetness", "wet"].probability < two["wetness", "wet"].probability


def test_disagreement_stays_visible():
    found = facts(*(said(who, "wetness", "wet") for who in "abc"), said("d", "wetness", "dry"))
    wet, dry = found["wetness", "wet"], found["wetness", "dry"]
    assert (wet.support, wet.against, wet.voters) == (3, 1, 4)
    assert (wet.probability, dry.probability) == pytest.approx((0.75, 0.25), abs=0.03)


def test_a_denial_lowers_a_fact_and_makes_none_of_its_own():
    found = facts(said("a", "wetness", "wet"), said("b", "wetness", "wet", stance="denies"))
    assert found["wetness", "wet"].probability < 0.5
    assert not facts(said("b", "wetness", "wet", stance="denies"))


def test_one_voice_in_a_large_crowd_is_unlikely():
    found = facts(said("x", "color", "changed"), *(said(who, "wetness", "wet") for who in "abcdefghi"))
    assert found["color", "changed"].probability < 0.2


def test_silence_does_not_undo_a_curated_claim():
    curated = said("", "weight", "heavier", survey=False, confidence=0.9, source="mine")
    found = facts(curated, *(said(who, "wetness", "wet") for who in "abcdefghi"))
    assert found["weight", "heavier"].probability == 0.9


def test_locked_supports_closed():
    found = facts(said("a", "openness", "locked"), said("b", "openness", "closed"))
    assert (found["openness", "closed"].support, found["openness", "locked"].against) == (2, 0)


claims = st.lists(
    st.builds(
        lambda who, state, stance, confidence, survey: said(
            who, *state, stance=stance, confidence=confidence, survey=survey
        ),
        st.sampled_from("abcde"),
        st.sampled_from([("wetness", "wet"), ("wetness", "dry"), ("wetness", "changed"), ("size", "larger")]),
        st.sampled_from(["asserts", "asserts", "denies"]),
        st.floats(0, 1),
        st.booleans(),
    ),
    max_size=12,
)


@given(claims, st.randoms())
def test_order_and_repetition_change_no_probability(given_claims, random):
    repeated = given_claims * 2
    random.shuffle(repeated)
    once, twice = (
        {state: fact._replace(evidence=()) for state, fact in facts(*each).items()}
        for each in (given_claims, repeated)
    )
    assert once == twice
    assert all(
        0 < fact.probability < 1 and fact.support + fact.against <= fact.voters for fact in once.values()
    )


def test_a_likely_direction_takes_in_a_bare_change():
    found = facts(said("a", "pieces", "many"), said("", "pieces", "changed", survey=False, source="vague"))
    assert list(found) == [("pieces", "many")]
    assert found["pieces", "many"].sources == ("crowd", "vague")
