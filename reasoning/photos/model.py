"""The image-text model: photos and phrases to unit vectors in one space, each encoded only once."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache, cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...core.errors import InputError, ModelError
from ...core.extras import require_extra
from ...core.files import File, Upload, name_of, read_bytes
from ...core.progress import progress
from ...language.encoder import Encoder, Vectors
from ...language.pretrained import model_folder
from ...language.vector_cache import cached_vectors
from ...perception.images import MAX_PHOTO_BYTES, open_photo

if TYPE_CHECKING:
    from .towers import Tower

DEFAULT_MODEL = "google/siglip2-large-patch16-256"
SCALE = 100.0
"""Logits for one unit of cosine, near what SigLIP was trained with."""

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
        self._towers: dict[str, Tower] = {}

    def __reduce__(self) -> Any:
        return photo_model, (self.name,)

    def texts(self, texts: Sequence[str], origin: str = "") -> Vectors:
        return cached_vectors(self, texts, origin)

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = []
        with progress("Encoding phrases", len(texts)) as advance:
            for at in range(0, len(texts), 2 * _BATCH):
                batch = [
                    text.lower().encode(errors="replace").decode() for text in texts[at : at + 2 * _BATCH]
                ]
                ids = np.array([each.ids for each in self._tokenizer.encode_batch(batch)])
                with self._running:
                    rows.append(self._tower("text").texts(ids))
                advance(len(batch))
        return np.concatenate(rows)

    def photos(self, files: Sequence[File], size: int | None = None) -> Encoded:
        """A file that cannot be read is reported, and does not stop the others. `size` is in pixels."""
        encoder = _PhotoEncoder(self, size or self.size)
        step = _BATCH * self.size**2 // encoder.size**2
        rows: dict[int, Vectors] = {}
        errors: dict[int, InputError] = {}
        with progress("Encoding photos", len(files)) as advance:
            batches = [range(at, min(at + step, len(files))) for at in range(0, len(files), step)]
            while batches:
                batch = batches.pop()
                try:
                    rows |= zip(batch, encoder.vectors([files[at] for at in batch]), strict=True)
                except InputError as error:
                    if len(batch) > 1:  # find the one at fault
                        batches += [range(at, at + 1) for at in batch]
                        continue
                    errors[batch[0]] = error
                advance(len(batch))
        read = sorted(rows)
        vectors = np.array([rows[at] for at in read]) if read else np.empty((0, 0), np.float32)
        return Encoded(vectors, read, dict(sorted(errors.items())))

    def pixels(self, pixels: np.ndarray) -> Vectors:
        """From (photos, size, size, 3) bytes."""
        with self._running:
            return self._tower("vision").images(pixels)

    @cached_property
    def size(self) -> int:
        return self._config["vision_config"].get("image_size", 224)

    @cached_property
    def _config(self) -> dict[str, Any]:
        require_extra("photos", "Looking at photos")  # before gigabytes are fetched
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

    def _tower(self, half: str) -> "Tower":
        if half not in self._towers:
            config = self._config.get(f"{half}_config", {})
            from .towers import Tower  # imports torch

            self._towers[half] = Tower(self.name, half, config)
        return self._towers[half]


class _PhotoEncoder:
    """Lets the text cache keep photos too: a photo's "text" is the digest of its file."""

    def __init__(self, model: ImageTextModel, size: int) -> None:
        self.identity = f"{model.identity}{f' {size}' * (size != model.size)} photos"
        self._model, self.size = model, size
        self._uploads: dict[str, Upload] = {}

    def vectors(self, files: Sequence[File]) -> Vectors:
        uploads = [Upload(name_of(file), read_bytes(file, MAX_PHOTO_BYTES)) for file in files]
        keys = [hashlib.sha256(upload.content).hexdigest() for upload in uploads]
        self._uploads = dict(zip(keys, uploads, strict=True))
        return cached_vectors(self, keys)  # pyright: ignore[reportArgumentType]

    def encode(self, keys: Sequence[str]) -> Vectors:
        return self._model.pixels(np.array([open_photo(self._uploads[key], self.size) for key in keys]))


def photo_model(name: str | None = None) -> ImageTextModel:
    """The model of that name or folder; by default `ENSUE_PHOTO_MODEL`, else SigLIP 2 large."""
    return _named(name or os.environ.get("ENSUE_PHOTO_MODEL") or DEFAULT_MODEL)


_named = cache(ImageTextModel)
