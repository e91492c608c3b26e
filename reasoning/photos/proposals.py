"""Which of the store's actions are worth scoring, when the user names none.

Encoding a phrase is too slow to try every verb with every noun, so the thing and its look are found apart.
"""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import groupby, islice

import numpy as np

from ...kb import KnowledgeBase
from ...kb.effects import action_facts
from ...language.encoder import Vectors, encoder
from ...language.participles import past_participle
from ...language.vector_cache import cached_vectors
from .captions import plain_caption
from .model import ImageTextModel
from .phrases import details_of

MAX_NOUNS = 5000
MAX_LOOKS = 200

_SEEDS, _ROUNDS, _PROBES = 64, 3, 16
_VERBS = 10
_NOT_ACTED_ON = ("abstraction", "person", "place")


class Repertoire:
    """The store's nouns, and one plain verb for each way that a result can look."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb

    def actions(self, model: ImageTextModel, photo: Vectors) -> list[str]:
        if not self.verbs:
            return []
        fit, noun = self.look_vectors(model) @ photo, self._noun_in(model, photo)
        return list(dict.fromkeys(self._applicable(fit, noun, _VERBS) + self._stated(noun)))

    @cached_property
    def verbs(self) -> dict[str, str]:
        """Look to verb: of those that share a look, the one with the most senses and particles."""
        facts = (f for f in self._kb.store.facts() if f.verb and f.relation == "causes" and f.general)
        sharing: defaultdict[str, set[str]] = defaultdict(set)
        uses: Counter[str] = Counter()
        usual = set()
        for (verb, noun), group in groupby(facts, lambda fact: (fact.verb, fact.noun)):
            uses[verb.partition(" ")[0]] += 1
            for detail in details_of(sorted(group, key=lambda fact: -fact.probability))[:1]:
                sharing[detail].add(verb)
                usual |= set() if noun else {(verb, detail)}

        def plainness(verb: str, detail: str) -> tuple[bool, bool, bool, int, int, str]:
            named = any(
                word.startswith(verb.rstrip("e")) or word == past_participle(verb) for word in detail.split()
            )
            return named, (verb, detail) in usual, " " not in verb, uses[verb], -len(verb), verb

        commonest = sorted(sharing, key=lambda detail: (-len(sharing[detail]), detail))[:MAX_LOOKS]
        return {
            detail: max(sharing[detail], key=lambda verb: plainness(verb, detail)) for detail in commonest
        }

    @cached_property
    def nouns(self) -> list[str]:
        """The widest kinds first."""
        lexicon = self._kb.lexicon
        query = "SELECT noun, value FROM facts WHERE verb = '' AND relation = 'is_a'"
        links = self._kb.store.connection().execute(query).fetchall()
        members = Counter(kind for _, kind in links)
        known = sorted({noun for noun, _ in links}, key=lambda noun: (-members[noun], noun))
        things = (
            n
            for n in known
            if lexicon.is_a(n, "thing") and not any(lexicon.is_a(n, k) for k in _NOT_ACTED_ON)
        )
        return list(islice(things, MAX_NOUNS))

    @cached_property
    def _meanings(self) -> Vectors:
        return cached_vectors(encoder(), self.nouns)

    def look_vectors(self, model: ImageTextModel) -> Vectors:
        return model.texts([plain_caption(verb, detail) for detail, verb in self.verbs.items()])

    def _applicable(self, fit: np.ndarray, noun: str, count: int) -> list[str]:
        """The best-fitting looks that their verb does give to this noun."""
        looks, found = list(self.verbs.items()), []
        for at in np.argsort(-fit):
            detail, verb = looks[at]
            facts = sorted(action_facts(self._kb, verb, noun).facts, key=lambda fact: -fact.probability)
            if detail in details_of([fact for fact in facts if fact.relation == "causes"]):
                found.append(f"{verb} {noun}".strip())
            if len(found) == count:
                break
        return found

    def _stated(self, noun: str) -> list[str]:
        """Actions that a source describes for this very noun."""
        query = """SELECT verb FROM facts WHERE noun = ? AND verb != '' AND stated AND NOT general
            GROUP BY verb ORDER BY sum(support) DESC, verb LIMIT ?"""
        return [
            f"{verb} {noun}".strip() for (verb,) in self._kb.store.connection().execute(query, (noun, _VERBS))
        ]

    def _noun_in(self, model: ImageTextModel, photo: Vectors) -> str:
        """Try the wide kinds, then the nouns that a regression on the small text encoder favours."""
        scores: dict[int, float] = {}
        probes = list(range(min(_SEEDS, len(self.nouns))))
        for _ in range(_ROUNDS + 1):
            if not probes:
                break
            fits = model.texts([f"this is a photo of {self.nouns[at]}." for at in probes]) @ photo
            scores |= zip(probes, fits.tolist(), strict=True)
            tried, values = list(scores), np.array(list(scores.values()))
            kernel = np.exp(3 * (self._meanings @ self._meanings[tried].T - 1))
            promise = kernel @ np.linalg.solve(
                kernel[tried] + 0.1 * np.eye(len(tried)), values - values.mean()
            )
            probes = [at for at in np.argsort(-promise).tolist() if at not in scores][:_PROBES]
        return self.nouns[max(scores, key=scores.__getitem__)] if scores else ""
