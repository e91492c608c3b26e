"""Putting a thing to work, and what that takes whatever the verb."""

from collections.abc import Iterator

from .scene import Need, Scene, Step
from .things import Thing
from .tuning import Chance, Leeway

_FEW_TOOLS = 4


def in_use(step: Step) -> list[Thing]:
    """The things that the step puts to work, as opposed to those that it only handles."""
    used = [
        thing
        for thing in step.things()
        if not thing.is_a("substance", "food") and not thing.animate and _is_worked(step, thing)
    ]
    used += (thing for thing in _setting(step) if _does_the_work(step, thing))
    if step.agent and _acts_by_itself(step, step.agent):
        used.append(step.agent)
    return list(dict.fromkeys(used))


def implied_tool(scene: Scene, step: Step) -> Thing | None:
    """The one thing in the scene that is made for this verb, if the step names none."""
    stem = step.verb if step.rule.moves else step.verb.partition(" ")[0]
    made_for_it = scene.by_use.get(step.verb) or scene.by_use.get(stem, [])
    short_cut = step.patient is None and not step.rule.goes and step.rule.does("patient")  # "cut across"
    if step.instrument or len(made_for_it) > _FEW_TOOLS or (short_cut and step.commanded):
        return None
    if any(
        thing in made_for_it or (step.serves(thing) and not thing.is_a("container"))
        for thing in step.things()
    ):
        return None
    tools = [t for t in made_for_it if t.has("means") and t is not step.agent]
    if step.destination and step.placement:  # it says where the swimming is done
        tools = [tool for tool in tools if not tool.is_a("place")]
    return tools[0] if len(tools) == 1 else None


def needs_for_use(step: Step, thing: Thing) -> Iterator[Need]:
    def need(attribute: str, value: str, strength: float, leeway: float = 1.0) -> Need:
        return Need(thing, attribute, value, strength, leeway, "use")

    def changes(*state: str) -> bool:
        return thing is step.patient and rule.makes(*state)

    rule = step.rule
    yield need("function", "working", Chance.NEAR_CERTAIN)
    if not thing.is_a("paper"):
        yield need(
            "integrity", "intact", Chance.DOUBTFUL if thing.is_a("device", "clothing") else Chance.FAIR
        )
    yield need("pieces", "one", Chance.DOUBTFUL if _useful_in_parts(thing) else Chance.PROBABLE)
    if _is_device(thing) and not changes("power", "powered"):
        yield need("power", "powered", Chance.NEAR_CERTAIN)
        is_switch = rule.needs("patient", "running") or rule.makes("temperature") or thing.is_a("vehicle")
        only_able = step.agent is None and not rule.physical  # "the stove works"
        if not (changes("running", "on") and is_switch) and not only_able:
            leeway = Leeway.STARTED_UNSAID if thing.is_a("vehicle", "tool") else Leeway.READIED_UNSAID
            yield Need(thing, "running", "on", Chance.SURE, leeway, "switched off")
    if thing.is_a("flame source", "fire") and not changes("burning"):
        yield need("burning", "lit", Chance.STRONG)
    if thing.is_a("flame source") and not thing.is_a("device") and rule.makes("burning", "lit"):
        yield need("wetness", "dry", Chance.FAIR)
    if thing is step.instrument and rule.does("patient", "wetness", "dry", at_least=Chance.PROBABLE):
        yield need("wetness", "dry", Chance.SLIGHT)
    if not changes("containment") and _works_by_its_contents(step, thing):
        yield need("containment", "full", Chance.GOOD)
    if thing.is_a("body of water"):
        yield need("solidity", "liquid", Chance.PROBABLE)
    if thing.is_a("closable") and not thing.is_a("container", "vehicle") and step.serves(thing):
        yield need("openness", "open", Chance.PROBABLE, Leeway.READIED_UNSAID)
    if thing.is_a("clothing") and not thing.is_a("device", "container") and thing is not step.patient:
        yield need("wearing", "worn", Chance.SLIGHT, Leeway.PUT_ON_UNSAID)


def _is_device(thing: Thing) -> bool:
    """Also what the store does not list as one, but the story has switched or powered."""
    return thing.is_a("device") or bool(
        thing.value("power") or (thing.value("running") and not thing.is_a("thing"))
    )


def _is_worked(step: Step, thing: Thing) -> bool:
    rule = step.rule
    if thing is step.patient:
        worn = rule.makes("wearing", "worn") and thing.is_a("clothing")
        purposeful = step.serves(thing) and not rule.makes("openness")
        return worn or purposeful or rule.needs("patient", "function", "working")
    # Water from a tap and sound from a radio, but not a plug or a tray taken out.
    supplies = (
        thing is step.source and thing.is_a("device") and not thing.is_a("container", "surface", "vehicle")
    )
    taken_off = rule.takes or rule.makes("attachment") or rule.makes("power")
    return thing is step.instrument or step.serves(thing) or (supplies and not taken_off)


def _setting(step: Step) -> list[Thing]:
    """Where the step happens: "on the stove", "by the lamp"."""
    if step.rule.goes or step.rule.places or step.rule.makes("attachment"):
        return []
    where = [step.destination] if step.destination and not step.rule.moves else []
    return where + [thing for _, thing in step.others]


def _does_the_work(step: Step, setting: Thing) -> bool:
    return (
        setting.is_a("electronics", "light source")
        or (_is_device(setting) and not setting.is_a("thing"))
        or (setting.is_a("heat source", "fire") and step.rule.heats)
        or (setting.is_a("appliance") and step.rule.brings_about and not step.rule.takes)
        or (setting.is_a("instrument") and bool(step.patient and step.patient.is_a("abstraction")))
        or (setting.is_a("water outlet") and step.rule.makes("wetness", "wet"))
    )


def _acts_by_itself(step: Step, agent: Thing) -> bool:
    rule = step.rule
    acts = not rule.known or (rule.physical and "agent" in rule.roles) or step.serves(agent)
    return agent.is_a("device", "flame source", "fire") and acts and not rule.does("agent", "height")


def _useful_in_parts(thing: Thing) -> bool:
    in_bits = "pieces" in thing.beliefs and thing.beliefs["pieces"].told
    return not thing.is_a("artifact") or (thing.has("useful in pieces") and not in_bits)


def _works_by_its_contents(step: Step, thing: Thing) -> bool:
    """As a pen, a pool and a watering can do, and a mixing bowl does not."""
    if not thing.is_a("container"):
        return True
    if thing.has("works when full"):
        return step.serves(thing)
    dispensed = (("wetness", "wet"), ("containment", "full"), ("burning", "out"))
    return thing is step.instrument and any(step.rule.makes(*state) for state in dispensed)
