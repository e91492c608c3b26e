import io
import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from ensue.core.files import File, Upload
from ensue.server.app import create_app
from ensue.server.operations import OPERATIONS, Operation
from ensue.server.settings import MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from ensue.server.signatures import signature_of

ROWS = [
    {"frame": frame, "id": label, "label": label, "x": x, "y": y, "width": 30, "height": height}
    for frame in range(12)
    for label, x, y, height in (("person", 40 + 18 * frame, 200, 90), ("chair", 300, 220, 40))
]
TRACKS = "\n".join(",".join(map(str, row)) for row in [ROWS[0], *(row.values() for row in ROWS)])
APPROACH = "The person approached the chair."
UPLOADING = {
    "caption": {},
    "complete": {},
    "ground": {"sentence": APPROACH},
    "see": {},
    "find": {"action": "break the glass"},
}


def ask(server, name, **arguments):
    response = server.post(f"/api/{name}", json=arguments or OPERATIONS[name].example)
    assert response.ok, response.text
    return response.json()


def test_effects_are_the_librarys_by_get_json_and_form(server, served_kb):
    arguments = {"action": "Cutting the cucumbers"}
    expected = asdict(served_kb.effects(**arguments))
    assert expected["effects"]
    assert ask(server, "effects", **arguments) == expected
    assert server.get("/api/effects", params=arguments).json() == expected
    assert server.post("/api/effects", data=arguments).json() == expected
    assert server.get("/api/effects", params=arguments | {"vote": "true"}).json()["effects"] == []


def test_neighborhood(server):
    found = ask(server, "neighborhood")
    assert [state["text"] for state in found["effects"]] == ["open"]
    preparing = {state["value"]: state["caused_by"][0] for state in found["requires"]}
    assert preparing.items() >= {("closed", "close"), ("unlocked", "unlock")}
    assert ask(server, "neighborhood", action="qwzx")["effects"] == []


def test_sources_leave_out_what_is_excluded(small_kb):
    client = create_app(small_kb).test_client()
    assert [source["name"] for source in client.get("/api/sources").json["sources"]] == ["small"]
    small_kb.exclude("small")
    assert client.get("/api/sources").json == {"sources": []}


def test_causes_rank_candidates_given_in_json_or_by_repeating_the_key(server):
    arguments = {"effect": "it is in slices", "among": ["boil the water", "Cut the bread"]}
    found = ask(server, "causes", **arguments)
    assert [each["action"] for each in found["actions"]] == ["Cut the bread", "boil the water"]
    assert server.get("/api/causes", params=arguments).json() == found
    assert len(server.get("/api/causes", params=arguments | {"among": "cut"}).json()["actions"]) == 1


def test_read(server):
    (sentence,) = ask(server, "read", text="put the cup in the sink")["sentences"]
    assert sentence["events"][0]["roles"] == {"patient": ["cup"], "destination": ["sink"]}


def test_similar(server):
    assert len(ask(server, "similar", word="cut", limit=3)["neighbors"]) == 3


def test_check_takes_sentences_or_one_text(server):
    found = ask(server, "check")
    assert (found["possible"], found["conflicts"][0]["sentence"]) == (False, 2)
    assert server.get("/api/check", params={"sentences": " ".join(found["sentences"])}).json() == found


def test_choose(server):
    assert ask(server, "choose")["best"] == 2


def test_plan(server):
    found = ask(server, "plan")
    assert (found["status"], found["steps"][0].lower().startswith("open the fridge")) == ("found", True)


def test_nli(server):
    assert ask(server, "nli")["label"] == "entailment"


def test_imagined_rows_can_be_sent_back_for_a_caption(server):
    [clip] = ask(server, "imagine")["clips"]
    among = ["The person left the chair.", APPROACH]
    assert ask(server, "caption", tracks=clip["tracks"], among=among)["captions"][0]["text"] == APPROACH


def test_complete_takes_an_upload_and_numbers_from_a_form(server):
    response = server.post("/api/complete", data={"after": "3"}, files={"tracks": TRACKS})
    assert max(row["frame"] for row in response.json()["clips"][0]["tracks"]) == ROWS[-1]["frame"] + 3


def test_paraphrase(server):
    assert "person" in ask(server, "paraphrase")["captions"][0]["text"]


def test_photos_are_uploaded(server):
    def picture(color):
        image, file = Image.new("RGB", (256, 256), "white"), io.BytesIO()
        ImageDraw.Draw(image).rectangle((20, 20, 236, 236), color)
        image.save(file, "PNG")
        return file.getvalue()

    among = ["paint the wall", "peel the orange"]
    seen = server.post("/api/see", data={"among": among}, files={"photo": picture("red")}).json()
    assert sorted(each["action"] for each in seen["actions"]) == among
    files = [("photos", (f"{color}.png", picture(color))) for color in ("red", "blue")]
    found = server.post(
        "/api/find", data={"action": among[0]}, files=[*files, ("photos", ("a.txt", "a"))]
    ).json()
    assert sorted(each["photo"] for each in found["photos"]) == ["blue.png", "red.png"]
    assert found["skipped"][0].startswith("a.txt")


def test_ground_takes_rows_or_an_upload(server):
    found = ask(server, "ground", sentence=APPROACH, tracks=ROWS)
    assert found["roles"]["agent"]["track"] == "person"
    uploaded = server.post("/api/ground", data={"sentence": APPROACH}, files={"tracks": TRACKS})
    assert uploaded.json()["roles"] == found["roles"]


def test_a_bad_upload_is_named_without_its_folder(server):
    files = {"tracks": ("../up/mine.csv", TRACKS + "\n3,cup,cup,left,1,1,1")}
    response = server.post("/api/ground", data={"sentence": APPROACH}, files=files)
    assert response.status_code == 400
    assert response.json()["error"].startswith("mine.csv, line 26")


@pytest.mark.parametrize("name", [name for name in OPERATIONS if signature_of(name).uploads])
def test_no_argument_names_a_file_folder_or_url(server, tmp_path, name):
    (file := tmp_path / "tracks.csv").write_text(TRACKS)
    [argument] = signature_of(name).uploads
    for place in (str(file), str(tmp_path), file.as_uri(), f"{server.url}/health"):
        for value in (place, [place], {"name": place}):
            response = server.post(f"/api/{name}", json=UPLOADING[name] | {argument: value})
            assert response.status_code in (400, 415)
        arguments = UPLOADING[name] | {argument: place}
        assert "opens no paths" in server.post(f"/api/{name}", data=arguments).json()["error"]
        assert server.get(f"/api/{name}", params=arguments).status_code == 405


def reader(kb, one: File, many: Path | list[str] | list[Upload], output: Path | None = None, model: str = ""):
    """Stands for an operation with each way of naming a file."""


def test_only_listed_arguments_are_offered_and_a_path_never_is(monkeypatch):
    monkeypatch.setitem(OPERATIONS, "reader", Operation("", "one many"))
    vars(OPERATIONS["reader"])["function"] = reader
    signature = signature_of.__wrapped__("reader")
    assert (signature.json, signature.form.model_fields) == (None, {})
    assert signature.uploads == {"one": False, "many": True}


@pytest.mark.parametrize(
    ("status", "cause", "options"),
    [
        (400, "action: Field required", {"json": {}}),
        (400, "action: Input should be a valid string", {"json": {"action": 3}}),
        (400, "model: Extra inputs", {"json": {"action": "cut", "model": "mine"}}),
        (400, "body: Input should be an object", {"json": ["cut"]}),
        (
            400,
            "Invalid JSON",
            {"data": b'{"action": "\\ud800"}', "headers": {"Content-Type": "application/json"}},
        ),
        (400, "not in the URL", {"json": {"action": "cut"}, "params": {"vote": "true"}}),
        (400, "takes no file", {"files": {"action": "cut"}}),
        (413, "1,048,576 bytes", {"json": {"action": "a" * MAX_BODY_BYTES}}),
        (415, "application/json", {"data": '{"action": "cut"}'}),
        (422, "characters", {"json": {"action": "cut " * 10_000}}),
    ],
)
def test_wrong_input_is_explained(server, status, cause, options):
    response = server.post("/api/effects", **options)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_uploads_have_a_higher_limit(server):
    def status(size):
        tracks = json.dumps(ROWS) + " " * size
        return server.post("/api/ground", data={"sentence": APPROACH}, files={"tracks": tracks}).status_code

    assert (status(2 * MAX_BODY_BYTES), status(MAX_UPLOAD_BYTES)) == (200, 413)


def test_openapi_lists_every_operation_and_the_server_itself_loads_no_model(serve, small_kb):
    server = serve(small_kb.store.path)
    assert set(server.get("/openapi.json").json()["paths"]) == {"/cypher", *(f"/api/{n}" for n in OPERATIONS)}
    assert (
        ask(server, "effects", action="After lunch Ann, who was tired, began to cut the fruit.")["verb"]
        == "cut"
    )
    assert server.get("/docs", allow_redirects=False).headers["Location"] == "/#api"
    mapped = " ".join(each.path for each in server.process.memory_maps())
    assert "pydantic_core" in mapped
    assert [name for name in ("torch", "spacy", "onnxruntime") if name in mapped] == []


def test_the_manual_lists_each_operations_arguments():
    manual = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
    for name, operation in OPERATIONS.items():
        [arguments] = re.findall(rf"`{name}\((.*?)\)`", manual)
        assert sorted(re.findall(r"\w+", arguments)) == sorted(operation.parameters)
