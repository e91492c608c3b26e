import pyoxigraph as oxigraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.kb.query.top_rows import top_rows

NUMBERS = st.sampled_from(["0.9", "0.85", "1.0", "-2", "10"])
IRIS = st.sampled_from(["<urn:a>", "<urn:a:b>", "<urn:a-b>", "<urn:\u00e9>", "<urn:B>"])
STRINGS = st.sampled_from(['"a"', '"a b"', '""', '"\U0001f600"', '"\uffee"'])
ODD = st.sampled_from(["UNDEF", '"a\\tb"', '"a"@en', "true", "1e0"])
COLUMNS = st.sampled_from([NUMBERS, IRIS, STRINGS, IRIS | STRINGS, NUMBERS | ODD, STRINGS | ODD])
run = oxigraph.Store().query


@given(st.data(), COLUMNS, COLUMNS, st.lists(st.booleans(), min_size=3, max_size=3), st.integers(1, 9))
@settings(max_examples=300)
def test_the_top_rows_are_the_engines_own(data, second, third, descending, limit):
    rows = data.draw(
        st.lists(st.tuples(NUMBERS | ODD if limit == 9 else NUMBERS, second, third), max_size=14)
    )
    keys = " ".join(
        f"DESC(?{name})" if down else f"?{name}" for name, down in zip("abc", descending, strict=True)
    )
    values = " ".join(f"({' '.join(row)})" for row in rows)
    query = f"SELECT ?c ?a ?b {{ VALUES (?a ?b ?c) {{ {values} }} }} ORDER BY {keys} LIMIT {limit}"
    expected = run(query).serialize(format=oxigraph.QueryResultsFormat.TSV)
    found = top_rows(query, run)
    if found is not None or (limit < 9 and {second, third} <= {NUMBERS, IRIS, STRINGS}):
        assert found == expected


@pytest.mark.parametrize(
    ("ending", "is_taken"),
    [
        ("order by desc(?a) ?b limit 1", True),
        ("# ORDER BY ?a ?b LIMIT 1", False),
        ("ORDER BY ?a ?unprojected LIMIT 1", False),
        ("ORDER BY ?a ?b LIMIT 1 OFFSET 1", False),
        ("ORDER BY ?b ?a LIMIT 1", False),
    ],
)
def test_only_the_plain_form_is_taken(ending, is_taken):
    found = top_rows(f"SELECT ?a ?b {{ VALUES (?a ?b) {{ (1 'x') (2 'z') (2 'y') }} }} {ending}", run)
    assert found == (b'?a\t?b\n2\t"y"\n' if is_taken else None)


def test_a_long_result_is_read_only_to_the_end_of_its_ties():
    values = " ".join(f"({number % 50} 'word {number}')" for number in range(5000))
    query = f"SELECT ?a ?b {{ VALUES (?a ?b) {{ {values} }} }} ORDER BY ?a DESC(?b) LIMIT 120"
    assert top_rows(query, run) == run(query).serialize(format=oxigraph.QueryResultsFormat.TSV)
