"""The store's verbs as a PDDL domain."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TextIO

from ...core.errors import InputError, LimitError
from ...core.output_files import text_output
from ...kb import KnowledgeBase
from ..world.rules import LIKELY, Rules
from ..world.things import Thing
from .atoms import PLACED, SUPPORTS, Literal, has, lacks
from .candidate_actions import with_tool
from .operators import Way, nature_of, operator_of, placement_of
from .pddl import Domain
from .tool_uses import Use, Uses, aims

MAX_THINGS = 100

_HEADER = """What physical actions do to things, from an Ensue store.

A need is met unless a state that excludes it is known, so a problem lists only what is known.
(is-KIND x)     x is of this kind; list each of its kinds that is declared below
(has-ATTRIBUTE x)  x can be opened, cooked, switched and so on
(shut-in x y)   y is closed, or is a place where the agent is not, and x is inside it at any depth
(stowed x)      x lies directly in a closable container, and must be taken out to be worked on

Sources:"""


def export_pddl(
    kb: KnowledgeBase,
    output: str | os.PathLike[str] | TextIO,
    verbs: Sequence[str] | None = None,
    things: Sequence[str] = (),
) -> None:
    """Write all verbs, or those given, as a planning domain. The same knowledge gives the same bytes.

    `things` are the nouns of your problems. Each action is barred to those that are not fit for it.
    """
    if len(things) > MAX_THINGS:
        raise LimitError(f"a domain may be written for {MAX_THINGS} things")
    with kb.store.snapshot() as connection:
        uses = kb.derived(Uses)
        senses: defaultdict[str, list[str]] = defaultdict(list)
        for verb, noun in connection.execute(
            "SELECT DISTINCT verb, noun FROM facts WHERE relation = 'causes' AND attribute != ''"
            " AND verb != '' AND probability >= ? ORDER BY verb, noun",
            (LIKELY,),
        ):
            senses[verb].append(noun)
        chosen = sorted(senses if verbs is None else {verb.strip().lower() for verb in verbs})
        if unknown := [verb for verb in chosen if verb not in senses]:
            raise InputError(f"the store knows no effect of '{unknown[0]}'")
        if not chosen:
            raise InputError("there is no verb with an effect to export")
        nouns = sorted({noun.strip().lower() for noun in things})
        if unknown := [noun for noun in nouns if not kb.lexicon.is_a(noun, "thing")]:
            raise InputError(f"the store knows no thing called '{unknown[0]}'")
        agent = uses.rules.thing("person")
        agent.label = agent.name = "agent"
        domain = Domain([agent])
        _declare_states(domain, uses)
        for noun in nouns:
            domain.declare("is", noun)
        for verb in chosen:
            for noun in senses[verb]:
                _add_sense(domain, uses, Way(verb, agent), noun, senses[verb], nouns)
        credits = [
            " ".join(
                f"{each.name}: {each.credit or each.origin}; licence: {each.license or 'not stated'}".split()
            )
            for each in sorted(kb.sources(), key=lambda each: each.name)
            if not each.excluded
        ]
        with text_output(output) as file:
            file.write(domain.text("\n".join([_HEADER, *credits])))


def _declare_states(domain: Domain, uses: Uses) -> None:
    """A problem may state any of these, whichever verbs are exported."""
    for attribute, values in uses.attributes.items():
        for value in values if attribute not in PLACED else ():
            domain.declare(attribute, value)
    for attribute in sorted(uses.rules.restricted):
        domain.declare("has", attribute)
    for attribute, value in (*SUPPORTS, ("shut", "in")):
        domain.declare(attribute, value, 2)
    domain.declare("stowed", "")


def _add_sense(domain: Domain, uses: Uses, way: Way, noun: str, senses: list[str], things: list[str]) -> None:
    rules = uses.rules
    rule = rules.rule(way.verb, noun)
    facts = (*rule.requires, *rule.causes)
    sources = sorted({source for fact in facts for source in fact.sources})
    licences = sorted({licence for fact in facts for licence in fact.licenses if licence})
    comment = " ".join(
        f"source: {', '.join(sources)}; licence: {', '.join(licences) or 'not stated'}".split()
    )
    guards: list[Literal] = []
    if noun or "patient" in rule.roles:
        patient = rules.thing(noun)
        way = replace(way, patient=patient)
        narrower = [each for each in senses if each != noun and (not noun or rules.lexicon.is_a(each, noun))]
        guards += [has("is", noun, patient)] * bool(noun) + [lacks("is", each, patient) for each in narrower]
        guards += [
            has("has", f.attribute, patient)
            for f in aims(rule)[:1]
            if f.attribute in rules.restricted and not noun
        ]
    for words, variant, kinds in _variants(uses, way):
        operator = operator_of(rules, uses.attributes, variant)
        if operator.effects and not _has_unfit_tool(rules, variant):
            kinds += _unfit(rules, variant, things)
            apart = _apart(list(variant.roles().values()))
            requires = tuple(dict.fromkeys((*guards, *kinds, *apart, *operator.requires)))
            domain.add(f"{way.verb} {noun} {words}", replace(operator, requires=requires), comment)


def _variants(uses: Uses, way: Way) -> Iterator[tuple[str, Way, list[Literal]]]:
    """The verb with each kind of destination or tool, and the kinds that this asks of its things."""
    rules, patient = uses.rules, way.patient
    rule = rules.rule(way.verb, patient.noun if patient else "")
    if patient is None:
        goes = rule.does("agent", "location", "in", "destination")
        source, destination = rules.thing("room"), rules.thing("room")
        going = replace(way, source=source, destination=destination, placement="in")
        yield ("", going, [has("is", "place", destination)]) if goes else ("", way, [])
    elif rule.makes("possession", "held", "destination"):
        person = rules.thing("person")
        yield "", replace(way, destination=person), [has("is", "person", person)]
    elif rule.places and any(fact.place == "destination" for fact in aims(rule)):
        for kind in ("container", "surface"):
            place = rules.thing(kind)
            word = placement_of(place)
            yield f"{word} {kind}", replace(way, destination=place, placement=word), [has("is", kind, place)]
    else:
        tools = [(tool, use) for tool, use in uses.tools_for(way.verb) if _could_suit(use, patient)]
        # A tool that is there must be used, as the simulator takes it to be.
        yield (
            "",
            way,
            [
                lacks("is", tool.noun, "?x")
                for tool, use in tools
                if not use.kinds and tool.is_a("tool", "key")
            ],
        )
        for tool, use in tools:
            for kind in use.kinds if not use.suits(patient) else [""]:
                kinds = [has("is", tool.noun, tool)] + [has("is", kind, patient)] * bool(kind)
                yield f"{kind} with {tool.noun}", with_tool(way, tool), kinds


def _has_unfit_tool(rules: Rules, way: Way) -> bool:
    """A wide kind of patient, or of place, is not judged: some of its members may be fit."""
    tool = "instrument" if way.instrument else "destination" if way.hosted else ""
    return bool(tool) and nature_of(rules, way).obstacle_roles == {tool}


def _unfit(rules: Rules, way: Way, nouns: list[str]) -> Iterator[Literal]:
    """For each noun that could take a role but is not fit for it, that the role's thing is none."""
    for role, kind in way.roles().items():
        for noun in nouns if role != "agent" else ():
            thing = rules.thing(noun)
            if not kind.noun or thing.is_a(kind.noun):
                # The other roles are filled by whole kinds, so only what is this thing's own fault counts.
                faulted = nature_of(rules, replace(way, **{role: thing})).obstacle_roles
                if role in faulted and faulted <= {role, "agent", "instrument"}:
                    yield lacks("is", noun, kind)


def _could_suit(use: Use, patient: Thing) -> bool:
    return not patient.noun or use.suits(patient)


def _apart(things: list[Thing]) -> Iterator[Literal]:
    for at, thing in enumerate(things):
        yield from (lacks("=", "", thing, other) for other in things[:at])
