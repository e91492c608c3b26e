import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.core.files import Upload
from ensue.core.json_files import read_json, read_records

TEXTS = st.text('ab #/,]}{["\\`\né', max_size=8)
VALUES = st.recursive(
    st.integers() | TEXTS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)
LAYOUTS = {
    "lines": lambda rows: "\n".join(map(json.dumps, rows)),
    "lines with commas": lambda rows: "".join(f"{json.dumps(row)},\r\n\r\n" for row in rows),
    "commented": lambda rows: "# mine\n" + "".join(f"  {json.dumps(row)} // note\n" for row in rows),
    "commented as Python": lambda rows: "".join(f"{json.dumps(row)}, # it's a \"note\n" for row in rows),
    "fenced": lambda rows: f"```json\n{json.dumps(rows, indent=2)}\n```\n",
    "array": json.dumps,
    "array with a last comma": lambda rows: "[\n" + "".join(f"{json.dumps(row)},\n" for row in rows) + "]",
    "indented objects": lambda rows: "\n".join(json.dumps(row, indent="\t") for row in rows),
}


def records(text):
    return list(read_records(Upload("in.jsonl", text.encode())))


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=40, derandomize=True)
@given(st.lists(st.dictionaries(TEXTS, VALUES, max_size=3), max_size=4))
def test_every_layout_gives_the_same_records(layout, rows):
    assert [record.value for record in records(LAYOUTS[layout](rows))] == rows


@pytest.mark.parametrize("broken", ["oops", '{"a": 1,', '{"a": "cut', "{", "[1"])
def test_a_broken_line_costs_only_itself(broken):
    first, second, third = records(f'{{"A ": 1}}\n{broken}\n{{"a": 3}}')
    assert (first.fields(), third.fields(), third.line) == ({"a": 1}, {"a": 3}, 3)
    with pytest.raises(InputError, match=r"in\.jsonl, line 2: not valid JSON"):
        second.fields()


def test_an_item_of_an_array_is_named_by_its_number():
    with pytest.raises(InputError, match=r"in\.jsonl, item 2: expected a JSON object"):
        records('[{"a": 1},\n\n 7]')[1].fields()


def test_a_document_names_the_line_of_its_fault():
    assert read_json(Upload("a.json", b'{"a": [1, // one\n],}')) == {"a": [1]}
    with pytest.raises(InputError, match=r"a\.json, line 3: not valid JSON"):
        read_json(Upload("a.json", b'// note\n{"a":\n oops}'))
    with pytest.raises(LimitError):
        read_json(Upload("deep", b"[" * 100_000))
