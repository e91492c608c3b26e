"""The one dependency parser."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.cache import cache_folder
from ..core.errors import ModelError
from ..core.lazy import hidden

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm"
_CONDA_PACKAGE = f"spacy-model-{MODEL} 3.8.*"


@cache
def parser() -> "Language":
    """spaCy's English pipeline: the installed model, else a copy fetched once into the user's cache."""
    with hidden("torch"):  # the small model does not use it, and it takes over a second to import
        import spacy

    return spacy.load(MODEL if spacy.util.is_package(MODEL) else _cached_model(), exclude=["ner"])


def _cached_model() -> Path:
    folder = cache_folder() / MODEL
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            try:
                # A thread of its own, since a notebook's event loop is already running.
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(asyncio.run, _download(Path(scratch))).result()
            except Exception as error:
                cause = str(error).partition("\n")[0]
                raise ModelError(
                    f"The spaCy model {MODEL} could not be fetched from conda-forge ({cause}). "
                    f"Install it with: python -m spacy download {MODEL}"
                ) from error
            if not folder.exists():  # another process may have won
                next(Path(scratch).rglob("config.cfg")).parent.rename(folder)
    return folder


async def _download(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    found = await Gateway().query(["conda-forge"], ["noarch"], [_CONDA_PACKAGE], recursive=False)
    newest = max((record for records in found for record in records), key=lambda record: record.version)
    await download_and_extract(Client.default_client(), newest.url, folder)
