import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.kb.query import QueryError, cypher, sparql
from ensue.kb.query.sparql_errors import explained

VALID = (
    'SELECT ?s ( COUNT ( ?o ) AS ?n ) WHERE { ?s rdfs:label "a # b" ; ?p ?o FILTER ( ?o > 1 ) } GROUP BY ?s'
)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("SELEC ?s {?s ?p ?o}", "unexpected 'SELEC'; did you mean SELECT? (line 1, column 1)"),
        ("SELECT * WHER {?s ?p ?o}", "unexpected 'WHER'; did you mean WHERE? (line 1, column 10)"),
        ("SELECT ?s { # a {\n ?s ?p ?o\n FILTR(?s)}", "'FILTR'; did you mean FILTER? (line 3, column 2)"),
        ("SELECT s {?s ?p ?o}", "unexpected 's'; a variable starts with ?"),
        ("SELECT ?s {?s ?p}", "unexpected '}'; check what stands before it"),
        ("SELECT ?s {?s ?p 'abc}", "close the quotation"),
        ("SELECT ?s {?s ?p ?o", "ends too early"),
        ("", "ends too early"),
        (
            "SELECT ?s {?s foo:bar ?o}",
            "'foo:bar'; a prefix is not declared; these need no PREFIX line: ensue",
        ),
        ('SELECT * {?s ?p """é\n😀""" ]}', "unexpected ']'; check what stands before it"),
        ("SELECT ?s (COUNT(?o) AS ?n) {?s ?p ?o}", "add it to GROUP BY"),
        ("match (a) return a", "run it as Cypher"),
        ("WITH 1 AS x RETURN x", "run it as Cypher"),
        ("INSERT DATA { action:a ensue:b 1 }", "use 'ensue ingest' or 'ensue overrule'"),
    ],
)
def test_a_sparql_error_has_its_place_and_advice(empty_kb, query, said):
    with pytest.raises(QueryError) as raised:
        sparql(empty_kb, query)
    assert said in str(raised.value)


@given(st.sampled_from([at for at, each in enumerate(VALID) if each == " " and not 55 < at < 61]))
def test_a_stray_word_is_found_wherever_it_stands(at):
    message = str(explained(SyntaxError(), f"{VALID[:at]} zzz{VALID[at:]}"))
    assert "unexpected 'zzz'" in message and f"column {at + 2})" in message


def test_sparql_is_recognised_as_not_being_cypher(empty_kb):
    with pytest.raises(QueryError, match="run it as SPARQL"):
        cypher(empty_kb, "SELECT ?s {?s ?p ?o}")
