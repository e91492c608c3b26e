"""`infer`: what `effects` says of a user's own list of actions, written into the graph as a source."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import PurePath

from ..core.errors import InputError, LimitError
from ..core.files import File, name_of, open_bytes, read_lines
from ..core.json_files import read_records, starts_as_json
from ..core.progress import tracked
from ..core.records import IMPOSSIBLE, INFERRED, Claim, Relation, Source
from ..core.tables import read_table
from ..language.questions import asked_action
from .actions import read_action
from .effects import Effect, Effects, effects
from .knowledge import Knowledge
from .rules import participants_of

MAX_ACTIONS = 200_000

_TABLES = {".csv", ".tsv", ".xlsx"}
_CREDIT = "Inferred by Ensue"
_ROLE_WORDS = {"agent": "by", "instrument": "with", "source": "from"}


@dataclass(frozen=True)
class Inference:
    source: str
    read: int
    """Different actions."""
    inferred: int
    impossible: int
    """Those of the inferred that cannot be done."""
    stated: int
    """Left as they are, since a source speaks of that very verb and noun."""
    skipped: dict[str, str]
    """Each with the reason."""
    claims: int


def infer(
    kb: Knowledge, actions: str | PathLike[str] | Iterable[str], source: str | None = None
) -> Inference:
    """Write the effects and needs of actions into the graph, for queries and exports. No reasoner reads them.

    `actions` is a file (lines, or a table or JSON Lines with `action`) or a list of phrases.
    """
    if isinstance(actions, str | PathLike):
        source = source or f"inferred-{PurePath(name_of(actions)).name.partition('.')[0]}"
        actions = _read(actions)
    source = source or "inferred"
    if (held := kb.store.source(source)) and held.credit != _CREDIT:
        raise InputError(f"'{source}' holds other claims, which this would replace; choose another name")
    texts = list(islice(filter(None, map(str.strip, actions)), MAX_ACTIONS + 1))
    if len(texts) > MAX_ACTIONS:
        raise LimitError(f"at most {MAX_ACTIONS:,} actions are inferred at once; split the list")
    written: dict[tuple[str, str], list[Claim]] = {}
    skipped: dict[str, str] = {}
    stated = inferred = impossible = 0
    for text in tracked(dict.fromkeys(texts), "Inferring"):
        try:
            found = _answer(kb, text)
        except InputError as error:
            skipped[text] = error.cause
            continue
        subject = found.verb, _object_phrase(kb, text, found)
        if any(claim.relation not in INFERRED for claim in kb.store.claims(*subject)):
            stated += 1
            continue
        claims = _claims(found, *subject)
        if written.setdefault(subject, claims) != claims:
            skipped[text] = f"an earlier line gave '{' '.join(subject)}' other effects"
            continue
        inferred, impossible = inferred + 1, impossible + bool(found.obstacle)
    if not inferred and not stated:
        reason = next((f": '{text[:60]}': {why}" for text, why in skipped.items()), "")
        raise InputError(f"there is no action to infer from, so nothing was changed{reason}")
    claims = [claim for each in written.values() for claim in each]
    kb.store.load(Source(source, credit=_CREDIT, origin="simulated"), claims)
    return Inference(source, len(set(texts)), inferred, impossible, stated, skipped, len(claims))


def _read(file: File) -> Iterator[str]:
    with open_bytes(file) as stream:
        is_json = starts_as_json(stream)
    if is_json:
        for record in read_records(file):
            if not isinstance(action := record.fields().get("action"), str):
                raise record.error("give 'action' as text")
            yield action
    elif _TABLES.intersection(PurePath(name_of(file).lower()).suffixes):
        yield from (row["action"] for row in read_table(file, ["action"]))
    else:
        yield from (line for _, line in read_lines(file) if not line.lstrip().startswith("#"))


def _answer(kb: Knowledge, text: str) -> Effects:
    found = effects(kb, text, quotes=0)
    if found.guess or found.basis == "unknown":
        words = ", ".join(f"'{each.word}'" for each in found.unknown_words)
        raise InputError(f"the store lacks {words}" if words else "its effects are not known")
    if not found.happens:
        raise InputError("the text says that it does not happen")
    return found


def _object_phrase(kb: Knowledge, text: str, found: Effects) -> str:
    """Other things change the answer, so they are part of the action's name: "bread (with feather)"."""
    action = read_action(asked_action(text), kb.lexicon)
    if action is None:
        return found.noun
    things = participants_of(kb.lexicon, action, found.noun)
    names = {role: " ".join((*thing.modifiers.understood, thing.noun)) for role, thing in things.items()}
    patient, words = names.pop("patient", ""), _ROLE_WORDS | {"destination": action.preposition or "to"}
    others = ", ".join(f"{words.get(role, 'of')} {name}" for role, name in sorted(names.items()))
    return f"{patient} ({others})".strip() if others else patient


def _claims(found: Effects, verb: str, noun: str) -> list[Claim]:
    if found.obstacle or found.physical is False:
        value, certainty = (IMPOSSIBLE, 1 - (found.feasibility or 0)) if found.obstacle else ("", 0.9)
        nothing = Claim(verb, noun, "inferred_no_effect", value=value, detail=found.obstacle)
        return [nothing._replace(confidence=round(certainty, 4))]
    sides: dict[Relation, list[Effect]] = {
        "inferred_causes": found.effects,
        "inferred_requires": found.requires,
    }
    return [
        Claim(
            *(
                verb,
                noun,
                relation,
                each.role,
                each.attribute,
                each.value,
                each.place,
                each.when,
                each.detail,
            ),
            *(each.full, each.hard),
            confidence=each.probability,
        )
        for relation, side in sides.items()
        for each in side
        if each.probability
    ]
