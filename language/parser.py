"""The one dependency parser."""

from functools import cache
from typing import TYPE_CHECKING

from ..core.errors import ModelError
from ..core.lazy import hidden
from .spacy_model import spacy_folder

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def parser() -> "Language":
    """spaCy's English pipeline."""
    with hidden("torch"):  # the small model does not use it, and it takes over a second to import
        import spacy

        from .spacy_speedups import sped_up

    folder = spacy_folder()
    try:
        return sped_up(spacy.load(folder, exclude=["ner"]))
    except (OSError, ValueError) as error:
        raise ModelError(
            f"The spaCy model in {folder} cannot be loaded; delete it to fetch it again ({error})"
        ) from error
