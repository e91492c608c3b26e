import shutil
import subprocess
import sys
from itertools import permutations

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from ensue.reasoning.story.neural.adapter import AdapterReader
from ensue.reasoning.story.neural.int8 import runtime
from ensue.reasoning.story.neural.pair_scores import ARTIFACT, read_with, reader_from
from ensue.reasoning.story.neural.weights import to_bytes

STORY = ("Tom opened the box.", "Tom took the cup.", "Tom broke the cup.", "Tom closed the box.")
STORIES = [STORY, STORY[:2], ("Tom sat.", "the cup " * 200, "Tom stood.")]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "reader"


def adapter(encoder, seed=0):
    torch.manual_seed(seed)
    model = AdapterReader(encoder)
    model.freeze()
    for projection in model.encoder.projections():
        torch.nn.init.normal_(projection.up, std=0.3)
    torch.nn.init.normal_(model.distance)
    model.finish([STORY])
    return to_bytes(model, "")


def scores(weights, stories=STORIES):
    readings = read_with(reader_from(None, weights), stories)
    return np.array([odds for reading in readings for odds in reading.pairs.values()])


@pytest.mark.parametrize("signed", [True, False])
def test_the_graphs_give_the_scores_of_the_torch_modules(small_encoder, cache, monkeypatch, signed):
    """If this fails after a change to the network, export the graphs again."""
    if not signed:
        monkeypatch.setattr(runtime, "_signed_is_exact", lambda: False)
    weights = adapter(small_encoder)
    in_8_bits = scores(weights)
    monkeypatch.setenv("ENSUE_PRECISION", "float32")
    assert 0 < np.abs(in_8_bits - scores(weights)).max() < 0.03 < in_8_bits.std() / 3


def test_an_encoder_saved_in_bfloat16_is_read(small_encoder, cache, tmp_path):
    folder = shutil.copytree(small_encoder, tmp_path / "encoder")
    tensors = load_file(f"{small_encoder}/model.safetensors")
    save_file({name: tensor.bfloat16() for name, tensor in tensors.items()}, folder / "model.safetensors")
    assert scores(adapter(str(folder))) == pytest.approx(scores(adapter(small_encoder)), abs=0.05)


def test_stories_of_one_size_score_as_they_do_alone(small_encoder, cache):
    weights, stories = adapter(small_encoder), list(permutations(STORY))[:7]
    alone = np.concatenate([scores(weights, [story]) for story in stories])
    assert scores(weights, stories) == pytest.approx(alone, abs=1e-5)


def test_a_damaged_or_unwritable_cache_changes_nothing(small_encoder, cache):
    expected = scores(weights := adapter(small_encoder))
    (file,) = cache.iterdir()
    whole = file.read_bytes()
    for damaged in (b"", b"junk", whole[:200], whole[:-200]):
        file.write_bytes(damaged)
        assert (scores(weights) == expected).all()
        assert file.stat().st_size == len(whole)
    shutil.rmtree(cache)
    cache.touch()
    assert (scores(weights) == expected).all()


def test_each_reader_has_its_own_weights_and_few_are_kept(small_encoder, cache):
    assert len({scores(adapter(small_encoder, seed))[0] for seed in range(5)}) == 5
    assert len(list(cache.iterdir())) == 3


def test_reading_imports_no_torch_even_the_first_time(small_encoder, kb, cache):
    kb.store.put_artifact(ARTIFACT, adapter(small_encoder))
    code = (
        "import sys; from ensue.kb import KnowledgeBase;"
        "from ensue.reasoning.story.neural.pair_scores import read_stories;"
        f"read_stories(KnowledgeBase(sys.argv[1]), [{STORY}]);"
        "assert 'onnxruntime' in sys.modules and 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, kb.store.path], check=True)
