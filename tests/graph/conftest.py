import sqlite3

import pytest

from ensue.kb.cypher.tables import build_tables
from ensue.kb.graph.mapping import graph_elements

from .kitchen import kitchen as make_kitchen


@pytest.fixture(scope="session")
def kitchen(tmp_path_factory):
    """Shared by all tests, so not to be changed."""
    return make_kitchen(tmp_path_factory.mktemp("kitchen") / "ensue.db")


@pytest.fixture
def own_kitchen(tmp_path):
    return make_kitchen(tmp_path / "kitchen.db")


@pytest.fixture(scope="session")
def view(kitchen):
    build_tables(connection := sqlite3.connect(":memory:"), graph_elements(kitchen.store))
    return connection
