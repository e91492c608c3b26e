"""Edges in ConceptNet's relations, whether they come in its dump or in KGTK."""

from collections.abc import Mapping
from typing import Any

from ...core.records import Claim, Relation
from ...language.lexicon.inflection import singular
from ...language.phrases import Action
from ...language.states import State, read_states, states_of
from ...language.states.tokens import DETERMINERS
from ..descriptions import is_named, state_claims
from ..reading import Reading
from ..words import CuratedWords

RELATIONS: dict[str, Relation] = {
    "/r/Causes": "causes",
    "/r/HasPrerequisite": "requires",
    "/r/UsedFor": "used_for",
}
OTHER_RELATION = "not an English causal, prerequisite or use relation"

_MAX_TERM_CHARACTERS = 500


def term_of(uri: str) -> str:
    """The words of an English ConceptNet node, or "" for any other."""
    return uri[6:].partition("/")[0].replace("_", " ").strip() if uri.startswith("/c/en/") else ""


def carried_claims(reading: Reading, info: Mapping[str, Any]) -> list[Claim]:
    """The claims in an edge that Ensue exported, as they are."""
    from ...kb.exports.dump_claims import decode_claims

    return reading.kept(decode_claims(info) or [])


def edge_claims(
    reading: Reading, relation: Relation, start: str, end: str, weight: float, base: Claim
) -> list[Claim]:
    """`base` gives the contributor, the licence and any original words."""
    if not start or not end:
        return reading.skip(OTHER_RELATION)
    if not weight > 0:
        return reading.skip("the weight is not positive")
    if max(len(start), len(end)) > _MAX_TERM_CHARACTERS:
        return reading.skip(f"a term is over {_MAX_TERM_CHARACTERS} characters")
    words = reading.words
    action = _action(start, relation, words)
    confidence = round(min(0.45 + weight / 10, 0.8), 2)
    if action is None and relation == "used_for":
        first, space, rest = end.partition(" ")
        value = (
            (words.verb(first) if first.endswith("ing") and _is_action(end, words) else first) + space + rest
        )
        noun = words.known_noun(start) or singular(start)
        return reading.kept([base._replace(noun=noun, relation=relation, value=value, confidence=confidence)])
    verb, noun = (
        (action.verb, action.nouns[0]) if action else ("", words.known_noun(start) or singular(start))
    )
    if action and not noun:  # what holds for "go to school" must not be said of "go"
        noun = " ".join(start.split()[verb.count(" ") + 1 :])
    base = base._replace(
        verb=verb,
        noun=noun,
        relation="causes" if relation == "used_for" else relation,
        confidence=confidence,
        text=end,
    )
    typed = (
        action
        and relation != "used_for"
        and state_claims(base, _states(end, action.nouns[0], relation, words), action, words)
    )
    return reading.kept(typed or [base])


def _action(start: str, relation: Relation, words: CuratedWords) -> Action | None:
    """None if the start is a thing: "fire causes smoke", "a cutting board is used for cutting"."""
    first, _, rest = start.partition(" ")
    if relation == "requires":
        is_action = not words.known_noun(start) or _is_action(start, words)
    elif words.known_noun(start):
        is_action = (
            relation == "causes" and first.endswith("ing") and not rest and bool(words.known_verb(first))
        )
    elif relation == "causes":
        is_action = _is_action(start, words) or bool(
            rest and not words.known_noun(first) and not words.states.match_at([first], 0)
        )
    else:
        is_action = first.endswith("ing") and not rest and _is_action(start, words)
    return words.action(start) if is_action else None


def _is_action(term: str, words: CuratedWords) -> bool:
    first = term.partition(" ")[0]
    return bool(words.known_verb(first)) or (
        first.endswith("ing") and words.verb(first) != first and not words.is_noun(first)
    )


def _states(end: str, noun: str, relation: Relation, words: CuratedWords) -> list[State]:
    """Terms have no articles and often no subject, so a state needs a sign of whose it is."""
    tokens = end.split()
    if not _has_state_word(tokens, words):
        return []
    rest = [token for token in tokens if token != "it" and not is_named(noun, singular(token))]
    content = [token for token in rest if token not in DETERMINERS and not words.states.is_auxiliary(token)]
    if rest != tokens and content:  # "clean car", "wash it"
        match = words.states.match_at(content, 0)
        if match and match.length == len(content):
            return [
                state
                for state in match.states
                if relation == "causes" or state.attribute not in ("size", "weight")
            ]
    elif (
        noun
        and relation == "causes"
        and content
        and (content[0] in ("in", "into") or _is_adjective(content, words))
    ):
        return list(states_of(" ".join(content), words))
    return [state for state in read_states(end, words) if state.owner]


def _has_state_word(tokens: list[str], words: CuratedWords) -> bool:
    return any(
        token in ("in", "into", "on") or words.states.match_at(tokens, at) for at, token in enumerate(tokens)
    )


def _is_adjective(tokens: list[str], words: CuratedWords) -> bool:
    match = words.states.match_at(tokens, 0)
    if not match or match.length != len(tokens):
        return False
    return words.states.is_adjective(tokens[0]) or not match.is_verb or tokens[0].endswith(("ed", "en"))
