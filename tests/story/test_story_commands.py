import json

import pytest

from ensue.core.errors import InputError
from ensue.reasoning.evaluation.states import evaluate_states
from ensue.reasoning.evaluation.story import evaluate_story

GOOD = ["Tom cleaned the lamp.", "Tom turned on the lamp."]
BAD = ["Tom unplugged the lamp.", "Tom turned on the lamp."]


def write_lines(path, *lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def values(scores):
    return {score.measure: score.value for score in scores.scores}


def test_check_prints_the_reason_and_the_table(ensue, tmp_path):
    story = tmp_path / "story.txt"
    story.write_text("1. Tom unplugged the lamp.\r\n2. Tom turned on the lamp.\r\n", "utf-16")
    printed = ensue("check", story).stdout
    assert "Sentence 2 needs the lamp to be powered, but sentence 1 unplugged it." in printed
    assert "needs power powered!" in printed


def test_a_batch_answers_each_line(ensue, tmp_path):
    batch = write_lines(
        tmp_path / "in.jsonl", {"sentences": GOOD}, {"sentences": []}, {"sentences": " ".join(BAD)}
    )
    good, empty, bad = map(json.loads, ensue("check", "--batch", batch).stdout.splitlines())
    assert (good["possible"], bad["possible"], bad["suspect"]) == (True, False, {"sentence": 2, "because": 1})
    assert good["anomaly"] < bad["anomaly"]
    assert "line 2: the story has no sentences" in empty["error"]


def test_an_empty_file_is_named(ensue, tmp_path):
    (tmp_path / "empty.txt").write_text("\n\n")
    assert (
        "empty.txt: the story has no sentences" in ensue("check", tmp_path / "empty.txt", check=False).stderr
    )


def test_choose_reads_standard_input(ensue):
    done = ensue("choose", "-", "--among", BAD[0], GOOD[0], "--json", input=f"___\n{GOOD[1]}\n")
    assert json.loads(done.stdout)["best"] == 2


def test_trip_measures(starter_kb, tmp_path):
    pair = {"task": "cloze", "possible": GOOD, "impossible": BAD, "breakpoint": 2, "evidence": [1]}
    pairs = write_lines(
        tmp_path / "pairs.jsonl", pair, pair | {"task": "order", "possible": BAD, "impossible": GOOD}
    )

    def verifiability(effect):
        power = [[[0] * 8 + [label] + [0] * 11 for label in sides] for sides in ((2, effect), (2, 2))]
        states = write_lines(
            tmp_path / "states.jsonl", {"sentence_texts": BAD, "participants": ["lamp"], "states": [power]}
        )
        return values(evaluate_story(starter_kb, pairs, states))["cloze verifiability"]

    scores = values(evaluate_story(starter_kb, pairs))
    assert (scores["cloze accuracy"], scores["cloze consistency"], scores["order accuracy"]) == (1, 1, 0)
    assert (verifiability(1), verifiability(2)) == (1, 0)


def test_propara_and_piglet_measures(starter_kb, tmp_path):
    sentences = ["Tom made a cake.", "He put it in the box.", "He ate the cake."]
    grid = {"sentence_texts": sentences, "participants": ["cake"], "states": [["-", "?", "box", "-"]]}
    scores = values(evaluate_states(starter_kb, write_lines(tmp_path / "grids.json", grid)))
    assert scores.pop("existence (baseline: always exists)") == 0.5
    assert set(scores.values()) == {1}

    line = {
        "precondition": "The lamp is off.",
        "action": "The robot turns on the lamp.",
        "postcondition": "The lamp is turned on.",
    }
    scores = values(evaluate_states(starter_kb, write_lines(tmp_path / "sents.json", line)))
    assert (scores["result states predicted"], scores["result states contradicted"]) == (1, 0)

    with pytest.raises(InputError, match="line 2"):
        evaluate_states(starter_kb, write_lines(tmp_path / "short.json", grid, grid | {"states": [["-"]]}))


def test_a_skipped_title_is_reported(ensue, tmp_path):
    file = tmp_path / "story.txt"
    file.write_text("THE RED CUP\n\nAnn washed the cup.\nAnn dried the cup.\n")
    assert "Skipped as a title: THE RED CUP" in ensue("check", file).stdout
    assert json.loads(ensue("check", file, "--json").stdout)["title"] == "THE RED CUP"
