import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from ensue.core.cache import cache_folder
from ensue.core.errors import InputError, ModelError
from ensue.core.files import Upload
from ensue.core.records import Claim
from ensue.language.encoder import unit
from ensue.language.pretrained import model_folder
from ensue.perception.images import open_photo
from ensue.reasoning.evaluation.photos import evaluate_photos
from ensue.reasoning.photos import find, learn_photos, see
from ensue.reasoning.photos.caption_vectors import digest, shipped
from ensue.reasoning.photos.labelled import Labelled
from ensue.reasoning.photos.learning import fit
from ensue.reasoning.photos.model import DEFAULT_MODEL, photo_model
from ensue.reasoning.photos.phrases import look_of
from ensue.reasoning.photos.rebuild import common_groups
from ensue.reasoning.photos.scoring import Classifier

AMONG = ["Juice the orange", "slice orange", "burn an orange"]


def names(found):
    return [each.photo.rpartition("/")[2] for each in found.photos]


def test_a_photo_ranks_the_action_that_led_to_it(starter_kb, folder):
    slices, juice = (see(starter_kb, folder / name, AMONG) for name in ("slices.jpg", "juice.jpg"))
    assert (slices.actions[0].action, juice.actions[0].action) == ("slice orange", "Juice the orange")
    assert sorted(each.action for each in slices.actions) == sorted(AMONG)
    assert (slices.fits, slices.effect) == (True, "the orange is in thin slices")
    assert sum(each.score for each in slices.actions) + slices.background == pytest.approx(1, abs=1e-4)


def test_none_fits_an_untouched_thing_or_another_subject(starter_kb, folder):
    page = Image.new("RGB", (256, 256), "white")
    ImageDraw.Draw(page).multiline_text(
        (10, 10), "The minutes of the last meeting were read.\n" * 16, "black"
    )
    page.save(folder / "page.png")
    for name in ("whole.jpg", "page.png"):
        seen = see(starter_kb, folder / name, AMONG[:2])
        assert (seen.fits, seen.effect, len(seen.actions)) == (False, "", 2)


def test_the_stores_effects_give_a_new_verb_its_look(kb, folder):
    for verb, detail in (("zorp", "in thin slices"), ("blick", "a glass of juice")):
        claim = Claim(
            verb, "", "causes", "patient", "shape", "changed", detail=detail, general=True, confidence=0.9
        )
        kb.load(verb, [claim])
    among = ["zorp orange", "blick orange"]
    assert [see(kb, folder / name, among).actions[0].action for name in ("slices.jpg", "juice.jpg")] == among


@pytest.mark.parametrize("name", ["google/siglip2-base-patch16-224", DEFAULT_MODEL])
def test_the_shipped_vectors_are_up_to_date(starter_kb, name):
    """If the captions or the starter's effects have changed, run `ensue rebuild photo-captions`."""
    assert [group for group in common_groups(starter_kb) if digest(group) not in shipped(name)] == []


def test_with_no_candidates_the_starter_names_action_and_thing(starter_kb, folder):
    assert see(starter_kb, folder / "juice.jpg").actions[0].action == "juice orange"
    assert see(starter_kb, folder / "slices.jpg").actions[0].action in ("slice orange", "slice citrus")


def test_the_towers_give_the_vectors_that_transformers_gives(folder):
    import torch
    from transformers import AutoModel, AutoProcessor

    model, text = photo_model(), "an orange in thin slices"
    image, place = open_photo(folder / "slices.jpg", model.size), model_folder(model.name)
    inputs = AutoProcessor.from_pretrained(place)(
        text=[text], images=[image], padding="max_length", max_length=64, return_tensors="pt"
    )
    with torch.inference_mode():
        theirs = AutoModel.from_pretrained(place)(**inputs)
    assert model.pixels(np.stack([image]))[0] @ theirs.image_embeds[0].numpy() > 0.999
    assert model.encode([text])[0] @ theirs.text_embeds[0].numpy() > 0.999


def test_an_object_that_no_noun_fits_is_not_named(starter_kb, folder):
    draw = np.random.default_rng(0)
    road = Image.fromarray(draw.normal(95, 35, (512, 512)).clip(0, 255).astype(np.uint8)).convert("RGB")
    crack = zip((250 + draw.normal(0, 8, 52).cumsum()).tolist(), range(0, 520, 10), strict=True)
    ImageDraw.Draw(road).line(list(crack), "black", 5)
    road.save(folder / "road.png")
    seen = see(starter_kb, folder / "road.png")
    assert (seen.named, seen.actions[0].action, seen.actions[0].effect[:5]) == (False, "crack", "it is")
    assert see(starter_kb, folder / "juice.jpg").named


def test_with_no_candidates_the_store_proposes_them(empty_kb, folder):
    assert see(empty_kb, folder / "slices.jpg").actions == []
    looks = {"slice": "in thin slices", "burn": "burnt black"}
    kinds = {"orange": "fruit", "banana": "fruit", "fruit": "food", "shirt": "clothing"}
    empty_kb.load(
        "small",
        [Claim("", noun, "is_a", value=kind) for noun, kind in kinds.items()]
        + [
            Claim(v, "", "causes", "patient", "shape", "changed", detail=d, general=True)
            for v, d in looks.items()
        ],
    )
    assert see(empty_kb, folder / "slices.jpg").actions[0].action == "slice orange"


def test_find_keeps_its_index_up_to_date(empty_kb, folder):
    (folder / "broken.jpg").write_bytes(b"not a photo")
    first = find(empty_kb, "orange slices", folder)
    assert (names(first)[0], first.encoded) == ("slices.jpg", 3)
    assert ["broken.jpg" in cause for cause in first.skipped] == [True]
    again = find(empty_kb, "orange slices", folder)
    assert (again.photos, again.encoded, again.skipped) == (first.photos, 0, first.skipped)
    (folder / "slices.jpg").replace(folder / "juice.jpg")
    changed = find(empty_kb, "orange slices", folder)
    assert (names(changed), changed.encoded) == (["juice.jpg", "whole.jpg"], 1)
    for file in cache_folder("photos").glob("*.npz"):
        if file.stat().st_mtime >= (folder / "broken.jpg").stat().st_mtime:
            file.write_bytes(b"damaged")
    assert find(empty_kb, "orange slices", folder).photos == changed.photos


def test_a_quick_search_has_its_own_index_and_scores(empty_kb, folder):
    exact, quick = (find(empty_kb, "a glass of juice", folder, quick=each) for each in (False, True))
    assert names(quick)[0] == "juice.jpg" and quick.encoded == 3
    assert quick.photos != exact.photos == find(empty_kb, "a glass of juice", folder).photos


def test_find_takes_uploads_and_refuses_a_folder_without_photos(empty_kb, folder, tmp_path):
    uploads = [Upload(path.name, path.read_bytes()) for path in folder.iterdir()]
    assert names(find(empty_kb, "a glass of juice", uploads, limit=1)) == ["juice.jpg"]
    (tmp_path / "none").mkdir()
    with pytest.raises(InputError, match="there are no photos"):
        find(empty_kb, "slice orange", tmp_path / "none")


def test_examples_teach_what_phrases_cannot(kb, folder, monkeypatch):
    labels = folder / "labels.csv"
    labels.write_text(
        "file,action\nslices.jpg,style b\njuice.jpg,style a\nwhole.jpg,background\ngone.jpg,style a\n"
    )
    report = learn_photos(kb, labels)
    assert (report.photos, len(report.skipped)) == (3, 1)
    for path in list(folder.glob("*.jpg")):
        Image.open(path).transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(path)
    scores = evaluate_photos(kb, labels)
    assert (scores.top_1, scores.mean_average_precision, scores.background_refused) == (1, 1, 1)
    assert names(find(kb, "Style A", folder))[0] == "juice.jpg"
    monkeypatch.setenv("ENSUE_PHOTO_MODEL", "google/siglip-base-patch16-224")
    with pytest.raises(ModelError, match="learned with google/siglip2-base"):
        Classifier(kb, photo_model(), [look_of(kb, "style a")])


def test_bootstrapping_overrules_wrong_labels_and_drops_duplicates(starter_kb):
    rng, actions = np.random.default_rng(0), ["style a", "style b"]
    keys = [look_of(starter_kb, action).key for action in actions]
    centres = unit(rng.normal(size=(2, 768)))

    def photos(truth, labels):
        vectors = unit(centres[truth] + unit(rng.normal(size=(len(truth), 768))))
        return Labelled(vectors, [keys[at] for at in labels], dict(zip(keys, actions, strict=True)), [])

    seed = photos([0, 0, 1, 1], [0, 0, 1, 1])
    web = photos([0] * 20 + [1] * 20, [0] * 15 + [1] * 20 + [0] * 5)
    web.vectors[0], web.vectors[1] = seed.vectors[0], web.vectors[2]
    _, report = fit(starter_kb, photo_model(), seed, web)
    assert (report.duplicates, report.relabelled) == (2, 10)


def test_one_action_is_too_few_to_learn_from(kb, folder):
    revision = kb.store.revision
    with pytest.raises(InputError, match="at least two actions"):
        learn_photos(kb, [(folder / "slices.jpg", "slice orange")])
    assert kb.store.revision == revision


def test_the_commands(ensue, starter_kb, folder):
    expected = see(starter_kb, folder / "slices.jpg", AMONG)
    lines = [{"photo": str(folder / name), "among": AMONG} for name in ("slices.jpg", "gone.jpg")]
    output = ensue("see", "--batch", "-", input="\n".join(map(json.dumps, lines))).stdout
    good, bad = map(json.loads, output.splitlines())
    assert [each["score"] for each in good["actions"]] == pytest.approx(
        [each.score for each in expected.actions]
    )
    assert "gone.jpg" in bad["error"]
    assert ensue("see", folder / "slices.jpg", "--among", *AMONG).stdout.startswith(
        "The orange is in thin slices."
    )
