"""These run only where torch and FAISS both see a GPU."""

from concurrent.futures import ThreadPoolExecutor

import faiss
import numpy as np
import pytest

from ensue.kb.embeddings import learn_effects
from ensue.kb.embeddings.indexes import vector_index as index
from ensue.language.encoder import encoder, unit
from ensue.language.pretrained import device

pytestmark = pytest.mark.skipif(
    not faiss.get_num_gpus() or device() == "cpu", reason="needs faiss-gpu and a GPU"
)


@pytest.mark.parametrize("count", [1000, 100_000])
def test_the_index_runs_on_the_gpu_and_is_saved_for_any_machine(count, tmp_path):
    random = np.random.default_rng(0)
    centres = random.standard_normal((300, 384))
    vectors = unit(
        centres[random.integers(300, size=count + 600)] + random.standard_normal((count + 600, 384))
    )
    vectors, samples, queries = np.split(vectors, [count, count + 300])
    index.VectorIndex.build(vectors, samples).write(tmp_path / "index")
    built = index.VectorIndex.read(tmp_path / "index")
    assert built.on_gpu
    with ThreadPoolExecutor(4) as threads:
        found = np.vstack(list(threads.map(lambda part: built.search(part, 10)[1], np.split(queries, 4))))
    exact = np.argsort(-queries @ vectors.T)[:, :10]
    assert np.mean(list(map(np.isin, exact, found))) >= 0.95


def test_encoder_search_and_training_run_on_the_gpu(kb):
    import torch

    encoder().encode(["it is wet"])
    assert torch.cuda.memory_allocated() > 0
    assert kb.causes("the cucumber is in slices").actions[0].action == "slice cucumber"
    assert len(kb.causes("it is wet", limit=1000).actions) > 100
    assert learn_effects(kb, epochs=1).pairs > 1000
    assert kb.causes("it is shut", among=["open door", "close door"]).actions[0].action == "close door"
