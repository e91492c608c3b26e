from hypothesis import given
from hypothesis import strategies as st

from ensue.kb import Claim, KnowledgeBase
from ensue.kb.derivation import derive_all


def claim(*fields, **more):
    """Hypothesis would fill in every field of a named tuple."""
    return Claim(*fields, **more)


NOUNS = st.sampled_from(["sock", "wool sock", "red wool sock", "clothing", "thing", "abstraction"])
CLAIMS = st.lists(
    st.builds(claim, st.just(""), NOUNS, st.sampled_from(["is_a", "same_as"]), value=NOUNS)
    | st.builds(
        claim,
        st.sampled_from(["dunk", "wring"]),
        NOUNS | st.just(""),
        st.just("causes"),
        st.just("patient"),
        st.just("wetness"),
        st.sampled_from(["wet", "dry"]),
        general=st.booleans(),
        text=st.sampled_from(["", "so"]),
        source=st.sampled_from(["", "", "a"]),
    ),
    max_size=6,
)
STEPS = st.tuples(
    st.sampled_from(["load", "load", "exclude", "include", "forget"]), st.sampled_from("ab"), CLAIMS
)


def contents(store):
    found = {}
    for fact in store.facts():
        found.setdefault(fact[:2], set()).add((fact[:-1], frozenset(store.claims_by_id(fact.evidence))))
    return found


@given(st.lists(STEPS, max_size=8))
def test_facts_derived_in_steps_equal_those_derived_afresh(tmp_path_factory, steps):
    with KnowledgeBase(tmp_path_factory.mktemp("steps"), starter=False) as kb:
        store = kb.store
        store.connection().execute("PRAGMA synchronous = OFF")
        for change, source, claims in steps:
            revision, before = store.revision, contents(store)
            if change == "load":
                kb.load(source, claims)
                assert len(store.claims_of(source)) == len(claims)
            elif store.source(source):
                getattr(kb, change)(source)
            after = contents(store)
            if (changes := store.changes_since(revision)) is None:
                assert change == "forget"
            else:
                assert {s for s in before | after if before.get(s) != after.get(s)} <= changes.subjects
            with store.writing() as connection:
                derive_all(connection)
            assert contents(store) == after


def test_a_reload_touches_only_what_differs(kb):
    claims = [Claim("cut", f"thing {n}", "causes", "patient", "size", "smaller") for n in range(50)]
    kb.load("crowd", claims)
    revision = kb.store.revision
    assert kb.store.load(kb.store.source("crowd"), claims[2:]) == (True, 2)
    assert kb.store.changes_since(revision).subjects == {("cut", "thing 0"), ("cut", "thing 1")}
