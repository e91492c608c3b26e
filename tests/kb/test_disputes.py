import json

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.kb import Claim
from ensue.kb.disputes import disputes


def said(noun, value, workers, **fields):
    claim = Claim("wring", noun, "causes", "patient", "wetness", value, text=f"it is {value}", **fields)
    return [claim._replace(contributor=f"{noun} {value} {claim.stance} {n}") for n in range(workers)]


@pytest.fixture
def disputed(empty_kb):
    empty_kb.load("a", said("towel", "dry", 4) + said("mop", "dry", 3) + said("rag", "dry", 5))
    empty_kb.load("b", said("towel", "wet", 1))
    empty_kb.load("c", said("mop", "dry", 3, stance="denies"))
    return empty_kb


def test_even_splits_come_first_and_once_with_both_sides(disputed):
    found = disputes(disputed)
    assert [(each.noun, each.fact, each.score) for each in found.disputes] == [
        ("mop", "patient wetness dry", 3),
        ("towel", "patient wetness dry", 0.25),
    ]
    towel = found.disputes[1]
    assert (towel.support.votes, towel.support.sources, towel.against.sources) == (4, ["a"], ["b"])
    assert [quote.text for quote in towel.against.evidence] == ["it is wet"]
    assert (disputes(disputed, limit=0).total, len(disputes(disputed, limit=1).disputes)) == (2, 1)


def test_one_sources_disputes(disputed):
    assert [each.noun for each in disputes(disputed, "b").disputes] == ["towel"]
    with pytest.raises(InputError, match="no source 'd'"):
        disputes(disputed, "d")


def test_a_correction_settles_it(disputed):
    disputed.overrule("wring towel", "patient wetness dry", 0.95)
    disputed.exclude("c")
    assert disputes(disputed).total == 0


def test_a_senses_dispute_is_not_repeated_for_its_pairs(empty_kb):
    empty_kb.load("a", said("", "dry", 1, general=True))
    empty_kb.load("b", said("", "wet", 1, general=True))
    empty_kb.load("c", [Claim("wring", "towel", "causes", "patient", "shape", "changed")])
    assert [each.noun for each in disputes(empty_kb).disputes] == [""]


def test_things_are_disputed_too(ensue, kb):
    fragile = Claim("", "wug", "has_property", attribute="fragile", value="yes")
    kb.load("a", [fragile])
    kb.load("b", [fragile._replace(value="no", confidence=0.5, text="a wug bounces")])
    assert ensue("disputes", "--source", "b").stdout.splitlines()[-2:] == [
        "  1 for (a): asserts fragile yes",
        '  1 against (b): "a wug bounces"',
    ]
    [found] = json.loads(ensue("disputes", "--source", "b", "--json").stdout)["disputes"]
    assert (found["noun"], found["fact"]) == ("wug", "property fragile yes")


def test_workers_who_say_that_it_cannot_be_done_are_a_side(kb, write):
    answers = ["It cannot be done"] * 3 + ["It is smaller"] * 2
    rows = "".join(f"zonk,rock,{answer},w{at}\n" for at, answer in enumerate(answers))
    ingest(kb, "crowd", write("rocks.csv", f"verb,noun,effect,worker\n{rows}"))
    [found] = kb.disputes("rocks").disputes
    assert (found.fact, found.support.votes, found.against.votes) == ("impossible", 3, 2)
    assert {quote.text for quote in found.against.evidence} == {"It is smaller"}
