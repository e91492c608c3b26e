"""The error for text that Ensue cannot imagine."""

from collections.abc import Iterable

from ....core.errors import InputError


class UnknownWords(InputError):
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))
        super().__init__(
            f"Ensue cannot imagine {', '.join(map(repr, self.words))}; "
            "reword the sentence, or teach a verb with `ensue learn words`"
        )
