import gzip
import json
from math import nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.reasoning.story.neural.pairs import StoryPair, read_pairs

GOOD = ["Ida lit the lamp.", "Ida read by it.", "Ida broke the lamp."]
BAD = [GOOD[0], GOOD[2], GOOD[1]]
PAIR = {"possible": GOOD, "impossible": BAD, "breakpoint": 3, "evidence": [2], "story": 7}
READ = StoryPair(tuple(GOOD), tuple(BAD), "order", 3, (2,), "7")
LINE = json.dumps(PAIR)


def read(content, split=None):
    return read_pairs(Upload("pairs", content.encode() if isinstance(content, str) else content), split)


def trip_example(label):
    stories = [{"story_id": 7, "type": None, "sentences": GOOD}, {"type": "order", "sentences": BAD}]
    return {"stories": stories[:: -1 if label else 1], "label": label, "breakpoint": 2, "confl_sents": [1]}


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\n{LINE}",
        f"\ufeff{LINE}\r\n\r\n{LINE}\r\n",
        f"{LINE}\r{LINE}\r",
        f"{LINE}\n{LINE}\n".encode("utf-16"),
        gzip.compress(f"{LINE}\n{LINE}\n".encode()),
        json.dumps([PAIR, PAIR], indent=2),
        json.dumps(
            [{key.title(): value for key, value in PAIR.items()}, PAIR | {"evidence": "2", "breakpoint": 3.0}]
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read(content) == [READ, READ]


def test_trips_file_counts_from_zero_and_labels_the_plausible_story():
    official = json.dumps([{"train": [trip_example(0)], "dev": [trip_example(1)], "test": []}] * 2)
    assert read(official) == read(official, "dev") == [READ, READ]
    with pytest.raises(InputError, match="no split 'test', only train, dev"):
        read(official, "test")


def test_marks_are_optional():
    (pair,) = read(
        json.dumps({"possible": GOOD, "impossible": [*GOOD[:2], "Ida ate the lamp."], "breakpoint": nan})
    )
    assert (pair.task, pair.conflicts) == ("cloze", [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[1]", "expected a JSON object"),
        (json.dumps({"possible": GOOD}), '"impossible" must be a list of sentences'),
        (json.dumps(PAIR | {"evidence": [0]}), "sentence numbers from 1 to 3"),
        (json.dumps(PAIR | {"breakpoint": 2.5}), "sentence numbers from 1 to 3"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(InputError, match=f"pairs, line 2: .*{cause}"):
        read(f"{LINE}\n{line}\n")


KEYS = st.sampled_from([*PAIR, "stories", "label", "sentences", "confl_sents", "train", "task"])
VALUES = st.recursive(
    st.none() | st.integers(-1, 4) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(VALUES, KEYS, VALUES)
def test_any_json_is_read_or_refused_clearly(document, key, value):
    for content in (document, PAIR | {key: value}, trip_example(0) | {key: value}):
        try:
            assert read(json.dumps(content))
        except InputError as error:
            assert str(error).startswith("pairs")
