"""The manual's examples run as written, from a folder outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
BLOCK = re.compile(r"(<!-- not run -->\s*)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def examples(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return [(kind, code) for skipped, kind, code in blocks if kind in ("python", "console") and not skipped]


def commands(session):
    """Each `$ ` line, with the lines that continue it after a backslash or inside quotes."""
    lines = iter(session.splitlines())
    for line in lines:
        if line.startswith("$ "):
            command = line[2:]
            while command.endswith("\\") or not is_whole(command):
                command += "\n" + next(lines)
            yield command


def is_whole(command):
    checked = subprocess.run(["bash", "-n", "-c", command], capture_output=True)
    return checked.returncode == 0 and not checked.stderr


def run(command):
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True, text=True)
    assert done.returncode in (0, 141), f"{command}\n{done.stderr}"  # 141: cut short by `head`
    return done.stdout


@pytest.fixture
def newcomer(kb, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ENSUE_KB", str(kb.store.path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name_of)
def test_the_examples_run(page, newcomer):
    names = {"__name__": "__main__"}
    for kind, code in examples(page):
        if kind == "python":
            exec(compile(code, str(page), "exec"), names)
        else:
            for command in commands(code):
                run(command)


def test_the_readme_main_job_runs(newcomer, tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_KB", str(tmp_path / "new" / "ensue.db"))
    _, job = re.findall(r"(pip install \. && )(.*)", (ROOT / "README.md").read_text("utf-8"))[0]
    assert "pieces many" in run(job)
    assert "/c/en/cut_cucumber" in (tmp_path / "assertions.csv").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_environment_variable_is_documented():
    import ensue.core

    source = Path(ensue.core.__file__).parents[1]
    packages = "cli core ingest kb language perception reasoning server".split()
    code = " ".join(file.read_text("utf-8") for name in packages for file in (source / name).rglob("*.py"))
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    assert {name for name in re.findall(r'"((?:ENSUE|NEO4J)_[A-Z_]+)"', code) if name not in manual} == set()
