"""Mao's grounded inference corpus, regenerated from his Table A.1: 100 pairs for each label of 9 categories.

python benchmarks/motion_corpus.py > corpus.csv
"""

import csv
import random
import sys
from collections.abc import Callable, Iterator

from ensue.reasoning.evaluation.motion import Pair

E, C, N = "entailment", "contradiction", "neutral"
BY_CONVENTION = "related verbs"
"""Mao counts two different acts, such as feeding and petting, as a contradiction."""

AGENTS = "person dog cat monkey".split()
THINGS = "bag chair telescope car table bike pizza".split()
COLORS = "yellow green blue red brown black white".split()
APPROACH, PASS = ["approached", "went near"], ["passed by", "walked past"]
HOLD, MOVE = ["held", "clasped", "clutched", "grasped", "gripped"], ["moved", "displaced"]
LIFT, CARRY = ["picked up", "raised", "lifted"], ["carried", "transported"]
LOOK = ["looked at", "glanced at", "gazed at", "stared at"]
OTHER_ACTS = ["rotated", "threw", "pushed", "kicked", "punched", "washed", "fed", "petted"]
ONE_WAY = [*APPROACH, *PASS, "left", *HOLD, *MOVE, *LIFT, "put down", *LOOK, *CARRY, *OTHER_ACTS]
MUTUAL = ["met", "fought with", "shook hands with", "reunited with", "confronted with"]
GOES = ["ran", "sprinted", "raced", "jogged", "walked", "marched"]
PARTICIPLES = {
    "went near": "gone near",
    "threw": "thrown",
    "fought with": "fought",
    "shook hands with": "shaken hands with",
}
OPPOSITE_VERBS = [(LIFT, ["put down"]), (APPROACH, ["left"])]
RELATED_ACTS = [("fed", "petted"), ("kicked", "punched"), ("washed", "fed"), ("pushed", "threw")]
OPPOSITE_PLACES = [
    ("to the left of", "to the right of"),
    ("behind", "in front of"),
    ("above", "below"),
    ("on", "under"),
]
ONE_SIDED = [place for pair in OPPOSITE_PLACES for place in pair]
CLOSE = ["near", "next to"]
IMPLIED_PLACES = [(place, close) for place in ONE_SIDED[:4] for close in CLOSE]
IMPLIED_PLACES += [
    ("on", "above"),
    ("under", "below"),
    ("on", "near"),
    ("next to", "near"),
    ("near", "next to"),
]


class Templates:
    """Each method gives one premise and hypothesis with the label asked for."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def cast(self) -> list[str]:
        """An agent, then four other things."""
        agent = self.pick(AGENTS)
        return [
            f"the {noun}"
            for noun in (agent, *self.random.sample([n for n in AGENTS + THINGS if n != agent], 4))
        ]

    def somewhere(self, landmark: str) -> str:
        """The optional phrase of a noun."""
        return self.pick(["", f" {self.pick(ONE_SIDED + CLOSE)} {landmark}"])

    def either_way(self, pair: tuple) -> tuple:
        return self.pick([pair, pair[::-1]])

    def passive_voice(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        mutual = self.random.random() < 0.5
        verb = self.pick(MUTUAL if mutual else ONE_WAY)
        b, done = b + self.somewhere(c), PARTICIPLES.get(verb, verb)
        if label == E:
            return f"{a} {verb} {b}", f"{a} was {done} by {b}" if mutual else f"{b} was {done} by {a}"
        return f"{a} {verb} {b}", f"{b} was not {done} by {a}" if mutual else f"{a} was {done} by {b}"

    def verb_argument_order(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        verb, b = self.pick(MUTUAL if label == E else ONE_WAY), b + self.somewhere(c)
        return f"{a} {verb} {b}", f"{b} {verb} {a}"

    def phrase_argument_order(self, label: str) -> tuple[str, str]:
        a, b, c, d, _ = self.cast()
        if label == E:
            verb, word = self.pick([*APPROACH, *PASS, "left"]), self.pick(CLOSE)
        elif self.random.random() < 0.5:
            verb, word = self.pick(ONE_WAY), self.pick(ONE_SIDED)
        else:
            verb, word = self.pick(CARRY + MOVE), self.pick(["toward", "away from", "into"])
        also = self.pick(["", f"{d} and "])
        return f"{a} {verb} {also}{b} {word} {c}", f"{a} {verb} {also}{c} {word} {b}"

    def related_verbs(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        if label == E:
            verbs = self.random.sample(self.pick([APPROACH, HOLD, MOVE, LIFT, CARRY, LOOK, PASS]), 2)
            verbs = PASS[::-1] if verbs == PASS else verbs  # passing need not be on foot
        else:
            verbs = self.either_way(
                self.pick([*RELATED_ACTS, *(tuple(map(self.pick, p)) for p in OPPOSITE_VERBS * 2)])
            )
        b += self.somewhere(c)
        return f"{a} {verbs[0]} {b}", f"{a} {verbs[1]} {b}"

    def related_prepositions(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        opposites = [*OPPOSITE_PLACES, ("near", "far away from")]
        words = self.pick(IMPLIED_PLACES) if label == E else self.either_way(self.pick(opposites))
        verb = self.pick(ONE_WAY)
        return f"{a} {verb} {b} {words[0]} {c}", f"{a} {verb} {b} {words[1]} {c}"

    def different_structures(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        way, verbs = self.pick([("toward", APPROACH), ("away from", ["left"])])
        carried = f"{a} {self.pick(CARRY)} {b} {way} {c}"
        if label == E:
            return carried, f"{a} {self.pick(verbs)} {c} with {b}"
        if label == C:
            return carried, f"{a} {self.pick(GOES)} {way} {c} without {b}"
        return f"{a} {self.pick([*verbs, f'{self.pick(GOES)} {way}'])} {c}", carried

    def indirect_implications(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        if label == N:
            return (
                f"{a} {self.pick(LOOK)} {b}",
                f"{b} was {self.pick(['far away from', *CLOSE, *ONE_SIDED[:4]])} {a}",
            )
        verb = self.pick(
            [*LIFT, *HOLD, *CARRY, "put down", "pushed", "kicked", "punched", "washed", "petted"]
        )
        word = self.pick(ONE_SIDED + CLOSE)
        return f"{a} {verb} {b} {word} {c}", f"{b} was {'near' if label == E else 'far away from'} {a}"

    def conjoined_nouns(self, label: str) -> tuple[str, str]:
        a, b, c, d, _ = self.cast()
        verb, where = self.pick(ONE_WAY), self.somewhere(d)
        if label == E:
            if self.random.random() < 0.3:
                return f"{a} and {c} {verb} {b}{where}", f"{self.pick([a, c])} {verb} {b}{where}"
            return f"{a} {verb} {b} and {c}{where}", f"{a} {verb} {self.pick([b, c])}{where}"
        verb, other = (
            map(self.pick, self.either_way(self.pick(OPPOSITE_VERBS))) if label == C else (verb, verb)
        )
        return f"{a} {verb} {b}{where}", f"{a} {other} {' and '.join(self.either_way((b, c)))}{where}"

    def conjoined_modifiers(self, label: str) -> tuple[str, str]:
        a, b, c, *_ = self.cast()
        verb, (one, other) = self.pick(ONE_WAY), self.random.sample(COLORS, 2)
        first, second = (f"the {one} {b[4:]}", f"the {other} {c[4:]}")
        swapped = f"the {other} {b[4:]}", f"the {one} {c[4:]}"
        said = [f"{second} and {first}", first, second] if label == E else [" and ".join(swapped), *swapped]
        return f"{a} {verb} {first} and {second}", f"{a} {verb} {self.pick(said)}"


def corpus(seed: int = 0, per_label: int = 100) -> list[Pair]:
    made = Templates(seed)
    categories: dict[str, tuple[Callable[[str], tuple[str, str]], tuple[str, ...]]] = {
        "passive voice": (made.passive_voice, (E, C)),
        "verb argument order": (made.verb_argument_order, (E, C)),
        "phrase argument order": (made.phrase_argument_order, (E, C)),
        BY_CONVENTION: (made.related_verbs, (E, C)),
        "related prepositions": (made.related_prepositions, (E, C)),
        "related verbs, different structures": (made.different_structures, (E, C, N)),
        "indirect implications": (made.indirect_implications, (E, C, N)),
        "conjoined subjects and objects": (made.conjoined_nouns, (E, C, N)),
        "conjoined modifiers": (made.conjoined_modifiers, (E, C)),
    }

    def pairs() -> Iterator[Pair]:
        for category, (template, labels) in categories.items():
            for label in labels * per_label:
                premise, hypothesis = (f"{text.capitalize()}." for text in template(label))
                yield Pair(premise, hypothesis, label, category)

    return list(pairs())


def by_convention(pair: Pair, label: str) -> str:
    """Any system's label, as Mao's corpus would have it."""
    return C if label == N and pair.category == BY_CONVENTION else label


if __name__ == "__main__":
    csv.writer(sys.stdout).writerows([Pair._fields, *corpus()])
