"""Where spaCy's English model is. PyPI does not have it, so one fixed build is fetched from conda-forge."""

import hashlib
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from ..core.cache import cache_folder
from ..core.errors import ModelError
from .pretrained import supplying_advice

MODEL = "en_core_web_sm"
VERSION = "3.8.0"
_CHANNEL = "conda-forge"
_FILE = f"noarch/spacy-model-{MODEL}-{VERSION}-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_TIMEOUT_SECONDS = 60


def spacy_folder() -> Path:
    """A copy that is here already, else one fetched into the cache."""
    if found := local_spacy_folder():
        return found
    folder = cache_folder() / MODEL
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        fetched = _download(Path(scratch))
        if not folder.exists():  # another process may have won
            fetched.rename(folder)
    return folder


def local_spacy_folder() -> Path | None:
    """In `ENSUE_MODELS`, as an installed package of the right version, or in the cache."""
    models, package = os.environ.get("ENSUE_MODELS"), find_spec(MODEL)
    folders = [Path(models, MODEL).expanduser()] if models else []
    if package and package.origin:
        folders.append(Path(package.origin).with_name(f"{MODEL}-{VERSION}"))
    for folder in folders:
        if folder.is_dir():
            return folder
    return cached if (cached := cache_folder() / MODEL).is_dir() else None


def _download(scratch: Path) -> Path:
    import requests
    from rattler import Channel
    from rattler.package_streaming import extract

    try:
        response = requests.get(Channel(_CHANNEL).base_url + _FILE, timeout=_TIMEOUT_SECONDS)
        response.raise_for_status()
    except requests.RequestException as error:
        answer = error.response
        raise _missing(
            "it cannot be reached" if answer is None else f"it answered {answer.status_code}"
        ) from error
    if hashlib.sha256(response.content).hexdigest() != _SHA256:
        raise _missing("the file has another checksum than expected")
    (package := scratch / Path(_FILE).name).write_bytes(response.content)
    extract(package, scratch / "unpacked")
    return next(scratch.rglob("config.cfg")).parent


def _missing(cause: str) -> ModelError:
    return ModelError(
        f"The spaCy model {MODEL} could not be fetched from conda-forge ({cause}). {supplying_advice(MODEL)}"
    )
