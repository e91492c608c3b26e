import json
import subprocess
import sys

import pytest

from ensue.cli.main import COMMANDS, EVALUATIONS, LEARNERS, app
from ensue.kb import Claim


def test_a_new_store_says_so_on_stderr(tmp_path):
    command = [
        sys.executable,
        "-m",
        "ensue.cli",
        "effects",
        "cut cucumber",
        "--json",
        "--kb",
        tmp_path / "a/b.db",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Created a store" in done.stderr
    assert json.loads(done.stdout)["effects"][0]["attribute"] == "pieces"


def test_a_known_verb_imports_no_heavy_library(kb):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "ensue.cli",
        "--kb",
        kb.store.path,
        "effects",
        "cut it",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not {"torch", "spacy", "numpy", "yaml"} & {
        line.split("|")[-1].strip() for line in imports.splitlines()
    }


def test_a_batch_gives_one_line_for_each_and_goes_on_after_errors(ensue, tmp_path):
    lines = ['{"action": "cut cucumber", "id": 1}', "", "oops", '{"action": 3}', '{"Action": "boil water"}']
    (tmp_path / "in.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig")
    out = [
        json.loads(line) for line in ensue("effects", "--batch", tmp_path / "in.jsonl").stdout.splitlines()
    ]
    assert [each.get("verb") for each in out] == ["cut", None, None, "boil"]
    assert "line 3: not valid JSON" in out[1]["error"]
    assert "line 4: action" in out[2]["error"]


@pytest.mark.parametrize(
    "arguments", [["effects"], ["forget", "typo"], ["effects", "--batch", "missing.jsonl"]]
)
def test_errors_go_to_stderr_without_a_traceback(ensue, arguments):
    done = ensue(*arguments, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Error: ")


def test_stored_text_is_not_markup_or_terminal_commands(kb, ensue):
    kb.load("crowd", [Claim("dunk", "sock", "causes", "patient", "size", "larger", text="[/b] \x1b[2J big")])
    shown = ensue("effects", "dunk sock").stdout
    assert "[/b]" in shown
    assert "\x1b" not in shown


def test_curation_commands(ensue):
    ensue("overrule", "cut cucumber", "patient size smaller")
    assert "size smaller" not in ensue("effects", "cut cucumber").stdout
    ensue("exclude", "curation")
    listed = json.loads(ensue("sources", "--json").stdout)["sources"]
    assert {source["name"]: source["excluded"] for source in listed}["curation"]
    assert "size smaller" in ensue("effects", "cut cucumber").stdout


@pytest.mark.parametrize(
    "command",
    [
        *(name for group in COMMANDS.values() for name in group),
        *(f"learn {name}" for name in LEARNERS),
        *(f"evaluate {name}" for name in EVALUATIONS),
    ],
)
def test_every_command_has_help(command, capsys):
    app.help_print(command.split())
    assert f"ensue {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "saved",
    [
        '[\n  {\n    "action": "cut it"\n  },\n  {"action": "boil it"}\n]',
        '# mine\n{"action": "cut it"},\n{"action": "boil it"},',
    ],
)
def test_a_batch_may_be_an_array_or_have_comments_and_commas(ensue, saved):
    out = ensue("effects", "--batch", "-", input=saved).stdout.splitlines()
    assert [json.loads(line)["verb"] for line in out] == ["cut", "boil"]


def test_a_large_batch_keeps_its_order_and_its_errors(ensue, tmp_path):
    lines = [json.dumps({"action": f"{verb} the egg", "id": "x" * 200}) for verb in ("crack", "boil") * 300]
    lines[400], lines[401] = "{broken", json.dumps({"action": "boil the cr\u00e8me"})
    (file := tmp_path / "large.jsonl").write_text("\n".join(lines))
    shared = ensue("effects", "--batch", file).stdout
    piped = ensue("effects", "--batch", "-", input="\n".join(lines[398:402])).stdout.splitlines()
    answers = list(map(json.loads, shared.splitlines()))
    assert shared.isascii() and "line 401" in answers[400]["error"]
    assert [answer["verb"] for answer in answers[:400]] == ["crack", "boil"] * 200 and len(answers) == 600
    assert [answers[at] for at in (398, 399, 401)] == [json.loads(piped[at]) for at in (0, 1, 3)]
