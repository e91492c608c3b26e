"""The indexes follow the store's changes, and answer as if they had been built afresh."""

import random
import shutil
import sqlite3

import numpy as np
import pytest

from ensue.kb import Claim, KnowledgeBase
from ensue.kb.embeddings import causes_many, learn_effects
from ensue.kb.embeddings.causes import action_index
from ensue.kb.embeddings.causes.action_index import ActionIndex
from ensue.kb.embeddings.encoding.model import ARTIFACT
from ensue.kb.embeddings.indexes import segments
from ensue.kb.embeddings.indexes.vector_index import VectorIndex
from ensue.kb.knowledge_file import read_knowledge
from ensue.kb.starter_files import STARTER
from ensue.language.encoder import unit

VERBS = "soak heat crack paint fold chill smash rinse".split()
NOUNS = "cup sock pear rope door coin leaf pan shirt egg jar mat".split()
STATES = [("wetness", "wet"), ("temperature", "hot"), ("temperature", "cold"), ("integrity", "broken")]
WORDS = "dripping,steaming,in shards,icy,bright red,creased,sticky,humming,ruined,shiny,damp,warm".split(",")
LENT = b"""
classes:
  soak: {causes: [patient wetness wet], verbs: [soak]}
  heat: {causes: [patient temperature hot], verbs: [heat]}
results:
  soak (sock | mat): {leaves: [X is wet, X is dripping, X is heavy with water]}
  heat (pan): {leaves: [X is hot, X is sizzling]}
"""


def change(kb, choose):
    name, action = choose.choice("abcd"), (choose.choice(VERBS), choose.choice(NOUNS))
    loaded = {source.name: source.excluded for source in kb.sources()}
    kind = choose.choice(["load"] * 4 + ["exclude", "overrule", "overrule", "file", "forget"])
    if kind == "exclude" and name in loaded:
        (kb.include if loaded[name] else kb.exclude)(name)
    elif kind == "forget" and name in loaded:
        kb.forget(name)
    elif kind == "overrule" and kb.lexicon.is_verb(action[0]):
        said = " ".join(action[: choose.choice([1, 2])])
        kb.overrule(said, "patient {} {}".format(*choose.choice(STATES)), choose.choice([0.01, 0.8]))
    elif kind == "file":
        text = f"""
        attributes: {{{(attribute := choose.choice(["aura", "zest"]))}: [faint, vivid]}}
        classes: {{own: {{causes: [patient {attribute} vivid], verbs: [{choose.choice(VERBS)}]}}}}
        objects: {{{choose.choice(NOUNS[:6])}: {{is: [{choose.choice(NOUNS[6:])}]}}}}
        results:
          {choose.choice([*VERBS, "zorb"])} ({action[1]}): {{leaves: [X is {choose.choice(WORDS)}]}}
        """
        kb.load(name, read_knowledge({"own.yaml": text.encode()}))
    else:
        kb.load(name, [claim(choose) for _ in range(choose.choice([1, 3, 12]))])


def claim(choose):
    verb, noun, state = choose.choice(VERBS), choose.choice(NOUNS), choose.choice([*STATES, ("", "")])
    return Claim(verb, noun, "causes", "patient", *state, text=f"the {noun} is {choose.choice(WORDS)}")


def answers(kb):
    effects = ["the sock is wet", "it is humming", "the jar is in shards", "it is hot", "the pear is vivid"]
    found = causes_many(kb, [{"effect": effect} for effect in effects])
    scores = {(at, each.action): each.score for at, one in enumerate(found) for each in one.actions}
    for word in ("soak", "smash", "cups", "pan"):
        scores |= {(word, each.word): each.score for each in kb.similar(word).neighbors}
    for action in ("drench the sock", "heat the skillet"):
        scores |= {
            (action, each.attribute, each.value): each.probability for each in kb.effects(action).effects
        }
    return scores


@pytest.mark.parametrize("seed", range(4))
def test_updated_indexes_answer_as_rebuilt_ones(empty_kb, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(segments, "_ALWAYS_MERGED", 2)
    monkeypatch.setattr(action_index, "_NEAREST_EFFECTS", 3)
    choose, most_parts = random.Random(seed), 0
    empty_kb.load(STARTER.name, read_knowledge({"lent.yaml": LENT}))
    empty_kb.load("many", [claim(choose) for _ in range(90)])
    for step in range(14):
        change(empty_kb, choose)
        updated = answers(empty_kb)
        most_parts = max(most_parts, len(empty_kb.derived(ActionIndex).parts))
        empty_kb.store.checkpoint()
        rebuilt = KnowledgeBase(shutil.copy(empty_kb.store.path, tmp_path / f"{step}.db"), starter=False)
        assert updated == pytest.approx(answers(rebuilt), rel=2e-3, abs=2e-4)
    assert most_parts > 2


def test_a_small_change_profiles_only_its_own_actions(kb, monkeypatch):
    kb.causes("it is wet")
    seen, computed = [], ActionIndex.computed
    monkeypatch.setattr(ActionIndex, "computed", lambda self, keys: seen.extend(keys) or computed(self, keys))
    kb.load("crowd", [Claim("slice", "durian", "causes", text="the durian reeks")])
    kb.overrule("melt", "patient solidity liquid")
    assert KnowledgeBase(kb.store.path).causes("the durian reeks").actions[0].action == "slice durian"
    assert {key.split("\0")[0] for key in seen} == {"slice", "melt"}


def test_a_search_looks_past_dead_rows():
    vectors = unit(np.random.default_rng(0).standard_normal((300, 8)))
    live = vectors[:, 0] < -0.3
    _, rows = VectorIndex.build(vectors, vectors).search(np.eye(8, dtype=np.float32), 5, live.take)
    assert (rows == np.argsort(-np.where(live, vectors.T, -2), axis=1)[:, :5]).all()


def test_a_forgotten_source_leaves_no_word_vector_or_model(small_kb, tmp_path, monkeypatch):
    small_kb.causes("it glows", ["zorba widget"])  # the model is found before the cache moves
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))

    def cached():
        small_kb.causes("it hums")
        small_kb.similar("widget")
        (file,) = (tmp_path / "cache" / "vectors").glob("*.db")
        connection = sqlite3.connect(file)
        vectors = {vector for (vector,) in connection.execute("SELECT vector FROM vectors")}
        connection.close()
        return vectors

    before = cached()
    secret = Claim("quuxify", "xylobox", "causes", "patient", "wetness", "wet", text="the xylobox hums")
    small_kb.load("secret", [secret])
    learn_effects(small_kb, epochs=1)
    added = cached() - before
    assert added
    small_kb.forget("secret")
    files = [file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()]
    assert not [trace for trace in (b"quuxify", b"xylobox", *added) for content in files if trace in content]
    assert small_kb.store.artifact(ARTIFACT) is None
    assert cached() == before


def test_a_reader_that_another_has_overtaken_keeps_its_revision_cheaply(small_kb, monkeypatch):
    ahead, computed, seen = KnowledgeBase(small_kb.store.path), ActionIndex.computed, []
    with small_kb.store.snapshot():
        assert small_kb.store.revision
        ahead.load("more", [Claim("zorba", "widget", "causes", text="the widget hums loudly")])
        newer = ahead.causes("it hums loudly").actions
        monkeypatch.setattr(ActionIndex, "computed", lambda me, keys: seen.extend(keys) or computed(me, keys))
        assert small_kb.causes("it hums loudly").actions != newer
    assert seen == ["zorba\0widget"]
    assert small_kb.causes("it hums loudly").actions[0].action == newer[0].action == "zorba widget"
