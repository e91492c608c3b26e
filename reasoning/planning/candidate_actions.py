"""The sensible ways to bring about one state in one scene."""

from collections.abc import Iterator
from dataclasses import replace

from ..world.rules import can_have
from ..world.things import Thing
from .atoms import PLACED, Literal, opened_by
from .initial_state import Situation
from .operators import Way, is_liquid, is_portable, is_room, placement_of
from .tool_uses import Uses, aims

PLAIN, ADDED, UNUSUAL = 10, 11, 45
"""Costs: an everyday verb, one that the user loaded, and one that is only worth it where these fail."""

_RESTORABLE = {
    ("integrity", "intact"): "artifact",
    ("pieces", "one"): "artifact",
    ("function", "working"): "artifact",
}
_RISKY = (("function", "working"), ("integrity", "intact"), ("integrity", "broken"), ("presence", "absent"))
_MAX_TOOLS = 4

Ways = Iterator[tuple[Way, int]]


def with_tool(way: Way, tool: Thing) -> Way:
    """An oven or a sink is where the work is done; anything else is what it is done with."""
    if tool.is_a("device", "fixture") and tool.has("is loaded") and not tool.is_a("waste container"):
        return replace(way, destination=tool, placement=placement_of(tool), hosted=True)
    return replace(way, instrument=tool)


def _fits(thing: Thing, value: str, place: Thing) -> bool:
    """Whether the thing can be put there at all."""
    bulky = not (is_portable(thing) or is_liquid(thing) or thing.animate)
    if bulky:
        return place.has("bears bulk") or (value == "on" and thing.is_a("appliance"))
    return value == "on" or placement_of(place) == "in" or place.has("can be stuffed")


class CandidateActions:
    def __init__(self, uses: Uses, situation: Situation) -> None:
        self._uses, self._situation, self._agent = uses, situation, situation.agent
        things = (thing for thing in situation.things if not (thing.animate or thing.is_a("battery")))
        self._tools = list(filter(uses.is_tool, things))

    def ways_to(self, wanted: Literal) -> Ways:
        """Ways to make a literal without variables true."""
        (attribute, value, terms), holds = wanted
        thing, *places = (term for term in terms if isinstance(term, Thing))
        if attribute == "shut":
            if is_room(places[0]):
                yield from self._going(places[0])
            else:
                yield from self._changing(places[0], "openness", "open")
        elif thing is self._agent and attribute == "location":
            for site in places if holds else [s for s in self._situation.sites if s not in places]:
                yield from self._going(site)
        elif attribute == "possession" and not holds and places[0] is self._agent:
            yield from self._by(
                self._plain(thing, "location", "on", "destination"), Way("", self._agent, thing)
            )
        elif attribute in ("location", "possession", "stowed"):
            if holds:
                yield from self._moving(thing, value, places[0])
            else:
                yield from self._moving(thing, "held", self._agent)
        elif holds:
            yield from self._changing(thing, attribute, value)
        else:
            for other in self._uses.attributes.get(attribute, ()):
                if other != value and (value, other) != ("closed", "locked"):
                    yield from self._changing(thing, attribute, other)

    def ways_of(self, way: Way) -> Ways:
        """Ways to do what the goal names."""
        patient = way.patient
        rule = self._uses.rules.rule(way.verb, patient.noun if patient else "")
        if patient is None or way.instrument or (way.destination and rule.makes("attachment")):
            yield replace(way, vessel=self._vessel_of(patient)), PLAIN
            return
        tools = [way.destination] if way.destination else self._tools_for(way.verb, patient)
        tools = tools or [tool for tool in self._tools if tool.is_a(way.verb)]  # to microwave
        # What cuts can also halve, and what heats can warm up. But not all that cooks can fry.
        plain_enough = not (any(fact.detail for fact in aims(rule)) or any(self._uses.tools_for(way.verb)))
        if not tools and ("instrument" in rule.roles or plain_enough):
            plain = (v for fact in aims(rule)[:1] for v in self._plain(patient, fact.attribute, fact.value))
            tools = [tool for verb in plain for tool in self._tools_for(verb, patient)]
        way = replace(way, destination=None, placement="")
        found = [each for tool in tools for each in self._using(way, tool)]
        yield from found or [(replace(way, vessel=self._vessel_of(patient)), PLAIN)]

    def _plain(self, thing: Thing, *effect: str) -> list[str]:
        """One verb, or none: an everyday one, else the simplest that needs no special tool."""
        uses = self._uses
        verbs = uses.everyday(thing, *effect)
        if not verbs and effect[0] not in PLACED:
            verbs = [v for v in uses.others(thing, *effect, added=False) if not any(uses.tools_for(v))]
        return verbs[:1]

    def _by(self, verbs: list[str], way: Way, cost: int = PLAIN) -> Ways:
        yield from ((replace(way, verb=verb), cost) for verb in verbs)

    def _going(self, site: Thing) -> Ways:
        rules, placement = self._uses.rules, placement_of(site)
        verbs = [
            use.verb
            for use in self._uses.plain
            if rules.rule(use.verb, "").does("agent", "location", "in", "destination")
        ]
        enterable = site.has("enterable")
        for source in (None, *self._situation.sites) if enterable else ():
            if source is not site:
                yield from self._by(verbs, Way("", self._agent, None, None, source, site, placement))

    def _moving(self, thing: Thing, value: str, place: Thing) -> Ways:
        way = Way("", self._agent, thing)
        if thing.has("never carried") or thing is place or thing is self._agent:
            return
        loose = is_liquid(thing) and not is_portable(thing)
        if value == "held" and not loose:
            holder, destination = ("agent", None) if place is self._agent else ("destination", place)
            verbs = self._plain(thing, "possession", "held", holder)
            yield from self._by(verbs, replace(way, destination=destination))
        elif value != "held" and _fits(thing, value, place):
            poured = loose or (is_liquid(thing) and value == "in" and place.has("poured into"))
            like = thing if poured or not is_liquid(thing) else self._uses.rules.thing("thing")
            way = replace(way, destination=place, placement=value, vessel=self._vessel_of(thing))
            yield from self._by(self._plain(like, "location", "in", "destination"), way)

    def _changing(self, thing: Thing, attribute: str, value: str) -> Ways:
        uses, effect = self._uses, (attribute, value)
        if attribute == "openness":  # one opens a kitchen by its door
            whole = opened_by(thing)
            parts = (t for t in self._situation.things if t is not whole and opened_by(t) is whole)
            thing = next((part for part in parts if part.is_a("opening")), whole)
        known = thing.is_a("thing")
        if known and not (can_have(thing, attribute) and thing.is_a(_RESTORABLE.get(effect, "thing"))):
            return
        if effect == ("power", "powered") and (supplied := self._supplying(thing)) is not None:
            yield from supplied
            return
        bare, cost = Way("", self._agent, thing), UNUSUAL if effect in _RISKY else PLAIN
        plain = self._plain(thing, *effect)
        aided: list[tuple[Way, int]] = []
        for tool in self._tools:
            for use in uses.of(tool.noun):
                # A key unlocks, but not in the sense in which one unlocks a phone.
                senses = [thing] if use.kinds else [thing, uses.rules.thing("thing")]
                apt = use.verb in plain or all(uses.aims_at(use.verb, each, *effect) for each in senses)
                if apt and tool in self._tools_for(use.verb, thing):
                    harms = uses.rules.rule(use.verb, thing.noun).makes("integrity", "broken")
                    usual = (use.kinds and not harms) or any(uses.alike(use.verb, v, thing) for v in plain)
                    extra = 0 if use.verb in plain else 1 if usual else UNUSUAL
                    aided += (
                        (w, c + extra) for w, c in self._using(replace(bare, verb=use.verb), tool, cost)
                    )
        yield from aided
        bare = replace(bare, vessel=self._vessel_of(thing))
        if all(price >= cost + UNUSUAL for _, price in aided):
            yield from self._by(plain, bare, cost)
        for verb in uses.others(thing, *effect, added=True):
            if verb not in plain and not self._tools_for(verb, thing):
                yield replace(bare, verb=verb), ADDED

    def _supplying(self, device: Thing) -> list[tuple[Way, int]] | None:
        """Ways to power what runs on fuel or batteries; None if a plug will do."""
        if device.is_a("power supply"):
            return None
        if device.is_a("motor vehicle"):
            return list(self._changing(device, "containment", "full"))
        cells = [thing for thing in self._situation.things if thing.is_a("battery")]
        own = [cell for cell in cells if cell.whole is device and cell.gone]
        spare = [
            cell
            for cell in cells
            if not (cell.gone or cell.value("power") == "unpowered" or cell.within(device))
        ]
        if not own and not (spare and device.has("takes batteries")):
            return None
        return [way for cell in spare for way in self._moving(cell, "in", device)]

    def _tools_for(self, verb: str, patient: Thing) -> list[Thing]:
        nouns = {thing.noun for thing in self._situation.things}
        found = []
        for tool in self._tools:
            uses = self._uses.of(tool.noun)
            if tool is not patient and any(use.verb == verb and use.suits(patient) for use in uses):
                meant_for = tool.noun.rpartition(" ")[0]  # the car key
                whole = opened_by(patient)
                if meant_for not in nouns or patient.is_a(meant_for) or whole.is_a(meant_for):
                    found.append(tool)
        # A sponge or a dishwasher comes before a bare sink.
        made_for_it = [tool for tool in found if tool.is_a("device") or not tool.is_a("fixture")]
        found = made_for_it if any(not tool.gone for tool in made_for_it) else found
        return sorted(found, key=lambda tool: tool.gone)[:_MAX_TOOLS]

    def _using(self, way: Way, tool: Thing, cost: int = PLAIN) -> Ways:
        way, patient = with_tool(way, tool), way.patient
        if not way.hosted or patient is None:
            yield replace(way, vessel=self._vessel_of(patient)), cost
            return
        things, own = self._situation.things, patient.holder
        dishes = [t for t in things if t.has("dish") and not t.is_a("device")]
        if (
            not patient.is_a("food", "liquid")
            or (way.placement == "in" and not tool.is_a("closable"))
            or tool.has("poured into")
        ):
            yield way, cost
            return
        if way.placement == "on":
            vessels = [dish for dish in dishes if dish.is_a("cookware")]
        elif tool.is_a("cold source"):
            vessels = [own] if own and own.is_a("container") and is_portable(own) else []
        else:
            vessels = [
                dish for dish in dishes if not dish.is_a("closable") and (dish is own or is_liquid(patient))
            ]
        vessels = [own] if own in vessels else vessels[:_MAX_TOOLS]
        yield from ((replace(way, vessel=vessel), cost) for vessel in vessels)
        if not vessels and (is_portable(patient) or patient.within(tool)):
            yield way, cost

    def _vessel_of(self, thing: Thing | None) -> Thing | None:
        holder = thing.support.place if thing and thing.support and is_liquid(thing) else None
        return holder if holder and is_portable(holder) and holder.is_a("container") else None
