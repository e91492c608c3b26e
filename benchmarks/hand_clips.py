"""`ground`'s `confirmed`, and `caption`, on the real Something-Else clips.

python benchmarks/hand_clips.py --data FOLDER [--part design] [--mistakes]
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from grounding import disguised, real_clips

from ensue.kb import KnowledgeBase
from ensue.reasoning.grounding import GroundedClip, ground_clip
from ensue.reasoning.motion import caption

PLACES = ("next to", "behind", "in front of", "onto")
WAYS = ("from left to right", "from right to left")
ACTIONS = {
    **{f"Putting {{0}} {word} {{1}}": f"put {{0}} {word} {{1}}" for word in PLACES},
    **{
        f"{verb}ing {{0}} {way}": f"{verb.lower()}ed {{0}} {way}" for verb in ("Push", "Pull") for way in WAYS
    },
    "Picking {0} up": "picked up {0}",
}
"""Each of the nine actions, and how `caption` words it."""
OPPOSITES = {
    "Putting": ("Taking {0} away from {1}", "Taking {0} off {1}", "Removing {0}", "Lifting {0}"),
    "Pushing": ("Putting {0} down", "Lifting {0}", "Dropping {0}"),
    "Pulling": ("Putting {0} down", "Lifting {0}", "Dropping {0}"),
    "Picking": ("Putting {0} down", "Dropping {0}", "Lowering {0}"),
}


def names_in(example: GroundedClip) -> list[str]:
    labels = [example.clip.track(id).label for id in list(example.roles.values())[1:]]
    return [*(f"the {label}" for label in labels), "the wall"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("design", "final"), default="final")
    parser.add_argument("--mistakes", action="store_true")
    arguments = parser.parse_args()
    rng, shares = np.random.default_rng(0), defaultdict(list)

    def note(measure: str, value: bool, wanted: bool, detail: str) -> None:
        shares[measure].append(value)
        if arguments.mistakes and value != wanted:
            print(f"{measure}: {detail}")

    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        for example in real_clips(arguments.data, arguments.part):
            names, true = names_in(example), example.sentence
            nine = {action.format(*names): said.format(*names) for action, said in ACTIONS.items()}
            near = [each for each in nine if each != true and "the wall" not in each]
            opposite = [each.format(*names) for each in OPPOSITES[true.split()[0]]]
            for labels, clip in (("labels", example.clip), ("no labels", disguised(example, rng).clip)):
                for kind, sentences in (("true", [true]), ("near", near), ("opposite", opposite)):
                    for sentence in sentences:
                        confirmed = ground_clip(kb, sentence, clip)[0].confirmed is True
                        note(
                            f"confirmed, {labels}, {kind}", confirmed, kind == "true", f"{true} | {sentence}"
                        )
            free = caption(kb, example.clip).captions[0].text
            note("caption, in its own words", free == f"The hand {nine[true]}.", True, f"{true} | {free}")
            for measure, among in (
                ("caption, among nine", {each: each for each in nine}),
                (
                    "the same, of 'something'",
                    {a.format(*["something"] * 2): a.format(*names) for a in ACTIONS},
                ),
            ):
                ranked = caption(kb, example.clip, [*among]).captions
                right = among[ranked[0].text] == true and ranked[0].score > ranked[1].score
                note(measure, right, True, f"{true} | {ranked[0].text}")
    for measure, values in shares.items():
        print(f"{measure:34}{np.mean(values):6.3f} of {len(values)}")


if __name__ == "__main__":
    main()
