"""People's descriptions of an action's effects, whatever file they came in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...core.errors import LimitError
from ...core.records import Claim
from ...core.vocabulary import CHANGED, state_problem
from ...kb.pseudonyms import pseudonym
from ...language.phrases import Action
from ..contributors import Anonymous
from ..descriptions import MAX_DESCRIPTION_CHARACTERS, description_claims
from ..reading import Reading
from ..words import CuratedWords

_CODE = re.compile(r"-?[\d.,]+|true|false", re.IGNORECASE)
_MAX_LABEL_WORDS = 3


class Answer(NamedTuple):
    line: int | None
    action: Action | None
    effects: list[str]
    worker: str = ""
    ticks: Sequence[str] = ()
    """Boxes that may be about anything, such as consent. They count only if they name an effect."""
    file: str = ""


def answer_claims(reading: Reading, answers: Iterable[Answer]) -> Iterator[Claim]:
    anonymous = Anonymous()
    for line, action, effects, worker, ticks, file in answers:
        if action is None:
            reading.skip("no verb is given")
            continue
        if any(len(text) > MAX_DESCRIPTION_CHARACTERS for text in (*effects, *ticks)):
            cause = f"an effect may have {MAX_DESCRIPTION_CHARACTERS:,} characters"
            raise LimitError(cause, file or reading.name, line)
        verb, noun = action.verb, action.nouns[0]
        contributor = pseudonym(worker) or anonymous.contributor(verb, noun, *effects, *ticks)
        base = Claim(verb, noun, "causes", survey=True, contributor=contributor)
        found = [_claims(base._replace(text=text), action, reading.words) for text in ticks]
        found = [claims for claims in found if claims[0].attribute or claims[0].relation != "causes"]
        if not found and not effects:
            reading.skip("no effect is given")
        for text in effects:
            if _CODE.fullmatch(text):
                reading.skip("the effect is only a code; export the choices' text")
            else:
                found.append(_claims(base._replace(text=text), action, reading.words))
        for claims in found:
            yield from reading.kept(claims)


def _claims(base: Claim, action: Action, words: CuratedWords) -> list[Claim]:
    """The labels of ticked boxes need not be sentences: "temperature", "temperature: hot"."""
    states = [_labelled(label, words) for label in re.split("[,|;]", base.text)]
    if not all(states):
        return description_claims(base, action, words)
    return [
        base._replace(role="patient", attribute=name, value=value) for name, value in filter(None, states)
    ]


def _labelled(label: str, words: CuratedWords) -> tuple[str, str] | None:
    """An attribute alone, as in Gao's "NumberOfPieces" or "surface integrity", changes in some way."""
    tokens = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", label).lower())
    if not 0 < len(tokens) <= _MAX_LABEL_WORDS:
        return None
    attributes = words.states.attributes
    if len(tokens) == 2 and not state_problem(tokens[0], tokens[1], attributes):
        return tokens[0], tokens[1]
    name = " ".join(tokens)
    if name in attributes:
        return name, CHANGED
    named = None if words.states.noun_states(name) else words.states.attribute(name)
    return named and (named[0], CHANGED)
