"""The one way to find and load a pretrained model: by its name on the model hub, or from a folder."""

import os
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..core.cache import cache_folder
from ..core.errors import ModelError
from ..core.extras import require_extra

REVISIONS = {
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli": "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/nli-deberta-v3-base": "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
    "cross-encoder/nli-deberta-v3-small": "fa2804872c3b4bd748f38c0185cc85775361e735",
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    "google/siglip2-base-patch16-224": "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2",
    "google/siglip2-large-patch16-256": "787800c8990e6f058423089178e718139608408c",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}
"""Other models load from their main branch."""

WEIGHTS = ("*.json", "*.txt", "*.model", "model*.safetensors", "*/model.safetensors")
"""Configuration, tokenizer and safetensors: no pickles, and no copies for other frameworks."""

_LOADING = threading.RLock()


@cache
def model_folder(name: str, files: tuple[str, ...] = WEIGHTS) -> Path:
    """Where the model's files are: `name` itself, `$ENSUE_MODELS/name`, or a copy fetched once."""
    if found := local_folder(name, files):
        return found
    place = _download(name, files)
    _note(name).write_text(f"{files!r}\n{place}", "utf-8")
    return Path(place)


def local_folder(name: str, files: tuple[str, ...] = WEIGHTS) -> Path | None:
    """As `model_folder`, but None if it has yet to be fetched."""
    for folder in (Path(name), Path(os.environ.get("ENSUE_MODELS", ""), name)):
        if folder.expanduser().is_dir():
            return folder.expanduser().resolve()
    note = _note(name)
    patterns, _, place = (note.read_text("utf-8") if note.exists() else "").partition("\n")
    return Path(place) if patterns == repr(files) and place and Path(place).is_dir() else None


def supplying_advice(name: str) -> str:
    return (
        f"On a machine that can reach it, run `ensue models fetch {name} --into models`; "
        "then copy `models` here and set ENSUE_MODELS to it."
    )


def load_pretrained(loader: Any, name: str, **options: Any) -> Any:
    """`loader.from_pretrained`, quietly, for a transformers class. A model comes ready on `device()`."""
    folder = model_folder(name)
    with loading(name):
        loaded = loader.from_pretrained(folder, local_files_only=True, **options)
    return loaded.to(device()).eval() if hasattr(loaded, "eval") else loaded


def onnx_session(model: Path | bytes) -> Any:
    """A quiet ONNX Runtime session on this process's cores, from a file or a model's own bytes."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    options.intra_op_num_threads = min(cores, 8)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:  # the library has no error class of its own for a bad file
        name = model if isinstance(model, Path) else "in memory"
        raise ModelError(f"The model {name} cannot be loaded: {error}") from error


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Load one model at a time, without the libraries' chatter, and name it if its files are unusable."""
    with _LOADING, warnings.catch_warnings(action="ignore"):
        from transformers.utils import logging

        level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            yield
        except (OSError, ValueError) as error:
            raise ModelError(f"The model {name} cannot be loaded: {error}") from error
        finally:
            logging.set_verbosity(level)
            if bars:
                logging.enable_progress_bar()


@cache
def device() -> str:
    """`ENSUE_DEVICE`, else "cuda" if torch can use a GPU, else "cpu"."""
    if chosen := os.environ.get("ENSUE_DEVICE"):
        if chosen != "cpu":
            require_extra("gpu", f"ENSUE_DEVICE={chosen}")
        return chosen
    if not find_spec("torch"):
        return "cpu"
    try:  # importing torch takes seconds, so first see whether there is a driver at all
        CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return "cpu"
    import torch

    # A DataLoader's worker is forked, and a fork cannot use the GPU that its parent has touched.
    return "cuda" if not torch.utils.data.get_worker_info() and torch.cuda.is_available() else "cpu"


if sys.platform != "win32":
    os.register_at_fork(after_in_child=device.cache_clear)


def _note(name: str) -> Path:
    """It is written after a whole download, so a broken one resumes and a whole one needs no network."""
    return cache_folder("models") / "".join(c if c.isalnum() else "-" for c in f"{name}@{_pin(name)}")[-200:]


def _pin(name: str) -> str:
    return REVISIONS.get(name, "main")


def _hub_answers(name: str) -> bool:
    """One quick request, since with no network a download retries for half a minute."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    try:
        get_hf_file_metadata(hf_hub_url(name, "config.json", revision=_pin(name)), timeout=60)
    except Exception as error:
        return isinstance(error, HfHubHTTPError)
    return True


def _download(name: str, files: tuple[str, ...]) -> str:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import disable_progress_bars, enable_progress_bars

    if not sys.stderr.isatty():
        disable_progress_bars()
    offline = not _hub_answers(name)
    try:
        return str(
            snapshot_download(name, revision=_pin(name), allow_patterns=list(files), local_files_only=offline)
        )
    except Exception as error:
        cause = "it cannot be reached" if offline else str(error).strip().partition("\n")[0]
        raise ModelError(
            f"The model {name} is not a folder here and could not be fetched from the model hub ({cause}). "
            + supplying_advice(name)
        ) from error
    finally:
        if not sys.stderr.isatty():
            enable_progress_bars()
