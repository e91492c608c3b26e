"""The manual's examples run as written, from a folder outside the checkout, and print what it shows.

In a `console` block, the lines under a `$` command are its standard output. A `text` block right after a
`python` block is that block's. A line of `...` stands for lines left out, and `...` within a line for words
left out, such as a score that may differ between CPUs. Where no output is shown, none is compared.

`REFRESH_DOCS=1 pytest tests/test_docs.py` writes the real output into the pages, and keeps their gaps.
"""

import ast
import inspect
import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
BLOCK = re.compile(r"(<!-- not run -->\s*)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
PRINTED = re.compile(r"\s*```text\n(.*?)^```", re.DOTALL | re.MULTILINE)
OUTPUT = re.compile(r"(?:(?!\$ |```).*\n)*")
GAP = "..."


class Example(NamedTuple):
    kind: str
    code: str
    shown: slice  # where its output stands in the page


def examples(text):
    for block in BLOCK.finditer(text):
        skipped, kind, code = block.groups()
        if kind == "python" and not skipped:
            printed = PRINTED.match(text, block.end())
            yield Example(kind, code, slice(*printed.span(1)) if printed else slice(0, 0))
        elif kind == "console" and not skipped:
            yield from commands(text, *block.span(3))


def commands(text, start, end):
    """Each `$ ` line, with the lines that continue it after a backslash or inside quotes."""
    while (start := OUTPUT.match(text, start).end()) < end:
        stop = text.index("\n", start, end)
        while not is_whole(text[start + 2 : stop]):
            stop = text.index("\n", stop + 1, end)
        yield Example("console", text[start + 2 : stop], slice(*OUTPUT.match(text, stop + 1).span()))
        start = stop + 1


def is_whole(command):
    checked = subprocess.run(["bash", "-n", "-c", command], capture_output=True)
    return checked.returncode == 0 and not checked.stderr and not command.endswith("\\")


def run(command):
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True, text=True)
    assert done.returncode in (0, 141), f"{command}\n{done.stderr}"  # 141: cut short by `head`
    return done.stdout


def output_of(example, page, names):
    if example.kind == "console":
        return run(example.code)
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(example.code, str(page), "exec"), names)
    return printed.getvalue()


def lines_of(text):
    return [line.rstrip() for line in text.rstrip().splitlines()]


def is_gap(line):
    return line.strip() == GAP


def pattern_of(line):
    return r"(?:.*\n)*?" if is_gap(line) else ".*".join(map(re.escape, line.split(GAP))) + r"\n"


def agrees(shown, real):
    return bool(re.fullmatch("".join(map(pattern_of, shown)), "".join(f"{line}\n" for line in real)))


def likeness(shown, real):
    pairs = zip(shown, real, strict=False)
    return sum(1 if agrees([old], [new]) else SequenceMatcher(None, old, new).ratio() for old, new in pairs)


def refreshed(shown, real):
    """`shown`, with each run of lines between its gaps replaced by the most similar run of real lines."""
    runs = [list(lines) for _, lines in groupby(shown, is_gap)]
    fresh, position = [], 0
    for number, lines in enumerate(runs):
        if is_gap(lines[0]):
            fresh += lines
            continue
        starts = range(position, max(position, len(real) - len(lines)) + 1)
        if number == 0:
            start = 0
        elif number == len(runs) - 1:
            start = starts[-1]
        else:
            start = max(starts, key=lambda start, lines=lines: likeness(lines, real[start:]))
        position = start + len(lines) if len(runs) > 1 else len(real)
        fresh += [next((old for old in lines if agrees([old], [new])), new) for new in real[start:position]]
    return fresh


@pytest.fixture
def newcomer(kb, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ENSUE_KB", str(kb.store.path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def has_examples(page):
    return any(examples(page.read_text("utf-8")))


def outdated(page):
    """Each example whose output is not what the page shows, with the lines that it should show."""
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for example in examples(text):
        shown, real = lines_of(text[example.shown]), lines_of(output_of(example, page, names))
        if shown and not agrees(shown, real):
            yield example, "".join(f"{line}\n" for line in refreshed(shown, real))


def refresh(page):
    text = page.read_text("utf-8")
    for example, fresh in reversed(list(outdated(page))):
        text = text[: example.shown.start] + fresh + text[example.shown.stop :]
        page.write_text(text, "utf-8")


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=name_of)
def test_the_examples_print_what_is_shown(page, newcomer):
    if os.environ.get("REFRESH_DOCS"):
        refresh(page)
    elif wrong := [f"{example.code}\nprints:\n{fresh}" for example, fresh in outdated(page)]:
        pytest.fail("\n".join([*wrong, "REFRESH_DOCS=1 writes this into the page."]), pytrace=False)


@pytest.mark.parametrize(
    ("shown", "fresh"),
    [
        ("a 1  |b 2|c 3|d 4|", None),
        ("...|b ...|...|d 4|", None),
        ("a 1|b 2|", "a 1|b 2|c 3|d 4|"),
        ("b 2|...|", "a 1|...|"),
        ("...|c 3|", "...|d 4|"),
        ("a ...|...|c 9|...|", "a ...|...|c 3|...|"),
    ],
)
def test_wrong_output_is_noticed_and_refreshed(write, shown, fresh):
    def page_with(output):
        console = f"```console|$ printf 'a 1|b 2|c 3|d 4'|{output}$ echo unshown|```"
        python = f"```python|print('''a 1|b 2|c 3|d 4''')|```||```text|{output}```"
        return f"{console}|{python}".replace("|", "\n")

    page = write("page.md", page_with(shown))
    assert len(list(outdated(page))) == (2 if fresh else 0)
    refresh(page)
    assert page.read_text("utf-8") == page_with(fresh or shown)


def test_the_readme_main_job_runs(newcomer, tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_KB", str(tmp_path / "new" / "ensue.db"))
    _, job = re.findall(r"(pip install \. && )(.*)", (ROOT / "README.md").read_text("utf-8"))[0]
    assert "pieces many" in run(job)
    assert "/c/en/cut_cucumber" in (tmp_path / "assertions.csv").read_text("utf-8")


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_environment_variable_is_documented():
    import ensue.core

    source = Path(ensue.core.__file__).parents[1]
    packages = "cli core ingest kb language perception reasoning server".split()
    code = " ".join(file.read_text("utf-8") for name in packages for file in (source / name).rglob("*.py"))
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    assert {name for name in re.findall(r'"((?:ENSUE|NEO4J)_[A-Z_]+)"', code) if name not in manual} == set()


def public_names():
    """Each name that docs/python.md lists before a colon, in full, with the arguments that it shows."""
    for section in prose(ROOT / "docs" / "python.md").split("\n## ")[1:]:
        module, *entries = section.split("\n- ")
        for entry in entries:
            for name, arguments in re.findall(
                r"`([\w.]+)(?:\((.*?)\))?`", entry.partition(":")[0], re.DOTALL
            ):
                yield f"{module.strip()}.{name}", re.findall(r"\w+", arguments)


def imported_names(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


def test_the_public_names_exist_with_their_arguments(starter_kb):
    for name, arguments in public_names():
        owner, _, member = name.rpartition(".")
        found = getattr(starter_kb, member) if owner.endswith("KnowledgeBase") else resolve_name(name)
        assert not arguments or set(arguments) <= set(inspect.signature(found).parameters), name


def test_the_examples_use_only_public_names():
    blocks = [block for page in PAGES for block in BLOCK.findall(page.read_text("utf-8"))]
    programs = [code for _, kind, code in blocks if kind == "python"]
    programs += [file.read_text("utf-8") for file in (ROOT / "examples").rglob("*.py")]
    used = {name for code in programs for name in imported_names(code) if name.startswith("ensue.")}
    used |= {
        f"ensue.kb.KnowledgeBase.{name}" for name in re.findall(r"(?<!\.)\bkb\.(\w+)\(", "".join(programs))
    }
    assert used and used - dict(public_names()).keys() == set()
