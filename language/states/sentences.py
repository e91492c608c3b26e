"""Sentences into clauses, and each clause into its subject and the states said of it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from ...core.vocabulary import ATTRIBUTES, CHANGED
from ..inflection import verb_forms
from . import grammar
from .predicates import read_predicate
from .state import State
from .word_list import attribute_names, entries, match_at, noun_states

_MORE = frozenset("increase rise raise grow gain up higher high more greater".split())
_LESS = frozenset("decrease fall drop lower low less down reduce diminish lessen lesser".split())
_DIFFERENT = frozenset("change alter different new modify lose".split())
_UNCHANGED = frozenset("still stay stays stayed remain remains remained keeps kept".split())
_PAST = frozenset("once previously formerly originally initially".split())


@lru_cache(1 << 14)
def states_of(phrase: str, words: object = None, noun: str = "") -> tuple[State, ...]:
    """The states that an adjective, participle or predicate names: "cold", "not locked", "in the fridge"."""
    return tuple(read_states(f"is {phrase}"))


def read_states(text: str, words: object = None) -> list[State]:
    """Every state that the text says is brought about or holds, each with its owner."""
    states: list[State] = []
    owner, pending, negated = "", [], False
    for joint, clause in _clauses(grammar.tokenize(text)):
        if joint in grammar.ASIDES and not (joint == "that" and pending):
            continue
        at = _predicate_start(clause, continues=bool(owner or states) and not pending)
        subject, predicate = clause[:at], clause[at:]
        if not predicate:  # half of a subject: "the yolk and the white are mixed"
            pending = [*pending, *subject][-20:] if not owner else []
            continue
        if subject or pending:
            named = grammar.bare(list(takewhile(lambda token: token not in _PAST, [*pending, *subject])))
            if not (owner and named in grammar.PRONOUNS and owner not in grammar.PEOPLE):
                owner = named
        negated = (negated and joint in ("or", "nor") and not subject) or subject[:1] == ["no"]
        pending = []
        if _PAST.isdisjoint(predicate) and "used to" not in " ".join(predicate):
            states += _clause_states(owner, predicate, negated)
        negated = negated or not grammar.NEGATIONS.isdisjoint(predicate)
    return _merged(states)


def scale_state(attribute: str, tokens: list[str]) -> State | None:
    """The state meant by "higher" or "decreases", said of an attribute."""
    lemmas = {lemma for token in tokens for lemma in verb_forms(token)}
    values = ATTRIBUTES[attribute]
    if len(values) == 2 and bool(lemmas & _MORE) != bool(lemmas & _LESS):
        return State(attribute, values[bool(lemmas & _LESS)])
    return State(attribute, CHANGED) if lemmas & (_DIFFERENT | _MORE | _LESS) else None


def _clause_states(owner: str, predicate: list[str], negated: bool) -> list[State]:
    if owner == "there" and predicate[1:2] == ["no"] and grammar.PREPOSITIONS.isdisjoint(predicate):
        missing = [token for token in predicate[2:] if token not in ("more", "longer", "anymore", "left")]
        return [State("presence", "absent", owner=grammar.bare(missing))] if missing else []
    states = _attribute_states(owner, predicate) or read_predicate(predicate, owner, negated)
    if not _UNCHANGED.isdisjoint(predicate):  # what "stays green" has not changed color
        states = [
            state._replace(negated=True, detail="") if state.value == CHANGED else state for state in states
        ]
    if owner == "there" or owner in grammar.PEOPLE:  # "there are many slices" is about what was cut
        states = [
            state._replace(owner="") if state[0] == "pieces" and state.owner == owner else state
            for state in states
        ]
    return states


def _attribute_states(owner: str, predicate: list[str]) -> list[State]:
    """As in "the temperature of the soup rises", "the soup's color changes" and "it decreases in size"."""
    words = owner.split()
    if not words:
        return []
    if words[1:2] == ["of"] and words[0] in attribute_names():
        name, words = words[0], words[2:]
    elif words[-1] in attribute_names():
        name, words = words[-1], words[:-1]
    elif predicate[-1] in attribute_names() and (
        predicate[-2:-1] == ["in"] or all(map(_is_scale_word, predicate[:-1]))
    ):
        name, predicate = predicate[-1], predicate[:-1]
    else:
        return []
    state = scale_state(attribute_names()[name], predicate)
    negated = not grammar.NEGATIONS.isdisjoint(predicate)
    return [state._replace(owner=" ".join(words), negated=negated)] if state else []


def _is_scale_word(token: str) -> bool:
    return token in grammar.AUXILIARIES or token in grammar.DETERMINERS or bool(scale_state("size", [token]))


def _clauses(tokens: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each clause, with the word that joins it to the one before."""
    joint, clause = "", []
    for at, token in enumerate(tokens):
        in_phrase = token == "without" and (match := match_at(tokens, at)) and match.states
        if (token in grammar.CONJUNCTIONS or token in grammar.ASIDES or token == ".") and not in_phrase:
            if clause:
                yield joint, clause
            # An aside goes on over "and": "before it is washed and dried".
            joint, clause = (
                (joint if joint in grammar.ASIDES and token in ("and", "or", "that") else token),
                [],
            )
        else:
            clause.append(token)
    if clause:
        yield joint, clause


def _predicate_start(clause: list[str], continues: bool) -> int:
    """Where the subject ends: 0 if there is none, the clause's length if there is nothing else."""
    first = clause[0]
    starts_with_verb = first in grammar.LINKS or match_at(clause, 0)
    if first in grammar.AUXILIARIES or first in grammar.PREPOSITIONS or clause[:2] == ["no", "longer"]:
        return 0
    if first not in grammar.DETERMINERS and clause[1:2] and clause[1] in grammar.DETERMINERS - {"this"}:
        return 0  # an imperative
    if first in grammar.PRONOUNS or first in grammar.PEOPLE:
        return 1
    if first.endswith("s") and noun_states(first) and clause[1:2] and clause[1] in entries("verbs"):
        return 1  # "wrinkles disappear"
    auxiliary = next((at for at, token in enumerate(clause) if token in grammar.AUXILIARIES), None)
    if auxiliary is not None and "to" not in clause[:auxiliary]:
        for at in range(1, auxiliary):  # "never gets cold", "stops being wet"
            if clause[at] in grammar.NEGATIONS or clause[at] in ("stops", "stopped"):
                return at
        return auxiliary if not all(map(grammar.is_adverb, clause[:auxiliary])) else 0
    if first not in grammar.DETERMINERS and (
        grammar.is_adverb(first)
        or first in grammar.HEDGES
        or first in ("not", "less")
        or (starts_with_verb and (continues or not _has_finite_verb(clause)))
    ):
        return 0
    for at in range(1, len(clause)):
        token, following = clause[at], clause[at + 1] if clause[at + 1 :] else ""
        if clause[at - 1] in grammar.DETERMINERS or clause[at - 1] == "of":
            continue
        if token in grammar.PREPOSITIONS - {"of"} or token in grammar.DETERMINERS:
            is_verb = at > 1 and clause[at - 2] not in grammar.DETERMINERS | {"of"}
            return at - 1 if is_verb or (at == 1 and continues) else at
        if token in grammar.LINKS or token in grammar.NEGATIONS or grammar.is_adverb(token):
            return at
        is_plural_subject = token.endswith("s") and _is_inflected(following) and not noun_states(following)
        if (match := match_at(clause, at)) and (
            match.length > 1 or not (is_plural_subject or following == "of")
        ):
            return at
        if not following and token.endswith(("s", "ed")) and scale_state("size", [token]):
            return at
    is_fragment = first not in grammar.DETERMINERS and len(clause) < 4 and match_at(clause, 0)
    return 0 if is_fragment else len(clause)


def _has_finite_verb(clause: list[str]) -> bool:
    """As in "paint covers the wall", whose first word only looks like a verb."""
    if clause[1:2] and clause[1] in attribute_names() and clause[2:]:
        return True
    return (
        len(clause) > 1
        and clause[1].endswith(("s", "ed"))
        and _is_inflected(clause[1])
        and not clause[0].endswith(("ed", "er"))
    )


def _is_inflected(token: str) -> bool:
    match = match_at([token], 0)
    return token in grammar.LINKS or bool(match and match.is_verb)


def _merged(states: list[State]) -> list[State]:
    """One of each state, the most specific. "Changed" adds nothing to a direction."""
    directed = {(state.owner, state.attribute) for state in states if state.value != CHANGED}
    placed = {state[:4] for state in states if state.place}
    states = [state for state in states if state.place or state[:4] not in placed]
    merged: dict[tuple[object, ...], State] = {}
    for state in states:
        if not state.negated and (opposite := state.opposite()):  # "was wet but is now dry"
            merged.pop(opposite[:5], None)
        if state.value != CHANGED or (state.owner, state.attribute) not in directed:
            earlier = merged.get(state[:5], state)
            merged[state[:5]] = state._replace(
                detail=state.detail or earlier.detail, full=state.full or earlier.full
            )
    return list(merged.values())
