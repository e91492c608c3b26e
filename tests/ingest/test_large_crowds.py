import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import LimitError
from ensue.ingest.readers import answers
from ensue.language.states import StateNames, predicates

ROWS = [
    "it is wet and cold",
    "nothing happens",
    "7",
    "",
    "the knife is dirty",
    "yum",
    "the {} is in two pieces",
]


def rows(count):
    nouns = "fig", "pear", "rope"
    return "verb,noun,effect\n" + "".join(
        f"cut,{nouns[n % 3]},{ROWS[n % len(ROWS)].format(nouns[n % 3])}\n" for n in range(count)
    )


def test_several_processes_read_what_one_does(load, monkeypatch):
    alone = load("crowd", rows(200), source="alone")
    monkeypatch.setattr(answers, "_BATCH", 8)
    summary, claims = load("crowd", rows(200), source="alone")
    assert (summary.changed, summary.skipped, claims) == (False, alone[0].skipped, alone[1])


def test_a_bad_row_after_the_processes_have_started_loads_nothing(load, kb, monkeypatch):
    monkeypatch.setattr(answers, "_BATCH", 8)
    with pytest.raises(LimitError, match="line 202"):
        load("crowd", rows(200) + "cut,fig," + "wet " * 5000)
    assert [source.name for source in kb.sources()] == ["starter"]


WORDS = "is has its the it on off cut dead unplugged removed skin up down not into pieces goes out in box wet"


@given(
    st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5),
    st.sampled_from(["", "lamp", "hair", "battery", "shirts", "lid of jar", "wug"]),
    st.booleans(),
)
def test_a_kept_reading_is_that_of_the_owner_itself(starter_kb, tokens, owner, negated):
    names = starter_kb.lexicon.derived(StateNames)
    for predicate in (tokens, ["is", *tokens]):
        arguments = predicate, owner, names, negated
        assert predicates.read_predicate(*arguments) == predicates._read(*arguments)
