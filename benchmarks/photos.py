"""Effects in photos, on cooking-states, beside the same model prompted with each state's name.

python benchmarks/photos.py --data FOLDER [--part design]
"""

import argparse
import csv
import hashlib
import os
import tarfile
import tempfile
import time
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from ensue.core.files import Upload
from ensue.kb import KnowledgeBase
from ensue.language.pretrained import model_folder
from ensue.perception.images import open_photo
from ensue.reasoning.evaluation.metrics import average_precision
from ensue.reasoning.evaluation.photos import evaluate_photos
from ensue.reasoning.photos import learn_photos, see, see_many
from ensue.reasoning.photos.appearances import result_of
from ensue.reasoning.photos.model import photo_model
from ensue.reasoning.photos.phrases import look_of

STATES = "creamy_paste diced floured grated juiced jullienne mixed peeled sliced".split()
NAMES = "creamy paste,diced,floured,grated,juiced,julienne,mixed,peeled,sliced".split(",")
VERBS = "puree dice flour grate juice julienne mix peel slice".split()
WORDINGS = {
    "verb + food": [f"{verb} food" for verb in VERBS],
    "verb alone": VERBS,
    "state's name": NAMES,
    "verb + one object": "puree tomatoes,dice onion,flour chicken,grate cheese,juice orange,julienne carrot,"
    "mix salad,peel potato,slice bread".split(","),
    "free phrases": "mash into a paste,dice the vegetables,coat with flour,grate the food,make juice,"
    "cut into thin strips,mix the ingredients,peel the fruit,slice the vegetables".split(","),
}
EXAMPLES, DRAWS, NOISE = 10, 5, 0.4

Photos = list[tuple[Upload, str]]


def photos_of(data: Path, part: str) -> Photos:
    """Two fifths, by a digest of the name, are for design choices. The rest are scored at the end."""
    folder = data / "cooking-states"
    with tarfile.open(folder / "photos.tar") as archive:
        content = {
            m.name.removeprefix("./"): file.read() for m in archive if (file := archive.extractfile(m))
        }
    return [
        (Upload(row["file"], content[row["file"]]), row["state"])
        for row in csv.DictReader((folder / "labels.csv").read_text().splitlines())
        if (hashlib.sha256(row["file"].encode()).digest()[0] % 5 < 2) == (part == "design")
    ]


def worded(photos: Photos, actions: list[str]) -> Photos:
    return [(photo, actions[STATES.index(state)]) for photo, state in photos if state in STATES]


def unrelated(part: str) -> list[Path]:
    """scikit-image's sample pictures: people, animals, textures, the sky, pages and charts."""
    folder = Path(str(distribution("scikit-image").locate_file("skimage/data")))
    return sorted(file for file in folder.iterdir() if file.suffix in (".png", ".jpg"))[part == "final" :: 2]


def open_rows(kb: KnowledgeBase, data: Path, part: str, among: list[str] | None) -> dict[str, float]:
    """What `see` says of the nine states, of whole food and of unrelated pictures."""
    photos = photos_of(data, part)
    labels = csv.DictReader((data / "cooking-states" / "labels.csv").read_text().splitlines())
    objects = {row["file"]: row["object"] for row in labels}
    ranks, named, fits, ventured = [], [], [], []
    for photo, verb in worded(photos, VERBS):
        seen = see(kb, photo, among)
        looks = [look_of(kb, each.action) for each in seen.actions]
        right = [result_of(kb, look, "food") is result_of(kb, look_of(kb, verb), "food") for look in looks]
        ranks.append([*right, True].index(True))
        fits.append(seen.fits)
        if thing := objects[photo.name]:
            named.append([thing in (*look.noun.split(), *kb.lexicon.kinds(look.noun)) for look in looks[:5]])
            ventured += named[-1][:1] * seen.named
    rows = {"action first": np.less(ranks, 1), "action in the first five": np.less(ranks, 5)}
    if not among:
        rows |= {"object first": [own[0] for own in named], "object in the first five": list(map(any, named))}
        rows["object first, where it is named"] = ventured
    rows |= {
        "some action fits": fits,
        "none fits whole food": [not see(kb, p, among).fits for p, state in photos if state == "whole"],
        "none fits unrelated pictures": [not see(kb, file, among).fits for file in unrelated(part)],
    }
    return {f"{name} ({len(each)})": float(np.mean(each)) for name, each in rows.items()}


def peer_scores(scores: np.ndarray, photos: Photos) -> tuple[float, float]:
    truth = np.array([STATES.index(state) for _, state in photos])
    precisions = [average_precision(scores[:, at], truth == at) for at in range(len(STATES))]
    return float(np.mean(scores.argmax(axis=1) == truth)), float(np.mean(precisions))


def main() -> None:
    from scipy.special import softmax
    from sklearn.linear_model import LogisticRegression

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("design", "final"), default="final")
    arguments = parser.parse_args()
    model, rng = photo_model(), np.random.default_rng(0)
    design, scored = (worded(photos_of(arguments.data, part), STATES) for part in ("design", arguments.part))

    def vectors(photos: Photos) -> np.ndarray:
        return model.photos([photo for photo, _ in photos]).vectors

    def show(name: str, runs: list[tuple[float, float]]) -> None:
        spread = f"  (sd {np.std(runs, axis=0).round(3)})" * (len(runs) > 1)
        print(f"{name:52}{np.mean(runs, axis=0)[0]:7.3f}{np.mean(runs, axis=0)[1]:7.3f}{spread}", flush=True)

    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:

        def ours(photos: Photos, actions: list[str]) -> tuple[float, float]:
            scores = evaluate_photos(kb, worded(photos, actions))
            return scores.top_1, scores.mean_average_precision

        print(f"{model.name}, {len(scored)} photos\n{'':52}{'top-1':>7}{'MAP':>7}")
        cosines = vectors(scored) @ model.texts(NAMES).T
        show("peer: the state's name as the prompt", [peer_scores(softmax(100 * cosines, axis=1), scored)])
        for name, actions in WORDINGS.items():
            show(f"no examples: {name}", [ours(scored, actions)])
        for title, among in (("no candidates", None), ("nine candidates", WORDINGS["verb + food"])):
            for name, share in open_rows(kb, arguments.data, arguments.part, among).items():
                print(f"{f'{title}: {name}':52}{share:7.3f}", flush=True)
        rows: dict[str, list[tuple[float, float]]] = {}
        for _ in range(DRAWS):
            shuffled = [design[at] for at in rng.permutation(len(design))]
            by_state = [[each for each in shuffled if each[1] == state] for state in STATES]
            few, fewer = ([each for own in by_state for each in own[:count]] for count in (EXAMPLES, 2))
            test = [each for each in scored if each not in few]
            probe = LogisticRegression(C=100, max_iter=500).fit(vectors(few), [state for _, state in few])
            rows.setdefault("peer: linear probe, 10 examples", []).append(
                peer_scores(probe.predict_proba(vectors(test)), test)
            )
            for name, actions in WORDINGS.items():
                learn_photos(kb, worded(few, actions))
                rows.setdefault(f"10 examples: {name}", []).append(ours(test, actions))
            web = [each for own in by_state for each in own[2:25]]
            test = [each for each in scored if each not in fewer and each not in web]
            web = [(photo, rng.choice(STATES) if rng.random() < NOISE else state) for photo, state in web]
            actions = WORDINGS["verb + food"]
            for name, seed, noisy in (
                ("2 examples", fewer, None),
                ("2 examples, 23 noisy ones taken as true", fewer + web, None),
                ("2 examples, 23 noisy ones bootstrapped", fewer, worded(web, actions)),
            ):
                learn_photos(kb, worded(seed, actions), noisy)
                rows.setdefault(name, []).append(ours(test, actions))
        for name, runs in rows.items():
            show(name, runs)


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    """New photos against nine actions, with the same model on both sides."""
    from transformers import pipeline

    model, actions = photo_model(), WORDINGS["verb + food"]
    peer = pipeline("zero-shot-image-classification", str(model_folder(model.name)), device="cpu")
    # Bytes after a JPEG's end change no pixel, but make the photo new to the cache.
    photos = [Upload(p.name, p.content + os.urandom(8)) for p, _ in photos_of(data, "final")[:17]]
    seconds = np.zeros(2)
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        for batch in (photos[:1], photos[1:9], photos[9:]):
            start = time.perf_counter()
            see_many(kb, [{"photo": photo, "among": actions} for photo in batch])
            middle = time.perf_counter()
            peer([open_photo(photo, model.size) for photo in batch[:2]], candidate_labels=NAMES)
            seconds += np.array([(middle - start) / 8, (time.perf_counter() - middle) / 2]) * (len(batch) > 1)
    ours, theirs = (2 / seconds).tolist()
    return [("photo to action", ours, "transformers zero-shot pipeline", theirs, "photos/s")]


if __name__ == "__main__":
    main()
