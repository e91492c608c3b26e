"""Sentences into clauses, and each clause into its subject and the states said of it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, compress, count, takewhile

from ...core.vocabulary import ATTRIBUTES, CHANGED
from ..lexicon import Words
from .names import StateNames
from .predicates import read_predicate
from .state import State
from .tokens import (
    ASIDES,
    CONJUNCTIONS,
    DETERMINERS,
    NEGATIONS,
    PEOPLE,
    PREPOSITIONS,
    PRONOUNS,
    bare,
    is_adverb,
    tokenize,
)

_JOINTS = CONJUNCTIONS | ASIDES | {"."}


def states_of(phrase: str, words: Words, noun: str = "") -> tuple[State, ...]:
    """The states that an adjective, participle or predicate names: "cold", "not locked", "in the fridge".

    `noun` is what it is said of: a dead battery has no power, and a dead engine has failed.
    """
    return words.derived(_phrase_reader)(phrase, noun)


def read_states(text: str, words: Words | None = None) -> list[State]:
    """Every state that the text says is brought about or holds, each with its owner.

    `words` is a store's `lexicon`. Without it, the words are those of the starter knowledge.
    """
    return _read(text, or_starter(words).derived(StateNames))


def or_starter(words: Words | None) -> Words:
    if words is not None:
        return words
    from ...kb.starter_words import starter_words

    return starter_words()


def _phrase_reader(words: Words) -> Callable[[str, str], tuple[State, ...]]:
    names = words.derived(StateNames)

    def read(phrase: str, noun: str) -> tuple[State, ...]:
        return tuple(s._replace(owner="") if s.owner else s for s in _read(f"is {phrase}", names, noun))

    return lru_cache(1 << 14)(read)


def _read(text: str, names: StateNames, owner: str = "") -> list[State]:
    states: list[State] = []
    pending, negated = [], False
    past = names.words.words("adverb", "class", "former")
    for joint, clause in _clauses(tokenize(text), names):
        if joint in ASIDES and not (joint == "that" and pending):
            continue
        at = _predicate_start(clause, names, continues=bool(owner or states) and not pending)
        subject, predicate = clause[:at], clause[at:]
        if not predicate:  # half of a subject: "the yolk and the white are mixed"
            pending = [*pending, *subject][-20:] if not owner else []
            continue
        if subject or pending:
            subject_words = pending + subject
            if not past.isdisjoint(subject_words):
                subject_words = list(takewhile(lambda token: token not in past, subject_words))
            named = bare(subject_words)
            if not (owner and named in PRONOUNS and not names.is_person(owner)):
                owner = named
        negated = (negated and joint in ("or", "nor") and not subject) or subject[:1] == ["no"]
        pending = []
        if past.isdisjoint(predicate) and "used to" not in " ".join(predicate):
            states += _clause_states(owner, predicate, names, negated)
        negated = negated or not NEGATIONS.isdisjoint(predicate)
    return merged(states, names) if len(states) > 1 else states


def scale_state(attribute: str, more: str, tokens: list[str], names: StateNames) -> State | None:
    """The state meant by "higher" or "decreases", said of an attribute. `more` is the value of "higher"."""
    directions = frozenset().union(*map(names.directions, tokens))
    values = names.attributes[attribute]
    # The built-in values are listed with "more" first. A user's are in no order.
    if (
        len(values) == 2
        and (more or attribute in ATTRIBUTES)
        and ("more" in directions) != ("less" in directions)
    ):
        return State(attribute, values[("less" in directions) != (more == values[1])])
    return State(attribute, CHANGED) if directions else None


def _clause_states(owner: str, predicate: list[str], names: StateNames, negated: bool) -> list[State]:
    if owner == "there" and predicate[1:2] == ["no"] and PREPOSITIONS.isdisjoint(predicate):
        missing = [token for token in predicate[2:] if token not in ("more", "longer", "anymore", "left")]
        return [State("presence", "absent", owner=bare(missing))] if missing else []
    states = _attribute_states(owner, predicate, names) or read_predicate(predicate, owner, names, negated)
    # What "stays green" has not changed color.
    if "still" in predicate or "staying" in chain(*map(names.verb_classes, predicate)):
        states = [
            state._replace(negated=True, detail="") if state.value == CHANGED else state for state in states
        ]
    if owner == "there" or names.is_person(owner):  # "there are many slices" is about what was cut
        states = [
            state._replace(owner="") if state[0] == "pieces" and state.owner == owner else state
            for state in states
        ]
    return states


def _attribute_states(owner: str, predicate: list[str], names: StateNames) -> list[State]:
    """As in "the temperature of the soup rises", "the soup's color changes" and "it decreases in size"."""
    words = owner.split()
    if not words:
        return []
    if words[1:2] == ["of"] and (named := names.attribute(words[0])):
        words = words[2:]
    elif named := names.attribute(words[-1]):
        words = words[:-1]
    elif (named := names.attribute(predicate[-1])) and (
        predicate[-2:-1] == ["in"] or all(_is_scale_word(token, names) for token in predicate[:-1])
    ):
        predicate = predicate[:-1]
    else:
        return []
    state = scale_state(*named, predicate, names)
    negated = not NEGATIONS.isdisjoint(predicate)
    return [state._replace(owner=" ".join(words), negated=negated)] if state else []


def _is_scale_word(token: str, names: StateNames) -> bool:
    return names.is_auxiliary(token) or token in DETERMINERS or bool(names.directions(token))


def _clauses(tokens: list[str], names: StateNames) -> Iterator[tuple[str, list[str]]]:
    """Each clause, with the word that joins it to the one before."""
    joint, clause = "", []
    for at, token in enumerate(tokens):
        if token in _JOINTS and not (
            token == "without" and (match := names.match_at(tokens, at)) and match.states
        ):
            if clause:
                yield joint, clause
            # An aside goes on over "and": "before it is washed and dried".
            joint, clause = (
                (joint if joint in ASIDES and token in ("and", "or", "that") else token),
                [],
            )
        else:
            clause.append(token)
    if clause:
        yield joint, clause


def _predicate_start(clause: list[str], names: StateNames, continues: bool) -> int:
    """Where the subject ends: 0 if there is none, the clause's length if there is nothing else."""
    first = clause[0]
    starts_with_verb = names.is_link(first) or names.match_at(clause, 0)
    if names.is_auxiliary(first) or first in PREPOSITIONS or clause[:2] == ["no", "longer"]:
        return 0
    if first not in DETERMINERS and clause[1:2] and clause[1] in DETERMINERS and clause[1] != "this":
        return 0  # an imperative
    if first in PRONOUNS or first in PEOPLE:
        return 1
    if first.endswith("s") and names.noun_states(first) and clause[1:2] and names.is_verb(clause[1]):
        return 1  # "wrinkles disappear"
    auxiliary = next(compress(count(), map(names.is_auxiliary, clause)), None)
    if auxiliary is not None and "to" not in clause[:auxiliary]:
        for at in range(1, auxiliary):  # "never gets cold", "stops being wet"
            if clause[at] in NEGATIONS or "ceasing" in names.verb_classes(clause[at]):
                return at
        return auxiliary if not all(map(is_adverb, clause[:auxiliary])) else 0
    if first not in DETERMINERS and (
        is_adverb(first)
        or names.words.in_class(first, "adverb", "partial")
        or first in ("not", "less")
        or (starts_with_verb and (continues or not _has_finite_verb(clause, names)))
    ):
        return 0
    for at in range(1, len(clause)):
        token, following = clause[at], clause[at + 1] if clause[at + 1 :] else ""
        if clause[at - 1] in DETERMINERS or clause[at - 1] == "of":
            continue
        if (token in PREPOSITIONS and token != "of") or token in DETERMINERS:
            is_verb = at > 1 and clause[at - 2] not in DETERMINERS | {"of"}
            return at - 1 if is_verb or (at == 1 and continues) else at
        if names.is_link(token) or token in NEGATIONS or is_adverb(token):
            return at
        is_plural_subject = (
            token.endswith("s") and _is_inflected(following, names) and not names.noun_states(following)
        )
        if (match := names.match_at(clause, at)) and (
            match.length > 1 or not (is_plural_subject or following == "of")
        ):
            return at
        if not following and token.endswith(("s", "ed")) and names.directions(token):
            return at
    is_fragment = first not in DETERMINERS and len(clause) < 4 and names.match_at(clause, 0)
    return 0 if is_fragment else len(clause)


def _has_finite_verb(clause: list[str], names: StateNames) -> bool:
    """As in "paint covers the wall", whose first word only looks like a verb."""
    if clause[1:2] and names.attribute(clause[1]) and clause[2:]:
        return True
    return (
        len(clause) > 1
        and clause[1].endswith(("s", "ed"))
        and _is_inflected(clause[1], names)
        and not clause[0].endswith(("ed", "er"))
    )


def _is_inflected(token: str, names: StateNames) -> bool:
    match = names.match_at([token], 0)
    return names.is_link(token) or bool(match and match.is_verb)


def merged(states: list[State], names: StateNames) -> list[State]:
    """One of each state, the most specific. "Changed" adds nothing to a direction."""
    directed = {(state.owner, state.attribute) for state in states if state.value != CHANGED}
    placed = {state[:4] for state in states if state.place}
    states = [state for state in states if state.place or state[:4] not in placed]
    merged: dict[tuple[object, ...], State] = {}
    for state in states:
        if (
            merged and not state.negated and (opposite := state.opposite(names.attributes))
        ):  # "was wet but is now dry"
            merged.pop(opposite[:5], None)
        if state.value != CHANGED or (state.owner, state.attribute) not in directed:
            if earlier := merged.get(state[:5]):
                state = state._replace(detail=state.detail or earlier.detail, full=state.full or earlier.full)
            merged[state[:5]] = state
    return list(merged.values())
