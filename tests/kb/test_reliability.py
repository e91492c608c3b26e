import random

from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.kb import Claim, KnowledgeBase
from ensue.kb.derivation import derive_all
from ensue.kb.pseudonyms import pseudonym
from ensue.kb.reliability import LEAST_WEIGHT, weights

STATES = [
    *(("wetness", "wet"), ("size", "larger"), ("temperature", "hot"), ("pieces", "many")),
    *(("color", "changed"), ("cleanliness", "clean"), ("openness", "open"), ("height", "up")),
]
TASKS = range(24)


def said(worker, task, state):
    return Claim(f"verb{task}", "wug", "causes", "patient", *state, survey=True, contributor=worker)


def honest(worker, tasks=TASKS):
    return [said(worker, task, STATES[task % len(STATES)]) for task in tasks]


def pasting(worker, tasks=TASKS):
    return [said(worker, task, ("wetness", "dry")) for task in tasks]


def guessing(worker, tasks=TASKS):
    rng = random.Random(worker)
    return [said(worker, task, rng.choice(STATES)) for task in tasks]


def weights_of(kb):
    return weights(kb.store.connection())


def likely(kb, task):
    return [fact[4:6] for fact in kb.store.facts(f"verb{task}", "wug") if fact.probability >= 0.5]


def test_who_pastes_or_guesses_counts_for_little(empty_kb):
    empty_kb.load("crowd", [*honest("a"), *honest("b"), *honest("c"), *pasting("p"), *guessing("g")])
    assert weights_of(empty_kb) == {pseudonym("p"): LEAST_WEIGHT, pseudonym("g"): LEAST_WEIGHT}


def test_known_pasters_do_not_outvote_an_honest_worker(empty_kb):
    empty_kb.load("one", [*honest("a", [24]), *pasting("p", [24]), *pasting("q", [24])])
    assert likely(empty_kb, 24) == [("wetness", "dry")]
    revision = empty_kb.store.revision
    empty_kb.load("more", [*honest("a"), *honest("b"), *honest("c"), *pasting("p"), *pasting("q")])
    assert likely(empty_kb, 24) == [("wetness", "wet")]
    assert ("verb24", "wug") in empty_kb.store.changes_since(revision).subjects
    assert [effect.value for effect in empty_kb.effects("verb24 the wug").effects] == ["wet"]


def test_a_small_crowd_and_a_task_with_one_answer_are_left_alone(empty_kb):
    few = range(4)
    empty_kb.load("small", [*honest("a", few), *honest("b", few), *pasting("c", few)])
    empty_kb.load("alike", [claim for worker in "xyz" for claim in pasting(worker, range(30, 50))])
    assert not weights_of(empty_kb)


def test_forgetting_leaves_no_trace_of_the_workers(empty_kb):
    empty_kb.load("crowd", [*honest("a"), *honest("b"), *pasting("p")])
    empty_kb.forget("crowd")
    assert b"worker-" not in empty_kb.store.path.read_bytes()


batches = st.lists(
    st.tuples(
        st.sampled_from([honest, honest, pasting, guessing]), st.sampled_from("abcd"), st.integers(0, 9)
    ),
    min_size=1,
    max_size=4,
)
changes = st.tuples(
    st.sampled_from(["load", "load", "forget", "exclude", "include"]), st.sampled_from("xyz"), batches
)


@settings(max_examples=25)
@given(st.lists(changes, min_size=2, max_size=6))
def test_any_history_gives_the_facts_of_a_fresh_start(tmp_path_factory, history):
    kb = KnowledgeBase(tmp_path_factory.mktemp("history") / "kb.db", starter=False)
    for change, source, batch in history:
        if change == "load":
            kb.load(source, [c for way, worker, at in batch for c in way(worker, range(at, at + 10))])
        elif kb.store.source(source) and change == "forget":
            kb.store.forget(source)
        elif kb.store.source(source):
            kb.store.set_excluded(source, change == "exclude")

    def contents():
        return list(kb.store.facts()), sorted(kb.store.connection().execute("SELECT * FROM metadata"))

    kept_up = contents()
    with kb.store.writing() as connection:
        derive_all(connection)
    assert contents() == kept_up
