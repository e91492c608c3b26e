"""What a step needs: the verb's own requirements, and what any use of a thing takes."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.records import Fact
from ...core.vocabulary import excludes
from .rules import can_have
from .scene import Finding, Scene, Step
from .things import Belief, Thing

_TYPICAL = 0.3
_REDUNDANT = {
    "open": 0.42,
    "closed": 0.55,
    "unlocked": 0.4,
    "awake": 0.3,
    "asleep": 0.4,
    "lit": 0.55,
    "on": 0.6,
}
"""Leeway for causing a state that already holds: doors swing shut unmentioned, and sleepers stir."""
_IMPLIED_TOOL = 0.7


class Need(NamedTuple):
    thing: Thing
    attribute: str
    value: str
    strength: float = 1.0
    leeway: float = 1.0
    kind: str = "requirement"
    note: str = ""


def needs_of(scene: Scene, step: Step) -> Iterator[Need]:
    for fact in step.rule.requires:
        thing = step.role(fact.role)
        if thing and fact.attribute not in ("presence", "location", "possession") and applies(fact, step):
            yield _required(fact, thing, step)
    for thing in in_use(step):
        yield from _for_use(thing, step)
    if tool := implied_tool(scene, step):
        note = f"it is what one would {step.verb} with"
        yield from (
            n._replace(strength=n.strength * _IMPLIED_TOOL, kind="implied tool", note=note)
            for n in _for_use(tool, step)
        )
    yield from _for_handling(scene, step)


def unmet(scene: Scene, step: Step, need: Need) -> Finding | None:
    thing, attribute = need.thing, need.attribute
    belief, leeway, kind = thing.beliefs.get(attribute), need.leeway, need.kind
    if belief is None and attribute in thing.defaults and kind == "requirement":
        belief, kind = Belief(thing.defaults[attribute]), "nature"
        plain = attribute in ("edibility", "solidity") and thing.is_a(
            "tool", "device", "furniture", "clothing", "vehicle", "rock", "drink", "soup"
        )
        leeway *= 0.6 if plain else 0.1  # the sentence may have been misread
    if belief is None or not excludes(attribute, belief.value, need.value):
        return None
    if not belief.stated:
        leeway, kind = min(leeway, 0.35), "taken for granted"
    strength = need.strength * scene.certainty(attribute, belief) * step.confidence.get(thing, 1)
    return Finding(kind, thing, attribute, need.value, belief, strength, leeway, note=need.note)


def applies(fact: Fact, step: Step) -> bool:
    if not fact.when:
        return True
    attribute, _, value = fact.when.partition(" ")
    return (
        bool(step.patient)
        and (step.patient.value(attribute) or step.patient.defaults.get(attribute)) == value
    )


def _required(fact: Fact, thing: Thing, step: Step) -> Need:
    if not fact.hard:
        return Need(thing, fact.attribute, fact.value, _TYPICAL * fact.probability, kind="typical")
    strength = min(1.0, 0.75 + fact.probability / 3.6)
    if fact.attribute == "visibility":  # what was hidden is simply taken out again
        return Need(thing, fact.attribute, fact.value, strength, 0.3)
    belief = thing.beliefs.get(fact.attribute)
    if belief and belief.value == "locked" and step.instrument and "unlock" in step.instrument.uses:
        return Need(thing, fact.attribute, fact.value, 0.0)
    if belief and step.rule.does(fact.role, fact.attribute, belief.value):
        leeway = _REDUNDANT.get(belief.value, 0.8) * (0.5 if step.again else 1)
        return Need(thing, fact.attribute, fact.value, strength, leeway, "redundant")
    return Need(thing, fact.attribute, fact.value, strength)


def in_use(step: Step) -> list[Thing]:
    """The things that the step puts to work, as opposed to those that it only handles."""
    rule = step.rule
    used = [step.instrument] if step.instrument and not step.instrument.is_a("substance", "food") else []
    for thing in step.things():
        operated = thing is step.patient and (
            rule.needs("patient", "function", "working")
            or (rule.does("patient", "wearing", "worn") and thing.is_a("clothing"))
        )
        purposeful = step.serves(thing) and not (thing is step.patient and rule.does("patient", "openness"))
        draws_on = (
            thing is step.source
            and thing.is_a("device")
            and not rule.takes
            and not rule.does("patient", "attachment")
            and not rule.does("patient", "power")
            and not thing.is_a("container", "surface", "vehicle")
        )
        if (operated or purposeful or draws_on) and not thing.is_a("substance", "food") and not thing.animate:
            used.append(thing)
    setting = [thing for _, thing in step.others] + [step.destination] * (not rule.moves)
    if not rule.does("patient", "attachment") and not rule.does("agent", "location"):
        heats = rule.does("patient", "temperature", "hot") or rule.does("patient", "doneness")
        for thing in filter(None, setting):
            if (
                thing.is_a("electronics", "light source")
                or (heats and thing.is_a("heat source", "fire"))
                or (rule.does("patient", "wetness", "wet") and thing.is_a("water outlet"))
            ):
                used.append(thing)
    if (
        step.agent
        and step.agent.is_a("device", "flame source", "fire")
        and not rule.does("agent", "height")
        and (not rule.known or (rule.physical and "agent" in rule.roles) or step.serves(step.agent))
    ):
        used.append(step.agent)
    return list(dict.fromkeys(used))


def _for_use(thing: Thing, step: Step) -> Iterator[Need]:
    rule, patient = step.rule, thing is step.patient
    yield Need(thing, "function", "working", 0.95, kind="use")
    if not thing.is_a("paper"):
        yield Need(
            thing, "integrity", "intact", 0.45 if thing.is_a("device", "clothing") else 0.65, kind="use"
        )
    in_bits = "pieces" in thing.beliefs and thing.beliefs["pieces"].told
    yield Need(
        thing,
        "pieces",
        "one",
        0.45
        if (thing.is_a("paper", "cord", "textile") and not in_bits) or not thing.is_a("artifact")
        else 0.8,
        kind="use",
    )
    if thing.is_a("device") and not (patient and rule.does("patient", "power", "powered")):
        yield Need(thing, "power", "powered", 0.95, kind="use")
        if not (
            patient
            and rule.does("patient", "running", "on")
            and (
                rule.needs("patient", "running")
                or thing.is_a("vehicle")
                or rule.does("patient", "temperature")
            )
        ):
            yield Need(
                thing, "running", "on", 0.9, 0.4 if thing.is_a("vehicle", "tool") else 0.68, "switched off"
            )
    if thing.is_a("flame source", "fire") and not (patient and rule.does("patient", "burning")):
        yield Need(thing, "burning", "lit", 0.85, kind="use")
    if thing.is_a("flame source") and not thing.is_a("device") and rule.does("patient", "burning", "lit"):
        yield Need(thing, "wetness", "dry", 0.7, kind="use")
    if thing is step.instrument and rule.does("patient", "wetness", "dry", at_least=0.8):
        yield Need(thing, "wetness", "dry", 0.55, kind="use")
    dispenses = (
        rule.does("patient", "wetness", "wet")
        or rule.does("patient", "containment", "full")
        or rule.does("patient", "burning", "out")
    )
    if not (patient and rule.does("patient", "containment")) and (
        not thing.is_a("container")
        or (thing.is_a("body of water", "bathtub") and step.serves(thing))
        or (dispenses and thing is step.instrument)
    ):
        yield Need(thing, "containment", "full", 0.75, kind="use")
    if thing.is_a("closable") and not thing.is_a("container", "vehicle") and step.serves(thing):
        yield Need(thing, "openness", "open", 0.8, 0.68, "use")
    if thing.is_a("clothing") and not thing.is_a("device", "container") and not patient:
        yield Need(thing, "wearing", "worn", 0.6, 0.6, "use")


def implied_tool(scene: Scene, step: Step) -> Thing | None:
    """The one thing in the scene that is made for this verb, if the step names none."""
    tools = scene.by_use.get(step.verb) or (
        [] if step.rule.moves else scene.by_use.get(step.verb.partition(" ")[0], [])
    )
    if (
        step.instrument
        or not tools
        or len(tools) > 4
        or any(
            step.serves(thing) and not thing.is_a("container") or thing in tools for thing in step.things()
        )
    ):
        return None
    tools = [t for t in tools if t.is_a("tool", "device", "vehicle", "key") and t is not step.agent]
    return tools[0] if len(tools) == 1 else None


def _for_handling(scene: Scene, step: Step) -> Iterator[Need]:
    rule, patient, source, destination = step.rule, step.patient, step.source, step.destination
    rests = step.placement in ("in", "on") and rule.physical and not rule.does("patient", "cleanliness")
    if destination and (rests or (step.placement == "" and rule.places)):
        if destination.is_a("furniture", "container", "structure", "tool") and not destination.is_a(
            "waste container"
        ):
            strength = 0.35 if destination.is_a("device") else 0.85
            yield Need(destination, "function", "working", strength, kind="support")
            yield Need(destination, "pieces", "one", 0.85, kind="support")
    if (
        source
        and (source.is_a("container") or "containment" in source.beliefs)
        and (rule.physical or not rule.known)
        and not (
            patient and (patient.within(source) or patient.whole is source or patient.is_a("lid", "fastener"))
        )
        and not rule.does("agent", "location", "out")
    ):
        yield Need(source, "containment", "full", 0.9)
        yield Need(source, "pieces", "one", 0.7, kind="support")
    if step.agent and step.agent.animate and not rule.moves and not rule.does("patient", "cleanliness"):
        # What somebody climbs, crosses or rides on must bear them.
        trodden = (
            [patient] if rule.does("agent", "location") and not rule.does("agent", "location", "out") else []
        )
        trodden += [
            thing for word, thing in step.others if word in ("on", "in", "across", "over", "up", "along")
        ]
        trodden += [destination] * (
            step.placement in ("on", "in", "by") and (patient is None or patient is step.agent)
        )
        for thing in trodden:
            if thing and thing.is_a("artifact", "structure", "tree") and not thing.is_a("building"):
                yield Need(
                    thing,
                    "function",
                    "working",
                    0.4 if step.placement == "by" and not thing.is_a("structure") else 0.8,
                    kind="support",
                )
    if (
        any(thing.is_a("water outlet") for thing in step.things())
        and not rule.moves
        and not rule.does("patient", "running", "off")
        and not rule.does("patient", "function")
    ):
        yield Need(scene.surroundings, "containment", "full", 0.75, kind="use")
    if patient and rule.moves and not rule.does("patient", "attachment", "detached"):
        anchor = patient.beliefs.get("mobility")
        if anchor and anchor.place and anchor.place is not source:
            yield Need(patient, "mobility", "movable", 0.85, note=f"it is fastened to {anchor.place.words}")
    for preposition, thing in (*step.others, ("", source), ("", destination)):
        passes = (
            preposition == "through"
            or (thing is source and rule.physical)
            or (thing is destination and step.placement == "in")
        )
        if thing and passes and thing.is_a("opening"):
            clear = thing.is_a("window") and not rule.physical
            door = (
                thing.whole
                if thing.is_a("door") and thing.whole and "openness" in thing.whole.beliefs
                else thing
            )
            yield Need(
                door,
                "openness",
                "open",
                0.0 if clear else 0.9,
                1 if door.value("openness") == "locked" or thing.is_a("window") else 0.65,
                "access",
            )
    for fact in rule.requires if step.agent else ():
        if (fact.attribute, fact.value) == ("visibility", "visible"):
            glows = any(thing.is_a("device", "light source") for thing in step.things())
            yield Need(
                scene.surroundings,
                "visibility",
                "visible",
                0.2 if glows else 0.95 if fact.hard else 0.45,
                kind="darkness",
            )
    if step.agent and step.agent.animate and not rule.known:
        yield Need(step.agent, "consciousness", "awake", 0.55)
    if step.agent and step.agent.animate and (rule.physical or not rule.known):
        yield Need(step.agent, "function", "working", 0.9)
        yield Need(step.agent, "power", "powered", 0.9, kind="use")
    for thing in in_use(step):
        if thing.is_a("powered device") and not thing.is_a("portable device") and can_have(thing, "power"):
            yield Need(
                scene.surroundings,
                "power",
                "powered",
                0.85,
                kind="use",
                note=f"{thing.words} runs on the mains",
            )
