"""A word with its class."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from spacy.tokens import Token

Kind = Literal[
    "noun", "adjective", "determiner", "possessive", "pronoun", "number", "verb", "modal", "to", "negation",
    "adverb", "preposition", "coordinator", "subordinator", "relative", "comma", "stop",
]  # fmt: skip
Use = Literal["", "command", "reduced"]

NOMINAL = ("noun", "adjective", "number")
OPENERS = ("determiner", "possessive")


@dataclass
class Word:
    text: str
    """In lower case. A hyphenated word or a long preposition is one word."""
    kind: Kind
    token: "Token"
    use: Use = ""
    """Of a verb: it gives a command, or heads a reduced relative clause ("a cup filled with tea")."""

    @property
    def participle(self) -> bool:
        return self.token.tag_ in ("VBN", "VBD") or self.text.endswith("ed")
