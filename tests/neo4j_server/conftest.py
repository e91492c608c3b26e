import os

import pytest

from ensue.kb.neo4j.connection import Server

from ..graph.kitchen import kitchen as make_kitchen


@pytest.fixture(scope="session")
def server():
    """The throw-away server that .ci/neo4j starts."""
    if not (uri := os.environ.get("ENSUE_TEST_NEO4J_URI")):
        reason = "no Neo4j server: run these tests through .ci/neo4j, which needs Java 17 and Maven"
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(reason)
    return Server(uri, "neo4j", os.environ["ENSUE_TEST_NEO4J_PASSWORD"])


@pytest.fixture(scope="session")
def admin(server):
    """Runs any statement and gives its rows."""
    with server.driver() as driver:
        yield lambda statement, **values: [
            row.values() for row in driver.execute_query(statement, values).records
        ]


@pytest.fixture(scope="module")
def on_neo4j(server):
    """`on_neo4j(operation, ...)` calls it with the environment naming the server."""

    def call(operation, *arguments, **options):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NEO4J_URI", server.uri)
            patch.setenv("NEO4J_PASSWORD", server.password)
            return operation(*arguments, **options)

    return call


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    return make_kitchen(tmp_path_factory.mktemp("kitchen") / "ensue.db")


@pytest.fixture
def mirrored_kb(admin, tmp_path, server, monkeypatch):
    """A private kitchen, with the environment naming the server, which is empty."""
    admin("MATCH (n) DETACH DELETE n")
    monkeypatch.setenv("NEO4J_URI", server.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", server.password)
    return make_kitchen(tmp_path / "ensue.db")
