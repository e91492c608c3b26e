"""Whether a sentence that cannot be literally true means something else."""

from ....kb.things import Description
from ....language.events import Event
from ...world.scene import Finding, Scene, Step
from ...world.sites import stays_put
from ...world.things import Thing
from .entities import Filler
from .implicit_roles import WHOLLY

_ALTERED = ("pieces", "shape", "size", "solidity", "doneness", "texture", "integrity")
_HUGE_M = 3
_IT = ("it", "them")


def is_literal(scene: Scene, event: Event, step: Step, fillers: list[Filler], finding: Finding) -> bool:
    """For a step that the nature of its things forbids. False for a figure of speech or a misreading."""
    concerned = [thing for role in finding.roles if (thing := step.role(role))]
    mentions = [filler for filler in fillers if filler.thing in concerned]
    things = [thing for thing in concerned if thing is not step.agent]
    return (
        _is_plain_verb(scene, event, step, finding)
        and (step.actor is not None or step.agent is None)
        and not step.rule.brings_about  # who builds a volcano builds a model
        and not (step.patient and (step.patient.is_a("person") or _may_be_a_goal(scene, event, step.patient)))
        and {filler.thing for filler in mentions} >= set(things)
        and all(_is_plainly_named(scene, event, filler) for filler in mentions)
        and not any(_may_stand_for_another(step, thing) for thing in things)
    )


def _is_plain_verb(scene: Scene, event: Event, step: Step, finding: Finding) -> bool:
    """Not an idiom, an unknown phrasal verb, a verb of many senses, or one that may not own the tool."""
    lexicon, rule = scene.rules.lexicon, step.rule
    known = rule.verb == event.verb and (not event.particle or event.verb != event.lemma)
    loose = lexicon.in_class(event.lemma, "verb", "vague") and not (rule.places or rule.makes("running"))
    figures = lexicon.features(event.verb, "verb", "figurative with")
    shared_tool = event.link in ("and", "or") and "instrument" in finding.roles  # "wash and dry with water"
    figurative = any(thing.is_a(*figures) for thing in step.things())
    return known and bool(event.patients) and not (loose or shared_tool or figurative)


def _is_plainly_named(scene: Scene, event: Event, filler: Filler) -> bool:
    """Not by a doubtful pronoun, as a measure, or with words whose bearing on it is unknown."""
    thing, mention, lexicon = filler.thing, filler.mention, scene.rules.lexicon
    if thing.is_a("person"):
        return True
    description = scene.rules.physics.description(thing, by_nature=True)
    unread = set(description.name.modifiers).difference(description.modifiers.understood)
    plain = all(lexicon.features(word, "adjective", "contrast") for word in unread)
    if description.modifiers.materials and (
        thing.is_a("vehicle", "animal", "building") or _is_huge(description)
    ):
        return False  # a paper crane is a model
    brand = mention.token.is_title and not mention.token.is_sent_start
    vague = lexicon.features(thing.noun, "noun", "class") or (mention.pronoun and mention.noun not in _IT)
    bare = not (mention.determiner or mention.owner or mention.plural or mention.pronoun or mention.name)
    as_stuff = bare and not event.imperative and not thing.is_a("substance", "food")  # "ate barbecue"
    whole = not as_stuff and not (
        mention.of or mention.region or mention.quantity in WHOLLY or filler.supply or vague or brand
    )
    return description.basis in ("stated", "head") and plain and whole and filler.confidence == 1


def _is_huge(description: Description) -> bool:
    return description.size_m is not None and description.size_m[0] > _HUGE_M


def _may_stand_for_another(step: Step, thing: Thing) -> bool:
    """One drinks the bottle, moves house and catches the train; and what was altered may now be fit."""
    made = thing.value("presence") == "present" and "possession" not in thing.beliefs
    if made or any(attribute in thing.beliefs for attribute in _ALTERED):
        return True
    if thing.is_a("phenomenon", "abstraction", "body part", "opening") or not thing.is_a("thing"):
        return True
    if thing is step.patient and thing.contents and not step.rule.moves:
        return True
    if thing is not step.patient:
        return thing.is_a("place")
    rule = step.rule
    of_contents = rule.ingests or rule.pours or rule.heats or rule.makes("mixture")
    lifted = rule.main is not None and rule.main.attribute == "height"
    return (thing.has("stands for contents") and of_contents) or (
        thing.is_a("place", "vehicle") and (rule.moves or rule.makes("openness")) and not lifted
    )


def _may_be_a_goal(scene: Scene, event: Event, thing: Thing) -> bool:
    """As in "turn left move counter", where a preposition has been left out, and in "enter your pin"."""
    if event.imperative and scene.rules.rule(event.verb, thing.noun).does(
        "agent", "location", "in", "patient"
    ):
        return True
    return (
        event.imperative
        and stays_put(thing)
        and scene.rules.lexicon.in_class(event.lemma, "verb", "intransitive")
    )
