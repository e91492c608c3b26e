from ensue.kb import KnowledgeBase, creation


def test_a_second_new_store_is_a_copy_with_its_own_identity(starter_kb, tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    creation._keep(starter_kb.store.path)
    monkeypatch.delattr(creation, "load_starter")
    first, second = (KnowledgeBase(tmp_path / name) for name in ("first.db", "second.db"))
    assert (
        len({token for kb in (first, second, starter_kb) for token in (kb.store.identity, kb.store.revision)})
        == 6
    )
    assert second.effects("cut the cucumber") == starter_kb.effects("cut the cucumber")


def test_a_damaged_copy_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(creation, "load_starter", lambda store: store.set_metadata("made", "anew"))
    creation._kept_file().write_bytes(b"SQLite format 3" + bytes(5000))
    assert KnowledgeBase(tmp_path / "new.db").store.metadata("made") == "anew"
