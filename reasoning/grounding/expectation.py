"""What a sentence and its verb's facts say that a clip should show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...core.records import Fact
from ...kb import KnowledgeBase
from ...kb.actions import read_action
from ...kb.effects import Basis, action_facts
from ...language.events import Event, Mention, read_events
from ...language.phrases import tokens_of
from ...language.prepositions import PREPOSITION_ROLES
from .labels import is_person

HANDLES, USED, FOLLOWED = "handles", "used", "followed"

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
    ("occlusion", "covered"): {"disappeared": 0.8, "shrank": 0.4},
    ("occlusion", "uncovered"): {"appeared": 0.6, "grew": 0.4},
    ("size", "larger"): {"grew": 1.0},
    ("size", "smaller"): {"shrank": 1.0},
    ("shape", ""): {"reshaped": 1.0},
    ("orientation", ""): {"turned": 1.0, "reshaped": 0.5},
    ("openness", "open"): {"grew": 0.5, "reshaped": 0.5, "moved": 0.3},
    ("openness", "closed"): {"shrank": 0.5, "reshaped": 0.5, "moved": 0.3},
}
_PLACINGS = {
    "in": ("in", "into", "inside", "within", "out of", "through"),
    "on": ("on", "onto", "upon", "atop", "on top of", "on to", "off", "off of", "across"),
    "beside": ("next to", "beside", "alongside", "against"),
    "behind": ("behind", "in back of"),
    "in front of": ("in front of",),
    "under": ("under", "underneath", "beneath", "below"),
    "above": ("above", "over"),
    "left of": ("to the left of", "on the left of", "left of"),
    "right of": ("to the right of", "on the right of", "right of"),
    "near": ("near", "close to", "by"),
}
_PLACING = {word: placing for placing, words in _PLACINGS.items() for word in words}
_SIDE = r"(?:the\s+)?(left|right|top|bottom)(?:[- ]hand)?(?:\s+side)?"
_ENDS = r"(?=\s*(?:$|[.,;!]|(?:and|then|with|using|across|along|on|onto|in|into|to|towards?|from|until)\b))"
_DIRECTION = re.compile(
    rf"\b(?:from\s+)?{_SIDE}[- ]to[- ]{_SIDE}{_ENDS}|\b(?:to|towards?)\s+{_SIDE}{_ENDS}"
    rf"|\b(left|right|up|down)wards?\b|(?<!the)\s(left|right)(?=\s*(?:$|[.!]))",
    re.IGNORECASE,
)
_WAYS = {"top": "up", "bottom": "down"}
_VAGUE = frozenset(("something", "thing", "object", "item", "one"))
_PEOPLE = frozenset("i me you we us he him she her someone somebody".split())
_PIECES = frozenset("piece slice half part bit cube strip chunk quarter two".split())


@dataclass(frozen=True)
class Slot:
    role: str
    relation: str = ""
    """How it stands to the theme: HANDLES, USED, FOLLOWED, or a placing such as "behind"."""
    moment: str = ""
    """For a placing: "start" or "end"."""
    words: str = ""
    noun: str = ""
    """Empty if the words name no kind of thing."""
    modifiers: tuple[str, ...] = ()
    person: bool | None = None


@dataclass(frozen=True)
class Expectation:
    verb: str
    basis: Basis
    slots: tuple[Slot, ...] = ()
    """First the theme, which the action changes; then the others, in the order of search."""
    changes: dict[str, float] = field(default_factory=dict)
    """Detector to how surely it should fire on the theme."""
    happens: bool = True


def expectation_of(kb: KnowledgeBase, sentence: str) -> Expectation:
    """Of the first action, joined by later ones on the same thing: "picked up the cup and put it down"."""
    tokens_of(sentence)  # refuses an empty or overlong sentence
    found = _DIRECTION.search(sentence)
    way = found[found.lastindex or 0].lower() if found else ""
    text = sentence[: found.start()] + " " + sentence[found.end() :] if found else sentence
    events = read_events(text, kb.lexicon)
    if found and not events:  # "she left"
        way, text, events = "", sentence, read_events(sentence, kb.lexicon)
    events = [event for event in events if event.verb != "be"] or events
    events = [event for event in events if event.happens] or events
    first = next((event for event in events if event.patients), events[0] if events else None)
    slots: dict[str, Slot] = {}
    phrase = (
        None
        if first and (first.patients or (first.agents and first is events[-1]))
        else read_action(text, kb.lexicon)
    )
    if phrase and phrase.nouns:  # a bare caption with no articles can defeat the parser
        verbs, happens = [phrase.verb], True
        slots["patient"] = Slot("patient", words=phrase.nouns[0], noun=phrase.nouns[0], person=False)
        for role, noun in phrase.roles.items():
            slots[role] = _related(
                Slot(role, words=noun, noun=noun), phrase.preposition * (role == "destination")
            )
    elif first:
        chain = [
            event for event in events[events.index(first) :] if event is first or _continues(first, event)
        ]
        verbs, happens = [event.verb for event in chain], not first.negated and first.mode != "unable"
        for event in chain:
            slots = _slots(kb, event) | slots
            way = way or next(
                (word for word in (event.particle, *event.adverbs) if _adds_way(event, word)), ""
            )
    else:
        return Expectation("", "unknown")

    noun = next((slots[role].noun for role in ("patient", "agent") if role in slots), "")
    known = [_facts(kb, verb, noun) for verb in verbs]
    basis, facts = known[0][0], [fact for _, facts in known for fact in facts]
    theme, changes = _cast(slots, facts)
    if way:
        changes |= {_WAYS.get(way, way): 1.0 if found else 0.8, "moved": 1.0}
    if "destination" in slots and changes and not {"moved", "merged", "disappeared"} & changes.keys():
        # "Cut it on the board" names where the theme is, not where it goes.
        slots["destination"] = replace(slots["destination"], moment="start")
    order = [theme, *(r for r in ("patient", "source", "destination", "instrument", "agent") if r != theme)]
    return Expectation(verbs[0], basis, tuple(slots[r] for r in order if r in slots), changes, happens)


def _cast(slots: dict[str, Slot], facts: Sequence[Fact]) -> tuple[str, dict[str, float]]:
    """Choose the theme, say how the others stand to it, and add the agent that a caption leaves out."""
    of_patient, of_agent = _signs(facts, "patient"), _signs(facts, "agent")
    goes = of_agent.get("moved", 0) > max(of_patient.values(), default=0)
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


def _facts(kb: KnowledgeBase, verb: str, noun: str) -> tuple[Basis, Sequence[Fact]]:
    found = action_facts(kb, verb, noun)
    if found.basis == "unknown":
        from ...kb.embeddings.neighbours import verb_neighbour_facts

        found = verb_neighbour_facts(kb, verb, noun)
    return found.basis, found.facts


def _signs(facts: Sequence[Fact], role: str) -> dict[str, float]:
    signs: dict[str, float] = {}
    for fact in facts:
        if (fact.relation, fact.role) == ("causes", role):
            seen_by = _SIGNS.get((fact.attribute, fact.value)) or _SIGNS.get((fact.attribute, ""), {})
            for detector, sureness in seen_by.items():
                signs[detector] = max(signs.get(detector, 0), sureness * fact.probability)
    return signs


def _slots(kb: KnowledgeBase, event: Event) -> dict[str, Slot]:
    slots = {
        role: _slot(kb, role, mentions[0])
        for role, mentions in (("agent", event.agents), ("patient", event.patients))
        if mentions
    }
    for phrase in event.phrases:
        role = PREPOSITION_ROLES.get(phrase.preposition, "destination" * (phrase.preposition in _PLACING))
        if phrase.preposition.startswith("from "):
            role = "source"
        if role and phrase.mentions and role not in slots and phrase.mentions[0].noun not in _PIECES:
            slot = _slot(kb, role, phrase.mentions[0])
            if role == "instrument" and slot.person and kb.lexicon.is_a(slot.noun, "body part"):
                continue  # "with her hand" names the agent again
            slots[role] = _related(slot, phrase.preposition.removeprefix("from "))
    return slots


def _related(slot: Slot, preposition: str) -> Slot:
    if slot.role == "instrument":
        return replace(slot, relation=USED)
    moment = "start" if slot.role == "source" else "end"
    return replace(slot, relation=_PLACING.get(preposition, "at"), moment=moment)


def _slot(kb: KnowledgeBase, role: str, mention: Mention) -> Slot:
    noun = mention.of.noun if mention.of and mention.noun in _PIECES else mention.noun
    person = mention.name or noun in _PEOPLE or is_person(kb, noun)
    if mention.pronoun or noun in _VAGUE or noun in _PEOPLE:
        unsure = noun in ("they", "them") and role != "agent"
        person = None if unsure else person or noun == "they"
        return Slot(role, words=mention.text, modifiers=mention.modifiers, person=person)
    return Slot(role, words=mention.text, noun=noun, modifiers=mention.modifiers, person=person)


def _continues(first: Event, later: Event) -> bool:
    return any(m.pronoun or m.noun == own.noun for m in later.patients for own in first.patients)


def _adds_way(event: Event, word: str) -> bool:
    """In "push it up" the particle is a direction; in "cut it up" it is not."""
    return word in ("up", "down") and event.lemma in ("move", "push", "pull", "slide", "drag", "throw", "go")
