"""The counts and vectors of the starter's own texts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....language.encoder import DEFAULT_ENCODER, Vectors, encoder
from ...knowledge import Knowledge
from ..causes.descriptions import described
from ..causes.keywords import write_word_counts
from ..causes.ranking import causes
from ..encoding.model import Model, model_of
from ..encoding.starter_vectors import write_starter_vectors
from ..encoding.towers import Towers
from ..words.similarity import similar


def count_words(kb: Knowledge) -> None:
    write_word_counts([text for row in described(kb) for text in row.texts()])


def pack_vectors(kb: Knowledge) -> None:
    """Every text that a new store encodes for its first `causes` and `similar`."""
    default = encoder(DEFAULT_ENCODER)
    recorder = _Recorder(default, Towers(default.name, default.identity), "")

    class Recorded(Knowledge):
        def derived(self, build: Callable[[Any], Any]) -> Any:
            return recorder if build is model_of else super().derived(build)

    causes(recorded := Recorded(kb.store), "it is wet")
    similar(recorded, "cut")
    similar(recorded, "cup", "noun")
    write_starter_vectors(default, recorder.seen)


@dataclass(frozen=True)
class _Recorder(Model):
    seen: list[str] = field(default_factory=list)

    def texts(self, texts: Sequence[str]) -> Vectors:
        self.seen.extend(texts)
        return super().texts(texts)
