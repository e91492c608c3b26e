"""Sentences imagined as motion: word models, their sampler, and what can be asked of them."""

from typing import TYPE_CHECKING

from ...core.lazy import lazy_exports

if TYPE_CHECKING:
    from .captions.captioning import Caption, Captions, caption, paraphrase
    from .captions.completion import complete
    from .captions.word_learning import LearnedWords, learn_words
    from .inference.entailment import Inference, nli, nli_many
    from .sampling.imagination import Imagined, ImaginedClip, imagine

_MODULES = {
    **dict.fromkeys(("Caption", "Captions", "caption", "paraphrase"), ".captions.captioning"),
    "complete": ".captions.completion",
    **dict.fromkeys(("Imagined", "ImaginedClip", "imagine"), ".sampling.imagination"),
    **dict.fromkeys(("Inference", "nli", "nli_many"), ".inference.entailment"),
    **dict.fromkeys(("LearnedWords", "learn_words"), ".captions.word_learning"),
}
__all__ = [
    "Caption", "Captions", "Imagined", "ImaginedClip", "Inference", "LearnedWords",
    "caption", "complete", "imagine", "learn_words", "nli", "nli_many", "paraphrase",
]  # fmt: skip
__getattr__ = lazy_exports(__name__, _MODULES)
