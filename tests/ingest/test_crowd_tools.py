"""The layouts that MTurk, Qualtrics and Label Studio write."""

import io
import json
import zipfile

import pytest

from ensue.core.errors import InputError
from ensue.ingest import Columns, ingest
from ensue.kb.pseudonyms import pseudonym

from .test_crowd import as_csv

PEAS_AND_BEANS = {("pea", "cold"), ("bean", "hot")}


def effects(claims):
    return {(c.noun, c.value if c.value != "changed" else c.attribute) for c in claims}


def batch(fields):
    return as_csv(["AssignmentId", "WorkerId", *fields], ["a", "w", *fields.values()])


@pytest.mark.parametrize(
    ("action", "effect", "columns"),
    [
        ("Input.action{}", "Answer.effect{}", None),
        ("Input.action_{}", "Answer.effect_{}_1", None),
        ("Input.action_{}", "Answer.result_{}", None),
        ("{}_action", "{}_effect", None),
        ("Input.step{}", "Answer.after{}", Columns(action="step", effects=["after"])),
    ],
)
def test_each_item_of_a_row_gets_its_own_effects(load, action, effect, columns):
    fields = {action.format(1): "<b>chill</b>&nbsp;pea", action.format(12): "boil bean"}
    fields |= {effect.format(1): "it is cold", effect.format(12): "it is hot"}
    assert effects(load("crowd", batch(fields), columns=columns)[1]) == PEAS_AND_BEANS
    first = Columns(action=action.format(1), effects=columns.effects if columns else ())
    assert effects(load("crowd", batch(fields), columns=first)[1]) == {("pea", "cold")}


def test_items_may_share_their_verb_and_be_answered_in_json(load):
    answers = json.dumps([{"effect_1": "it is cold", "effect_2": {"hot": True, "wet": False}}])
    fields = {
        "Input.verb": "zorb",
        "Input.noun1": "pea",
        "Input.noun2": "bean",
        "Answer.taskAnswers": answers,
    }
    assert effects(load("crowd", batch(fields))[1]) == PEAS_AND_BEANS


def test_effects_that_fit_no_item_are_refused_until_named(load):
    fields = {"Input.action1": "chill pea", "Input.action2": "boil bean"}
    fields |= {"Answer.effect1": "cold", "Answer.effect2": "wet", "Answer.effect3": "hot"}
    with pytest.raises(InputError, match=r"are numbered, and 'answer\.effect3' has the number of none"):
        load("crowd", batch(fields))
    named = Columns(action="action2", effects=["effect3"])
    assert effects(load("crowd", batch(fields), columns=named)[1]) == {("bean", "hot")}


@pytest.mark.parametrize(
    "answers",
    [
        {"Answer.effect.hot": "true", "Answer.effect.in_pieces": "TRUE", "Answer.effect.cold": "false"},
        {"Answer.what.hot": "true", "Answer.what.in pieces": "true", "Answer.what.cold": ""},
        {"Answer.hot.on": "true", "Answer.in_pieces.on": "true", "Answer.consent.on": "true"},
        {"Answer.temperature.hot": "true", "Answer.temperature.cold": "false", "Answer.pieces": "many"},
        {"Answer.effect": "hot|in pieces"},
        {"Answer.taskAnswers": '[{"hot": {"on": true}, "in_pieces": {"on": true}, "cold": {"on": false}}]'},
    ],
)
def test_mturk_check_boxes(load, answers):
    _, claims = load("crowd", batch({"Input.action": "zorb okra"} | answers))
    assert effects(claims) == {("okra", "hot"), ("okra", "many")}


def test_check_boxes_named_one_by_one_count_by_their_labels(load):
    fields = {"Input.action": "zorb okra", "Answer.effect.hot": "true", "Answer.effect.cold": "false"}
    named = Columns(effects=["effect.hot", "effect.cold"])
    assert effects(load("crowd", batch(fields), columns=named)[1]) == {("okra", "hot")}


@pytest.mark.parametrize("has_import_ids", [True, False])
def test_qualtrics(load, has_import_ids):
    header = ["Status", "Finished", "ResponseId", "PROLIFIC_PID", "action", "effect"]
    questions = ["Response Type", "Finished", "Response ID", "PROLIFIC_PID", "Name the action", "Is it wet?"]
    export = as_csv(
        header,
        questions,
        *[[json.dumps({"ImportId": name}) for name in header]] * has_import_ids,
        ["IP Address", "True", "R_1", "p1", "zorb leek", "hot,dry"],
        ["Survey Preview", "True", "R_2", "", "zorb leek", "cold"],
        ["8", "1", "R_3", "p3", "zorb leek", "cold"],
        ["0", "0", "R_4", "p4", "zorb leek", "cold"],
        ["0", "1", "R_5", "p5", "zorb leek", "1,3"],
    )
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("Survey.csv", export.encode("utf-16"))
    summary, claims = load("crowd", zipped.getvalue() if has_import_ids else export)
    assert {(c.value, c.contributor) for c in claims} == {("hot", pseudonym("p1")), ("dry", pseudonym("p1"))}
    assert (summary.read, sorted(summary.skipped.values())) == (5, [1, 1, 2])


def annotation(user, control, value, **more):
    task = {"id": 1, "data": {"action": "zorb quince"}}
    result = [{"from_name": control, "value": value}]
    return json.dumps({"completed_by": {"id": user}, "result": result, "task": task} | more)


def test_a_label_studio_storage_folder(kb, write):
    write("1", annotation(1, "effect", {"text": ["it is hot"]}))
    write("2.json", annotation(2, "effect", {"text": ["it is hot"]}))
    write("3.json", annotation(3, "effect", {"text": ["it is hot"]}, last_action="rejected"))
    folder = write("notes.md", "Not an answer").parent
    assert ingest(kb, "crowd", folder).read == 3
    assert kb.effects("zorb quince").effects[0].support == 2
    write("4.json", annotation(4, "effect", {}, task=1))
    with pytest.raises(InputError, match=r"4\.json, line 1: this annotation only gives its task's number"):
        ingest(kb, "crowd", folder)


@pytest.mark.parametrize(
    ("control", "value", "expected"),
    [
        (
            "attributes",
            {"choices": ["Wetness", "NumberOfPieces", "Surface integrity"]},
            "wetness pieces integrity",
        ),
        ("changes", {"choices": ["temperature: hot", "colour"]}, "hot color"),
        ("changes", {"taxonomy": [["burning", "out"], ["shape"]]}, "out shape"),
        ("running", {"choices": ["on"]}, "on"),
    ],
)
def test_ticked_attributes(load, control, value, expected):
    _, claims = load("crowd", annotation(1, control, value))
    assert effects(claims) == {("quince", each) for each in expected.split()}
