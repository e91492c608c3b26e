"""Weak signs that sentences are out of order: none of them makes a story impossible."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..world.needs import in_use
from ..world.scene import Scene, Step
from ..world.things import Thing
from .routine import PLACED, stage_of

_RECALL = 12
"""How many sentences back a suspicion can reach."""


@dataclass(frozen=True)
class Suspicion:
    kind: str
    because: int
    thing: Thing
    attribute: str
    weight: float
    reason: str
    """Follows "Sentence N": "fetches the wrench only after sentence 2 needed it"."""


class Hindsight:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._handled: dict[Thing, int] = {}
        self._used: dict[Thing, int] = {}
        self._fetched: dict[Thing, int] = {}
        self._jobs: dict[str, int] = {}
        self._cleaned_up: tuple[int, Thing] | None = None
        self._dirtied = self._opened = False
        self._taken_out = 0
        self._stages: dict[object, dict[int, int]] = {}
        self._done: dict[tuple[str, Thing | None], int] = {}
        self._at_work = 0

    def used_after(self, tool: Thing, sentence: int) -> bool:
        """Whether it turned out to be fetched for a later job."""
        return max(self._used.get(tool, 0), *(self._jobs.get(use, 0) for use in tool.uses), 0) >= sentence

    def suspicions(self, step: Step) -> list[Suspicion]:
        """Call before the step is taken."""
        now = self._scene.now
        found = [
            s
            for s in (
                *self._too_late(step),
                *self._needless(step),
                *self._mess(step),
                *self._out_of_turn(step),
            )
            if now - _RECALL <= s.because < now and s.because
        ]
        self._record(step)
        return found

    def belated_aim(self, step: Step) -> Iterator[Suspicion]:
        """Wanting, or setting out, to do what is already done."""
        thing, now = step.patient, self._scene.now
        fetches = (
            thing and (step.rule.takes or step.rule.brings_about) and thing.value("possession") == "held"
        )
        done = self._handled.get(thing, 0) if thing and fetches else self._done.get((step.verb, thing), 0)
        if thing and now - _RECALL <= done < now and done and not step.again:
            yield Suspicion(
                "belated aim", done, thing, "possession", 0.25, f"aims at what sentence {done} already did"
            )

    def _out_of_turn(self, step: Step) -> Iterator[Suspicion]:
        used, now = in_use(step), self._scene.now
        for thing in step.things():
            stage = stage_of(step, thing, thing in used)
            if stage is None or thing.animate or thing.is_a("place", "abstraction"):
                continue
            stages = self._stages.setdefault(thing.namesake or thing, {})
            later = [at for other, at in stages.items() if other > stage and other != PLACED and at < now]
            if later and stage not in stages and not step.again:
                yield Suspicion(
                    "out of turn",
                    min(later),
                    thing,
                    "presence",
                    0.16,
                    f"does to {thing.words} what usually comes before sentence {min(later)}",
                )
            stages.setdefault(stage, now)
        if (
            step.patient
            and step.rule.does("patient", "openness", "open")
            and step.patient.is_a("container")
            and self._taken_out
            and not self._opened
        ):
            yield Suspicion(
                "opened late",
                self._taken_out,
                step.patient,
                "openness",
                0.25,
                f"opens {step.patient.words} only after sentence {self._taken_out} took something out",
            )
        self._opened |= step.rule.does("patient", "openness", "open")
        if (
            not step.source
            and not self._opened
            and step.rule.does("patient", "location", "out", at_least=0.85)
        ):
            self._taken_out = now

    def _too_late(self, step: Step) -> Iterator[Suspicion]:
        rule, thing = step.rule, step.patient
        goal = step.destination or thing
        if (
            step.agent
            and goal
            and goal.is_a("room", "area")
            and rule.does("agent", "location", "in")
            and not self._scene.site_of(step.agent).since
            and not step.again
            and self._at_work
        ):
            yield Suspicion(
                "arrives late",
                self._at_work,
                step.agent,
                "location",
                0.12,
                f"arrives only after sentence {self._at_work}",
            )
        if thing is None or thing.animate or step.again:
            return
        earlier = thing.namesake if isinstance(thing.namesake, Thing) else thing
        handled, used = self._handled.get(earlier, 0), self._used.get(earlier, 0)
        fetches = (rule.takes and not rule.places) or (
            rule.brings_about and not (rule.does("patient", "doneness") and thing is earlier)
        )
        readies = any(
            rule.does("patient", *state)
            for state in (("running", "on"), ("power", "powered"), ("openness", "open"), ("burning", "lit"))
        ) and rule.needs("patient", rule.main.attribute if rule.main else "")
        placed = (
            earlier.support
            and earlier.support.stated
            and earlier.support.value != "held"
            or earlier.value("location") == "changed"
            or earlier.value("height") == "down"
        )
        if fetches and handled and (not placed or earlier is not thing or rule.brings_about):
            weight = (
                0.4
                if rule.brings_about or step.source or rule.does("patient", "location", "out", at_least=0.85)
                else 0.25
            )
            weight *= 0.6 if earlier in self._fetched and earlier is not thing else 1
            yield Suspicion(
                "fetched late",
                handled,
                thing,
                "possession",
                weight,
                f"gets {thing.words} only after sentence {handled} had it",
            )
        elif earlier is not thing and handled:
            yield Suspicion(
                "introduced late",
                handled,
                thing,
                "presence",
                0.15,
                f"introduces {thing.words} after sentence {handled} had it",
            )
        elif (
            readies
            and used
            and rule.main
            and not (earlier.beliefs.get(rule.main.attribute) and earlier.beliefs[rule.main.attribute].stated)
        ):
            yield Suspicion(
                "readied late",
                used,
                thing,
                rule.main.attribute,
                0.3,
                f"readies {thing.words} only after sentence {used} used it",
            )
        elif (
            (fetches or readies)
            and not used
            and thing.is_a("tool", "device", "paper", "reading matter", "chemical", "cosmetic", "textile")
        ):
            if job := max((self._jobs.get(use, 0) for use in thing.uses), default=0):
                yield Suspicion(
                    "tool after job",
                    job,
                    thing,
                    "possession",
                    0.3,
                    f"gets {thing.words} ready only after sentence {job} needed it",
                )

    def _needless(self, step: Step) -> Iterator[Suspicion]:
        rule, thing, where = step.rule, step.patient, step.destination
        if step.again:
            return
        if (
            thing
            and rule.places
            and where
            and (link := thing.support)
            and link.place is where
            and not thing.plenty
        ):
            yield Suspicion(
                "already there",
                link.since,
                thing,
                "location",
                0.35,
                f"puts {thing.words} where sentence {link.since} already had it",
            )
        if step.agent and rule.does("agent", "location", "in") and (goal := where or thing):
            link = step.agent.support
            if link and link.place is goal:
                yield Suspicion(
                    "already there",
                    link.since,
                    step.agent,
                    "location",
                    0.3,
                    f"goes where sentence {link.since} already was",
                )
        if thing is None:
            return
        if rule.needs("patient", "visibility", "hidden") and (seen := self._handled.get(thing)):
            yield Suspicion(
                "sought in hand",
                seen,
                thing,
                "visibility",
                0.42,
                f"looks for {thing.words}, which sentence {seen} had",
            )
        for attribute, value, weight in (
            ("function", "failed", 0.25),
            ("pieces", "many", 0.2),
            ("wearing", "worn", 0.3),
        ):
            belief = thing.beliefs.get(attribute)
            tidies = (
                rule.does("patient", "presence", "absent")
                or rule.does("patient", "integrity", "intact")
                or rule.does("patient", "cleanliness")
                or (where and where.is_a("waste container"))
            )
            if (
                belief
                and belief.value == value
                and not tidies
                and not thing.is_a("food")
                and (
                    attribute != "wearing" or (rule.moves and not rule.does("patient", "wearing", "removed"))
                )
            ):
                yield Suspicion(
                    "unfit",
                    belief.since,
                    thing,
                    attribute,
                    weight * belief.certainty,
                    f"goes on with {thing.words} as if sentence {belief.since} had not happened",
                )

    def _mess(self, step: Step) -> Iterator[Suspicion]:
        rule = step.rule
        makes_mess = (
            rule.does("destination", "cleanliness", "dirty")
            or rule.does("patient", "cleanliness", "dirty")
            or rule.does("patient", "integrity", "broken", at_least=0.1)
            and (rule.does("patient", "height", "down") or rule.does("patient", "function"))
        )
        if makes_mess and self._cleaned_up:
            at, mess = self._cleaned_up
            self._cleaned_up = None
            yield Suspicion(
                "mess too early",
                at,
                mess,
                "presence",
                0.4,
                f"makes the mess only after sentence {at} cleaned it up",
            )
        self._dirtied |= bool(makes_mess)
        if (
            step.patient
            and step.patient.is_a("mess")
            and step.patient not in self._handled
            and not self._dirtied
            and not rule.brings_about
        ):
            self._cleaned_up = self._scene.now, step.patient

    def _record(self, step: Step) -> None:
        now, rule = self._scene.now, step.rule
        used = in_use(step)
        self._done[step.verb, step.patient] = now
        for thing in step.things():
            if (
                rule.physical
                or not rule.known
                or thing in used
                or rule.needs("patient", "presence")
                and thing.support
            ):
                self._handled[thing] = now
                self._at_work = self._at_work or now
            if thing in used or thing is step.source:
                self._used[thing] = now
        if step.patient and (rule.takes or rule.brings_about):
            self._fetched[step.patient] = now
        for verb in (step.verb, step.verb.partition(" ")[0]):
            if (
                not step.instrument
                and step.agent
                and not any(verb in thing.uses and thing.is_a("tool", "device") for thing in step.things())
            ):
                self._jobs[verb] = now
