from dataclasses import replace
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from ensue.core.records import Claim
from ensue.reasoning.story.conflicts import Conflict
from ensue.reasoning.story.neural.pair_scores import PairScores
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.story.verdict import Suspect, joint_verdict

HARMLESS = ["Ann opened the box.", "Ann washed the cup.", "Ann dried the cup."]


def judged(kb, scores, probability=None, sentences=HARMLESS):
    """The verdict if the reader gave these scores, and the simulator found one conflict, or none."""
    found = (
        [Conflict(3, 2, "cup", "wetness", "wet", "dry", "Why.", probability, "state")] if probability else []
    )
    simulation = replace(
        simulate(kb, [HARMLESS])[0],
        sentences=sentences,
        conflicts=[each for each in found if each.probability > 0.5],
        suspicions=[each for each in found if each.probability <= 0.5],
    )
    return joint_verdict(simulation, PairScores({(1, 2): -8, (1, 3): -8, (2, 3): -8} | scores))


def test_a_bare_suspicion_raises_only_the_anomaly(starter_kb):
    verdict = judged(starter_kb, {(2, 3): 9})
    assert (verdict.possible, verdict.suspect) == (True, Suspect(3, 2))
    assert verdict.conflicts == verdict.suspicions == []
    assert verdict.anomaly > 0.95


def test_an_oddity_that_the_reader_finds_harmless_is_not_shown(starter_kb):
    assert judged(starter_kb, {}, 0.4).suspicions == []
    assert len(judged(starter_kb, {(2, 3): -1}, 0.4).suspicions) == 1


def test_the_reader_cannot_overrule_a_declared_state_that_nothing_undid(told):
    def possible(text):
        simulation = told(text)
        assert simulation.conflicts
        pairs = combinations(range(1, len(simulation.sentences) + 1), 2)
        return joint_verdict(simulation, PairScores(dict.fromkeys(pairs, -9))).possible

    steps = "The box is closed. Walk to bedroom. Grab socks. {} Put socks in box."
    assert possible(steps.format("Find box.")) is False
    assert possible(steps.format("Wipe the box.")) is True


def test_the_reader_turns_an_oddity_into_an_explained_conflict(starter_kb):
    verdict = judged(starter_kb, {(2, 3): 4}, 0.3)
    assert [(c.basis, c.attribute) for c in verdict.conflicts] == [("reader", "wetness")]
    assert not verdict.suspicions


def test_the_reader_overrules_only_a_doubtful_conflict(starter_kb):
    doubtful, sure = judged(starter_kb, {}, 0.7), judged(starter_kb, {}, 0.95)
    assert (doubtful.possible, len(doubtful.suspicions)) == (True, 1)
    assert (sure.possible, sure.suspect) == (False, Suspect(3, 2))
    assert sure.anomaly > 0.5 > doubtful.anomaly


def test_a_conflict_that_nothing_may_have_undone_needs_a_sure_reader_to_overrule_it(starter_kb):
    assert judged(starter_kb, {(2, 3): -4}, 0.7).possible is False


def test_the_reader_never_overrules_what_a_user_loaded(kb):
    kb.load("mine", [Claim("wash", "", "causes", "patient", "wetness", "dry")])
    assert judged(kb, {}, 0.7).possible is False


@given(st.floats(-30, 30), st.sampled_from([None, 0.2, 0.6, 0.97]))
def test_the_answer_holds_together(starter_kb, score, probability):
    verdict, worse = (judged(starter_kb, {(2, 3): odds}, probability) for odds in (score, score + 1))
    assert 0 <= verdict.anomaly <= worse.anomaly <= 1
    assert verdict.possible == (not verdict.conflicts)
    assert verdict.possible or verdict.anomaly >= 0.5
    assert all(each.entity and each.needs and each.found for each in verdict.conflicts)


def test_a_long_text_needs_a_surer_reader(starter_kb):
    def possible(length):
        scores = {(at, at + 1): 8 if at % 50 == 2 else -4 for at in range(1, length)}
        return judged(starter_kb, scores, 0.4, sentences=HARMLESS[:1] * length).possible

    assert [possible(length) for length in (5, 100, 1000)] == [False, True, True]
