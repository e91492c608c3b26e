"""The states that a step needs: its verb's requirements, and what any action takes."""

from collections.abc import Iterator

from ...core.records import Fact
from ...core.vocabulary import excludes
from ...language.lexicon.prepositions import PATHS
from .scene import Finding, Need, Scene, Step
from .things import Belief, Thing
from .tuning import REDUNDANT, Chance, Leeway
from .usage import implied_tool, in_use, needs_for_use

_BY_REACH = ("presence", "location", "possession")
_BY_NATURE = ("edibility", "solidity", "mobility")


def needs_of(scene: Scene, step: Step) -> Iterator[Need]:
    for fact in step.rule.requires:
        thing = step.role(fact.role)
        if thing and fact.attribute not in _BY_REACH and applies(fact, step):
            yield _required(scene, fact, thing, step)
    for thing in in_use(step):
        yield from needs_for_use(step, thing)
        yield from _of_the_mains(scene, thing, Chance.STRONG)
    if tool := implied_tool(scene, step):
        note = f"it is what one would {step.verb} with"
        for need in needs_for_use(step, tool):
            yield need._replace(strength=need.strength * Chance.FAIR, kind="implied tool", note=note)
        yield from _of_the_mains(scene, tool, Chance.STRONG * Chance.FAIR) if tool.is_a("appliance") else ()
    yield from _of_supports(step)
    yield from _of_openings(step)
    yield from _of_the_agent(step)
    yield from _of_surroundings(scene, step)
    if step.patient and step.rule.moves and not step.rule.makes("attachment", "detached"):
        anchor = step.patient.beliefs.get("mobility")
        if anchor and anchor.place and anchor.place is not step.source:
            note = f"it is fastened to {anchor.place.words}"
            yield Need(step.patient, "mobility", "movable", Chance.STRONG, note=note)


def unmet(scene: Scene, step: Step, need: Need) -> Finding | None:
    thing, attribute = need.thing, need.attribute
    belief, leeway, kind = (need.through or thing).beliefs.get(attribute), need.leeway, need.kind
    if belief is None and attribute in thing.defaults and kind == "requirement":
        if attribute in _BY_NATURE and _is_judged(scene, step, thing):
            return None
        belief, kind, leeway = Belief(thing.defaults[attribute]), "usual state", leeway * Leeway.USUAL_STATE
        if attribute in _BY_NATURE and step.verb.partition(" ")[0] in scene.rules.users_words:
            kind, leeway = "nature", Leeway.AGAINST_NATURE
    if belief is None or not excludes(attribute, belief.value, need.value):
        return None
    if not belief.stated:
        leeway, kind = min(leeway, Leeway.TAKEN_FOR_GRANTED), "taken for granted"
    if belief.value == "asleep" and belief.certainty < 1:  # one lies in bed a while before sleeping
        if belief.since == scene.now and not step.rule.physical:
            return None
        if belief.since == scene.now or step.commanded or not step.rule.physical:
            leeway = Leeway.STILL_AWAKE
    if belief.told and belief.since == scene.now and kind == "use" and attribute == "wetness":
        leeway = Leeway.MEANT_SO  # "blot it with a wet towel"
    strength = need.strength * scene.certainty(attribute, belief) * step.confidence.get(thing, 1)
    return Finding(kind, thing, attribute, need.value, belief, strength, leeway, note=need.note)


def _is_judged(scene: Scene, step: Step, thing: Thing) -> bool:
    """Whether the store's rules have weighed its nature. They have no word on a user's own verbs."""
    own = step.verb.partition(" ")[0] in scene.rules.users_words
    return not own and scene.rules.physics.description(thing).known


def applies(fact: Fact, step: Step) -> bool:
    """Whether the patient is in the state that the fact is limited to, if it is."""
    attribute, _, value = fact.when.partition(" ")
    patient = step.patient
    return not fact.when or bool(
        patient and (patient.value(attribute) or patient.defaults.get(attribute)) == value
    )


def _required(scene: Scene, fact: Fact, thing: Thing, step: Step) -> Need:
    if not fact.hard and step.commanded and step.rule.does(fact.role, fact.attribute):
        return Need(thing, fact.attribute, fact.value, 0.0)  # instructions go on cooking, drying and washing
    if not fact.hard:
        return Need(thing, fact.attribute, fact.value, Chance.UNLIKELY * fact.probability, kind="typical")
    strength = Chance.GOOD + (1 - Chance.GOOD) * min(1, fact.probability / Chance.SURE)
    need = Need(thing, fact.attribute, fact.value, strength)
    found = thing.value(fact.attribute)
    if step.commanded and (
        fact.attribute == "mobility" or (fact.attribute == "containment" and thing.is_a("place"))
    ):
        return need._replace(
            leeway=Leeway.MISREAD
        )  # a part is fastened and then adjusted, an area cleared and used
    if fact.attribute == "visibility":  # what was hidden is simply taken out again
        return need._replace(leeway=Leeway.NOT_REALLY_NEEDED)
    if fact.role == "destination" and thing.is_a("motor vehicle", "food"):  # neither need be sound
        return need._replace(leeway=Leeway.NOT_REALLY_NEEDED)
    if found == "locked" and step.instrument and step.instrument.is_a("key"):
        return need._replace(strength=0.0)
    long_locked = found == "locked" and thing.beliefs["openness"].since < scene.fresh_from
    if long_locked and step.rule.makes("openness", "open"):
        return need._replace(leeway=Leeway.BROUGHT_THE_KEY)
    if found and step.rule.does(fact.role, fact.attribute, found):
        # A microwave stops by itself, and a car that was stopped is still to be turned off.
        lapsed = step.commanded and (thing.has("timed") if found == "on" else thing.is_a("vehicle"))
        return need._replace(
            leeway=REDUNDANT.get(found, Leeway.REDUNDANT) * (Leeway.AGAIN if step.again or lapsed else 1),
            kind="redundant",
        )
    return need


def _of_the_mains(scene: Scene, thing: Thing, strength: float) -> Iterator[Need]:
    if thing.is_a("powered device") and not thing.is_a("portable device", "fuel burner"):
        yield Need(thing, "power", "powered", strength, 1, "use", "from the mains", scene.surroundings)


def _of_supports(step: Step) -> Iterator[Need]:
    """What holds a thing or bears a person must be whole, and what is drawn from must hold something."""
    rule, patient, source, destination = step.rule, step.patient, step.source, step.destination
    rests = step.placement in ("in", "on") and rule.physical and not rule.makes("cleanliness")
    if destination and (rests or (rule.places and not step.placement)) and _is_holder(destination):
        still_holds = destination.is_a("device") and destination.value("pieces") != "many"
        strength = Chance.WEAK if still_holds else Chance.STRONG
        yield Need(destination, "function", "working", strength, kind="support")
        yield Need(destination, "pieces", "one", Chance.STRONG, kind="support")
    if patient and patient.is_a("vital part") and rule.makes("attachment", "attached"):
        yield Need(patient, "function", "working", Chance.FAIR, kind="use")
    presents = rule.gives or (
        rule.makes("visibility", "visible") and not rule.brings_about and not rule.takes
    )
    ruined = patient and patient.value("function") == "failed" and not patient.is_a("device", "vehicle")
    if patient and presents and ruined:
        yield Need(patient, "pieces", "one", Chance.FAIR, kind="use")  # nobody shows a shredded ticket
    for thing in _trodden(step):
        beside = step.placement == "by" and not thing.is_a("structure")
        yield Need(thing, "function", "working", Chance.WEAK if beside else Chance.PROBABLE, kind="support")
        if thing.is_a("structure"):
            yield Need(thing, "openness", "open", Chance.FAIR, kind="access")
    if source and rule.handles and (source.is_a("container") or "containment" in source.beliefs):
        there = patient and (
            patient.within(source) or patient.whole is source or patient.is_a("lid", "fastener")
        )
        if not there and not rule.does("agent", "location", "out"):
            yield Need(source, "containment", "full", Chance.SURE)
            yield Need(source, "pieces", "one", Chance.FAIR, kind="support")


def _is_holder(thing: Thing) -> bool:
    return thing.has("holder") and not thing.is_a("waste container")


def _trodden(step: Step) -> list[Thing]:
    """What the agent climbs, crosses, sits or rides on."""
    rule = step.rule
    if not step.actor or rule.makes("cleanliness") or (rule.moves and step.patient not in (None, step.agent)):
        return []
    found = [thing for word, thing in step.others if word in ("on", "in", "up", *PATHS)]
    if step.patient and rule.goes and not rule.does("agent", "location", "out"):
        found.append(step.patient)
    if step.destination and step.placement and step.patient in (None, step.agent):
        found.append(step.destination)
    return [thing for thing in found if thing.has("foothold") and not thing.is_a("building")]


def _of_openings(step: Step) -> Iterator[Need]:
    passed = [thing for word, thing in step.others if word == "through"]
    if step.source and step.rule.physical:
        passed.append(step.source)
    if step.destination and step.placement == "in":
        passed.append(step.destination)
    for opening in passed:
        window = opening.is_a("window")
        if opening.is_a("opening") and (step.rule.physical or not window):  # one can look through glass
            whole = opening.whole if opening.is_a("door") else None
            door = whole if whole and "openness" in whole.beliefs else opening
            leeway = 1 if window or door.value("openness") == "locked" else Leeway.DOOR_PASSED
            yield Need(door, "openness", "open", Chance.SURE, leeway, "access")


def _of_the_agent(step: Step) -> Iterator[Need]:
    if (actor := step.actor) is None:
        return
    if not step.rule.known:
        yield Need(actor, "consciousness", "awake", Chance.SLIGHT)
    if step.rule.does("agent", "location", "in") and (tie := actor.beliefs.get("mobility")) and tie.place:
        yield Need(
            actor, "mobility", "movable", Chance.FAIR, note=f"{actor.subject} tied to {tie.place.words}"
        )
    if step.rule.handles:
        yield Need(actor, "function", "working", Chance.SURE)
        yield Need(actor, "power", "powered", Chance.SURE, kind="use")
    inside = [
        thing for word, thing in (*step.others, (step.placement, step.destination)) if thing and word == "in"
    ]
    for garment in inside if step.patient is None else ():  # "walked home in her boots"
        if garment.is_a("clothing") and not garment.is_a("container") and step.rule.handles:
            yield Need(garment, "wearing", "worn", Chance.FAIR, kind="use")


def _of_surroundings(scene: Scene, step: Step) -> Iterator[Need]:
    rule, things = step.rule, step.things()
    for fact in rule.requires if step.agent else ():
        if (fact.attribute, fact.value) == ("visibility", "visible"):
            lit = any(thing.is_a("device", "light source") for thing in things)
            strength = Chance.REMOTE if lit else Chance.NEAR_CERTAIN if fact.hard else Chance.DOUBTFUL
            yield Need(scene.surroundings, "visibility", "visible", strength, kind="darkness")
    draws = not (rule.moves or rule.makes("running", "off") or rule.makes("function") or step.again)
    if draws and any(thing.is_a("water outlet") for thing in things):
        yield Need(scene.surroundings, "containment", "full", Chance.GOOD, kind="use")
