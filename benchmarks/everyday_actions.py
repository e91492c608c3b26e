"""How often the starter knowledge alone gives an everyday action's main effect, at probability 0.5 or more.

The cases in everyday_actions.csv are model-labelled. Only the dev split guided the knowledge.
"""

import argparse
import csv
import tempfile
from pathlib import Path

from ensue.core.vocabulary import implies
from ensue.kb import KnowledgeBase
from ensue.kb.effects import Effects, effects

CASES = Path(__file__).with_suffix(".csv")
LIKELY = 0.5
TARGET = 0.9


def has_main_effect(answer: Effects, case: dict[str, str]) -> bool:
    return any(
        (effect.role, effect.attribute) == (case["role"], case["attribute"])
        and implies(effect.attribute, effect.value, case["value"])
        and effect.probability >= LIKELY
        for effect in answer.effects
    )


def report(kb: KnowledgeBase, split: str, cases: list[dict[str, str]], show_misses: bool) -> None:
    answers = [(case, effects(kb, case["action"])) for case in cases]
    misses = [(case, answer) for case, answer in answers if not has_main_effect(answer, case)]
    found = len(cases) - len(misses)
    print(f"{split}: {found} of {len(cases)} = {found / len(cases):.3f} (target {TARGET})")
    for case, answer in misses if show_misses else ():
        likely = [f"{e.role} {e.attribute} {e.value}" for e in answer.effects if e.probability >= LIKELY]
        wanted = f"{case['role']} {case['attribute']} {case['value']}"
        print(f"  {case['action']}: wanted {wanted}; read '{answer.verb}' '{answer.noun}', gave {likely}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="accepted as by the other benchmarks, and not needed")
    parser.add_argument("--misses", action="store_true", help="list the actions that were missed")
    options = parser.parse_args()
    with CASES.open(encoding="utf-8", newline="") as file:
        cases = list(csv.DictReader(file))
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder) / "ensue.db")
        for split in dict.fromkeys(case["split"] for case in cases):
            report(kb, split, [case for case in cases if case["split"] == split], options.misses)
        kb.store.close()


if __name__ == "__main__":
    main()
