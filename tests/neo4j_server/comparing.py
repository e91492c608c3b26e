"""The compliance suite's queries, and answers in a form that two engines can share."""

import json
from pathlib import Path

from ensue.kb.graph.elements import Node
from ensue.kb.graph.mapping import graph_elements
from ensue.kb.neo4j.connection import BOOKKEEPING

PARAMETERS = {
    "verb": "cut",
    "verbs": ["cut", "boil", "nope"],
    "pairs": [{"verb": "cut", "noun": "cucumber"}, {"verb": "cut", "noun": "egg"}],
    "least": 0.5,
    "limit": 2,
    "key": "verb",
    "nested": {"list": [1, 2.0, None]},
    "quoted": 'it\'s "x"\\',
    "nothing": None,
    "flag": True,
}


def queries(name):
    lines = Path(__file__).with_name(f"{name}.cypher").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("//")]


def comparable(query, rows):
    """Rows as text, which tells 1 from 1.0 and true. They are sorted unless the query orders them."""
    lines = [repr(_settled(row)) for row in rows]
    ending = query.rsplit("RETURN", 1)[-1]
    return lines if "ORDER BY" in ending and ending.count("{") == ending.count("}") else sorted(lines)


def _settled(value):
    if isinstance(value, dict):
        return {key: _settled(value[key]) for key in sorted(value) if not key.endswith("lementId")}
    if isinstance(value, list):
        return list(map(_settled, value))
    return float(f"{value:.12g}") + 0.0 if isinstance(value, float) else value


def in_store(kb):
    elements = (
        (
            [element.label] if isinstance(element, Node) else [element.start, element.type, element.end],
            element.marked(),
        )
        for element in graph_elements(kb.store)
    )
    return sorted(json.dumps(element, sort_keys=True) for element in elements)


def on_server(admin):
    """Everything in the database, in the form of `in_store`, but for what a push notes for the next."""
    nodes = admin("MATCH (n) RETURN labels(n), properties(n)")
    for _, properties in nodes:
        for key in BOOKKEEPING:
            properties.pop(key, None)
    edges = admin("MATCH (a)-[r]->(b) RETURN [a.ensue_id, type(r), b.ensue_id], properties(r)")
    return sorted(json.dumps(element, sort_keys=True) for element in nodes + edges)
