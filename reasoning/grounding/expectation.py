"""What a sentence and its verb's facts say that a clip should show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...core.records import Fact
from ...kb import KnowledgeBase
from ...kb.action_facts import ActionFacts, Basis, action_facts
from ...language.lexicon.prepositions import SPATIAL_RELATIONS
from .roles import Action, Slot, action_of

HIDING = ("in", "behind", "under")
"""Placings that may take the theme out of sight."""
HANDLES, USED, FOLLOWED = "handles", "used", "followed"

LIKELY, _FAINT = 0.55, 0.3

# Fact to the detectors that would see it, each with how surely. An empty value stands for any.
_SIGNS = {
    ("location", ""): {"moved": 1.0},
    ("location", "out"): {"moved": 1.0, "appeared": 0.25},
    ("location", "in"): {"moved": 1.0, "appeared": 0.25, "ends at rest": 0.4},
    ("location", "on"): {"moved": 1.0, "appeared": 0.25, "ends at rest": 0.4},
    ("height", "up"): {"up": 1.0, "moved": 1.0},
    ("height", "down"): {"down": 1.0, "moved": 1.0},
    ("possession", "held"): {"moved": 0.45, "starts at rest": 0.4},
    ("possession", "released"): {"moved": 0.45, "ends at rest": 0.6},
    ("pieces", "many"): {"split": 1.0},
    ("pieces", "one"): {"merged": 1.0},
    ("attachment", "detached"): {"split": 0.6, "moved": 0.4},
    ("attachment", "attached"): {"merged": 0.6, "moved": 0.4},
    ("mixture", "mixed"): {"merged": 0.8},
    ("mixture", "separate"): {"split": 0.8},
    ("integrity", "broken"): {"split": 0.6, "reshaped": 0.5},
    ("presence", "present"): {"appeared": 1.0},
    ("presence", "absent"): {"disappeared": 1.0},
    ("visibility", "visible"): {"appeared": 1.0},
    ("visibility", "hidden"): {"disappeared": 1.0},
    ("occlusion", "covered"): {"disappeared": 0.8, "shrank": 0.4, "stays": 0.5},
    ("occlusion", "uncovered"): {"appeared": 0.6, "grew": 0.4, "stays": 0.5},
    ("size", "larger"): {"grew": 1.0},
    ("size", "smaller"): {"shrank": 1.0},
    ("shape", ""): {"reshaped": 1.0},
    ("orientation", ""): {"turned": 1.0, "reshaped": 0.5},
    ("openness", "open"): {"grew": 0.5, "reshaped": 0.5, "moved": 0.3},
    ("openness", "closed"): {"shrank": 0.5, "reshaped": 0.5, "moved": 0.3},
}
# No effect tells these apart: what pulls goes ahead of the theme, and what pushes comes behind.
_LEADS = {"ahead": 1, "behind": -1}
_STATIC = frozenset(("in", "inside", "on", "on top of", "under", "behind", "beside", "next to", "near"))


@dataclass(frozen=True)
class Expectation:
    verb: str
    basis: Basis
    slots: tuple[Slot, ...] = ()
    """First the theme, which the action changes; then the others, in the order of search."""
    changes: dict[str, float] = field(default_factory=dict)
    """Detector to how surely it should fire on the theme."""
    happens: bool = True
    grip: str = ""
    """Whether the theme ends up "held" or "released", if the verb says."""
    leads: int = 0
    """1 if the agent goes ahead of the theme, as in pulling, and -1 if it comes behind."""

    @property
    def shows(self) -> bool:
        """Whether some change of the theme is likely to be seen. If not, contact is all there is to go by."""
        return max(self.changes.values(), default=0) >= LIKELY


def expectation_of(kb: KnowledgeBase, sentence: str) -> Expectation:
    action = action_of(kb, sentence)
    return Expectation("", "unknown") if action is None else expectation_for(kb, action)


def expectation_for(kb: KnowledgeBase, action: Action) -> Expectation:
    slots = {role: _related(slot) for role, slot in action.slots.items()}
    noun = next((slots[role].noun for role in ("patient", "agent") if role in slots), "")
    known = [_facts(kb, verb, noun, "patient" in slots) for verb in action.verbs]
    facts = [fact for found in known for fact in found.facts]
    theme, changes = _theme(slots, facts)
    if action.feigned:
        changes = {}
    elif action.direction in ("grew", "shrank"):  # it comes toward the camera, or goes away
        changes = {action.direction: 1.0, "moved": 0.3}
    elif action.direction:
        changes |= {action.direction: 1.0, "moved": 1.0}
    places = {fact.place for fact in facts if fact.relation == "causes"}
    if "destination" in slots and changes and "destination" not in places:
        if "source" in places and "source" not in slots and action.slots["destination"].relation in _STATIC:
            slots["source"] = replace(
                slots.pop("destination"), role="source", moment="start"
            )  # "took the cup on it"
        elif not {"moved", "merged", "disappeared"} & changes.keys():  # "cut it on the board"
            slots["destination"] = replace(slots["destination"], moment="start")
    if "destination" in slots and slots["destination"].relation in HIDING and "moved" in changes:
        changes.setdefault("disappeared", 0.2)
    order = [theme, *(r for r in ("patient", "source", "destination", "instrument", "agent") if r != theme)]
    ordered = tuple(slots[role] for role in order if role in slots)
    sides = kb.lexicon.features(action.verbs[0].partition(" ")[0], "verb", "agent goes")
    leads = sum(_LEADS.get(side, 0) for side in sides)
    grip = "" if leads else _grip(facts)
    return Expectation(action.verbs[0], known[0].basis, ordered, changes, action.happens, grip, leads)


def _grip(facts: Sequence[Fact]) -> str:
    """By the last verb that says: "took it and put it down"."""
    likely = [f for f in facts if (f.relation, f.role) == ("causes", "patient") and f.probability >= LIKELY]
    places = {fact.value for fact in likely if fact.attribute == "location"}
    removed = "held" if "out" in places and places.isdisjoint(("in", "on")) else ""
    return next((fact.value for fact in reversed(likely) if fact.attribute == "possession"), removed)


def _theme(slots: dict[str, Slot], facts: Sequence[Fact]) -> tuple[str, dict[str, float]]:
    """Choose the theme, say how the others stand to it, and add the agent that a caption leaves out."""
    of_patient, of_agent = _signs(facts, "patient"), _signs(facts, "agent")
    goes = of_agent.get("moved", 0) > max([*of_patient.values(), _FAINT * ("patient" in slots)])
    subject = slots.get("agent")
    if subject and "patient" not in slots and not goes:
        if subject.person and any(fact.role == "agent" for fact in facts) and not of_patient.get("moved"):
            return "agent", {}  # "she ate"
        slots["patient"] = replace(slots.pop("agent"), role="patient")  # "the ball fell"
        return "patient", of_patient
    if subject and goes:
        if "patient" in slots:
            at = {
                f.value for f in facts if (f.role, f.attribute, f.place) == ("agent", "location", "patient")
            }
            relation, moment = ("at", "start" if "out" in at else "end") if at else (FOLLOWED, "")
            slots["patient"] = replace(slots["patient"], relation=relation, moment=moment)
        return "agent", {name: weight for name, weight in of_agent.items() if name in ("moved", "up", "down")}
    slots["agent"] = replace(subject or Slot("agent", person=True), relation=HANDLES)
    slots.setdefault("patient", Slot("patient", person=False))
    return "patient", of_patient


def _facts(kb: KnowledgeBase, verb: str, noun: str, has_object: bool) -> ActionFacts:
    found = action_facts(kb, verb, noun)
    if has_object and " " in verb and not _signs(found.facts, "patient"):
        # "Move away" is going, but "move the cup away" is moving the cup.
        bare = action_facts(kb, verb.partition(" ")[0], noun)
        if _signs(bare.facts, "patient").get("moved", 0) > _signs(bare.facts, "agent").get("moved", 0):
            return bare
    if found.basis == "unknown":
        from ...kb.embeddings.words.neighbours import verb_neighbour_facts

        return verb_neighbour_facts(kb, verb, noun)
    return found


def _signs(facts: Sequence[Fact], role: str) -> dict[str, float]:
    signs: dict[str, float] = {}
    for fact in facts:
        if (fact.relation, fact.role) == ("causes", role):
            seen_by = _SIGNS.get((fact.attribute, fact.value)) or _SIGNS.get((fact.attribute, ""), {})
            for detector, sureness in seen_by.items():
                signs[detector] = max(signs.get(detector, 0), sureness * fact.probability)
    return signs


def _related(slot: Slot) -> Slot:
    """From the sentence's preposition to how the role stands to the theme."""
    if slot.role == "instrument":
        return replace(slot, relation=USED)
    if slot.role in ("source", "destination"):
        moment = "start" if slot.role == "source" else "end"
        return replace(slot, relation=SPATIAL_RELATIONS.get(slot.relation, "at"), moment=moment)
    return slot
