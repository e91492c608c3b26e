"""The embedded Cypher engine beside GraphQLite: answers to the everyday queries, and speed.

The tests hold Ensue's answers to those queries equal to Neo4j's, so they are the reference here.

python benchmarks/graph_cypher.py
"""

import json
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from runpy import run_path
from timeit import timeit
from typing import Any

import apsw
import graphqlite

from ensue.kb import KnowledgeBase
from ensue.kb.graph.elements import Node
from ensue.kb.graph.mapping import graph_elements
from ensue.kb.query import cypher

TESTS = Path(__file__).parents[1] / "tests"
ROUNDS = 21
QUERIES = {
    "one action's effects": "MATCH (:Action {name: 'cut'})-[f:CAUSES]->(s) RETURN s.name, f.probability",
    "likely causes of a state": """MATCH (a:Action)-[f:CAUSES]->(:State {name: 'temperature hot'})
        WHERE f.probability >= 0.5 RETURN a.name, f.probability""",
    "effects by attribute": "MATCH (:Action)-[:CAUSES]->(s:State) RETURN s.attribute, count(*)",
    "kinds of food": "MATCH (o:Object)-[:IS_A*]->(:Object {name: 'food'}) RETURN DISTINCT o.name",
    "actions that enable another": """MATCH (:Action {name: 'pour'})-[:REQUIRES]->(s)<-[:CAUSES]-(a)
        RETURN DISTINCT a.name""",
    "text search": "MATCH (a:Action) WHERE a.name CONTAINS 'cut' RETURN a.name",
    "the surest facts": """MATCH (a)-[f:CAUSES]->(s) RETURN a.name, s.name, f.probability
        ORDER BY f.probability DESC, a.name, s.name LIMIT 20""",
}
_TABLES = {str: "text", int: "int", float: "real", bool: "bool", tuple: "json"}


class Peer:
    """GraphQLite in memory and in this process, filled as its own bulk loader fills it."""

    def __init__(self, kb: KnowledgeBase) -> None:
        graphqlite.load(connection := apsw.Connection(":memory:"))
        self._run = run = connection.execute
        numbers: dict[str, int] = {}
        keys: dict[str, int] = {}
        for number, element in enumerate(graph_elements(kb.store), 1):
            kind = "node" if isinstance(element, Node) else "edge"
            if isinstance(element, Node):
                numbers[element.id] = number
                run("INSERT INTO nodes VALUES (?)", (number,))
                run("INSERT INTO node_labels VALUES (?, ?)", (number, element.label))
            else:
                ends = numbers[element.start], numbers[element.end]
                run("INSERT INTO edges VALUES (?, ?, ?, ?)", (number, *ends, element.type))
            for key, value in element.marked().items():
                stored = json.dumps(value, separators=(",", ":")) if isinstance(value, tuple) else value
                row = number, keys.setdefault(key, len(keys) + 1), stored
                run(f"INSERT INTO {kind}_props_{_TABLES[type(value)]} VALUES (?, ?, ?)", row)
        connection.executemany("INSERT INTO property_keys (key, id) VALUES (?, ?)", keys.items())
        run("ANALYZE")

    def rows(self, query: str, parameters: dict[str, Any]) -> list[list[Any]]:
        ((found,),) = self._run("SELECT cypher(?, ?)", (query, json.dumps(parameters)))
        return [list(row.values()) for row in json.loads(found)]


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder, "ensue.db"))
        peer, rows = Peer(kb), []
        verbs = [
            verb for (verb,) in cypher(kb, "MATCH (a:Action)-[:CAUSES]->() RETURN DISTINCT a.name").values
        ]
        # A comment makes each text new, so that Ensue parses and plans it as GraphQLite does.
        runs = {name: [(f"{query} // {n}", {}) for n in range(ROUNDS)] for name, query in QUERIES.items()}
        looped = QUERIES["one action's effects"].replace("'cut'", "$name")
        runs["one action's effects, by parameter"] = [(looped, {"name": verb}) for verb in verbs[:ROUNDS]]
        engines = lambda *asked: cypher(kb, *asked).values, peer.rows
        for name, (first, *others) in runs.items():
            assert sorted(engines[0](*first)) == sorted(engines[1](*first)), name
            rounds = ([timeit(partial(engine, *asked), number=1) for engine in engines] for asked in others)
            ours, theirs = (1 / min(times) for times in zip(*rounds, strict=True))
            rows.append((f"Cypher, {name}", ours, "GraphQLite", theirs, "queries/s"))
        return rows


def peer_outcomes(folder: Path) -> Counter[str]:
    """Queries that return whole nodes or paths are left out, since their shape is each engine's own."""
    suite = run_path(str(TESTS / "neo4j_server" / "comparing.py"))
    kb = run_path(str(TESTS / "graph" / "kitchen.py"))["kitchen"](folder / "kitchen.db")
    peer, outcomes = Peer(kb), Counter[str]()
    for query in suite["queries"]("everyday"):
        expected = cypher(kb, query, suite["PARAMETERS"]).values
        if "elementId" in json.dumps(expected):
            continue
        try:
            found = peer.rows(query, suite["PARAMETERS"])
        except (apsw.Error, UnicodeError):
            outcomes["failed"] += 1
        else:
            same = suite["comparable"](query, found) == suite["comparable"](query, expected)
            outcomes["same" if same else "silently different"] += 1
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(f"GraphQLite's answers: {dict(peer_outcomes(Path(scratch)))}")
    for measure, ours, name, theirs, unit in speed_rows(Path()):
        print(f"{measure:44} {ours:8.1f}  {name} {theirs:7.1f} {unit}  {ours / theirs:5.1f}x")
