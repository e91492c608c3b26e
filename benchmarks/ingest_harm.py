"""Whether loading a public data set spoils answers that the starter knowledge gives."""

import argparse
import shutil
import tempfile
from pathlib import Path

from ensue.core.vocabulary import CHANGED, excludes, implies
from ensue.ingest.loading import ingest
from ensue.kb import KnowledgeBase

SETS = {
    "action-effect": "action-effect",
    "tacos": "tacos",
    "openpi": "openpi/train",
    "verbnet": "verbnet",
    "conceptnet": "conceptnet/assertions.csv",
    "kgtk": "kgtk/cskg_sample.tsv",
}
LIKELY = 0.5


def likely_effects(kb: KnowledgeBase, action: str) -> list[tuple[str, str, str, str]]:
    effects = kb.effects(action).effects
    return [(e.role, e.attribute, e.value, e.place) for e in effects if e.probability >= LIKELY]


def keeps(effect: tuple[str, str, str, str], earlier: tuple[str, str, str, str]) -> bool:
    """The same effect, or one that adds a direction or a place to it."""
    return effect[:2] == earlier[:2] and implies(*effect[1:3], earlier[2]) and earlier[3] in ("", effect[3])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--show", action="store_true", help="list the spoilt answers")
    arguments = parser.parse_args()
    print(f"{'set':15}{'actions':>8}{'main effect lost':>18}{'opposite likely':>17}{'effect gained':>15}")
    with tempfile.TemporaryDirectory() as folder:
        starter = KnowledgeBase(Path(folder, "starter.db"))
        starter.store.close()
        for name, file in SETS.items():
            with KnowledgeBase(shutil.copy(starter.store.path, Path(folder, f"{name}.db"))) as kb:
                source = ingest(kb, name, arguments.data / file).source
                pairs = sorted({claim[:2] for claim in kb.store.claims_of(source) if claim.verb})
                actions = [f"{verb} the {noun or 'box'}" for verb, noun in pairs]
                answers = {
                    a: (old, likely_effects(kb, a)) for a in actions if (old := likely_effects(starter, a))
                }
            lost = [
                action for action, (old, new) in answers.items() if not any(keeps(e, old[0]) for e in new)
            ]
            gained = [new for old, new in answers.values() if {e[:2] for e in new} - {e[:2] for e in old}]
            opposed = [
                action
                for action, (old, new) in answers.items()
                for effect in new
                if effect not in old and effect[:2] + effect[3:] == old[0][:2] + old[0][3:]
                if CHANGED not in (effect[2], old[0][2]) and excludes(effect[1], effect[2], old[0][2])
            ]
            print(f"{name:15}{len(answers):8}{len(lost):18}{len(opposed):17}{len(gained):15}")
            for action in lost * arguments.show:
                print("   ", action, *answers[action])


if __name__ == "__main__":
    main()
