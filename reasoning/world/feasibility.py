"""What the nature of a step's things makes of it: whether it can be done, and with what effects."""

from collections.abc import Iterator, Sequence

from ...core.records import Fact
from ...core.vocabulary import ROLES
from ...kb.rules import Outcome
from .rules import Rule
from .scene import Finding, Scene, Step
from .things import Belief, Thing
from .tuning import UNFIT, Leeway

NATURE = "nature"
_HARMS = ("presence", "function", "integrity", "pieces", "solidity", "doneness", "shape")


def _asked(step: Step) -> tuple[Rule, dict[str, Thing], str]:
    things = {role: thing for role in ROLES if (thing := step.role(role))}
    if step.agent and (step.agent is step.patient or step.agent.name):
        del things["agent"]  # a person, as `effects` assumes where none is named
    if step.placement == "by":  # nothing is asked of it, and nothing happens to it
        things.pop("destination", None)
    return step.rule, things, (step.placement or "to") if "destination" in things else ""


def outcome_of(scene: Scene, step: Step, by_nature: bool = False) -> Outcome:
    return scene.rules.physics.outcome(*_asked(step), by_nature)


def against_nature(scene: Scene, step: Step) -> Iterator[Finding]:
    """A rock cannot be folded, whatever has happened before. Melted chocolate can be poured."""
    if not (step.rule.physical and step.rule.verb):
        return
    outcome = outcome_of(scene, step)
    if outcome.feasible or (usual := outcome_of(scene, step, by_nature=True)).feasible:
        return
    roles = [role for role in (*ROLES[1:], ROLES[0]) if role in usual.obstacle_roles and step.role(role)]
    if thing := step.role(roles[0]) if roles else step.patient:
        chance = max(outcome.feasibility or 0, usual.feasibility or 0)
        unfit = chance < UNFIT and not scene.rules.physics.suits_in_some_size(*_asked(step))
        leeway = Leeway.AGAINST_NATURE if unfit else Leeway.PERHAPS_FIT
        yield Finding(
            *(NATURE, thing, NATURE, "suitable", Belief("unsuitable"), 1 - chance, leeway),
            note=usual.obstacle,
            roles=tuple(roles),
        )


def _is_unfit(outcome: Outcome) -> bool:
    return outcome.feasibility is not None and outcome.feasibility < UNFIT


def effects_of(scene: Scene, step: Step) -> Sequence[Fact]:
    """Likeliest first. What the destination does to the patient is left to `immersion`, which times it."""
    if not step.rule.physical:
        return step.rule.causes
    outcome = outcome_of(scene, step)
    # A step that fails for a passing state is told as done. One that is against nature is a figure of speech.
    figure = _is_unfit(outcome) and _is_unfit(outcome_of(scene, step, by_nature=True))
    doubted = {fact[2:8]: fact for fact in outcome.facts} if figure else {}
    facts = [fact for fact in outcome.if_done if fact.relation == "causes"]
    facts = [doubted.get(fact[2:8], fact) if fact.attribute in _HARMS else fact for fact in facts]
    if step.patient and step.destination and step.placement != "by" and outcome.reasons:
        lying = scene.rules.physics.lying(step.patient, step.destination, step.placement or "in")
        own = {fact[3:7] for fact in step.rule.causes}
        arrives = any(fact[3:5] == ("patient", "location") and fact.place == "destination" for fact in facts)
        timed = {fact[3:7] for fact in lying if arrives} - own
        facts = [fact for fact in facts if fact[3:7] not in timed]
    return sorted(facts, key=lambda fact: -fact.probability)
