import random

from ensue.kb.cypher import engine
from ensue.kb.cypher.sql import as_sql

from ..neo4j_server.comparing import PARAMETERS, comparable, queries
from ..neo4j_server.random_queries import random_query


def test_sql_gives_what_the_general_steps_give(view, monkeypatch):
    fused = []

    def answer(query, translate):
        monkeypatch.setattr(engine, "as_sql", translate)
        columns, rows = engine.Engine(view).execute(query, PARAMETERS)
        return columns, comparable(query, rows)

    def counting(*arguments):
        fused.append(as_sql(*arguments))
        return fused[-1]

    for query in queries("everyday") + [random_query(random.Random(seed), plain=True) for seed in range(600)]:
        assert answer(query, counting) == answer(query, lambda *_: None), query
    assert sum(map(bool, fused)) > 400
