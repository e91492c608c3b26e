import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.kb import Claim
from ensue.kb.embeddings import causes_many
from ensue.kb.embeddings.causes.descriptions import described
from ensue.kb.embeddings.causes.mentions import candidate_of
from ensue.kb.embeddings.encoding.starter_vectors import stored_text_vectors
from ensue.kb.embeddings.indexes import vector_index as index
from ensue.language.encoder import Encoder, encoder, unit
from ensue.language.events import read_events


def ranked(kb, effect, **options):
    return [each.action for each in kb.causes(effect, **options).actions]


@pytest.mark.parametrize(
    ("effect", "action"),
    [
        ("it is in slices", "slice"),
        ("The cucumber is in slices.", "slice cucumber"),
        ("the skin has come off the pear", "peel pear"),
        ("the juice has turned to ice", "freeze juice"),
        ("the gate is no longer open", "close gate"),
        ("the durian is in two halves", "split durian"),
    ],
)
def test_the_store_is_searched_for_the_object_that_is_named(starter_kb, effect, action):
    assert action in ranked(starter_kb, effect, limit=3)


@pytest.mark.parametrize("effect", ["qwrt zxcv", "I love Paris", "the theorem is true"])
def test_nothing_is_offered_for_what_no_action_explains(starter_kb, effect):
    assert ranked(starter_kb, effect) == []


def test_all_candidates_come_back_as_spelled(starter_kb):
    among = ["open_gate", "Closing the GATE", "close fridge", "zorb the gate", "open_gate", "???"]
    answer = starter_kb.causes("the gate is not open any more", among=among, limit=1).actions
    assert answer[0].action == "Closing the GATE"
    assert sorted(each.action for each in answer) == sorted(among)
    assert [each.score for each in answer] == sorted((each.score for each in answer), reverse=True)
    assert 0.5 < sum(each.score for each in answer) <= 1


def test_candidates_may_be_whole_sentences(starter_kb):
    among = ["Tom cut the rope.", "Ann has coiled the rope.", "The robot puts the rope in the drawer."]
    effects = "the rope is in two pieces", "the rope is in loops", "the drawer holds the rope"
    assert [ranked(starter_kb, effect, among=among)[0] for effect in effects] == among


@pytest.mark.parametrize(
    "sentence",
    [
        "Tom cut the rope.",
        "Ann has folded the shirts.",
        "The cook is slicing a lemon on the board.",
        "The boy opens the jar and drops it on the floor.",
        "A girl switched the lamp off.",
        "She washed the cups and the plates.",
    ],
)
def test_a_candidate_is_read_without_the_parser_as_the_parser_reads_it(starter_kb, sentence):
    event = read_events(sentence, starter_kb.lexicon)[0]
    assert candidate_of(sentence, starter_kb.lexicon)[:2] == (event.verb, event.roles["patient"][0].noun)


def test_shipped_vectors_stand_for_the_encoders_own(starter_kb, monkeypatch):
    texts = [text for row in described(starter_kb)[::20] for text in row.texts()]
    exact = encoder().encode(texts)
    monkeypatch.setattr(Encoder, "encode", lambda *_: pytest.fail("run `ensue rebuild starter-vectors`"))
    likeness = (stored_text_vectors(encoder(), texts) * exact).sum(1)
    assert 0.97 < likeness.min() <= likeness.max() < 0.999


def test_a_lone_candidate_scores_by_its_fit(starter_kb):
    good, bad = (
        starter_kb.causes(text, ["soak towel"]).actions[0] for text in ("the towel is wet", "the car is red")
    )
    assert good.score > 0.5 > 0.05 > bad.score


def test_claims_give_a_pair_no_advantage(kb):
    question = "the radish is in small pieces", ["chop radish", "dice radish", "wash radish"]
    before = {each.action: each.score for each in kb.causes(*question).actions}
    texts = [
        "the radish is cut up",
        "the radish is in bits",
        "the radish is divided",
        "there are radish chunks",
    ]
    kb.load(
        "crowd", [Claim("chop", "radish", "causes", "patient", "pieces", "many", text=text) for text in texts]
    )
    assert {each.action: each.score for each in kb.causes(*question).actions} == pytest.approx(
        before, abs=0.03
    )


def test_the_answer_follows_the_store_and_encodes_only_what_is_new(small_kb, tmp_path, monkeypatch):
    ranked(small_kb, "it glows")  # the model is found before the cache moves
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path))
    small_kb.load("first", [Claim("zap", "widget", "causes", text="the widget smokes")])
    assert ranked(small_kb, "it has a purple glow")[0] == "zorba widget"
    assert ranked(small_kb, "the gadget is pink", among=["zorba gadget", "zorbk gadget"])[0] == "zorbk gadget"

    seen, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, texts: seen.extend(texts) or encode(self, texts))
    small_kb.load("more", [Claim("frob", "widget", "causes", text="the widget hums loudly")])
    assert ranked(small_kb, "it is humming")[0] == "frob widget"
    assert "it hums loudly" in seen
    assert not [text for text in seen if "zorb" in text or "glows" in text]
    small_kb.forget("more")
    assert "frob widget" not in ranked(small_kb, "it is humming")


def test_an_empty_store_finds_nothing_but_still_ranks(empty_kb):
    assert ranked(empty_kb, "the cup is broken") == []
    assert ranked(empty_kb, "the cup is broken", among=["wash cup", "break cup"])[0] == "break cup"


def test_many_questions_get_the_answers_of_each_alone(starter_kb):
    questions = [
        {"effect": "the pan is hot"},
        {"effect": "it is wet", "among": ["dry it", "soak it"]},
        {"effect": "the sock is clean", "limit": 2},
        {"effect": "it is flat"},
    ]
    for question, answer in zip(questions, causes_many(starter_kb, questions), strict=True):
        alone = starter_kb.causes(**question).actions
        assert [each.action for each in answer.actions] == [each.action for each in alone]
        assert [each.score for each in answer.actions] == pytest.approx(
            [each.score for each in alone], rel=0.01
        )


@given(
    st.text(min_size=1, max_size=40).filter(str.strip),
    st.lists(st.text(max_size=12).filter(str.strip), max_size=3),
)
def test_any_text_gets_a_well_formed_answer(starter_kb, effect, among):
    answer = starter_kb.causes(effect, among or None).actions
    assert all(math.isfinite(each.score) and 0 <= each.score <= 1 for each in answer)
    assert not among or sorted(each.action for each in answer) == sorted(among)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((" ",), InputError),
        (("wet", []), InputError),
        (("wet", "soak"), InputError),
        (("x" * 3000,), LimitError),
        (("wet", None, 0), LimitError),
    ],
)
def test_bad_questions_are_refused(starter_kb, arguments, error):
    with pytest.raises(error):
        starter_kb.causes(*arguments)


def test_a_large_index_is_approximate_with_high_recall(monkeypatch, tmp_path):
    monkeypatch.setattr(index, "EXACT_UP_TO", 1000)
    random = np.random.default_rng(0)
    points = random.standard_normal((100, 32))[random.integers(100, size=9000)] + random.standard_normal(
        (9000, 32)
    )
    vectors, samples, queries = np.split(unit(points), [8000, 8500])
    index.VectorIndex.build(vectors, samples).write(tmp_path / "index")
    found = index.VectorIndex.read(tmp_path / "index").search(queries, 10)[1]
    assert 0.95 <= np.mean(list(map(np.isin, np.argsort(-queries @ vectors.T)[:, :10], found))) < 1


def test_a_batch_answers_each_line(ensue):
    lines = [{"effect": "the towel is wet", "among": ["dry towel", "soak towel"]}, {"effect": ""}]
    output = ensue("causes", "--batch", "-", input="\n".join(map(json.dumps, lines))).stdout
    first, second = map(json.loads, output.splitlines())
    assert [each["action"] for each in first["actions"]] == ["soak towel", "dry towel"]
    assert "line 2: the effect is empty" in second["error"]
