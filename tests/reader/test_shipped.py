import pytest

from ensue.reasoning.story import check_stories, check_story
from ensue.reasoning.story.neural.pair_scores import SHIPPED, read_stories
from ensue.reasoning.story.verdict import Suspect

HARMLESS = ["Ann opened the box.", "Ann washed the cup.", "Ann dried the cup."]
WOOL = [
    "Gwen sheared the sheep.",
    "Gwen spun the fleece into yarn.",
    "Gwen knitted a jumper from the yarn.",
    "Gwen wore the jumper to the fair.",
]


def test_the_shipped_reader_finds_what_no_rule_covers(starter_kb):
    right, wrong = check_stories(starter_kb, [WOOL, [WOOL[0], WOOL[1], WOOL[3], WOOL[2]]])
    assert right.possible
    assert right.anomaly < 0.3
    assert (wrong.anomaly > 0.6, wrong.suspect) == (True, Suspect(4, 3))
    assert SHIPPED.stat().st_size < 5_000_000


def test_each_pair_comes_with_its_sentences_vectors(starter_kb):
    (reading,) = read_stories(starter_kb, [[WOOL[0], "", *WOOL[1:]]])
    assert set(reading.vectors) == set(reading.pairs)
    assert reading.vectors[1, 4][1].shape == (2 * 1024,)
    assert (reading.vectors[1, 4][1] == reading.vectors[4, 5][0]).all()


def test_a_story_scores_the_same_alone_and_in_a_batch(starter_kb):
    together = check_stories(starter_kb, [WOOL, WOOL[::-1], HARMLESS])[0]
    assert together.anomaly == pytest.approx(check_story(starter_kb, WOOL).anomaly, abs=1e-5)


def test_a_missing_model_is_named_with_the_way_round_it(ensue, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    failed = ensue("check", "--text", " ".join(HARMLESS), check=False)
    assert failed.returncode
    assert "DeBERTa-v3-large" in failed.stderr
    assert "ENSUE_READER=off" in failed.stderr
