"""The readings of a text whose phrases can attach in more than one way."""

from collections.abc import Iterator
from functools import lru_cache

from ....core.errors import LimitError
from ....language.lexicon.inflection import verb_forms
from ..models.storage import LEARNED
from .linker import Linker
from .modifiers import Choose
from .reading import Text, bare_verb, check_text, read
from .scenes import Clause, Scene, Thing
from .unknown_words import UnknownWords
from .vocabulary import Vocabulary

MAX_READINGS = 16
MAX_THINGS = 10
MAX_EVENTS = 6


def link(text: Text, vocabulary: Vocabulary, choose: Choose, given: list[Thing] | None = None) -> Scene:
    scene = Linker(vocabulary, choose, given).link(text)
    if len(scene.things) > MAX_THINGS or scene.events > MAX_EVENTS:
        raise LimitError(f"Ensue imagines at most {MAX_THINGS} things and {MAX_EVENTS} events in a row")
    return scene


def every_reading(text: Text, vocabulary: Vocabulary) -> list[Scene]:
    """The likeliest first. A word that Ensue lacks is an error."""
    scenes = list(_readings(text, vocabulary))
    if scenes[0].skipped:
        raise UnknownWords(scenes[0].skipped)
    return scenes


@lru_cache(2048)
def scenes_of(text: str, vocabulary: Vocabulary) -> list[Scene]:
    check_text(text)
    return _of_bare_verb(text, vocabulary) or every_reading(read([text], vocabulary)[0], vocabulary)


def _of_bare_verb(text: str, vocabulary: Vocabulary) -> list[Scene]:
    """A verb alone is said of any two things, or of any one."""
    head, _, tail = bare_verb(text).partition(" ")
    verb = next((v for form in verb_forms(head) if (v := f"{form} {tail}".strip()) in vocabulary.verbs), None)
    found = [vocabulary.verb(verb, "", transitive) for transitive in (True, False)] if verb else []
    meanings = [meaning for meaning in found if meaning and meaning.atoms and meaning.roles < 3]
    taught = [meaning for meaning in meanings if meaning.atoms[0].word.startswith(LEARNED)]
    # With no object, "pull" is only a way of saying "go", as in "pulled into the station".
    telling = [
        meaning
        for meaning in meanings
        if verb in vocabulary.defined.verbs("plain motion") or {a.word for a in meaning.atoms} != {"go"}
    ]
    return [
        Scene([Thing(""), Thing("something")][: each.roles], [Clause(list(each.atoms), list(each.traits))])
        for each in taught or telling or meanings
    ]


def _readings(text: Text, vocabulary: Vocabulary) -> Iterator[Scene]:
    waiting: list[tuple[bool, ...]] = [()]
    for _, decided in zip(range(MAX_READINGS), waiting, strict=False):
        made: list[bool] = []

        def choose(_kind: str, decided: tuple[bool, ...] = decided, made: list[bool] = made) -> bool:
            made.append(len(made) < len(decided) and decided[len(made)])
            return made[-1]

        yield link(text, vocabulary, choose)
        waiting.extend((*made[:at], True) for at in range(len(decided), len(made)))
