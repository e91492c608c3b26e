import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ensue.ingest import ingest
from ensue.kb import KnowledgeBase
from ensue.kb.snapshot import restore
from ensue.kb.starter_files import STARTER

DUMPS = sorted(Path(__file__).with_name("stores").glob("*.sql"))
OLD_STARTER = f"""
INSERT INTO loads VALUES ('starter', 'Apache-2.0', '{STARTER.credit}', 'model-labelled', '', 1);
INSERT INTO claims VALUES (99, 'starter', 'frobnicate', '', 'has_role', 'patient', '', '', '', '', '',
    0, 0, 1, 'asserts', 0.9, 0, '', '', 'starter', 'Apache-2.0');"""


def released(path, more="", dump=DUMPS[0]):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text("utf-8") + more)
    return path


def values(kb):
    return {effect.value for effect in kb.effects("dunk the socks").effects}


@pytest.mark.parametrize("dump", DUMPS, ids=lambda p: p.stem)
def test_a_released_store_opens_whole(dump, tmp_path):
    kb = KnowledgeBase(released(tmp_path / "old.db", dump=dump))
    assert [(source.name, source.license, source.excluded) for source in kb.sources()] == [
        ("crowd", "CC0-1.0", False),
        ("curation", "", False),
        ("mine", "", False),
        ("noisy", "", True),
    ]
    assert values(kb) == {"wet", "cold"}
    assert "it is cold" in str(kb.cypher("MATCH (c:Claim) RETURN c.text"))
    kb.include("noisy")
    kb.forget("curation")
    assert values(kb) == {"wet", "cold", "broken", "heavier"}


def test_its_workers_get_pseudonyms_and_still_count_once(tmp_path, write):
    named = "UPDATE claims SET contributor = 'Jane Doe <jane@example.org>' WHERE contributor = 'w2';"
    kb = KnowledgeBase(released(tmp_path / "old.db", named))
    ingest(kb, "crowd", write("new.csv", "verb,noun,effect,worker\ndunk,sock,it is cold,JANE@example.org"))
    assert [effect.support for effect in kb.effects("dunk sock").effects if effect.value == "cold"] == [1]
    kb.store.close()
    assert b"jane" not in kb.store.path.read_bytes().lower()


def test_its_starter_follows_the_installed_one_and_corrections_stay(tmp_path):
    kb = KnowledgeBase(released(tmp_path / "old.db", OLD_STARTER))
    assert kb.effects("cut the cucumber").effects and not kb.lexicon.is_verb("frobnicate")
    assert "cold" in values(kb) and not {"heavier", "broken"} & values(kb)
    assert KnowledgeBase(kb.store.path).store.revision == kb.store.revision


def test_an_excluded_starter_follows_too_and_stays_excluded(tmp_path):
    kb = KnowledgeBase(
        released(tmp_path / "old.db", f"{OLD_STARTER} INSERT INTO exclusions VALUES ('starter')")
    )
    assert not kb.lexicon.is_verb("cut")
    kb.include("starter")
    assert kb.lexicon.is_verb("cut")


def test_a_read_only_snapshot_answers_unchanged_and_can_be_restored(tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    saved = released(tmp_path / "saved.db", f"{OLD_STARTER} PRAGMA journal_mode = DELETE;")
    saved.chmod(0o444)
    before = saved.read_bytes()
    kb = KnowledgeBase(saved)
    assert kb.effects("cut the cucumber").effects and "cold" in values(kb)
    live = KnowledgeBase(released(tmp_path / "live.db"))
    live.forget("crowd")
    restore(saved, live.store.path)
    assert (values(live), saved.read_bytes()) == (values(kb), before)


def test_a_read_only_snapshot_has_views(tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    (saved := released(tmp_path / "saved.db", "PRAGMA journal_mode = DELETE;")).chmod(0o444)
    assert "it is cold" in str(KnowledgeBase(saved).cypher("MATCH (c:Claim) RETURN c.text"))


def test_a_model_of_unknown_training_data_goes_with_any_source(tmp_path):
    kb = KnowledgeBase(
        released(tmp_path / "old.db", "INSERT INTO artifacts VALUES ('embeddings/towers', 'w')")
    )
    assert kb.forget("crowd") == ["effects"]
