import io
import re

import jupyddl
import pytest
from pddl import parse_domain, parse_problem

from ensue.core.errors import InputError
from ensue.core.records import Claim, Source
from ensue.reasoning.planning import export_pddl

PROBLEM = """(define (problem breakfast) (:domain ensue)
  (:objects egg fridge - thing)
  (:init (has-doneness egg) (doneness-raw egg) (location-in egg fridge) (stowed egg) (shut-in egg fridge)
         (has-openness fridge) (openness-closed fridge))
  (:goal (doneness-cooked egg)))"""


def exported(kb, verbs=None):
    export_pddl(kb, text := io.StringIO(), verbs)
    return text.getvalue()


def test_a_parser_reads_the_domain_and_a_planner_solves_a_problem(ensue, tmp_path):
    domain, problem = tmp_path / "domain.pddl", tmp_path / "problem.pddl"
    ensue("export", "pddl", "-o", domain, "--verbs", "open", "close", "take", "put", "cook", "go", "give")
    problem.write_text(PROBLEM)
    parsed = parse_domain(domain)
    parse_problem(problem).check(parsed)
    assert {"open", "put-in-container", "cook-food-with-oven"} <= {action.name for action in parsed.actions}
    steps = jupyddl.solve(str(domain), str(problem), "bfs", None).plan_names()
    assert steps == ["open(fridge)", "take(egg)", "cook(egg)"]


def test_every_verb_has_an_action_of_its_own_name(starter_kb):
    text = exported(starter_kb)
    names = re.findall(r"\(:action (\S+)", text)
    assert len(names) == len(set(names)) > 3000
    assert all(re.fullmatch(r"[a-z][a-z0-9_-]*", name) for name in names)
    assert {"saute", "turn-on", "x3d-print"} <= set(names)
    assert "licence: Apache-2.0" in text
    assert len(jupyddl.parse(text).actions) == len(names)


def test_load_order_does_not_matter_and_odd_words_stay_text(empty_kb, tmp_path):
    loads = [
        (
            Source("a)\n(b", "CC0\n(x"),
            [Claim("when", "", "causes", "patient", "wetness", "wet", general=True)],
        ),
        (Source("other"), [Claim(v, "茶", "causes", "patient", "wetness", "dry") for v in ("é;(", "e")]),
    ]
    for source, claims in loads:
        empty_kb.load(source, claims)
    first = exported(empty_kb)
    empty_kb.forget(loads[0][0].name)
    empty_kb.load(*loads[0])
    assert exported(empty_kb) == first
    (tmp_path / "domain.pddl").write_text(first, encoding="utf-8")
    assert len(parse_domain(tmp_path / "domain.pddl").actions) == 3
    empty_kb.exclude("other")
    assert "other" not in exported(empty_kb)


def test_nothing_is_written_for_an_unknown_verb(starter_kb, tmp_path):
    with pytest.raises(InputError, match="blorf"):
        export_pddl(starter_kb, tmp_path / "domain.pddl", ["open", "blorf"])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("noun", "solved"), [("butter", True), ("rock", False)])
def test_an_action_is_barred_to_the_things_that_are_unfit_for_it(ensue, tmp_path, noun, solved):
    domain, problem = tmp_path / "domain.pddl", tmp_path / "problem.pddl"
    ensue("export", "pddl", "-o", domain, "--verbs", "melt", "--things", "rock", "butter")
    problem.write_text(
        f"(define (problem p) (:domain ensue) (:objects x - thing) (:init (is-{noun} x))"
        " (:goal (solidity-liquid x)))"
    )
    assert jupyddl.solve(str(domain), str(problem), "bfs", None).solved is solved


def test_an_unknown_thing_is_refused(starter_kb):
    with pytest.raises(InputError, match="blorf"):
        export_pddl(starter_kb, io.StringIO(), ["melt"], ["blorf"])
