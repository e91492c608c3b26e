"""The one text encoder: texts to unit vectors."""

import hashlib
import os
import threading
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import ModelError
from ..core.extras import require_extra
from .pretrained import REVISIONS, device, loading, model_folder, onnx_session

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

ONNX_EXPORT = "Xenova/all-MiniLM-L6-v2"
"""The default encoder's own weights. They give the same vectors, and load in a twentieth of torch's time."""
ONNX_FILES = ("tokenizer.json", "onnx/model.onnx")
_MAX_TOKENS = 256
_BATCH_TOKENS = 512

_Backend = Callable[[list[str]], Vectors]


class Encoder:
    """A sentence-transformers model, loaded when the first text is encoded."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._backends: dict[int, _Backend] = {}

    def __reduce__(self) -> tuple[Callable[[str], "Encoder"], tuple[str]]:
        return encoder, (self.name,)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a row. Text past the model's window (256 word pieces by default) is not read."""
        # Tokenizers refuse lone surrogates, which JSON and command lines can carry.
        distinct = {text: at for at, text in enumerate(dict.fromkeys(texts))}
        vectors = self._backend()([text.encode(errors="replace").decode() for text in distinct] or [""])
        return unit(vectors)[[distinct[text] for text in texts]]

    @cached_property
    def identity(self) -> str:
        """Differs whenever the weights do, so that vectors of two encoders are never compared."""
        if self.name in REVISIONS:
            return f"{self.name}@{REVISIONS[self.name][:12]}"
        folder, digest = model_folder(self.name), hashlib.sha256()
        for file in sorted(folder.rglob("*")):
            if file.suffix in (".safetensors", ".bin"):
                with file.open("rb") as weights:
                    digest.update(hashlib.file_digest(weights, "sha256").digest())
        return f"sha256@{digest.hexdigest()[:24]}"

    def _backend(self) -> _Backend:
        process = os.getpid()  # a model's threads do not cross a fork
        if process not in self._backends:
            with self._lock:
                if process not in self._backends:
                    light = self.name == DEFAULT_ENCODER and (bool(self._backends) or not _suits_gpu())
                    self._backends[process] = _onnx_backend() if light else _torch_backend(self.name)
        return self._backends[process]


def encoder(name: str | None = None) -> Encoder:
    """The encoder of that name or folder; by default `ENSUE_ENCODER`, else all-MiniLM-L6-v2."""
    name = name or os.environ.get("ENSUE_ENCODER") or DEFAULT_ENCODER
    folder = Path(name).expanduser()
    return _named(str(folder.resolve()) if name not in REVISIONS and folder.is_dir() else name)


def unit(vectors: NDArray[np.floating]) -> Vectors:
    """Each row at length one. A row of zeros stays so."""
    lengths = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


_named = cache(Encoder)


def _suits_gpu() -> bool:
    return bool(find_spec("sentence_transformers")) and device() != "cpu"


def _torch_backend(name: str) -> _Backend:
    require_extra("training", f"The encoder {name}", ("torch", "sentence_transformers"))
    folder = model_folder(name)
    with loading(name):
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(str(folder), device=device(), local_files_only=True)
    return lambda texts: np.asarray(model.encode(texts, batch_size=128, show_progress_bar=False), np.float32)


def _onnx_backend() -> _Backend:
    from tokenizers import Tokenizer

    tokenizer_file, model_file = (model_folder(ONNX_EXPORT, ONNX_FILES) / name for name in ONNX_FILES)
    session = onnx_session(model_file)
    try:
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
    except Exception as error:  # the library has no error class of its own
        raise ModelError(f"The tokenizer {tokenizer_file} cannot be loaded: {error}") from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)

    def encode(texts: list[str]) -> Vectors:
        tokens = [tokenizer.encode(text).ids for text in texts]
        lengths = np.array([len(ids) for ids in tokens])
        vectors = np.empty((len(texts), session.get_outputs()[0].shape[-1]), np.float32)
        for length in np.unique(lengths):  # texts of one length need no padding
            rows = np.flatnonzero(lengths == length)
            for batch in np.array_split(rows, min(len(rows), -(-len(rows) * length // _BATCH_TOKENS))):
                ids = np.array([tokens[row] for row in batch], np.int64)
                inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                vectors[batch] = np.mean(session.run(None, inputs)[0], axis=1)  # pyright: ignore
        return vectors

    return encode
