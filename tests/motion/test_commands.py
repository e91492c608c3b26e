import json
from pathlib import Path

import pytest
from PIL import Image

from ensue.core.errors import InputError
from ensue.perception.track_files import read_clips
from ensue.reasoning.evaluation.motion import evaluate_captions, evaluate_nli, read_pairs
from ensue.reasoning.motion import caption, learn_words
from ensue.reasoning.motion.captions.caption_files import read_captioned

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_nli_in_batch(ensue):
    pairs = [("The ball rose.", "The ball fell."), ("The ball rose.", ""), ("Hope rose.", "The ball moved.")]
    lines = "\n".join(
        json.dumps({"premise": premise, "hypothesis": hypothesis}) for premise, hypothesis in pairs
    )
    first, second, third = map(json.loads, ensue("nli", "--batch", "-", input=lines).stdout.splitlines())
    assert (first["label"], first["basis"], first["share"]) == ("contradiction", "motion", 0)
    assert first["counterexample"][0]["label"] == "ball"
    assert "line 2" in second["error"]
    assert (third["label"], third["unknown_words"]) == ("unknown", ["hope"])


def test_imagine_writes_pictures_and_tracks(ensue, tmp_path):
    ensue("imagine", "The dog chased the cat", "-o", tmp_path / "chase.gif")
    assert Image.open(tmp_path / "chase.gif").n_frames > 10
    (tmp_path / "chase.csv").write_text(ensue("imagine", "The dog chased the cat", "--samples", 3).stdout)
    assert [[track.label for track in clip] for clip in read_clips(tmp_path / "chase.csv")] == [
        ["dog", "cat"]
    ] * 3


def test_learning_then_ranking(ensue):
    assert (
        json.loads(ensue("learn", "words", EXAMPLES / "captions.csv", "--json").stdout)["words"]["zigzag"]
        == 5
    )
    among = ["The dog hurtled toward the ball.", "The dog zigzagged toward the ball."]
    line = json.dumps({"tracks": str(EXAMPLES / "captioned-clips.csv"), "clip": "1", "among": among})
    assert json.loads(ensue("caption", "--batch", "-", input=line).stdout)["captions"][0]["text"] == among[1]


def test_evaluations(kb):
    assert evaluate_nli(kb, EXAMPLES / "pairs.csv").accuracy == 1
    learn_words(kb, EXAMPLES / "captions.csv")
    assert evaluate_captions(kb, EXAMPLES / "captions.csv").top_1 == 1


def test_bad_files_name_the_line(kb, tmp_path):
    (tmp_path / "captions.csv").write_text("File;Caption\n\nmissing.csv;The dog ran.\n")
    with pytest.raises(InputError, match=r"captions.csv, line 3.*missing.csv"):
        learn_words(kb, tmp_path / "captions.csv")
    (tmp_path / "pairs.csv").write_text("premise,hypothesis,label\nThe dog ran.,The dog moved.,yes\n")
    with pytest.raises(InputError, match=r"line 2.*'yes'"):
        evaluate_nli(kb, tmp_path / "pairs.csv")


def test_a_learned_word_does_not_take_over_other_clips(kb):
    learn_words(kb, EXAMPLES / "captions.csv")
    assert "carried" in caption(kb, EXAMPLES / "carry.csv").captions[0].text


def test_pairs_in_snli_form_and_tracks_named_the_windows_way(write, tmp_path):
    rows = [{"sentence1": "A ball rose.", "sentence2": "It fell.", "gold_label": x} for x in ("-", "Neutral")]
    assert read_pairs(write("pairs.json", json.dumps(rows, indent=2))) == [
        ("A ball rose.", "It fell.", "neutral", "")
    ]
    (tmp_path / "clips").mkdir()
    write("clips/carry.csv", (EXAMPLES / "carry.csv").read_text())
    (found,) = read_captioned(
        write("captions.csv", "File;Caption\r\nclips\\carry.csv;The person walked.\r\n")
    )
    assert found.caption == "The person walked." and len(found.clip.tracks) == 3
