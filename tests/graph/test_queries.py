import io
import json
import subprocess
import sys

import pytest
import rdflib.query

from ensue.core.errors import InputError
from ensue.kb import Claim
from ensue.kb.query import QueryError, cypher, sparql

from .questions import answers


def test_five_questions_get_the_same_answers_in_python_sparql_and_cypher(kitchen):
    found = answers(kitchen, "cut", "cucumber")
    assert len(found) == 5
    for question, (python, rdf, pattern) in found.items():
        assert python and python == rdf == pattern, question


def test_queries_see_a_new_load_and_no_excluded_source(own_kitchen):
    def known():
        in_cypher = cypher(own_kitchen, "RETURN EXISTS { (:Action {verb: 'zap'}) }").values[0][0]
        return in_cypher, bool(sparql(own_kitchen, "ASK { action:zap ?p ?o }"))

    assert known() == (False, False)
    own_kitchen.load("new", [Claim("zap", "", "causes", "patient", "temperature", "hot")])
    assert known() == (True, True)
    own_kitchen.exclude("new")
    assert known() == (False, False)


def test_an_empty_store_has_an_empty_graph(empty_kb):
    assert cypher(empty_kb, "MATCH (n) RETURN count(n)").values == [[0]]
    assert sparql(empty_kb, "SELECT * { ?s ?p ?o }").rows == []


@pytest.mark.parametrize(
    ("media_type", "name"),
    [
        ("application/sparql-results+json", "json"),
        ("application/sparql-results+xml", "xml"),
        ("text/csv", "csv"),
    ],
)
def test_sparql_results_in_standard_formats(kitchen, media_type, name):
    result = sparql(kitchen, "SELECT ?t ?no { ?c ensue:about/ensue:verb 'boil' ; ensue:text ?t }")
    read = rdflib.query.Result.parse(io.BytesIO(result.serialize(media_type)), format=name)
    assert (
        [(str(text), unbound) for text, unbound in read] == result.rows == [("très chaud\tÉh!\nreally", None)]
    )


def test_a_constructed_graph_in_every_format(kitchen):
    result = sparql(kitchen, "CONSTRUCT WHERE { action:freeze ensue:causes ?s }")
    for media_type in result.media_types:
        graph = rdflib.Graph().parse(data=result.serialize(media_type), format=media_type)
        assert [tuple(map(str, triple)) for triple in graph] == result.rows
    assert result.rows == [
        ("urn:ensue:action:freeze", "urn:ensue:schema#causes", "urn:ensue:state:solidity:solid")
    ]
    with pytest.raises(InputError, match="cannot be text/csv"):
        result.serialize("text/csv")


def test_solutions_with_no_variables_or_bindings_are_kept(kitchen):
    assert sparql(kitchen, "SELECT * {}").rows == [()]
    assert sparql(kitchen, "SELECT ?x { VALUES ?x { UNDEF 1 UNDEF } }").rows == [(None,), (1,), (None,)]


def test_an_undeclared_prefix_is_named_as_the_cause(kitchen):
    with pytest.raises(QueryError, match=r"a prefix is not declared; .* action, .*line 1, column \d+"):
        sparql(kitchen, "ASK { ?x foaf:name ?y }")


def test_another_dataset_is_empty(kitchen):
    assert not sparql(kitchen, "ASK { ?s ?p ?o }", default_graphs=["urn:other"])
    assert not sparql(kitchen, "ASK FROM <urn:other> { ?s ?p ?o }")
    with pytest.raises(QueryError, match="IRI"):
        sparql(kitchen, "ASK {}", named_graphs=["no iri"])


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (
            "MATCH (:Object {name: 'egg'})-[:IS_A*0..]->(k) RETURN k.name ORDER BY k.name",
            ["egg", "food", "thing"],
        ),
        ("MATCH (:Action {name: 'cut'})-[:CAUSES]->(s)<-[:CAUSES]-({name: 'cut'}) RETURN count(*)", [0]),
        (
            "MATCH (a:Action {name: 'cut'}) OPTIONAL MATCH (a)-[f:CAUSES]->() WHERE f.support > 5 RETURN f",
            [None],
        ),
        ("MATCH ({name: 'boil'})-[f:CAUSES]->() RETURN f.full ORDER BY f.full", [False, True]),
        ("MATCH (a:Action) WHERE NOT (a)-[:CAUSES]->() AND a.name =~ 'ad.*' RETURN a.name", ["admire"]),
        ("MATCH p = shortestPath(({name: 'egg'})-[:IS_A*]-({name: 'knife'})) RETURN length(p)", [4]),
        ("UNWIND [1, null, 'a', 2.5] AS x RETURN x ORDER BY x", ["a", 1, 2.5, None]),
        ("RETURN [-7 / 2, 2 ^ 2, null IN [], 'a' + 1e7, [1, 2][-1]]", [[-3, 4.0, False, "a1.0E7", 2]]),
    ],
)
def test_cypher_has_neo4js_meaning(kitchen, query, rows):
    assert [value for (value,) in cypher(kitchen, query).values] == rows


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("RETURN date()", r"does not support the function date\(\)"),
        ("MATCH (a) (()-->())+ (b) RETURN b", "does not support quantified path patterns"),
        ("MATCH (a)\nRETURN a,", r"line 2, column 10"),
        ("RETURN $verb", r"\$verb has no value"),
        ("UNWIND ['a'] AS x RETURN x - 1", "cannot take a string and an integer"),
        ("MATCH (a {name: 'none'})-[r*2]->() RETURN r.probability", "takes a map or .*, not a list"),
        ("MATCH (a:Action) RETURN a.verb, count(*) + COUNT { (a)-->() }", "subquery on `a`"),
    ],
)
def test_cypher_errors_name_the_cause(kitchen, query, message):
    with pytest.raises(QueryError, match=message):
        cypher(kitchen, query)


def test_a_parameter_is_only_ever_a_value(kitchen):
    text = "x'}) RETURN 1 //\"\\\x00é"
    assert list(cypher(kitchen, "OPTIONAL MATCH (a {name: $t}) RETURN a, $t AS t", {"t": text})) == [
        {"a": None, "t": text}
    ]
    for bad in (object(), 2**63, "\ud800"):
        with pytest.raises(QueryError, match="parameters"):
            cypher(kitchen, "RETURN $x", {"x": bad})


def test_a_kept_plan_takes_each_runs_values(kitchen):
    query = (
        "MATCH (a:Action) WHERE a.verb IN $verbs AND a.name >= $least RETURN a.name ORDER BY a.name LIMIT $n"
    )
    for verbs, least, n, names in (
        (["cut"], "", 1, ["cut"]),
        (["crack"], "crack f", 2, ["crack nut"]),
        (["melt", "freeze"], "", 2, ["freeze", "melt"]),
        (["melt", 1], "", 2, ["melt"]),
        (["cut"], 1, 1, []),
    ):
        found = cypher(kitchen, query, {"verbs": verbs, "least": least, "n": n})
        assert [name for (name,) in found.values] == names
    with pytest.raises(QueryError, match="LIMIT"):
        cypher(kitchen, query, {"verbs": ["cut"], "least": "", "n": -1})


def test_a_script_needs_no_main_guard(kitchen, tmp_path):
    (tmp_path / "script.py").write_text(
        "import sys\nfrom ensue.kb import KnowledgeBase\nfrom ensue.kb.query import cypher\n"
        "print(cypher(KnowledgeBase(sys.argv[1]), 'RETURN 1').values)"
    )
    command = [sys.executable, tmp_path / "script.py", kitchen.store.path]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("[[1]]\n", "")


def test_the_commands(kitchen):
    def run(*arguments, **options):
        return subprocess.run(
            [sys.executable, "-m", "ensue.cli", "--kb", kitchen.store.path, *arguments],
            capture_output=True,
            text=True,
            **options,
        )

    query = "SELECT ?s { action:freeze ensue:causes ?s }"
    assert run("sparql", query).stdout.split()[-1] == "state:solidity:solid"
    assert json.loads(run("sparql", "-", "--json", input=f"\ufeff{query}").stdout)["results"]["bindings"] == [
        {"s": {"type": "uri", "value": "urn:ensue:state:solidity:solid"}}
    ]
    found = run("cypher", "RETURN $a AS a, $b AS b", "-p", "a=cut", "--param", "b=[1]", "--json")
    assert json.loads(found.stdout) == {"fields": ["a", "b"], "values": [["cut", [1]]]}
    batch = '{"query": "RETURN $a", "parameters": {"a": 2}}\n{"query": "CREATE ()"}\n'
    first, second = map(json.loads, run("cypher", "--batch", "-", input=batch).stdout.splitlines())
    assert first["values"] == [[2]] and "read-only" in second["error"]
    refused = run("cypher", "MATCH (n) RETURN n", "--max-rows", "3")
    assert refused.returncode and not refused.stdout and "limit of 3 rows" in refused.stderr
    assert run("export", "kgtk").stdout.startswith("node1\tlabel\tnode2")
