import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

from ensue.core.errors import ModelError
from ensue.language import pretrained
from ensue.language.encoder import DEFAULT_ENCODER, Encoder, encoder
from ensue.language.near_words import nearest_word
from ensue.language.vector_cache import cached_vectors

TEXTS = ["the cup is broken", "a", "the cup is broken", "", "naïve ☃ \ud800", "word " * 400]


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )


def test_onnx_gives_the_vectors_of_sentence_transformers(capfd):
    from_folder = encoder(str(pretrained.model_folder(DEFAULT_ENCODER)))
    assert encoder().encode(TEXTS) == pytest.approx(from_folder.encode(TEXTS), abs=1e-5)
    assert capfd.readouterr() == ("", "")


def test_a_vector_does_not_depend_on_its_batch():
    alone = np.vstack([encoder().encode([text]) for text in TEXTS])
    assert encoder().encode(TEXTS) == pytest.approx(alone, abs=1e-5)
    assert np.linalg.norm(alone, axis=1) == pytest.approx(1)
    assert encoder().encode([]).shape == (0, 384)
    assert pickle.loads(pickle.dumps(encoder())) is encoder()


def test_a_fetched_model_needs_neither_the_hub_nor_torch():
    encoder().encode(["a"])
    code = "import sys; from ensue.language.encoder import *; encoder().encode(['a']); print(*sys.modules)"
    done = python(code, ENSUE_DEVICE="cpu")
    assert not {"torch", "huggingface_hub"} & set(done.stdout.split())
    assert "onnxruntime" in done.stdout
    assert done.stderr == ""


def test_with_no_network_the_error_says_how_to_supply_the_model(tmp_path):
    code = "from ensue.language.encoder import *; print(encoder().encode(['a']).shape)"
    offline = {
        "HF_HUB_OFFLINE": "1",
        "HF_HOME": str(tmp_path),
        "ENSUE_CACHE": str(tmp_path),
        "ENSUE_DEVICE": "cpu",
    }
    error = python(code, **offline).stderr.splitlines()[-1]
    assert all(
        part in error for part in ("ModelError", "ensue models fetch Xenova/all-MiniLM-L6-v2", "ENSUE_MODELS")
    )

    (tmp_path / "models/Xenova").mkdir(parents=True)
    fetched = pretrained.model_folder("Xenova/all-MiniLM-L6-v2", ("tokenizer.json", "onnx/model.onnx"))
    (tmp_path / "models/Xenova/all-MiniLM-L6-v2").symlink_to(fetched)
    assert python(code, **offline, ENSUE_MODELS=str(tmp_path / "models")).stdout == "(1, 384)\n"


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=tmp_path.name):
        encoder(str(tmp_path)).encode(["a"])


def test_the_cache_encodes_a_text_once_and_keeps_no_text(tmp_path, monkeypatch):
    counting, seen, real = Encoder(DEFAULT_ENCODER), [], encoder().encode
    expected = real(["secret recipe", "wet"])
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path))
    monkeypatch.setattr(counting, "encode", lambda texts: seen.extend(texts) or real(texts))
    cached_vectors(counting, ["secret recipe", "secret recipe"])
    assert cached_vectors(counting, ["secret recipe", "wet"]) == pytest.approx(expected, abs=1e-3)
    assert seen == ["secret recipe", "wet"]
    (file,) = (tmp_path / "vectors").glob("*.db")
    assert b"secret" not in file.read_bytes()
    file.write_bytes(b"damaged" * 1000)
    assert cached_vectors(counting, ["wet"]) == pytest.approx(expected[1:], abs=1e-3)


@pytest.mark.parametrize(
    ("word", "near"),
    [
        ("shove", "push"),
        ("raise", "lift"),
        ("push", "push"),
        *((w, None) for w in ("blorf", "unlock", "lower", "admire", "")),
    ],
)
def test_only_a_truly_near_word_stands_in(word, near):
    assert nearest_word(word, ["push", "lift", "blow", "lock", "approach"]) == near
