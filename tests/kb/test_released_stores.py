import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ensue.kb import KnowledgeBase


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).with_name("stores").glob("*.sql")), ids=lambda p: p.stem
)
def test_a_released_store_opens_whole(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(dump.read_text("utf-8"))
    kb = KnowledgeBase(tmp_path / "old.db")

    def values():
        return {effect.value for effect in kb.effects("dunk the socks").effects}

    assert [(source.name, source.license, source.excluded) for source in kb.sources()] == [
        ("crowd", "CC0-1.0", False),
        ("curation", "", False),
        ("mine", "", False),
        ("noisy", "", True),
    ]
    assert values() == {"wet", "cold"}
    assert "it is cold" in str(kb.cypher("MATCH (c:Claim) RETURN c.text"))
    kb.include("noisy")
    kb.forget("curation")
    assert values() == {"wet", "cold", "broken", "heavier"}
