"""Strict mode on the steps that people wrote for ALFRED's tasks, unbroken and broken.

python benchmarks/strict_alfred.py --data FOLDER [--part tune] [--limit N] [--show]

One pick-up of each telling is dropped, or swapped with the step that puts its thing down. ALFRED's own
actions say which steps those are.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from real_text_data import Text, load, sample_options

from ensue.kb import KnowledgeBase
from ensue.reasoning import check_stories


def versions(text: Text) -> Iterator[tuple[str, list[str], int]]:
    """Each version's name, its steps, and the position of the one that must be faulted."""
    steps, actions = text.steps, text.record["actions"]
    yield "unbroken", steps, -1
    handling = [at for at, each in enumerate(actions[: len(steps)]) if each["action"] != "GotoLocation"]
    pairs = [
        (first, second)
        for first, second in pairwise(handling)
        if (actions[first]["action"], actions[second]["action"]) == ("PickupObject", "PutObject")
    ]
    if pairs:
        pick, put = random.Random(" ".join(steps)).choice(pairs)
        yield "dropped", steps[:pick] + steps[pick + 1 :], put - 1
        swapped = list(steps)
        swapped[pick], swapped[put] = steps[put], steps[pick]
        yield "swapped", swapped, pick


def main() -> None:
    parser = sample_options(__doc__)
    parser.add_argument("--lenient", action="store_true", help="the plain check, for comparison")
    arguments = parser.parse_args()
    texts = load(arguments.data, "alfred", arguments.part)[arguments.skip :][: arguments.limit]
    cases = [(text, *version) for text in texts for version in versions(text)]
    with KnowledgeBase() as kb:
        stories = [[*text.scene, *steps] for text, _, steps, _ in cases]
        checks = check_stories(kb, stories, strict=not arguments.lenient)
    right, total = Counter[str](), Counter[str]()
    for (text, name, steps, at), check in zip(cases, checks, strict=True):
        there = [each for each in check.conflicts if each.sentence == len(text.scene) + at + 1]
        good = not check.conflicts if name == "unbroken" else bool(there)
        total[name] += 1
        right[name] += good
        if name == "unbroken":
            total["unbroken, with no unopened container"] += 1
            unopened = any(each.kind == "missing step" for each in check.suspicions)
            right["unbroken, with no unopened container"] += good and not unopened
        elif there:
            total["a step is suggested"] += 1
            right["a step is suggested"] += any(
                each.before == there[0].sentence for each in check.missing_steps
            )
        if arguments.show and not good:
            first = check.conflicts[0] if name == "unbroken" else None
            last = first.sentence - len(text.scene) if first else at + 1
            print(name, first and (first.kind, first.text), *text.scene, "|", " / ".join(steps[:last]))
    for name, count in total.items():
        print(f"{name}: {right[name]} of {count} ({right[name] / count:.3f})")


if __name__ == "__main__":
    main()
