"""People's descriptions of an action's effects, whatever file they came in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...core.errors import LimitError
from ...core.records import Claim
from ...kb.pseudonyms import pseudonym
from ...language.phrases import Action
from ..contributors import Anonymous
from ..descriptions import MAX_DESCRIPTION_CHARACTERS, description_claims
from ..reading import Reading


class Answer(NamedTuple):
    line: int | None
    action: Action | None
    effects: list[str]
    worker: str = ""


def answer_claims(reading: Reading, answers: Iterable[Answer]) -> Iterator[Claim]:
    anonymous = Anonymous()
    for line, action, effects, worker in answers:
        if action is None or not effects:
            reading.skip("no effect is given" if action else "no verb is given")
            continue
        verb, noun = action.verb, action.nouns[0]
        contributor = pseudonym(worker) or anonymous.contributor(verb, noun, *effects)
        for text in effects:
            if len(text) > MAX_DESCRIPTION_CHARACTERS:
                cause = f"an effect may have {MAX_DESCRIPTION_CHARACTERS:,} characters"
                raise LimitError(cause, reading.name, line)
            base = Claim(verb, noun, "causes", survey=True, text=text, contributor=contributor)
            yield from reading.kept(description_claims(base, action, reading.words))
