"""OpenPI: how-to steps in id_question.jsonl, and their state changes in id_answers.jsonl."""

import html
import re
from collections.abc import Iterator
from typing import Any

from ...core.errors import InputError
from ...core.files import File, name_of
from ...core.json_files import JsonRecord, read_records
from ...core.records import Claim
from ...core.vocabulary import ROLES
from ...language.phrases import Action
from ...language.states import Change, State, read_change
from ...language.states.tokens import DETERMINERS, is_adverb
from ..credit import Suggestion, credited
from ..descriptions import MAX_DESCRIPTION_CHARACTERS, role_of, state_claims
from ..observations import Corpus, Observation
from ..reading import Reading
from ..words import CuratedWords
from .companions import companion, in_folder

_ANSWERS, _QUESTIONS = "id_answers", "id_question"
_UNFITTED_CONFIDENCE = 0.35
"""Of the state before a change, and of a change that fits no attribute."""
_CLAUSE_END = re.compile(r"(?<!\d)[.!?:;,](?!\d)|\b(?:and|or|then|until|while|so|before|after)\b|&|#{2,}")
_LEAD_IN = re.compile(r"^(?:(?:now|next|first|finally|also|just|always|\w{4,}(?<!p)ly)\s+)+")
_NOT_DONE = re.compile(r"(?:do not|don't|never|avoid|be|make sure|ensure)\b")


def read(reading: Reading) -> Iterator[Claim]:
    others: list[Claim] = []
    yield from credited(suggestions(reading, others), "openpi")
    yield from others


def suggestions(reading: Reading, others: list[Claim]) -> Iterator[Suggestion]:
    """A step's changes include those of its setting. Needs and untyped changes are added to `others`."""
    return Corpus(list(observations(reading, others)), reading.words).suggestions()


def observations(reading: Reading, others: list[Claim]) -> Iterator[Observation]:
    for article, actions, claims in _described_steps(reading):
        effects = [claim for claim in claims if claim.relation == "causes" and claim.attribute]
        others += (claim for claim in claims if claim not in effects)
        for action in actions:
            pair = action.verb, action.nouns[0]
            own = [claim for claim in effects if claim[:2] == pair]
            effects = [claim for claim in effects if claim[:2] != pair]
            yield Observation(article, *pair, own, tuple(action.roles), len(actions) == 1)


def _described_steps(reading: Reading) -> Iterator[tuple[str, list[Action], list[Claim]]]:
    file = in_folder(reading.file, f"{_ANSWERS}.jsonl")
    file = companion(file, _QUESTIONS, _ANSWERS) or file
    steps: dict[str, str] | None = None
    for record in read_records(file, show_progress=True):
        identifier, answers = _field(record, "id", str), _field(record, "answers", list)
        if steps is None:
            has_steps = "question" in record.fields()
            steps = _steps(file if has_steps else companion(file, _ANSWERS, _QUESTIONS), file)
        actions = _actions(steps.get(identifier, ""), reading.words)
        claims: list[Claim] = []
        for answer in answers:
            if not isinstance(answer, str) or len(answer) > MAX_DESCRIPTION_CHARACTERS:
                raise record.error(
                    f"an answer must be text of at most {MAX_DESCRIPTION_CHARACTERS:,} characters"
                )
            if identifier not in steps:
                reading.skip("the step is not in the questions file")
            elif not actions:
                reading.skip("the step names no action")
            elif re.match(r"\s*(?:there will be no change|$)", answer, re.IGNORECASE):
                reading.skip("the answer names no change")
            else:
                claims += reading.kept(_claims(_plain(answer), actions, reading.words))
        yield identifier.partition("||")[0], actions, claims


def _field(record: JsonRecord, key: str, kind: type) -> Any:
    if not isinstance(value := record.fields().get(key), kind):
        raise record.error(f"expected an OpenPI line with '{key}' as a {kind.__name__}")
    return value


def _plain(text: str) -> str:
    """Without HTML entities, or the half of an emoji that JSON can hold and the store cannot."""
    return html.unescape(text).encode(errors="replace").decode()


def _steps(file: File | None, answers: File) -> dict[str, str]:
    """Each step's own text: a question repeats the steps before it."""
    if file is None:
        raise InputError(
            f"the steps are missing; put {_QUESTIONS}.jsonl beside {_ANSWERS}.jsonl", name_of(answers)
        )
    questions = {
        _field(record, "id", str): _field(record, "question", str).removesuffix("Now, what happens?").strip()
        for record in read_records(file)
    }
    steps = {}
    for identifier, text in questions.items():
        article, _, number = identifier.rpartition("||")
        before = questions.get(f"{article}||{int(number) - 1}") if number.isdecimal() else None
        if before and text.startswith(before):
            text = text[len(before) :]
        elif number != "1":
            text = re.split(r"(?<=[.!?])\s+", text)[-1]
        steps[identifier] = _plain(text[-MAX_DESCRIPTION_CHARACTERS:])
    return steps


def _actions(step: str, words: CuratedWords) -> list[Action]:
    """The step's commands. One with no object of its own ("wash and dry it") takes its neighbour's."""
    actions: list[Action] = []
    text = re.sub(r"\([^()]*\)", " ", step.lower().replace("\u2019", "'"))
    for position, clause in enumerate(_CLAUSE_END.split(text)):
        clause = _LEAD_IN.sub("", clause.strip())
        first, second, *_ = [*clause.split(), "", ""]
        is_plain = words.verb(first) == first and "'" not in first and not is_adverb(first)
        has_object = is_plain and (second in DETERMINERS or second in ("it", "them"))
        is_command = words.is_verb(first) and (position == 0 or not words.is_noun(first))
        if (is_command or has_object) and not _NOT_DONE.match(clause) and (action := words.action(clause)):
            actions.append(action)
    for order in (range(1, len(actions)), range(len(actions) - 2, -1, -1)):
        for at in order:
            if actions[at].nouns == ("",):
                actions[at] = Action(actions[at].verb, actions[at - order.step].nouns, actions[at].roles)
    return actions


def _claims(text: str, actions: list[Action], words: CuratedWords) -> list[Claim]:
    change = read_change(text, words) or Change("", [], [])
    action = _cause(change, actions, words)
    base = Claim(
        action.verb,
        action.nouns[0],
        "causes",
        confidence=_UNFITTED_CONFIDENCE,
        text=text,
        contributor="openpi",
    )
    effects = [  # what one step happens to attach a thing to is not part of the action
        claim if claim.attribute == "location" or claim.place in ROLES else claim._replace(place="")
        for claim in state_claims(base, change.after, action, words)
        if claim.stance == "asserts"
    ]
    named = words.states.named_by(action.verb)
    if any((claim.attribute, claim.value) in named and claim.role == "patient" for claim in effects):
        return effects + state_claims(base._replace(relation="requires"), change.before, action, words)
    return effects or [base]


def _cause(change: Change, actions: list[Action], words: CuratedWords) -> Action:
    """The command that involves the entity, and of those the one whose verb names the change."""
    states = change.after or [State("", "", owner=change.entity)]

    def fit(action: Action) -> tuple[bool, bool, bool]:
        roles = {role_of(state, action, words) for state in states} - {None}
        placed = any(state.place and state.place.endswith(tuple(action.roles.values())) for state in states)
        return (
            bool(roles),
            placed or any(state[:2] in words.states.named_by(action.verb) for state in states),
            "patient" in roles,
        )

    return max(actions, key=fit)
