"""Score `effects` on whether actions can be done, and on results that turn on the things.

python benchmarks/feasibility.py --data DATA [--part held-out] [--peer] [--errors]

PEP-3K is split by triple and the real actions by their text: two thirds to tune on, a third to score.
The model-written actions come in two files.
"""

import argparse
import csv
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from real_text_data import PARTS, load, part_of

from ensue.kb import KnowledgeBase

CONDITIONAL = Path(__file__).with_name("conditional_actions")
BINS = 10


class Triple(NamedTuple):
    agent: str
    verb: str
    patient: str
    possible: bool

    @property
    def sentence(self) -> str:
        return f"the {self.agent} {third_person(self.verb)} the {self.patient}"


def third_person(verb: str) -> str:
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "z")) else "s")


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def triples(data: Path, part: str) -> list[Triple]:
    rows = rows_of(data / "objects" / "pep.csv")
    every = [Triple(row["agent"], row["verb"], row["patient"], row["possible"] == "1") for row in rows]
    return [triple for triple in every if part_of(" ".join(triple[:3])) == part]


def real_actions(data: Path, part: str) -> dict[str, list[str]]:
    """ALFRED's are the simulator's actions, put into words by template."""
    lines = (data / "action-effect" / "action_effect_sentence_phrase.txt").read_text("utf-8").splitlines()
    templates = {
        "PickupObject": "pick up the {object}",
        "PutObject": "put the {object} {preposition} the {place}",
        "SliceObject": "slice the {object}",
        "HeatObject": "heat the {object}",
        "CoolObject": "cool the {object}",
        "CleanObject": "wash the {object}",
        "ToggleObject": "turn on the {object}",
    }
    inside = (
        "fridge",
        "microwave",
        "drawer",
        "cabinet",
        "sink",
        "can",
        "safe",
        "box",
        "bowl",
        "pot",
        "cup",
        "mug",
    )
    alfred = [
        templates[step["action"]].format(
            **step, preposition="in" if str(step["place"]).endswith(inside) else "on"
        )
        for text in load(data, "alfred", part)
        for step in text.record["actions"]
        if step["action"] in templates and step["object"]
    ]
    others = {
        "EPIC narrations": [row["narration"] for row in rows_of(data / "real-text" / "narrations.csv")],
        "action-effect": [line.partition(",")[0] for line in lines if line],
    }
    found = {name: [text for text in texts if part_of(text) == part] for name, texts in others.items()}
    return {name: sorted(set(texts)) for name, texts in (found | {"ALFRED": alfred}).items()}


def scores(probabilities: Sequence[float], labels: Sequence[bool]) -> dict[str, float]:
    said, truth = np.array(probabilities), np.array(labels)
    bins = np.minimum((said * BINS).astype(int), BINS - 1)
    gaps = [abs((said[bins == each] - truth[bins == each]).sum()) for each in range(BINS)]
    above = said[truth][:, None] - said[~truth]
    return {
        "triples": len(truth),
        "accuracy": round(float(((said >= 0.5) == truth).mean()), 3),
        "calibration error": round(float(sum(gaps) / len(truth)), 3),
        "area under ROC": round(float((above > 0).mean() + (above == 0).mean() / 2), 3),
    }


def score_pep(kb: KnowledgeBase, cases: list[Triple], errors: bool) -> dict[str, float]:
    """No answer counts as 0.5, and so as possible."""
    answers = [kb.effects(case.sentence, quotes=0) for case in cases]
    said = [0.5 if answer.feasibility is None else answer.feasibility for answer in answers]
    for case, answer, probability in zip(cases, answers, said, strict=True):
        if errors and (probability >= 0.5) != case.possible:
            print(*case[:3], answer.feasibility, answer.rule)
    unanswered = sum(answer.feasibility is None for answer in answers)
    return scores(said, [case.possible for case in cases]) | {"unanswered": unanswered}


def score_real(kb: KnowledgeBase, texts: list[str], errors: bool) -> dict[str, float]:
    answers = {text: kb.effects(text, quotes=0) for text in texts}
    refused = {text: answer for text, answer in answers.items() if answer.obstacle}
    for text, answer in refused.items() if errors else ():
        print(f"{text}: {answer.obstacle} [{answer.rule}]")
    unanswered = sum(answer.feasibility is None for answer in answers.values())
    return {
        "actions": len(texts),
        "feasible": round(1 - len(refused) / len(texts), 3),
        "unanswered": unanswered,
    }


def score_conditional(kb: KnowledgeBase, part: str, errors: bool) -> dict[str, float]:
    rows = rows_of(CONDITIONAL / ("tuning.csv" if part == "tune" else "scoring.csv"))
    right = 0
    for row in rows:
        answer = kb.effects(row["action"], quotes=0)
        state = row["role"], row["attribute"], row["value"]
        likely = any((e.role, e.attribute, e.value) == state and e.probability >= 0.5 for e in answer.effects)
        is_right = (not answer.obstacle if row["attribute"] == "feasible" else likely) == (
            row["expected"] == "1"
        )
        right += is_right
        if errors and not is_right:
            print(*row.values(), answer.obstacle, sep=" | ")
    return {"actions": len(rows), "right": round(right / len(rows), 3)}


def score_peer(train: list[Triple], test: list[Triple]) -> dict[str, float]:
    """An SVM on the three words' vectors."""
    from sklearn.calibration import CalibratedClassifierCV
    from sklearn.svm import SVC

    from ensue.language.encoder import encoder

    words = sorted({word for case in (*train, *test) for word in case[:3]})
    vectors = dict(zip(words, encoder().encode(words), strict=True))
    train_x, test_x = (
        [np.hstack([vectors[word] for word in case[:3]]) for case in part] for part in (train, test)
    )
    model = CalibratedClassifierCV(SVC(C=3), cv=3).fit(train_x, [case.possible for case in train])
    return scores(model.predict_proba(test_x)[:, 1].tolist(), [case.possible for case in test])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--kb", type=Path, help="default: a new store")
    parser.add_argument("--part", choices=PARTS, default="tune")
    parser.add_argument("--sets", nargs="+", default=["pep", "real", "conditional"])
    parser.add_argument("--peer", action="store_true")
    parser.add_argument("--errors", action="store_true", help="list the wrong answers of the tuning part")
    given = parser.parse_args()
    errors = given.errors and given.part == "tune"
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(given.kb or Path(folder, "ensue.db")) as kb:
        figures = {}
        if "pep" in given.sets:
            figures["PEP-3K"] = score_pep(kb, triples(given.data, given.part), errors)
        if given.peer:
            figures["PEP-3K, peer"] = score_peer(triples(given.data, "tune"), triples(given.data, "held-out"))
        for name, texts in real_actions(given.data, given.part).items() if "real" in given.sets else ():
            figures[name] = score_real(kb, texts, errors)
        if "conditional" in given.sets:
            figures["model-written"] = score_conditional(kb, given.part, errors)
    for name, each in figures.items():
        print(name, json.dumps(each))


if __name__ == "__main__":
    main()
