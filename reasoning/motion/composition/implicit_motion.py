"""What an action's verb and phrases say only together, or leave to be understood."""

from ....language.events import Event
from .entities import Entities
from .frames import Frame
from .scenes import Atom, Trait

_HEADINGS = ("approach", "away from")
_GAITS = {"flier": "fly", "swimmer": "swim"}


def fill_in(frame: Frame, event: Event, entities: Entities, is_hypothesis: bool) -> None:
    _heights(frame, event, entities, is_hypothesis)
    _results(frame, event, entities)
    _progress(frame, event, is_hypothesis)
    clause = frame.clause
    if frame.subject in frame.movers and not frame.has("gait"):
        gaits = [_GAITS[sort] for sort in entities.sorts(frame.subject) if sort in _GAITS]
        frame.say([Trait("gait", (), gait, typical=True) for gait in gaits], frame.subject)
        frame.say([Trait("airborne", (), typical=True)] * ("fly" in gaits), frame.subject)
    if is_hypothesis:  # what stopped may have moved first
        clause.atoms = [atom for atom in clause.atoms if not (atom.word == "stand" and atom.typical)]
        clause.whole = any(atom.word == "stand" for atom in clause.atoms)
        _by_any_route(frame)


def _by_any_route(frame: Frame) -> None:
    """To go from one place to another it is enough to be first at the one and then at the other."""
    atoms = frame.clause.atoms
    stops = {atom.start: atom.things for atom in atoms if atom.word == "near" and not atom.denied}
    if {0, 1} <= stops.keys() and stops[0] != stops[1]:
        frame.clause.atoms = [a._replace(typical=True) if a.word in _HEADINGS else a for a in atoms]


def _heights(frame: Frame, event: Event, entities: Entities, is_hypothesis: bool) -> None:
    """Up or down, where the verb leaves that to its phrases."""
    clause = frame.clause
    aloft = "leaps" in frame.flags or any(trait.value in ("fly", "swim") for trait in clause.traits)
    climbs = aloft and any(phrase.preposition == "up to" for phrase in event.phrases)
    if (climbs or "upward" in frame.flags) and not frame.has("fall"):
        clause.atoms.append(Atom("rise", (frame.subject,), 0, 1))
    for atom in [atom for atom in clause.atoms if atom.word == "on" and not atom.denied]:
        if frame.has("lift", "rise", "fall", "lower"):
            break
        if atom.start == 0 and frame.has("off") and ("escorts" not in frame.flags or frame.has("push")):
            frame.expect("fall", atom.things[0])
            frame.expect("go", atom.things[0])
        elif atom.start == 1 and frame.has("jump") and "ground" not in entities.sorts(atom.things[1]):
            frame.expect("rise", frame.subject)
    if "suspended" in frame.flags:
        over = (atom for atom in clause.atoms if atom.word == "above" and not atom.denied)
        clause.atoms += [atom._replace(word="touching", denied=True, typical=True) for atom in over]
    for over in [atom for atom in clause.atoms if (atom.word, atom.start) == ("above", 0.5)]:
        on_foot = frame.has("jump", "bounce", "climb", "walk") and over.things[0] == frame.subject
        if frame.has("walk") and {"span", "ground"}.intersection(entities.sorts(over.things[1])):
            clause.atoms[clause.atoms.index(over)] = over._replace(word="on")
        elif on_foot and not frame.has("on", "in"):  # from the ground on one side to the other
            clause.atoms += [Atom("next to", over.things, time, time, typical=True) for time in (0, 1)]
            frame.expect("jump", over.things[0])
    if "leaps" in frame.flags and not any(map(entities.vocabulary.lifts, clause.atoms)):
        bare = not event.phrases
        clause.atoms = [atom for atom in clause.atoms if atom.word != "go" or not bare]
        clause.atoms.append(Atom("jump", (frame.subject,), 0, 1, typical=is_hypothesis or not bare))


def _results(frame: Frame, event: Event, entities: Entities) -> None:
    clause, pair = frame.clause, (frame.subject, frame.theme)
    for word in event.states:
        states = entities.quality(word, guess=False)
        frame.say(states, frame.theme)
        if frame.object is not None:  # to push it open is to open it
            frame.say([s._replace(name=f"became {s.name}", typical=True) for s in states], frame.theme)
            clause.traits.append(Trait("changes", pair, typical=True))
    if frame.subject in frame.movers and any(
        entities.part_named(m) in entities.vocabulary.defined.nouns("summit") for m in event.patients
    ):
        clause.atoms = [Atom("on", pair, 1, 1)]
        frame.expect("rise", frame.subject)
        clause.atoms.append(Atom("touching", pair, 0, 0, typical=True))  # it starts at the foot
        clause.traits += [Trait(name, pair, typical=True) for name in ("up", "reach")]


def _progress(frame: Frame, event: Event, is_hypothesis: bool) -> None:
    """What is on its way is moving, and has not arrived."""
    clause = frame.clause
    if (event.ongoing or clause.present) and frame.subject in frame.movers and not frame.has("posture"):
        frame.say([Trait("posture", (), "moving", typical=True)], frame.subject)
    goals = [atom.things for atom in clause.atoms if atom.word == "approach" and frame.has("reach")]
    clause.traits += [Trait("bound for", things, typical=not event.ongoing) for things in goals]
    crossings = [trait for trait in clause.traits if trait.name in ("across", "through")]
    if not event.ongoing:
        asked = is_hypothesis and event.earlier  # "has crossed" does not follow from "is crossing"
        clause.traits += [t._replace(name=f"all the way {t.name}", typical=not asked) for t in crossings]
        return
    if goals and not frame.has("collide", "hit"):
        clause.traits = [trait for trait in clause.traits if trait.name not in ("reach", "arrive")]
        clause.atoms = [
            atom._replace(word="toward") if atom.word == "approach" else atom
            for atom in clause.atoms
            if (atom.word, atom.start) != ("near", 1)
        ]
    if not (frame.has("reach") or is_hypothesis or clause.negated):
        for things in [atom.things for atom in clause.atoms if atom.word in ("toward", "approach")]:
            clause.atoms.append(Atom("touching", things, 1, 1, denied=True, typical=True))
            clause.traits.append(Trait("reach", things, denied=True, typical=True))
