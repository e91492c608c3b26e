"""Changes seen around an action in a corpus, with clues to whether it or its setting caused them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..core.records import Claim
from ..core.vocabulary import CHANGED, ROLES, excludes
from ..kb.aggregation import LIKELY
from ..kb.lexicon import ABSTRACT, nearest_sense
from .credit import Clues, Suggestion, covers
from .words import CuratedWords, Effect

_KINDS = ("food", "container", "substance", "tool")
"""What an effect most often turns on, beside being liquid."""

_FEW = 30
"""With fewer mentions than this, a corpus does not show how common a change is at large."""


class Observation(NamedTuple):
    """One mention of an action, with the typed changes that were seen then, if any."""

    text: str
    """Names the article or sentence. Mentions in one text are not independent, and count once."""
    verb: str
    noun: str
    claims: list[Claim]
    roles: tuple[str, ...] = ()
    """Those that the mention names, beside the patient."""
    alone: bool = True
    """No other action was mentioned with it."""


class Corpus:
    def __init__(self, observations: Sequence[Observation], words: CuratedWords) -> None:
        self._observations, self._words = observations, words
        texts: defaultdict[tuple[object, ...], set[str]] = defaultdict(set)
        for text, verb, noun, claims, roles, _ in observations:
            for seen in (
                *((role,) for role in {"agent", "patient", "instrument", *roles}),
                *(c[3:7] for c in claims),
            ):
                for scope in ((verb, noun), (verb,), ()):
                    texts[scope, seen].add(text if scope else f"{verb} {text}")
        self._texts = Counter({key: len(each) for key, each in texts.items()})

    def suggestions(self) -> Iterator[Suggestion]:
        found: defaultdict[tuple[str, ...], list[tuple[Claim, Observation]]] = defaultdict(list)
        for observation in self._observations:
            for claim in observation.claims:
                found[claim[:7]].append((claim, observation))
        for seen in found.values():
            claim = seen[0][0]
            sense = self._sense(claim.verb, claim.noun)
            curated = max((p for other, p in sense.items() if covers(other, claim[3:7])), default=0.0)
            clues = self._frequencies(claim) | self._knowledge(claim, sense, curated)
            clues["alone"] = any(observation.alone for _, observation in seen)
            clues["role named"] = any(claim.role in observation.roles for _, observation in seen)
            yield Suggestion(
                [each for each, _ in seen], {n: float(v) for n, v in clues.items() if v}, curated
            )

    def _frequencies(self, claim: Claim) -> Clues:
        """An effect of the verb recurs with it, and more than with verbs at large."""
        pair, verb, corpus = (
            (self._texts[scope, claim[3:7]], self._texts[scope, (claim.role,)])
            for scope in (claim[:2], claim[:1], ())
        )
        usual = corpus[0] / max(corpus)
        elsewhere = (verb[0] - 1 + 2 * usual) / (max(verb) + 1)
        share = (verb[0] - 1 + 2 * usual * min(max(corpus) / _FEW, 1)) / (max(verb) + 1)
        return {
            "repeated": math.log(min(pair[0], 8)),
            "missed": math.log(1 + max(pair[1] - pair[0], 0)),
            "share with the verb": 3 * share,
            "lift": min(math.log(elsewhere / usual), 3),
            "only text": verb[0] == 1,
        }

    def _knowledge(self, claim: Claim, sense: dict[Effect, float], curated: float) -> Clues:
        words, noun = self._words, claim.noun
        effect = " ".join(claim[3:6]) + " somewhere" * (claim.place not in ("", *ROLES))
        likely = [other for other, probability in sense.items() if probability >= LIKELY]
        usual = words.default_state(noun)
        kinds = [kind for kind in _KINDS if words.is_a(noun, kind)]
        kinds += ["liquid"] * (usual.get("solidity") == "liquid")
        kinds += ["part"] * words.states.noun_in(noun, "part", "covering", "region")
        is_thing = words.is_a(noun, "thing") and not words.is_a(noun, ABSTRACT)
        is_named = claim.role == "patient" and any(
            covers(("patient", *state, ""), claim[3:7]) for state in words.states.named_by(claim.verb)
        )
        return {
            **dict.fromkeys(("bias", claim.role, claim.attribute, effect, f"{claim.verb}: {effect}"), 1),
            **{f"{effect}, of a {kind}": 1 for kind in kinds},
            **{f"{effect}, beside {' '.join(other[:3])}": 0.5 for other in likely},
            "a place of the setting": claim.place not in ("", *ROLES),
            "no known thing": not is_thing,
            "no food": not words.is_a(noun, "food"),
            "no sense": not sense,
            "named by the verb": is_named,
            "in the sense": 3 * curated,
            "against the sense": any(
                other[:2] == claim[3:5]
                and not covers(other, claim[3:7])
                and excludes(*other[1:3], claim.value)
                for other in likely
            ),
            "goes with the sense": 3
            * max((self._together(claim[3:7], other) for other in likely), default=0),
            "so already": claim.role == "patient" and usual.get(claim.attribute) == claim.value,
        }

    def _together(self, effect: Effect, given: Effect) -> float:
        """Of the curated senses with the given effect, the share that have the other too."""
        having, others = self._senses_with[given], self._senses_with[effect]
        return len(having & others) / (len(having) + 2)

    def _sense(self, verb: str, noun: str) -> dict[Effect, float]:
        senses = self._words.sense_effects.get(verb, {})
        kind = nearest_sense(self._words.selectors(noun), senses)
        return {} if kind is None else senses[kind]

    @cached_property
    def _senses_with(self) -> defaultdict[Effect, set[tuple[str, str]]]:
        having: defaultdict[Effect, set[tuple[str, str]]] = defaultdict(set)
        for verb, senses in self._words.sense_effects.items():
            for kind, effects in senses.items():
                for effect in (effect for effect, probability in effects.items() if probability >= LIKELY):
                    for wording in (effect, (*effect[:3], ""), (*effect[:2], CHANGED, "")):
                        having[wording].add((verb, kind))
        return having
