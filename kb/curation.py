"""A user's corrections, kept as claims of their own source so that they outlast every reload."""

import re

from ..core.errors import InputError
from ..core.records import IMPOSSIBLE, Claim, Source
from ..core.vocabulary import ROLES, excludes
from ..language.lexicon.inflection import noun_lemma
from .action_facts import action_facts
from .actions import read_action
from .aggregation import LIKELY
from .knowledge import Knowledge
from .rules import judge, participants_of
from .rules.notation import RULE
from .statements import OBJECT_RELATIONS, read_object_statement, read_statement
from .things.rulings import OPENINGS, physical_rulings

CURATION = Source("curation", credit="Corrections made in this store")


def overrule(
    kb: Knowledge, action: str, statement: str, probability: float = 0.0, requirement: bool = False
) -> None:
    """Set one fact's probability whatever its claims say; 0 removes the fact.

    `action` may also be a noun, with a statement such as "is container", "state temperature cold",
    "for cut", "same as cup", "made of glass", "part handle", "property fragile" or "mass 0.2-0.4",
    or any word, with a feature such as "adjective state wetness wet", or a rule's name, with "rule"
    or "rule KEY TEXT". For an action, "impossible" says that it cannot be done.
    """
    if not 0 <= probability <= 1:
        raise InputError("the probability must be between 0 and 1")
    subject, said = (" ".join(text.lower().split()) for text in (action, statement))
    with kb.store.writing():
        earlier = kb.store.claims_of(CURATION.name)
        opening = said.partition(" ")[0]
        if opening in ROLES or said == IMPOSSIBLE:
            rulings = _on_action(kb, action, statement, probability, requirement, earlier)
        elif requirement:
            raise InputError(f"a requirement starts with a role: {', '.join(ROLES)}")
        elif opening == RULE:
            from .rules.rulings import rule_rulings  # it needs the YAML reader, which a lookup does not

            rulings = rule_rulings(kb, subject, said, probability)
        elif opening in OPENINGS:
            rulings = physical_rulings(kb, _thing_named(kb, subject, probability), said, probability)
        elif opening in OBJECT_RELATIONS:
            rulings = _on_object(kb, subject, said, probability)
        else:
            rulings = _on_word(kb, subject, said, probability)
        if not rulings:
            hint = "; see 'ensue effects'" if opening in ROLES else ""
            raise InputError(f"'{action}' has no fact '{statement}'{hint}")
        number = _next_ruling(kb, *rulings[0][:2])
        rulings = [ruling._replace(stance="overrules", contributor=number) for ruling in rulings]
        replaced = {claim[:8] for claim in rulings}
        kb.store.load(CURATION, [claim for claim in earlier if claim[:8] not in replaced] + rulings)


def _on_action(
    kb: Knowledge, action: str, statement: str, probability: float, requirement: bool, earlier: list[Claim]
) -> list[Claim]:
    read = read_action(action, kb.lexicon)
    if read is None or not kb.lexicon.is_verb(read.verb):
        raise InputError(f"the store knows no verb in '{action}'; load it with 'ensue ingest knowledge'")
    noun = read.nouns[0] if read.nouns else ""
    facts = action_facts(kb, read.verb, noun)
    by_rules = judge(kb, read.verb, participants_of(kb.lexicon, read, noun)).facts
    if facts.basis == "stated":
        noun = facts.facts[0].noun  # the name under which the store has it
    if statement.strip().lower() == IMPOSSIBLE:
        return [Claim(read.verb, noun, "no_effect", value=IMPOSSIBLE, confidence=probability)]
    relation = "requires" if requirement else "causes"
    ruling = read_statement(statement, relation, kb.lexicon.attributes())._replace(
        verb=read.verb, noun=noun, confidence=probability, general=kb.lexicon.sense(read.verb, noun) == noun
    )
    known = [fact[2:8] for fact in (*facts.facts, *by_rules)] + [
        c[2:8] for c in earlier if c[:2] == ruling[:2]
    ]
    return _placed(ruling, known) or [ruling] * (probability > 0)


def _thing_named(kb: Knowledge, subject: str, probability: float) -> str:
    noun = noun_lemma(
        re.sub("^(?:the|an?) ", "", subject),
        lambda word: any(kb.store.claims("", word)) or kb.lexicon.is_noun(word),
    )
    if noun is None and not (subject and probability):
        raise InputError(f"the store knows no noun '{subject}'; load it with 'ensue ingest knowledge'")
    return noun or subject


def _on_object(kb: Knowledge, subject: str, statement: str, probability: float) -> list[Claim]:
    lexicon, noun = kb.lexicon, _thing_named(kb, subject, probability)
    ruling = read_object_statement(statement, lexicon.attributes())._replace(confidence=probability)
    if ruling.relation != "same_as":
        noun = lexicon.names(noun)[-1]  # another name has no facts of its own
    ruling = ruling._replace(noun=noun)
    own = [claim for claim in kb.store.claims("", noun) if claim.relation == ruling.relation]
    if probability >= LIKELY:
        if ruling.relation in ("is_a", "same_as") and lexicon.is_a(ruling.value, noun):
            raise InputError(f"'{ruling.value}' is a kind of '{noun}', and cannot be its kind too")
        contrary = {
            claim.value
            for claim in own
            if ruling.attribute and claim.attribute == ruling.attribute
            if excludes(ruling.attribute, claim.value, ruling.value)
        }
        return [ruling, *(ruling._replace(value=value, confidence=0.0) for value in sorted(contrary))]
    if any(claim[4:6] == ruling[4:6] for claim in own):
        return [ruling]
    for kind in lexicon.kinds(noun)[1:]:
        if any(fact[2:6] == ruling[2:6] for fact in kb.store.facts("", kind)):
            if ruling.relation in ("has_state", "used_for"):
                return [ruling]
            link = next(parent for parent in lexicon.kinds(noun)[1:] if lexicon.is_a(parent, ruling.value))
            raise InputError(f"'{noun}' is that by way of '{link}'; overrule 'is {link}' instead")
    return [ruling] * (probability > 0)


def _on_word(kb: Knowledge, word: str, statement: str, probability: float) -> list[Claim]:
    from .word_features import Features

    query = "SELECT DISTINCT role, attribute, value FROM claims WHERE verb = '' AND relation = 'has_feature'"
    features = Features(kb.store.connection().execute(query), kb.lexicon.attributes())
    if not features.has_part(statement.partition(" ")[0]):
        raise InputError(
            f"'{statement.partition(' ')[0]}' is not a role; start with one of {', '.join(ROLES)}; "
            "for a noun, with is, state, for, same as, made of, part, property, mass or size; "
            "for a word, with its part of speech"
        )
    ruling = Claim("", word, "has_feature", *features.read(statement), confidence=probability)
    known = [claim[2:8] for claim in kb.store.claims("", word)]
    return _placed(ruling, known) or [ruling] * bool(word and probability)


def _next_ruling(kb: Knowledge, verb: str, noun: str) -> str:
    """Rulings are numbered and the last wins, also over an earlier one that came back in a dump."""
    names = (claim.contributor for claim in kb.store.claims(verb, noun) if claim.stance == "overrules")
    numbers = (int(name[-6:]) for name in names if name[-6:].isdecimal())
    return f"ruling {max(numbers, default=0) + 1:06}"


def _placed(ruling: Claim, known: list[tuple[str, ...]]) -> list[Claim]:
    """The ruling for each known fact that it names; a place or condition left out matches any."""
    return [
        ruling._replace(place=place, when=when)
        for *state, place, when in dict.fromkeys(known)
        if tuple(state) == ruling[2:6] and ruling.place in ("", place) and ruling.when in ("", when)
    ]
