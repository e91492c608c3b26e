"""Whether loading sources of things makes answers better: the measure of things.py, before and after.

    python benchmarks/things_loads.py --data DATA [--part score]

Of people's ratings, only those of the nouns in the other part are loaded.
"""

import argparse
import csv
import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

import numpy as np
from things import PROBES, area, part_of, plain, ratings, within

from ensue.ingest import ingest
from ensue.kb import KnowledgeBase
from ensue.kb.things import PROPERTIES, describe


def load_graphs(kb: KnowledgeBase, data: Path, folder: Path) -> None:
    triples = (line.split("\t") for line in (data / "conceptnet/omcs_dev1.txt").read_text().splitlines())
    edges = (f"/c/en/{start}\t/r/{name}\t/c/en/{end}\n" for name, start, end, true in triples if true == "1")
    (folder / "omcs.tsv").write_text("node1\tlabel\tnode2\n" + "".join(edges))
    for summary in (
        ingest(kb, "kgtk", folder / "omcs.tsv"),
        ingest(kb, "kgtk", data / "kgtk/cskg_sample.tsv"),
        ingest(kb, "atomic", data / "atomic/sample.tsv"),
        ingest(kb, "behavior", str(files("bddl"))),
    ):
        print(f"{summary.source}: {summary.typed + summary.untyped:,} of {summary.read:,} kept")


def load_ratings(kb: KnowledgeBase, data: Path, folder: Path, part: str) -> None:
    for name in ("newton", "norms"):
        header, *rows = csv.reader((data / f"objects/{name}.csv").read_text("utf-8").splitlines())
        with (path := folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *(row for row in rows if part_of(plain(row[0])) != part)])
        ingest(kb, "objects", path)


def report(kb: KnowledgeBase, name: str, data: Path, part: str) -> None:
    areas = [
        area(
            within(ratings(data / "objects", source)[quality], part),
            lambda noun, a=action, r=read: r(kb.effects(a.format(noun))),
        )
        for source, quality, action, read in PROBES.values()
    ]
    print(f"{name:22}", *(f"{each:10.3f}" for each in (*areas, np.mean(areas))), flush=True)


def beliefs(kb: KnowledgeBase, nouns: list[str]) -> dict[str, set[str]]:
    """Each thing's kinds, main material and likely properties."""
    return {
        noun: {*thing.kinds, *(f"made of {name}" for name in list(thing.materials)[:1])}
        | {
            name
            for name in thing.suggested_properties() & {*PROPERTIES}
            if (thing.probability(name) or 0) >= 0.5
        }
        for noun in nouns
        if (thing := describe(kb.lexicon, noun))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("tune", "score"), default="tune")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(" " * 22, *(f"{each:>10}" for each in (*PROBES, "mean")))
        with KnowledgeBase(folder / "graphs.db") as kb:
            report(kb, "starter", options.data, options.part)
            before = beliefs(kb, kb.lexicon.things())
        with KnowledgeBase(shutil.copy(folder / "graphs.db", folder / "ratings.db")) as kb:
            load_ratings(kb, options.data, folder, options.part)
            report(kb, "with the other ratings", options.data, options.part)
        with KnowledgeBase(folder / "graphs.db") as kb:
            load_graphs(kb, options.data, folder)
            report(kb, "with the graphs", options.data, options.part)
            after = beliefs(kb, list(before))
        gained = {noun: after[noun] - before[noun] for noun in before if after[noun] - before[noun]}
        lost = {noun: before[noun] - after[noun] for noun in before if before[noun] - after[noun]}
        print(f"Of {len(before):,} things, {len(gained)} gained a belief and {len(lost)} lost one: {lost}")


if __name__ == "__main__":
    main()
