"""Effects of verbs and nouns that the store does not know, from those near them that it does."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from ....core.records import Fact
from ....language.encoder import Vectors
from ....language.lexicon.wordnet_verbs import Sense, is_english_verb, verb_senses
from ....language.near_words import are_opposed, stems_of
from ....language.phrases import Action
from ...action_facts import ActionFacts, action_facts
from ...actions import read_action
from ...knowledge import Knowledge
from ...lexicon import ABSTRACT
from ..causes.mentions import with_more_verbs
from ..encoding.model import model_of
from ..encoding.state_axes import axes_of, cached_states
from .vocabulary import Nouns, Verbs

FITTED = Path(__file__).with_name("weights.json")
_WEIGHTS = json.loads(FITTED.read_bytes())
LIKENESS = np.array(_WEIGHTS["likeness"])
"""The weights of `relatives`' clues, for how alike two verbs' effects are."""
CALIBRATION = np.array(_WEIGHTS["calibration"])
"""The weights of a `Guess`'s clues, for the chance that the fact holds."""

_BY_VECTOR, _NEIGHBOURS = 8, 5
"""How many verbs the encoder proposes, and how many of all the proposed ones vote."""
_NEAR = 0.4
"""The least likeness of the nearest verb."""
_SAME_STEM = 0.85
"""The likeness of a coinage to its stem."""
_VOTE_POWER = 3
"""A neighbour's vote is its likeness to this power."""
_PHYSICAL_SHARE = 0.35
"""A verb needs this share of its uses in WordNet to be physical."""
_WORTH_SAYING, _WORTH_AN_ANSWER = 0.1, 0.3
"""The least probability of any guessed fact, and of the likeliest effect."""
_NEAR_NOUN, _NOUN_SHARPNESS, _AGREED = 0.55, 15.0, 0.65
"""The nearest noun's least cosine; the log weight of a unit of cosine; the winning sense's least share."""


class Guess(NamedTuple):
    fact: Fact
    clues: tuple[float, ...]


def neighbour_facts(kb: Knowledge, text: str) -> tuple[Action, ActionFacts] | None:
    """The action in `text`, whose verb may be unknown, and its likely facts. None if nothing is near."""

    def is_verb(lemma: str) -> bool:
        return is_english_verb(lemma) or any(map(kb.lexicon.is_verb, stems_of(lemma)))

    action = read_action(text, with_more_verbs(kb.lexicon, is_verb))
    if action is None:
        return None
    found = verb_neighbour_facts(kb, action.verb, action.nouns[0] if action.nouns else "")
    return None if found.basis == "unknown" else (action, found)


def verb_neighbour_facts(kb: Knowledge, verb: str, noun: str, hidden: bool = False) -> ActionFacts:
    """A verb's facts as its neighbours suggest them. With `hidden`, as if the store knew no form of it."""
    neighbours = neighbours_of(kb, verb, noun, hidden)
    guessed = (_inferred(fact, expit(CALIBRATION @ clues)) for fact, clues in guesses(kb, neighbours, noun))
    facts = [fact for fact in guessed if fact.probability >= _WORTH_SAYING]
    if not any(fact.relation == "causes" and fact.probability >= _WORTH_AN_ANSWER for fact in facts):
        return ActionFacts("unknown")
    return ActionFacts("inferred", facts, tuple(f"{other} {noun}".strip() for other in neighbours), True)


def with_neighbours(kb: Knowledge, verb: str, noun: str, found: ActionFacts) -> ActionFacts:
    """Loads have only hinted at this verb, so its neighbours still count. The likelier answer holds."""
    guessed = verb_neighbour_facts(kb, verb, noun)
    if guessed.basis == "unknown":
        return found
    facts = sorted((*guessed.facts, *found.facts), key=lambda fact: fact.probability)
    return guessed._replace(facts=list({fact[2:8]: fact for fact in facts}.values()))


def noun_neighbour_facts(kb: Knowledge, verb: str, noun: str) -> ActionFacts | None:
    """The facts of a known verb with an unknown noun, if the known nouns near it select another sense."""
    lexicon = kb.lexicon
    if not noun or any(map(lexicon.is_described_noun, lexicon.kinds(noun))):
        return None
    query = """SELECT 1 FROM facts WHERE verb = ? AND general AND noun != ''
        AND relation IN ('causes', 'no_effect') LIMIT 1"""
    if not kb.store.connection().execute(query, (verb,)).fetchone():
        return None
    known = kb.derived(Nouns)
    if not known.words:
        return None
    likeness = known.texts @ kb.derived(model_of).encoder.encode([f"the {noun}"])[0]
    described = (at for at in np.argsort(-likeness) if lexicon.is_described_noun(known.words[at]))
    if not (nearest := list(islice(described, _NEIGHBOURS))):
        return None
    votes = {known.words[at]: np.exp(_NOUN_SHARPNESS * likeness[at]) for at in nearest}
    sense = lexicon.sense(verb, known.words[nearest[0]])
    near = [other for other in votes if lexicon.sense(verb, other) == sense]
    agreement = sum(votes[other] for other in near) / sum(votes.values())
    if likeness[nearest[0]] < _NEAR_NOUN or agreement < _AGREED or sense == lexicon.sense(verb, noun):
        return None
    found = action_facts(kb, verb, near[0])
    facts = [_inferred(fact, _SAME_STEM * fact.probability) for fact in found.facts]
    return ActionFacts("inferred", facts, tuple(f"{verb} {other}" for other in near), found.physical)


def neighbours_of(kb: Knowledge, verb: str, noun: str, hidden: bool = False) -> dict[str, float]:
    """The known verbs most like `verb`, each with how alike its effects should be; none if none is near."""
    if kb.lexicon.is_a(noun, ABSTRACT):
        return {}
    if not is_english_verb(verb):  # "rewash", "air-fry"
        return {stem: _SAME_STEM for stem in stems_of(verb) if kb.lexicon.is_verb(stem)}
    names, clues = relatives(kb, verb, noun, hidden)
    likeness = expit(clues @ LIKENESS)
    if not names or likeness.max() < _NEAR:
        return {}
    nearest = np.argsort(-likeness)[:_NEIGHBOURS]
    return {names[at]: float(likeness[at]) for at in nearest if likeness[at] >= likeness.max() / 2}


def relatives(kb: Knowledge, verb: str, noun: str, hidden: bool) -> tuple[list[str], Vectors]:
    """Known verbs that WordNet or the encoder puts near the verb's physical senses, with clues for each."""
    senses = [sense for sense in verb_senses(verb) if sense.physical]
    if sum(sense.share for sense in senses) < _PHYSICAL_SHARE:
        return [], np.empty((0, len(LIKENESS)), np.float32)
    known, axes, states = kb.derived(Verbs), kb.derived(axes_of), kb.derived(cached_states)
    model = kb.derived(model_of)
    own, glosses = model.verbs([verb])[0], model.texts([sense.gloss for sense in senses])
    shares = np.array([sense.share for sense in senses])
    by_verb, by_gloss = known.texts @ own, known.texts @ (shares @ glosses) / shares.sum()
    said = shares @ [axes.of_text(f"it is {sense.gloss}", kb.lexicon) for sense in senses]
    # A definition's "bring to" and "push against" are read as moves, which says little of the verb.
    said *= [attribute != "location" for attribute, _ in axes.states]
    links = [_shares(senses, related) for related in (lambda s: s.synonyms, lambda s: s.wider, _gloss_verbs)]
    described = (at for at in np.argsort(-(by_verb + by_gloss)) if kb.lexicon.is_described(known.words[at]))
    nearest = islice(described, _BY_VECTOR * (1 + hidden))
    names = [
        name
        for name in dict.fromkeys((*links[0], *links[1], *links[2], *(known.words[at] for at in nearest)))
        if name in known.rows
        and kb.lexicon.is_described(name)
        and name != verb
        and not are_opposed(verb, name)
        and not (hidden and name.split()[0] == verb.split()[0])
    ]
    clues = [
        (
            *(1, *(link.get(name, 0) for link in links)),
            *(by_verb[known.rows[name]], by_gloss[known.rows[name]]),
            np.log1p(len(verb_senses(name))),
            said @ states(name, noun),
        )
        for name in names
    ]
    return names, np.array(clues, np.float32).reshape(-1, len(LIKENESS))


def guesses(kb: Knowledge, neighbours: dict[str, float], noun: str) -> list[Guess]:
    """Each fact that a neighbour has, with their weighted vote on it and the nearest one's likeness."""
    votes: defaultdict[tuple[str, ...], list[tuple[float, Fact]]] = defaultdict(list)
    total = sum(likeness**_VOTE_POWER for likeness in neighbours.values())
    for other, likeness in neighbours.items():
        facts = {
            f[2:8]: f for f in action_facts(kb, other, noun).facts if f.attribute or f.relation == "has_role"
        }
        for key, fact in facts.items():
            votes[key].append((likeness**_VOTE_POWER / total * fact.probability, fact))
    return [
        Guess(
            max(cast, key=lambda vote: vote[0])[1],
            (1.0, *logit(np.clip([sum(weight for weight, _ in cast), max(neighbours.values())], 0.01, 0.99))),
        )
        for cast in votes.values()
    ]


def _inferred(fact: Fact, probability: float | np.ndarray) -> Fact:
    """A guess must not make a story impossible, nor quote another action's words as this one's."""
    return fact._replace(
        probability=round(float(probability), 4), text="", detail="", hard=False, stated=False
    )


def _shares(senses: list[Sense], related: Callable[[Sense], Sequence[str]]) -> dict[str, float]:
    shares: defaultdict[str, float] = defaultdict(float)
    for sense in senses:
        for word in dict.fromkeys(related(sense)):
            shares[word] += sense.share
    return shares


def _gloss_verbs(sense: Sense) -> list[str]:
    """A definition starts with a plainer verb: "cut into long thin strips"."""
    words = sense.gloss.replace(",", "").removeprefix("to ").removeprefix("cause to ").split()
    return [" ".join(words[:2]), *words[:1], *(words[2:3] if words[1:2] == ["or"] else ())]
