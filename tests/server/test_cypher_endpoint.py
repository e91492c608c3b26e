import pytest

from ensue.kb.query import cypher

STATES = "MATCH (:Action {name: $name})-[:CAUSES]->(s) RETURN s.name AS state ORDER BY state"


@pytest.mark.parametrize(("path", "status"), [("/cypher", 200), ("/db/neo4j/query/v2", 202)])
def test_answers_in_the_shape_of_the_query_api(server, served_kb, path, status):
    response = server.post(path, json={"statement": STATES, "parameters": {"name": "cut"}})
    expected = cypher(served_kb, STATES, {"name": "cut"}).values
    assert expected
    assert response.status_code == status
    assert response.json() == {"data": {"fields": ["state"], "values": expected}}


def test_a_node_has_an_id_labels_and_properties(server):
    response = server.post("/cypher", json={"statement": "MATCH (a:Action {name: 'cut'}) RETURN a"})
    [[node]] = response.json()["data"]["values"]
    assert node["elementId"]
    assert "Action" in node["labels"]
    assert node["properties"]["verb"] == "cut"


@pytest.mark.parametrize(
    ("options", "status", "code"),
    [
        ({"json": {"statement": "MATCH ("}}, 400, "Statement.SyntaxError"),
        ({"json": {"statement": "MATCH (n) DETACH DELETE n"}}, 400, "Security.Forbidden"),
        ({"json": {"statement": "UNWIND range(1, 100001) AS n RETURN n"}}, 422, "Transaction.Terminated"),
        ({"json": {"query": "RETURN 1"}}, 400, "Request.Invalid"),
        ({"json": {"statement": "RETURN 1", "parameters": []}}, 400, "Request.Invalid"),
        ({"data": "[" * 100_000, "headers": {"Content-Type": "application/json"}}, 400, "Request.Invalid"),
        ({"data": {"statement": "RETURN 1"}}, 415, "Request.Invalid"),
    ],
)
def test_errors_have_a_code_and_a_message(server, options, status, code):
    response = server.post("/cypher", **options)
    [error] = response.json()["errors"]
    assert (response.status_code, error["code"]) == (status, f"Neo.ClientError.{code}")
    assert error["message"]


def test_a_file_cannot_be_loaded(server, tmp_path):
    (file := tmp_path / "private.csv").write_text("kumquat")
    response = server.post(
        "/cypher", json={"statement": f"LOAD CSV FROM '{file.as_uri()}' AS row RETURN row"}
    )
    assert response.status_code == 400
    assert "kumquat" not in response.text


def test_csv_keeps_formulas_as_text(server):
    response = server.post("/cypher?format=csv", json={"statement": "RETURN '@x' AS a, -1.5 AS b, null AS c"})
    assert response.content.decode("utf-8-sig").splitlines() == ["a,b,c", "'@x,-1.5,"]
