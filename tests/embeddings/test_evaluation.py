import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr
from sklearn.metrics import average_precision_score

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.reasoning.evaluation import effect_files, metrics
from ensue.reasoning.evaluation.embeddings import evaluate_attributes, evaluate_effects, evaluate_similarity

EFFECTS = [
    ("soak towel", "the towel is wet"),
    ("dry towel", "the towel is no longer wet"),
    ("break cup", "it is in shards"),
]
SCORED = st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=2, max_size=20)


def file(text):
    return Upload("labels.csv", text.encode())


@given(SCORED.filter(lambda rows: all(len(set(column)) > 1 for column in zip(*rows, strict=True))))
def test_metrics_agree_with_scikit_learn_and_scipy(rows):
    scores, relevant = zip(*rows, strict=True)
    assert metrics.average_precision(scores, relevant) == pytest.approx(
        average_precision_score(relevant, scores)
    )
    assert metrics.spearman(scores, relevant) == pytest.approx(
        spearmanr(scores, relevant).statistic, abs=1e-9
    )


def test_ties_and_overconfidence_count_against_a_scorer():
    assert metrics.rank_of([1, 1, 0], 0) == 2
    assert metrics.calibration_error(np.full(10, 0.7), np.arange(10) < 7) == pytest.approx(0)
    assert metrics.calibration_error([1.0, 0.25], [False, True]) == pytest.approx(0.875)


@pytest.mark.parametrize(
    "text",
    [
        "verb,noun,effect\nsoak,towel,it is wet\n",
        "My study\r\n\r\nAction;Effect\r\nSoak towel;it is wet\r\n",
        "soak towel, it is wet, is wet\n",
        "Sentences\n\nSoak towel,it is wet\n",
    ],
)
def test_effect_files_read_alike(text):
    assert effect_files.read_effects(file(text)) == [("soak towel", "it is wet")]


@pytest.mark.parametrize(
    "text", ["cut\tchop\tV\t8.5\tSYNONYMS\n", "Ratings\nscore;second;first\n8,5;chop;cut\n"]
)
def test_rating_files_read_alike(text):
    assert effect_files.read_ratings(file(text)) == [("cut", "chop", 8.5)]


def test_a_rated_word_is_not_taken_for_a_header():
    assert len(effect_files.read_ratings(file("cut\tbread\t9\nscore\tgoal\t9\nfry\tegg\t8\n"))) == 3


@pytest.mark.parametrize(
    "text", ["verb,noun,attributes\nrinse,cup,wetness\n", "rinse-cup,plate" + "\t0" * 17 + "\t1\r"]
)
def test_attribute_files_read_alike(text):
    assert effect_files.read_attributes(file(text)) == [("rinse cup", ("wetness",))]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (
            effect_files.read_effects,
            "verb,noun,result\ncut,egg,gone\n",
            "line 1: the header lacks the column 'effect'",
        ),
        (effect_files.read_effects, "verb,effect\ncut,gone\nfry,\n", "line 3: column 'effect' has no words"),
        (effect_files.read_attributes, "verb,attributes\ncut,taste\n", "line 2: 'taste' is not an attribute"),
        (effect_files.read_attributes, "rinse-cup\tn/a" + "\t0" * 17, "line 1: column 2"),
        (effect_files.read_effects, "action,worker,result\ncut egg,Ann,gone\n", "line 1: the header lacks"),
        (effect_files.read_ratings, "cut,chop,8\nfry,boil,high\n", "line 2: column 3"),
        (effect_files.read_ratings, "cut,chop,\nfry,boil,3\n", "line 1"),
    ],
)
def test_a_bad_file_is_located(read, text, message):
    with pytest.raises(InputError, match=f"labels.csv, {message}"):
        read(file(text))


def test_right_labels_score_high_and_wrong_ones_low(starter_kb):
    assert evaluate_effects(starter_kb, EFFECTS).mean_average_precision == 1
    swapped = [
        (action, effect) for (action, _), (_, effect) in zip(EFFECTS, EFFECTS[1:] + EFFECTS[:1], strict=True)
    ]
    assert evaluate_effects(starter_kb, swapped).mean_average_precision <= 0.5
    labels = "verb,noun,attributes\nheat,soup,temperature\nblorf,soup,size\n"
    scored = evaluate_attributes(starter_kb, file(labels))
    assert (scored.rows, scored.answered, scored.mean_average_precision) == (2, 1, round((1 + 1 / 18) / 2, 4))
    scored = evaluate_similarity(starter_kb, [("cut", "slice", 9), ("wet", "dry", 2), ("cut", "blorf", 0)])
    assert (scored.known_pairs, scored.known_spearman) == (2, 1)


def test_the_command_scores_a_file(ensue, tmp_path):
    (tmp_path / "test.csv").write_text("\n".join(map(",".join, [("action", "effect"), *EFFECTS])))
    result = json.loads(
        ensue("evaluate", "causes", tmp_path / "test.csv", "--json", "--among", "fry egg").stdout
    )
    assert (result["sentences"], result["actions"], result["top1"]) == (3, 4, 1)
