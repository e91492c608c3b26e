"""The image-text model: photos and phrases to unit vectors in one space, each encoded only once."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache, cached_property
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from ...core.errors import InputError, ModelError
from ...core.files import File, Upload, name_of, read_bytes
from ...core.progress import progress
from ...language.encoder import Encoder, Vectors, unit
from ...language.pretrained import device, load_pretrained, model_folder
from ...language.vector_cache import cached_vectors
from ...perception.images import MAX_PHOTO_BYTES, open_photo

DEFAULT_MODEL = "google/siglip2-large-patch16-256"

_BATCH = 8
_TEXT_TOKENS = 64  # SigLIP was trained on text padded to this length, and needs it


class Encoded(NamedTuple):
    vectors: Vectors
    """A row for each photo that could be read."""
    read: list[int]
    """Those photos' positions."""
    errors: dict[int, InputError]


class ImageTextModel(Encoder):
    """A SigLIP or SigLIP 2 model of fixed resolution. Each half loads when the cache first lacks a vector."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._running = Lock()
        self._halves: dict[str, Any] = {}

    def __reduce__(self) -> Any:
        return photo_model, (self.name,)

    def texts(self, texts: Sequence[str]) -> Vectors:
        return cached_vectors(self, texts)

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = []
        with progress("Encoding phrases", len(texts)) as advance:
            for at in range(0, len(texts), 2 * _BATCH):
                batch = [
                    text.lower().encode(errors="replace").decode() for text in texts[at : at + 2 * _BATCH]
                ]
                ids = np.array([each.ids for each in self._tokenizer.encode_batch(batch)])
                rows.append(self._run("SiglipTextModel", ids))
                advance(len(batch))
        return np.concatenate(rows)

    def photos(self, files: Sequence[File]) -> Encoded:
        """A file that cannot be read is reported, and does not stop the others."""
        rows, read, errors = [], [], {}
        with progress("Encoding photos", len(files)) as advance:
            for start in range(0, len(files), _BATCH):
                batch = _PhotoBatch(self)
                keys = []
                for at in range(start, min(start + _BATCH, len(files))):
                    try:
                        keys.append((at, batch.add(files[at])))
                    except InputError as error:
                        errors[at] = error
                while keys:
                    try:
                        rows.append(cached_vectors(batch, [key for _, key in keys]))  # pyright: ignore
                        break
                    except InputError:
                        errors |= {at: batch.errors[key] for at, key in keys if key in batch.errors}
                        keys = [(at, key) for at, key in keys if at not in errors]
                read += [at for at, _ in keys]
                advance(_BATCH)
        return Encoded(np.concatenate(rows) if rows else np.empty((0, 0), np.float32), read, errors)

    def pixels(self, pixels: np.ndarray) -> Vectors:
        """From (photos, size, size, 3) bytes."""
        return self._run("SiglipVisionModel", pixels.transpose(0, 3, 1, 2) / np.float32(127.5) - 1)

    @cached_property
    def size(self) -> int:
        return self._config["vision_config"].get("image_size", 224)

    @cached_property
    def _config(self) -> dict[str, Any]:
        file = model_folder(self.name) / "config.json"
        config = json.loads(file.read_text("utf-8")) if file.is_file() else {}
        if config.get("model_type") != "siglip":
            raise ModelError(
                f"{self.name} is not a SigLIP model of fixed resolution, such as {DEFAULT_MODEL}"
            )
        return config

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        _ = self._config
        tokenizer = Tokenizer.from_file(str(model_folder(self.name) / "tokenizer.json"))
        # SigLIP 2 has a <bos> token and pads with <pad>; SigLIP pads with its end mark.
        pad = tokenizer.token_to_id("<pad>" if tokenizer.token_to_id("<bos>") else "</s>")
        tokenizer.enable_truncation(_TEXT_TOKENS)
        tokenizer.enable_padding(length=_TEXT_TOKENS, pad_id=pad or 0)
        return tokenizer

    def _run(self, half: str, inputs: np.ndarray) -> Vectors:
        import torch
        import transformers

        with self._running, torch.inference_mode():
            if half not in self._halves:
                self._halves[half] = load_pretrained(
                    getattr(transformers, half), self.name, dtype=_precision()
                )
            tensor = torch.from_numpy(inputs).to(device())
            output = self._halves[half](tensor.to(_precision()) if tensor.is_floating_point() else tensor)
            return unit(output.pooler_output.float().cpu().numpy())


class _PhotoBatch:
    """Lets the text cache keep photos too: a photo's "text" is the digest of its file."""

    def __init__(self, model: ImageTextModel) -> None:
        self.identity = f"{model.identity} photos"
        self.errors: dict[str, InputError] = {}
        self._model = model
        self._uploads: dict[str, Upload] = {}

    def add(self, file: File) -> str:
        content = read_bytes(file, MAX_PHOTO_BYTES)
        key = hashlib.sha256(content).hexdigest()
        self._uploads[key] = Upload(name_of(file), content)
        return key

    def encode(self, keys: Sequence[str]) -> Vectors:
        images = []
        for key in keys:
            try:
                images.append(open_photo(self._uploads[key], self._model.size))
            except InputError as error:
                self.errors[key] = error
        if len(images) < len(keys):
            raise next(iter(self.errors.values()))
        return self._model.pixels(np.stack(images))


def photo_model(name: str | None = None) -> ImageTextModel:
    """The model of that name or folder; by default `ENSUE_PHOTO_MODEL`, else SigLIP 2 large."""
    return _named(name or os.environ.get("ENSUE_PHOTO_MODEL") or DEFAULT_MODEL)


_named = cache(ImageTextModel)


@cache
def _precision() -> Any:
    """bfloat16 is several times faster where the processor has it, and much slower where it does not."""
    import torch

    if device().startswith("cuda"):
        return torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    return (
        torch.bfloat16
        if device() == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
        else torch.float32
    )
