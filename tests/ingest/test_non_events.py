import pytest

from ensue.core.records import IMPOSSIBLE, Claim
from ensue.ingest.descriptions import description_claims
from ensue.ingest.words import CuratedWords

CANNOT = """It cannot be done|cannot_be_done|impossible|It is impossible.|you cannot fold a rock
|can't be folded|Rocks can't be folded|it won't fold|rocks don't fold|not possible
|That's not physically possible|You can't|no way|there is no way to fold a rock
|the rock is too hard to fold|it is not foldable|this makes no sense|doesn't make sense
|Unable to do this|I don't think you can fold a rock|it doesn't work|nobody can fold a rock
|Impossible - it would break|you can't, it is too hard|folding a rock is impossible
|nothing happens, it cant be done|you wouldn't be able to fold it
|it is impossible to fold a rock because it is rigid|the attempt fails|not doable
|a rock cannot be folded by hand|No one can do that|it can't happen
|The rock is unable to be folded"""
NOTHING = """Nothing happens|nothing|Nothing.|no change|no_change|No effect|none|None of the above
|nothing changes|nothing happens to the rock|it stays the same|the rock remains unchanged
|it doesn't change|nothing much|there is no visible change|it has no effect on the rock
|it does nothing|it doesn't do anything|nothing would happen|the rock is not affected
|same as before|nothing really happens|it looks exactly the same|nothing at all
|No change, it is still whole|it makes no difference|The rock is the same as it was
|nothing will change|not much"""
NEITHER = """it cannot be opened|it can no longer be folded|it can't be folded again|nothing is left
|nothing is in it|there is nothing|it turns into nothing|it stays the same size
|it does not change color|it is no more|it is not wet|nothing happens to the table
|nothing happens, it just gets wet|it is not the same|it is too hot|it is not done
|it does not fold completely|the pieces are the same|it is impossible to see
|it is no longer the same|no|it changes|it is folded so it cannot move|the rock is not in it"""


def cases(texts, expected):
    return [(text.strip(), expected) for text in texts.split("|")]


@pytest.fixture(scope="module")
def words(starter_kb):
    return CuratedWords(starter_kb)


@pytest.mark.parametrize(
    ("text", "expected"), cases(CANNOT, [IMPOSSIBLE]) + cases(NOTHING, [""]) + cases(NEITHER, [])
)
def test_the_ways_of_saying_so(words, text, expected):
    claims = description_claims(Claim("fold", "rock", "causes", text=text), words.action("fold rock"), words)
    assert [claim.value for claim in claims if claim.relation == "no_effect"] == expected


def crowd(action, *answers):
    return "action,effect,worker\n" + "".join(f"{action},{text},w{n}\n" for n, text in enumerate(answers))


def likely(found):
    return {effect.value for effect in found.effects if effect.probability >= 0.5}


def test_a_crowd_can_forbid_an_action(load, kb):
    assert kb.effects("fold the towel").feasibility > 0.9
    summary, _ = load("crowd", crowd("fold towel", "nothing happens", "impossible", "you cannot fold it"))
    found = kb.effects("fold the towel")
    assert (summary.typed, likely(found)) == (3, set())
    assert found.feasibility < 0.3
    assert found.obstacle == "you cannot fold it"


def test_nothing_happens_lowers_the_effects_of_rules_too_and_forbids_nothing(load, kb):
    assert "liquid" in likely(kb.effects("heat the butter"))
    load("crowd", crowd("heat butter", "nothing happens", "no change", "it stays the same"))
    found = kb.effects("heat the butter")
    assert (likely(found), found.physical, found.obstacle) == (set(), False, "")


@pytest.mark.parametrize("objection", ["it cannot be done", "nothing happens"])
def test_one_objector_is_outvoted(load, kb, objection):
    load("crowd", crowd("heat butter", objection, "it melts", "it is melted", "it gets hot"))
    found = kb.effects("heat the butter")
    assert likely(found) >= {"liquid", "hot"}
    assert found.physical
    assert found.feasibility > 0.9
    [fact] = (fact for fact in kb.store.facts("heat", "butter") if fact.relation == "no_effect")
    assert fact.support == 1
    assert fact.against >= 3


def test_nothing_else_denies_nothing(load, kb):
    load(
        "crowd",
        "action,effect1,effect2,worker\ndunk sock,it is wet,none,a\ndunk sock,it is heavier,nothing,b\n",
    )
    assert not any(fact.against or fact.relation == "no_effect" for fact in kb.store.facts("dunk", "sock"))


def test_an_outvoted_fact_is_evidence_but_no_effect(load, kb):
    load("crowd", crowd("wring towel", "it is wet", *["it is dry"] * 4))
    [dry] = (
        effect
        for effect in kb.effects("wring the towel").effects
        if effect.attribute == "wetness" and effect.role == "patient"
    )
    assert (dry.value, dry.against) == ("dry", 1)
    assert "it is wet" in {quote.text for quote in dry.evidence}


def test_workers_who_agree_with_a_rule_do_not_lower_its_effect(load, kb):
    def melting():
        return next(e.probability for e in kb.effects("heat the ice").effects if e.value == "liquid")

    before = melting()
    load("crowd", crowd("heat ice", "it melts", "it is liquid", "it does not get hot"))
    assert melting() >= before
