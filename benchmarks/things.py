"""Knowledge of things against people's judgments: properties, comparisons, and BEHAVIOR-1K.

    python benchmarks/things.py --data DATA [--part score] [--peer]

Nouns are split by a hash. Only the part `tune` may guide the knowledge.
"""

import argparse
import csv
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from zlib import crc32

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from ensue.kb import Effects, KnowledgeBase
from ensue.kb.things import describe, describe_or_guess

Labels = dict[str, dict[str, int]]


def effect(attribute: str, *values: str) -> Callable[[Effects], float]:
    def likeliest(found: Effects) -> float:
        named = (e for e in found.effects if (e.role, e.attribute) == ("patient", attribute))
        return max((e.probability for e in named if not values or e.value in values), default=0.0)

    return likeliest


def feasibility(found: Effects) -> float:
    return 0.5 if found.feasibility is None else found.feasibility


PROBES = {
    "brittle": ("newton", "brittleness", "drop the {}", effect("integrity", "broken")),
    "fragile": ("norms", "fragile", "drop the {}", effect("integrity", "broken")),
    "soft": ("newton", "softness", "squeeze the {}", effect("shape")),
    "malleable": ("newton", "malleability", "fold the {}", feasibility),
    "sharp": ("newton", "sharpness", "pierce the leather with the {}", feasibility),
    "edible": ("norms", "edible", "eat the {}", feasibility),
    "electrical": ("norms", "electrical", "plug in the {}", feasibility),
    "heavy": ("norms", "heavy", "throw the {}", lambda found: 1 - feasibility(found)),
}
"""For each property: the set, its name there, the action that shows it, and what is read from the answer."""

UNTARGETED = {
    "elastic": ("newton", "elasticity"),
    "smooth": ("newton", "surface smoothness"),
    "hard": ("norms", "hard"),
    "large": ("norms", "large"),
    "light": ("norms", "light_weight"),
    "hollow": ("norms", "used_for_holding_things"),
}
BEHAVIOR = {
    "breakable": "fragile",
    "meltable": "fusible",
    "flammable": "flammable",
    "liquid": "liquid",
    "fillable": "hollow",
    "cloth": "flexible",
    "softBody": "soft",
    "slicer": "sharp",
    "toggleable": "electrical",
    "cookable": "edible",
}


def part_of(noun: str) -> str:
    return ("tune", "score")[crc32(f"things {noun}".encode()) % 2]


def plain(noun: str) -> str:
    return " ".join(re.sub(r"\(.*\)|_", " ", noun.lower()).split())


def ratings(folder: Path, name: str) -> Labels:
    found: Labels = defaultdict(dict)
    with (folder / f"{name}.csv").open(encoding="utf-8") as file:
        for noun, quality, holds in list(csv.reader(file))[1:]:
            found[quality][plain(noun)] = int(holds)
    return found


def within(labels: dict[str, int], part: str) -> dict[str, int]:
    return {noun: label for noun, label in labels.items() if part_of(noun) == part}


def area(labels: dict[str, int], score: Callable[[str], float]) -> float:
    return float(roc_auc_score(list(labels.values()), list(map(score, labels))))


def peer_area(labels: dict[str, int], part: str) -> float:
    """A logistic regression on all-mpnet-base-v2, trained on the other part."""
    from ensue.language.encoder import encoder

    vectors = dict(
        zip(labels, encoder("sentence-transformers/all-mpnet-base-v2").encode(list(labels)), strict=True)
    )
    others = {noun: label for noun, label in labels.items() if part_of(noun) != part}
    model = LogisticRegression(C=10).fit([vectors[noun] for noun in others], list(others.values()))
    return area(within(labels, part), lambda noun: model.decision_function([vectors[noun]])[0])


def report_properties(kb: KnowledgeBase, sets: dict[str, Labels], part: str, peer: bool) -> None:
    print(f"{'area under the ROC curve':26} nouns  effects  object{'    peer' * peer}")
    rows = []
    for name, (source, quality, action, read) in PROBES.items():
        labels = within(sets[source][quality], part)
        row = [area(labels, lambda noun, a=action, r=read: r(kb.effects(a.format(noun))))]
        row.append(area(labels, lambda noun, n=name: kb.object(noun).properties.get(n, 0.3)))
        rows.append(row + ([peer_area(sets[source][quality], part)] if peer else []))
        print(f"{name:26} {len(labels):5}", *(f"{each:7.3f}" for each in rows[-1]))
    print(f"{'mean':32}", *(f"{each:7.3f}" for each in np.mean(rows, axis=0)))
    for name, (source, quality) in UNTARGETED.items():
        labels = within(sets[source][quality], part)
        found = area(labels, lambda noun, n=name: kb.object(noun).properties.get(n, 0.3))
        print(f"{name:26} {len(labels):5} {found:15.3f}")
    nouns = {noun for each in sets.values() for labels in each.values() for noun in within(labels, part)}
    print(f"in the store: {np.mean([kb.object(noun).known for noun in nouns]):.3f} of {len(nouns)} nouns")


def report_comparisons(kb: KnowledgeBase, folder: Path, part: str) -> None:
    """Of the pairs whose nouns are both in the part. No answer counts as wrong."""
    right = defaultdict(list)
    with (folder / "comparisons.csv").open(encoding="utf-8") as file:
        for measure, *nouns, first_is_greater in list(csv.reader(file))[1:]:
            if any(part_of(plain(noun)) != part for noun in nouns):
                continue
            things = [kb.object(plain(noun)) for noun in nouns]
            first, second = (thing.mass_kg if measure == "mass" else thing.size_m for thing in things)
            sign = np.sign(np.prod(first) - np.prod(second)) if first and second else 0
            right[measure].append(sign == (1 if int(first_is_greater) else -1))
    for measure, outcomes in right.items():
        print(f"which has the greater {measure}: {np.mean(outcomes):.3f} of {len(outcomes)} pairs")


def report_behavior(kb: KnowledgeBase) -> None:
    synsets = json.loads((files("bddl") / "generated_data/propagated_annots_params.json").read_bytes())
    named = defaultdict(list)
    for synset, qualities in synsets.items():
        if "__" not in synset:  # such as half__apple, which the simulator makes
            named[plain(synset.partition(".")[0])].append(qualities)
    things = {noun: describe(kb.lexicon, noun) for noun, senses in named.items() if len(senses) == 1}
    listed = {noun: thing for noun, thing in things.items() if thing.basis == "stated"}
    print(f"\nBEHAVIOR-1K: {len(listed)} of its {len(things)} nouns with one sense are listed")
    print(f"{'theirs':12}{'ours':12} share  agreement   area")
    for theirs, ours in BEHAVIOR.items():
        labels = {noun: int(theirs in named[noun][0]) for noun in listed}
        scores = {noun: thing.probability(ours) or 0.0 for noun, thing in listed.items()}
        agreement = np.mean([(scores[noun] >= 0.5) == label for noun, label in labels.items()])
        share = np.mean(list(labels.values()))
        print(f"{theirs:12}{ours:12}{share:6.2f}{agreement:11.3f}{area(labels, scores.__getitem__):7.3f}")


def report_guesses(kb: KnowledgeBase, sets: dict[str, Labels], part: str) -> None:
    """The probe alone, trained again without the rated nouns."""
    from ensue.kb.things.probe import noun_vectors
    from ensue.kb.things.probe_training import examples, fit

    rated = sorted({noun for each in sets.values() for labels in each.values() for noun in labels})
    hidden = {name for noun in rated for name in kb.lexicon.names(describe_or_guess(kb.lexicon, noun).noun)}
    things, others = examples(kb)
    things = [thing for thing in things if hidden.isdisjoint(kb.lexicon.names(thing.noun))]
    probe = fit(things, noun_vectors([thing.noun for thing in things]), noun_vectors(others))
    guessed = dict(zip(rated, map(probe.estimate, noun_vectors(rated)), strict=True))
    areas = [
        area(
            within(sets[source][quality], part),
            lambda noun, n=name: guessed[noun].properties.get(n) or guessed[noun].measures["mass"][0],
        )
        for name, (source, quality, *_) in PROBES.items()
    ]
    print(f"\nthe probe alone, on nouns hidden from it: {np.mean(areas):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("tune", "score"), default="tune")
    parser.add_argument("--peer", action="store_true", help="also a probe on all-mpnet-base-v2 (needs torch)")
    parser.add_argument("--guesses", action="store_true", help="also Ensue's probe for nouns that it lacks")
    options = parser.parse_args()
    sets = {name: ratings(options.data / "objects", name) for name in ("newton", "norms")}
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        report_properties(kb, sets, options.part, options.peer)
        report_comparisons(kb, options.data / "objects", options.part)
        report_behavior(kb)
        if options.guesses:
            report_guesses(kb, sets, options.part)


if __name__ == "__main__":
    main()
