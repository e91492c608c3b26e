"""The pretrained models that Ensue uses with the present settings, and fetching them ahead of their use."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import InputError
from ..language import encoder, spacy_model
from ..language.pretrained import WEIGHTS, local_folder, model_folder
from .grounding.video import DEFAULT_DETECTOR
from .photos.model import photo_model
from .story.neural.encoder import DEFAULT_ENCODER as READER

DEFAULT_ROLES = ("parser", "encoder", "reader")
"""What a default install can use."""

_MEGABYTES = {
    spacy_model.MODEL: 15,
    encoder.ONNX_EXPORT: 91,
    encoder.DEFAULT_ENCODER: 92,
    READER: 880,
    "google/siglip2-large-patch16-256": 3565,
    "google/siglip2-base-patch16-224": 1540,
    DEFAULT_DETECTOR: 167,
}


@dataclass(frozen=True)
class Model:
    role: str
    name: str
    megabytes: int | None
    """None for a model of the user's choice that has not been fetched."""
    present: bool
    folder: str | None
    needed_by: str


def models() -> list[Model]:
    """Each model, with whether it is on this machine. It asks no network."""
    text = encoder.encoder().name
    default = text == encoder.DEFAULT_ENCODER
    rows = [
        ("parser", spacy_model.MODEL, "whole sentences: check, plan, nli, ground"),
        ("encoder", encoder.ONNX_EXPORT if default else text, "causes, similar, unknown words"),
        ("reader", READER, "check, choose, plan"),
        ("photos", photo_model().name, "see, find"),
        ("video", os.environ.get("ENSUE_DETECTOR") or DEFAULT_DETECTOR, "ground on a video"),
        *[("gpu-encoder", text, "the encoder on a GPU")] * default,
    ]
    return [_described(*row) for row in rows]


def chosen(wanted: Sequence[str]) -> list[str]:
    """The names of these roles or models; "all" is every role. With none, those of `DEFAULT_ROLES`."""
    names = {model.role: model.name for model in models()}
    roles = [role for each in wanted or DEFAULT_ROLES for role in (names if each == "all" else [each])]
    for role in roles:
        if not (role in names or role in names.values() or "/" in role):
            raise InputError(f"'{role}' is no model; give all, {', '.join(names)}, or OWNER/NAME on the hub")
    return list(dict.fromkeys(names.get(role, role) for role in roles))


def fetch(name: str, into: Path | None = None) -> Path:
    """Fetch a model into the cache and, with `into`, copy it there as `ENSUE_MODELS` expects it."""
    source = spacy_model.spacy_folder() if name == spacy_model.MODEL else model_folder(name, _files(name))
    if into is None:
        return source
    if Path(name).expanduser().is_dir():
        raise InputError("this model is a folder of your own, so copy it yourself", name)
    if not (target := into / name).exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="incomplete-", dir=into) as scratch:
            Path(shutil.copytree(source, Path(scratch, "model"))).rename(target)
    return target


def _described(role: str, name: str, needed_by: str) -> Model:
    folder = spacy_model.local_spacy_folder() if role == "parser" else local_folder(name, _files(name))
    if folder is None:
        return Model(role, name, _MEGABYTES.get(name), False, None, needed_by)
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return Model(role, name, round(size / 1e6), True, str(folder), needed_by)


def _files(name: str) -> tuple[str, ...]:
    return encoder.ONNX_FILES if name == encoder.ONNX_EXPORT else WEIGHTS
