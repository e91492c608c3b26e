"""SPARQL beside rdflib's engine, and five questions in three languages, on the real crowd data.

python benchmarks/graph.py --data FOLDER
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path
from runpy import run_path
from timeit import timeit
from typing import Any

from ensue.ingest.loading import ingest
from ensue.kb import KnowledgeBase
from ensue.kb.exports.exporting import export
from ensue.kb.exports.libraries import to_rdflib
from ensue.kb.query import sparql

Row = tuple[str, float, str, float, str]

# Triples are in the order that suits rdflib, which joins them much as they are written.
QUERIES = {
    "one action's effects": """SELECT ?state ?p {
        ?f rdf:subject action:cut ; rdf:predicate ensue:causes ;
           rdf:object ?state ; ensue:probability ?p }""",
    "likely causes of a state": """SELECT ?name ?p {
        ?f rdf:object state:temperature:hot ; rdf:predicate ensue:causes ; ensue:probability ?p ;
           rdf:subject ?a . ?a rdfs:label ?name FILTER (?p >= 0.5) }""",
    "effects by attribute": """SELECT ?attribute (COUNT(*) AS ?n) {
        ?s ensue:attribute ?attribute . ?a ensue:causes ?s } GROUP BY ?attribute""",
    "kinds of food": "SELECT ?name { ?o ensue:isA+ object:food ; rdfs:label ?name }",
    "actions that enable another": """SELECT DISTINCT ?a {
        action:pour ensue:requires ?s . ?a ensue:causes ?s }""",
    "text search": """SELECT ?name { ?a a ensue:Action ; rdfs:label ?name FILTER CONTAINS(?name, "cut") }""",
    "the surest facts": """SELECT ?f ?p { ?f rdf:predicate ensue:causes ; ensue:probability ?p }
        ORDER BY DESC(?p) ?f LIMIT 20""",
}


def speed_rows(data: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        return sparql_rows(KnowledgeBase(Path(folder, "ensue.db")))


def sparql_rows(kb: KnowledgeBase) -> list[Row]:
    """From the query's text to all its rows as Python values; Ensue's time includes its worker."""
    graph = to_rdflib(kb)
    rows = []
    for name, query in QUERIES.items():
        engines = (lambda query=query: sparql(kb, query).rows, lambda query=query: list(graph.query(query)))
        ours, theirs = (engine() for engine in engines)
        assert ours and Counter(ours) == Counter(tuple(map(_native, row)) for row in theirs), name
        rounds = ([timeit(engine, number=1) for engine in engines] for _ in range(11))
        best = [min(times) for times in zip(*rounds, strict=True)]
        rows.append((f"SPARQL, {name} ({len(ours)} rows)", 1 / best[0], "rdflib", 1 / best[1], "queries/s"))
    return rows


def _native(term: Any) -> Any:
    return float(term) if getattr(term, "datatype", None) else str(term)


def check_real_data(data: Path, folder: Path) -> bool:
    kb = KnowledgeBase(folder / "real.db")
    ingest(kb, "action-effect", data / "action-effect" / "action_effect_sentence_phrase.txt")
    ingest(kb, "tacos", data / "tacos")
    ingest(kb, "openpi", data / "openpi" / "dev")
    facts = [fact[:-1] for fact in kb.store.facts()]
    print(f"Starter, action-effect, TACoS and OpenPI dev: {len(facts):,} facts")
    answers = run_path(str(Path(__file__).parents[1] / "tests" / "graph" / "questions.py"))["answers"]
    checks = {
        f"{question} ({len(python)} rows) in Python, SPARQL and Cypher": bool(python)
        and python == rdf == pattern
        for question, (python, rdf, pattern) in answers(kb, "cut", "cucumber").items()
    }
    export(kb, "conceptnet", dump := folder / "dump.csv")
    ingest(other := KnowledgeBase(folder / "other.db", starter=False), "conceptnet", dump)
    checks["facts after exporting and ingesting the dump"] = facts == [
        fact[:-1] for fact in other.store.facts()
    ]
    for name, same in checks.items():
        print(f"{'same' if same else 'DIFFERENT':9} {name}")
    return all(checks.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    for measure, ours, peer, theirs, unit in speed_rows(data):
        print(f"{measure:52} {ours:8.1f}  {peer} {theirs:7.1f} {unit}  {ours / theirs:5.1f}x")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not check_real_data(data, Path(folder)))


if __name__ == "__main__":
    main()
