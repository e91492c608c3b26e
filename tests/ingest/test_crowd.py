import csv
import io
import json

import pytest

from ensue.core.errors import InputError, LimitError
from ensue.ingest.reading import Columns
from ensue.kb.pseudonyms import pseudonym


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def said(claims):
    return [(c.verb, c.noun, c.value, c.contributor) for c in claims]


@pytest.mark.parametrize(
    ("verb", "noun", "lemmas"),
    [
        ("Cutting", "the Cucumbers", ("cut", "cucumber")),
        ("turned on", "a radio", ("turn on", "radio")),
        ("to wash", "kitchen knives", ("wash", "knife")),
        ("zorbing", "glarps", ("zorb", "glarp")),
        ("flanging", "glarp", ("flange", "glarp")),
    ],
)
def test_words_are_stored_as_lookups_spell_them(load, kb, verb, noun, lemmas):
    _, [claim] = load("crowd", as_csv(["verb", "noun", "effect"], [verb, noun, "it is salty"]))
    assert (claim.verb, claim.noun.split()[-1]) == lemmas
    assert "flavor" in {effect.attribute for effect in kb.effects(f"{verb} {noun}").effects}


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("the melon is wet", ("patient", "wet", "asserts")),
        ("the fruit is wet", ("patient", "wet", "asserts")),
        ("the melon's rind is cracked", ("patient", "broken", "asserts")),
        ("the object is wet", ("patient", "wet", "asserts")),
        ("the knife gets wet", ("instrument", "wet", "asserts")),
        ("my hands are wet", ("agent", "wet", "asserts")),
        ("the melon does not break", ("patient", "broken", "denies")),
        ("the floor is wet", ("", "", "asserts")),
        ("lunch is nearer", ("", "", "asserts")),
    ],
)
def test_whose_state_it_is(load, effect, expected):
    _, [claim] = load("crowd", f"verb,noun,effect\ncut,melon,{effect}")
    assert (claim.role, claim.value, claim.stance, claim.text, claim.survey) == (*expected, effect, True)


def test_the_summary_accounts_for_every_row(load):
    summary, _ = load("crowd", "verb,noun,effect\ncut,fig,it is halved\ncut,fig,yum\n\ncut,fig,\n,fig,wet\n")
    assert (summary.read, summary.typed, summary.untyped) == (4, 1, 1)
    assert summary.skipped == {"no effect is given": 1, "no verb is given": 1}


def test_a_worker_votes_once_and_anonymous_rows_once_each(load, kb):
    def support():
        return kb.effects("zorb glarp").effects[0].support

    load("crowd", "verb,noun,effect,worker\nzorb,glarp,it is wet,w1\nzorb,glarp,it is soaked,w1\n", "a.csv")
    assert support() == 1
    row = "zorb,glarp,it is wet\n"
    load("crowd", f"verb,noun,effect\n{row}{row}", "b.csv")
    assert support() == 3
    load("crowd", f"Second round\nverb,noun,effect\nzorb,fig,it is hot\n\n{row}{row}{row}", "c.csv")
    assert support() == 4


def test_mturk_batches(load):
    batch = as_csv(
        [
            "HITId",
            "AssignmentId",
            "WorkerId",
            "AssignmentStatus",
            "Input.verb",
            "Input.noun",
            "Answer.result",
            "Reject",
        ],
        ["h", "1", "A1B2C3D4E5F6G7", "Approved", "boil", "egg", "it is hot"],
        ["h", "2", "w2", "Rejected", "boil", "egg", "it is cold"],
        ["h", "3", "w3", "Submitted", "boil", "egg", "it is cold", "spam"],
        ["h", "4", "w4", "Submitted", "boil", "egg", "{}"],
    )
    summary, [claim] = load("crowd", batch)
    assert claim.value == "hot"
    assert claim.contributor.startswith("worker-") and "A1B2" not in claim.contributor
    assert summary.skipped == {"the assignment was rejected": 2, "no effect is given": 1}


def test_mturk_task_answers_with_named_columns(load):
    answers = json.dumps([{"first": "it is hot", "second": "it is cooked", "sure": {"yes": True}}])
    batch = as_csv(
        ["AssignmentId", "WorkerId", "Input.step", "Answer.taskAnswers"], ["1", "w", "Boil the eggs", answers]
    )
    _, claims = load("crowd", batch, columns=Columns(action="step", effects=["first", "Answer.second"]))
    assert said(claims) == [("boil", "egg", value, pseudonym("w")) for value in ("hot", "cooked")]


_RESULT = [{"from_name": "effect", "type": "textarea", "value": {"text": ["it is hot", "it is cooked"]}}]
_TASK = {
    "data": {"verb": "boil", "noun": "egg"},
    "annotations": [
        {"completed_by": {"id": 7, "email": "someone@example.com"}, "result": _RESULT},
        {"completed_by": 8, "was_cancelled": True, "result": _RESULT},
    ],
}


@pytest.mark.parametrize(
    "export",
    [
        json.dumps([_TASK, {"data": _TASK["data"], "annotations": []}], indent=2),
        json.dumps(_TASK) + "\n" + json.dumps({"data": {}}),
        json.dumps(
            [{"verb": "boil", "noun": "egg", "effect": ["it is hot", "it is cooked"], "annotator": 7}]
        ),
        as_csv(
            ["annotation_id", "annotator", "verb", "noun", "effect"],
            [1, 7, "boil", "egg", json.dumps(_RESULT[0]["value"])],
        ),
    ],
    ids=["JSON", "JSON Lines", "JSON-MIN", "CSV"],
)
def test_label_studio_exports(load, export):
    _, claims = load("crowd", export)
    assert said(claims) == [
        ("boil", "egg", value, pseudonym("label-studio-7")) for value in ("hot", "cooked")
    ]


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("verb,noun,result\ncut,fig,wet", None, "--effect-column. The columns are: verb, noun, result"),
        ("verb,thing,effect\ncut,fig,wet", None, "--noun-column"),
        ("verb,noun,effect\ncut,fig,wet", Columns(worker="who"), "no column 'who'"),
        ("cut,fig,wet", None, "expected the header verb,noun,effect"),
        ('[{"data": {}, "annotations": [1]}]', None, "not a Label Studio task"),
    ],
)
def test_a_missing_column_is_named(load, content, columns, message):
    with pytest.raises(InputError, match=message):
        load("crowd", content, columns=columns)


def test_an_overlong_effect_is_refused(load):
    with pytest.raises(LimitError, match="line 2"):
        load("crowd", "verb,noun,effect\ncut,fig," + "wet " * 3000)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("wash,car,all the dirt is gone", {"clean"}),
        ("peel,potato,the skin is gone", {"uncovered"}),
        ("iron,shirt,wrinkles disappear", {""}),
        ("remove,stain,the stain is gone", {"absent"}),
    ],
)
def test_what_goes_from_a_thing_is_not_the_thing_going(load, row, expected):
    assert {claim.value for claim in load("crowd", f"verb,noun,effect\n{row}")[1]} == expected


def test_a_named_part_opens_the_whole(load):
    _, [claim] = load("crowd", "verb,noun,effect\nopen,cabinet,the cabinet door is open")
    assert (claim.role, claim.value) == ("patient", "open")
