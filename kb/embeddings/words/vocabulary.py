"""The store's verbs and nouns, with their vectors."""

from functools import cached_property
from typing import TYPE_CHECKING

from ....language.encoder import Vectors
from ..encoding.model import model_of

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

_VERBS = """SELECT DISTINCT verb FROM facts WHERE verb != ''
    AND (relation = 'no_effect' OR relation = 'causes' AND attribute != '') ORDER BY verb"""
_NOUNS = "SELECT DISTINCT noun FROM facts WHERE noun != '' ORDER BY noun"


class Vocabulary:
    """Get the current one with `kb.derived(Vocabulary)`. Only verbs whose effects are typed are in it."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        self._model = kb.derived(model_of)
        self.verbs: list[str] = [verb for (verb,) in kb.store.connection().execute(_VERBS)]
        self.nouns: list[str] = [noun for (noun,) in kb.store.connection().execute(_NOUNS)]
        self.verb_rows = {verb: at for at, verb in enumerate(self.verbs)}

    @cached_property
    def verb_vectors(self) -> Vectors:
        return self._model.verbs(self.verbs)

    @cached_property
    def noun_vectors(self) -> Vectors:
        return self._model.nouns(self.nouns)
