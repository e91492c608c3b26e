"""A view that has followed the store's changes holds what a new one would."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pyoxigraph as oxigraph
import pytest

from ensue.core.errors import InputError, LimitError
from ensue.kb import Claim, KnowledgeBase, Source
from ensue.kb.graph import updates
from ensue.kb.graph.word_models import WordModel, put_word_models
from ensue.kb.query import Limits, cypher_view
from ensue.kb.views.databases import connect, up_to_date
from ensue.server.conceptnet.index import edge_index
from ensue.server.conceptnet.tables import CONCEPTNET_VIEW

# Few words, so that changes meet: "air dry" and "air-dry" are one ConceptNet term, "cut egg" is a purpose.
VERBS = ("cut", "crack", "air dry", "air-dry", "zap")
NOUNS = ("egg", "nut", "food", "knife", "tiny egg", 'say "é"\\u0041')
STATES = (("pieces", "many"), ("pieces", "one"), ("wetness", "dry"), ("sharpness", "blunt"), ("", ""))
SOURCES = ("first", "second", "third", "crowd", "manual")

CAUSES = "MATCH (:Action {verb: 'zap'})-[:CAUSES]->(s) RETURN s.value ORDER BY s.value"
CAUSES_IN_SPARQL = "SELECT ?value { ?a ensue:verb 'zap' ; ensue:causes/ensue:value ?value } ORDER BY ?value"


def random_claim(choose):
    pick = choose.choice
    verb, noun, (attribute, value) = pick(VERBS), pick(NOUNS), pick(STATES)
    about_action = Claim(verb, pick((noun, "")), pick(("causes", "requires")), "patient", attribute, value)
    claim = pick(
        (
            *[about_action._replace(general=general) for general in (False, False, False, True, True)],
            about_action._replace(relation="has_role", attribute="", value=""),
            Claim("", noun, pick(("is_a", "same_as")), value=pick(NOUNS)),
            Claim("", noun, "used_for", value=pick((verb, f"{verb} {pick(NOUNS)}"))),
            Claim("", noun, "made_of", value=pick(NOUNS)),
            Claim("", noun, "has_property", attribute=pick(("soft", "melts")), value=pick(("yes", "no"))),
            about_action._replace(relation="inferred_causes"),
            Claim("", "", "has_value", attribute=pick(("sharpness", "age")), value=pick(("blunt", "old"))),
            Claim("", noun, "has_feature", pick(("verb", "noun")), "class", pick(("speech", "wetness dry"))),
        )
    )
    return claim._replace(
        stance=pick(("asserts", "asserts", "asserts", "denies")),
        confidence=pick((0.3, 0.65, 1.0)),
        text=pick(("", "so it seems", f"{noun}\nis done")),
        contributor=pick(("", "ann", "bob")),
        source=pick(("", "", "", "second")),
    )


def random_change(kb, choose):
    pick, kind = choose.choice, choose.random()
    with suppress(InputError):  # no such source or fact
        if kind < 0.5:
            claims = [random_claim(choose) for _ in range(choose.randrange(14))]
            kb.load(Source(pick(SOURCES[:4]), pick(("", "MIT"))), claims)
        elif kind < 0.75:
            pick((kb.exclude, kb.include))(pick(SOURCES))
        elif kind < 0.9:
            action = f"{pick(VERBS[:2])} {pick(('', 'egg', 'nut'))}"
            kb.overrule(action, f"patient {' '.join(pick(STATES[:3]))}", pick((0, 0.4, 1)))
        else:
            shown = [("patient", *pick(STATES[:4]))]
            models = (WordModel(verb, "verb", pick("ab"), shown, pick(SOURCES)) for verb in VERBS)
            put_word_models(kb.store, [model for model in models if choose.random() < 0.6])


def sparql_contents(kb):
    return set(oxigraph.parse(kb.sparql("CONSTRUCT WHERE { ?s ?p ?o }").data, oxigraph.RdfFormat.N_TRIPLES))


def cypher_contents(kb):
    nodes = kb.cypher("MATCH (n) RETURN labels(n), properties(n)")
    edges = kb.cypher("MATCH (a)-[r]->(b) RETURN a.ensue_id, type(r), b.ensue_id, properties(r)")
    with closing(connect(up_to_date(kb.store, cypher_view.CYPHER_VIEW))) as view:
        return sorted(map(repr, nodes.values + edges.values)), sorted(view.execute("SELECT * FROM sizes"))


def conceptnet_contents(kb):
    with edge_index(kb) as index:
        return index.find({}, 0, -1), [index.find({"rel": [each]}) for each in {"/r/Causes", "/r/UsedFor"}]


CONTENTS = (sparql_contents, cypher_contents, conceptnet_contents)


def copy_of(kb, path):
    with closing(sqlite3.connect(path)) as copy:
        kb.store.connection().backup(copy)
    return KnowledgeBase(path)


def assert_as_rebuilt(kb, path, kinds=CONTENTS):
    with copy_of(kb, path) as fresh:
        for contents in kinds:
            assert contents(kb) == contents(fresh)


def builds(kb):
    """Names that only a new build changes: the databases' folders, and the file that RocksDB made first."""
    root = Path(f"{kb.store.path}.views")
    return {each.name for each in root.glob("c*.*")}, {f.read_text() for f in root.glob("sparql.*/IDENTITY")}


def zap(*values):
    return [Claim("zap", f"thing {n}", "causes", "patient", "age", value) for n, value in enumerate(values)]


def zapped(kb):
    found = [value for (value,) in kb.cypher(CAUSES).values]
    assert found == [row["value"] for row in kb.sparql(CAUSES_IN_SPARQL)]
    return found


@pytest.mark.parametrize("seed", range(int(os.environ.get("ENSUE_TEST_VIEW_HISTORIES", "3"))))
def test_updated_views_equal_rebuilt_ones(own_kitchen, tmp_path, monkeypatch, seed):
    kb, choose = own_kitchen, random.Random(seed)
    monkeypatch.setattr(updates, "_SUBJECTS_AT_ONCE", (250, 3)[seed % 2])
    for contents in CONTENTS:
        contents(kb)
    first = builds(kb)
    for step in range(12):
        for _ in range(choose.randint(1, 3)):
            random_change(kb, choose)
        assert_as_rebuilt(kb, tmp_path / f"{step}.db", choose.sample(CONTENTS, 2))  # the third falls behind
    assert_as_rebuilt(kb, tmp_path / "last.db")
    assert builds(kb) == first


def test_an_update_reads_only_what_changed_and_shares_the_large_files(own_kitchen):
    kb = own_kitchen
    kb.load("bulk", zap(*map(str, range(3000))))

    def steps():
        """Of SQLite's machine on the store, in hundreds."""
        counted = []
        kb.store.connection().set_progress_handler(lambda: counted.append(1), 100)
        kb.sparql("ASK {}"), kb.cypher("RETURN 1")
        up_to_date(kb.store, CONCEPTNET_VIEW)
        return len(counted)

    def largest_table():
        files = Path(f"{kb.store.path}.views").glob("sparql.*/*.sst")
        return max(files, key=lambda file: file.stat().st_size).stat().st_ino

    whole, before = steps(), largest_table()
    kb.load("one", zap("new"))
    assert steps() < whole / 100
    assert largest_table() == before


def test_readers_see_whole_revisions_while_another_process_loads_and_asks(own_kitchen):
    kb = own_kitchen
    kb.load("ages", zap(*["0"] * 20))
    writer = """import sys; from ensue.kb import Claim, KnowledgeBase
kb = KnowledgeBase(sys.argv[1])
for age in range(1, 13):
    kb.load("ages", [Claim("zap", f"thing {n}", "causes", "patient", "age", str(age)) for n in range(20)])
    kb.cypher("RETURN 1"), kb.sparql("ASK {}")"""

    def read(ask):
        ages = []
        while not ages or process.poll() is None:
            found = [next(iter(row.values())) for row in ask()]
            assert found == found[:1] * 20
            ages.append(int(found[0]))
        assert ages == sorted(ages)

    stepwise = f"UNWIND range(0, 19) AS n {CAUSES.replace('verb:', 'name:')}"  # many statements, one query
    stepwise = stepwise.replace("'zap'", "'zap thing ' + toString(n)")
    command = [sys.executable, "-c", writer, kb.store.path]
    with subprocess.Popen(command) as process, ThreadPoolExecutor(2) as threads:
        list(threads.map(read, [lambda: kb.cypher(stepwise), lambda: kb.sparql(CAUSES_IN_SPARQL)]))
    assert process.returncode == 0 and zapped(kb) == ["12"] * 20


def test_a_query_that_is_cut_short_does_not_pin_its_revision(own_kitchen):
    own_kitchen.load("ages", zap("old", "old"))
    with pytest.raises(LimitError, match="limit"):
        own_kitchen.cypher(CAUSES, limits=Limits(rows=1))
    own_kitchen.load("ages", zap("new"))
    assert zapped(own_kitchen) == ["new"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(("name", "step"), [("cypher", "update_tables"), ("sparql", "_apply")])
def test_a_process_killed_in_an_update_leaves_the_view_to_be_updated(own_kitchen, tmp_path, name, step):
    kb = own_kitchen
    zapped(kb)
    first = builds(kb)
    kb.load("ages", zap("old"))
    killed = f"""import os, sys, ensue.kb.query, ensue.kb.query.{name}_view as module
from ensue.kb import KnowledgeBase
def fatal(view, update, step=module.{step}):
    step(view, update)
    if update.owners:
        os.kill(os.getpid(), 9)
module.{step} = fatal
ensue.kb.query.prepare_views(KnowledgeBase(sys.argv[1]), ["{name}"])"""
    assert subprocess.run([sys.executable, "-c", killed, kb.store.path]).returncode == -signal.SIGKILL
    assert zapped(kb) == ["old"] and builds(kb) == first
    assert_as_rebuilt(kb, tmp_path / "fresh.db")


def test_views_follow_a_store_back_to_an_older_revision_and_on_from_there(own_kitchen, tmp_path):
    kb = own_kitchen
    kb.load("ages", zap("old"))
    with copy_of(kb, tmp_path / "backup.db") as backup:
        kb.load("ages", zap("lost", "lost"))
        assert zapped(kb) == ["lost", "lost"] and conceptnet_contents(kb)
        backup.store.connection().backup(kb.store.connection())
    assert zapped(kb) == ["old"]
    kb.load("more", zap("new"))
    assert zapped(kb) == ["new", "old"]
    assert_as_rebuilt(kb, tmp_path / "fresh.db")


def test_a_read_only_store_has_its_views_updated_in_the_cache(own_kitchen, tmp_path, monkeypatch):
    (tmp_path / "kitchen.db.views").touch()  # stops even root, as a read-only folder would not
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    reader = KnowledgeBase(own_kitchen.store.path, read_only=True)
    for age in ("old", "new"):
        own_kitchen.load("ages", zap(age))
        assert zapped(reader) == [age]


def test_a_disk_without_hard_links_gets_copies(own_kitchen, monkeypatch):
    def refuse(*_):
        raise PermissionError

    zapped(own_kitchen)
    first = builds(own_kitchen)
    monkeypatch.setattr(os, "link", refuse)
    own_kitchen.load("ages", zap("new"))
    assert zapped(own_kitchen) == ["new"] and builds(own_kitchen) == first


@pytest.mark.parametrize("damage", [lambda file: file.write_bytes(b"?" * 4096), Path.unlink])
def test_a_damaged_view_is_built_anew_at_the_next_change(own_kitchen, tmp_path, damage):
    kb = own_kitchen
    zapped(kb)
    shutil.copytree(f"{kb.store.path}.views", views := tmp_path / "other.db.views")
    for file in (*views.glob("*/view.db*"), *views.glob("*/MANIFEST*")):
        damage(file)
    with copy_of(kb, tmp_path / "other.db") as other:
        other.load("ages", zap("new"))
        assert zapped(other) == ["new"]


def test_a_large_change_builds_the_views_anew(own_kitchen):
    zapped(own_kitchen)
    first = builds(own_kitchen)
    own_kitchen.load("bulk", zap(*["new"] * 1001))
    assert len(zapped(own_kitchen)) == 1001
    assert not any(old & new for old, new in zip(first, builds(own_kitchen), strict=True))
