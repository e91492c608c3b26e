"""Sentences imagined as motion: word models, their sampler, and what can be asked of them."""

from typing import TYPE_CHECKING

from ...core.lazy import lazy_exports

if TYPE_CHECKING:
    from .captions import Caption, Captions, caption, paraphrase
    from .completion import complete
    from .imagination import Imagined, ImaginedClip, imagine
    from .inference import Inference, nli, nli_many
    from .teaching import LearnedWords, learn_words

_MODULES = {
    **dict.fromkeys(("Caption", "Captions", "caption", "paraphrase"), ".captions"),
    "complete": ".completion",
    **dict.fromkeys(("Imagined", "ImaginedClip", "imagine"), ".imagination"),
    **dict.fromkeys(("Inference", "nli", "nli_many"), ".inference"),
    **dict.fromkeys(("LearnedWords", "learn_words"), ".teaching"),
}
__all__ = [
    "Caption", "Captions", "Imagined", "ImaginedClip", "Inference", "LearnedWords",
    "caption", "complete", "imagine", "learn_words", "nli", "nli_many", "paraphrase",
]  # fmt: skip
__getattr__ = lazy_exports(__name__, _MODULES)
