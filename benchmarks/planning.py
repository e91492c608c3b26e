"""Plans for model-written scenes: how many are right, and how long they take."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import yaml

from ensue.core.errors import EnsueError
from ensue.kb import KnowledgeBase
from ensue.reasoning import check_story
from ensue.reasoning.planning import Plan, plan, planning
from ensue.reasoning.planning.search import solve

CASES = Path(__file__).with_name("planning_cases.yaml")
SPARE_STEPS = 3


def is_right(result: Plan, expected: str) -> bool:
    if expected in ("unreachable", "not understood") or result.status != "found":
        return result.status == expected
    runs = [[step.split() for step in run.split(",")] for run in expected.split(";") if run]
    for run in runs:
        steps = iter(result.steps)
        if not all(any(_has_words(step, words) for step in steps) for words in run):
            return False
    return len(result.steps) <= sum(map(len, runs)) + SPARE_STEPS * bool(runs)


def _has_words(step: str, words: list[str]) -> bool:
    return all(any(each in step.lower() for each in word.split("|")) for word in words)


def score(kb: KnowledgeBase, name: str, cases: list[list[str]], show: str) -> None:
    right, misleading, seconds, passed = 0, 0, [], []
    for scene, goal, expected in cases:
        start = time.perf_counter()
        try:
            result = plan(kb, scene, goal)
        except EnsueError as error:
            result = Plan("not understood", reason=f"error: {error}")
            expected = "no error"
        seconds.append(time.perf_counter() - start)
        if result.steps:
            passed.append(bool(check_story(kb, " ".join([scene, *result.steps])).possible))
            if not passed[-1] and show != "none":
                print(f"FAILS THE CHECK {scene} {' '.join(result.steps)} {result.doubts}")
        right += (good := is_right(result, expected))
        misleading += not good and result.status == "found"
        if show == "all" or (show == "wrong" and not good):
            answer = (
                " ".join(result.steps) if result.status == "found" else f"{result.status}: {result.reason}"
            )
            print(
                f"{'ok   ' if good else 'WRONG'} {scene} => {goal}\n        {answer} {result.assumes or ''}"
            )
    print(
        f"batch {name}: {right}/{len(cases)} right, {misleading} wrong plans;"
        f" {sum(passed)}/{len(passed)} plans pass the check;"
        f" median {statistics.median(seconds) * 1000:.0f} ms,"
        f" slowest {max(seconds) * 1000:.0f} ms"
    )


def speed_rows(data: Path | None = None) -> list[tuple[str, float, str, float, str]]:
    """The search alone, beside Fast Downward (`up-fast-downward`) on the same PDDL, if that is installed."""
    spec = find_spec("up_fast_downward")
    if spec is None or spec.origin is None:
        return []
    driver = Path(spec.origin).with_name("downward") / "fast-downward.py"
    cases = [*yaml.safe_load(CASES.read_text()).values()][-1]
    with (
        tempfile.TemporaryDirectory() as folder,
        KnowledgeBase(Path(folder) / "ensue.db") as kb,
        mock.patch.object(planning, "solve", wraps=solve) as searches,
        mock.patch.dict(os.environ, ENSUE_READER="off"),
    ):
        for scene, goal, _ in cases:
            with suppress(EnsueError):
                plan(kb, scene, goal)
        problems = [call.args[0] for call in searches.call_args_list if call.args[0].operators]
        ours = theirs = 0.0
        for problem in problems:
            start = time.perf_counter()
            steps = solve(problem, time.monotonic() + 10)
            ours += (middle := time.perf_counter()) - start
            for name, text in zip(("domain", "problem"), problem.pddl(), strict=False):
                Path(folder, name).write_text(str(text))
            command = [sys.executable, driver, "domain", "problem", "--search", "astar(ff())"]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            theirs += time.perf_counter() - middle
            assert (done.returncode == 0) == (steps is not None), done.stdout[-2000:] + done.stderr
    return [("planning problems", len(problems) / ours, "Fast Downward", len(problems) / theirs, "a second")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="not needed: the cases are beside this file")
    parser.add_argument("--batch", nargs="*", help="only these batches")
    parser.add_argument("--show", choices=("none", "wrong", "all"), default="wrong")
    parser.add_argument("--speed", action="store_true", help="time the search beside Fast Downward")
    arguments = parser.parse_args()
    if arguments.speed:
        for measure, ours, peer, theirs, unit in speed_rows():
            print(f"{measure} {unit}: Ensue {ours:.1f}, {peer} {theirs:.1f}")
        return
    batches = {str(name): cases for name, cases in yaml.safe_load(CASES.read_text()).items()}
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder) / "ensue.db") as kb:
        plan(kb, "The box is closed.", "The box is open.")  # loads the parser
        for name in arguments.batch or batches:
            score(kb, name, batches[name], arguments.show)


if __name__ == "__main__":
    main()
