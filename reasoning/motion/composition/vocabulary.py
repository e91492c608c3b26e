"""The words that one revision of a store can imagine."""

from functools import cached_property, lru_cache

from ....core.records import Fact
from ....kb import KnowledgeBase
from ....kb.lexicon import ABSTRACT
from ....language.wordnet_words import wider_nouns
from ..models.storage import learned_models, learned_name, shipped_models
from . import undefined
from .definitions import Meaning, definitions
from .scenes import Atom, Trait

SURE = 0.6
SHOWN_BY_MOTION = ("location", "height", "possession")

_CERTAIN = 0.8
_ABSTRACT_ENDINGS = ("ness", "ism", "ity", "ance", "ence", "ship", "hood", "ology", "omy")
_OWN_PHRASAL_VERBS = ("take off", "put on", "blow out", "blow up", "throw away", "roll up", "knock out")


class Vocabulary:
    """Also the `Words` by which the event reader repairs its tags.

    A word that has both a definition and a learned model means the latter if `prefer_learned`.
    """

    def __init__(self, kb: KnowledgeBase, prefer_learned: bool = True) -> None:
        self.kb, self.lexicon, self.defined = kb, kb.lexicon, definitions()
        self.prefer_learned = prefer_learned
        learned = learned_models(kb.store)
        self.models = shipped_models() | learned
        self.learned = {(model.word, model.participants) for model in learned.values()}
        self.verb = lru_cache(4096)(self._verb)
        self.facts = lru_cache(4096)(self._facts)
        self.kinds = lru_cache(1 << 14)(self._kinds)
        self.is_noun = lru_cache(1 << 14)(self._is_noun)
        self.is_verb = lru_cache(1 << 14)(self._is_verb)

    @cached_property
    def verbs(self) -> frozenset[str]:
        defined = self.defined
        learned = (word for word, _ in self.learned)
        acts = (verb for verb in defined.acts if verb.rpartition(" ")[2] not in defined.sorts)
        return frozenset((*defined.goes, *acts, *defined.results, *defined.locates, *learned))

    @cached_property
    def verb_tails(self) -> dict[str, list[str]]:
        """For a verb such as "shake hands with", what follows its first word; longest first."""
        tails: dict[str, list[str]] = {}
        for verb in sorted(self.verbs, key=lambda verb: (-len(verb), verb)):
            head, _, tail = verb.partition(" ")
            if tail:
                tails.setdefault(head, []).append(tail)
        return tails

    def is_a(self, noun: str, kind: str) -> bool:
        return kind in self.kinds(noun)

    def is_animate(self, noun: str) -> bool:
        return not self.kinds(noun).isdisjoint(("person", "animal"))

    def is_abstract(self, noun: str) -> bool:
        kinds = self.kinds(noun)
        physical = not kinds.isdisjoint(("thing", "person", "animal", "entity", *self.defined.concrete))
        derived = len(noun) > 6 and noun.endswith(_ABSTRACT_ENDINGS)
        return not physical and (ABSTRACT in kinds or "time" in kinds or derived)

    def may_name(self, wider: str, noun: str) -> bool:
        """Whether a thing that was called `noun` can be called `wider`."""
        head = noun.rpartition(" ")[2]
        return wider in self.kinds(noun) or noun.endswith(f" {wider}") or wider in wider_nouns(head)

    def changes_state(self, verb: str, noun: str) -> bool:
        effects = self.effects(verb, noun)
        return any(role == "patient" and name not in SHOWN_BY_MOTION for role, name in effects)

    def may_be_alike(self, first: str, second: str) -> bool:
        """For two words with no definition: not if the store knows them as verbs with nothing in common."""
        known = [self.effects(word, "") for word in (first, second) if self.lexicon.is_verb(word)]
        if len(known) < 2:
            return not known
        shared = known[0].items() & known[1].items()
        return any(role == "patient" for (role, _), _ in shared)

    def effects(self, verb: str, noun: str) -> undefined.Effects:
        causes = (fact for fact in self.facts(verb, noun) if fact.relation == "causes")
        return {(fact.role, fact.attribute): fact.value for fact in causes}

    def _facts(self, verb: str, noun: str) -> list[Fact]:
        """The typed and sure ones, of the verb's sense for this noun."""
        sense = self.lexicon.sense(verb, noun)
        facts = () if sense is None else self.kb.store.facts(verb, sense)
        return [fact for fact in facts if fact.attribute and fact.probability > SURE]

    def moves(self, meaning: Meaning) -> bool:
        return bool(meaning.moves) or any(self.models[a.word].movers and not a.denied for a in meaning.atoms)

    def lifts(self, atom: Atom) -> bool:
        return atom.word in self.models and bool(self.models[atom.word].lifted)

    def taught(self, word: str, participants: int) -> Meaning | None:
        if (word, participants) not in self.learned:
            return None
        roles = (0, 1)[:participants]
        return Meaning((Atom(learned_name(word, participants), roles, 0, 1),), (Trait(word, roles),), (0,))

    def near_verb(self, verb: str, transitive: bool) -> str | None:
        """A defined verb that can stand in for one that the store lacks."""
        from ....language.near_words import nearest_word

        known = self.verbs.intersection(self.defined.acts if transitive else self.defined.goes)
        return undefined.wider_verb(verb, transitive) or nearest_word(verb, sorted(known))

    def _verb(self, verb: str, noun: str, transitive: bool) -> Meaning | None:
        """What the verb means with this object or, if it has none, with this subject."""
        taught = self.taught(verb, 1 + transitive)
        defined = (self.defined.acts if transitive else self.defined.goes).get(verb)
        if taught and (self.prefer_learned or not defined):
            return taught
        if defined:
            return defined
        if state := self.defined.results.get(verb):
            return undefined.of_result(state, transitive)
        if transitive and (motion := self.defined.goes.get(verb)) and "causable" in motion.flags:
            return undefined.caused(motion)
        states = [
            (fact.attribute, fact.value)
            for fact in self.facts(verb, noun)
            if (fact.relation, fact.role, fact.when) == ("causes", "patient", "")
            and fact.probability > _CERTAIN
            if fact.attribute not in SHOWN_BY_MOTION and (transitive or not self.is_animate(noun))
        ]
        effects = self.effects(verb, noun)
        return undefined.of_effects(verb, effects, transitive, states) if effects else None

    def _is_verb(self, lemma: str) -> bool:
        if lemma in self.verbs:
            return True
        # The store's "walk past" is here a verb and a preposition, each with its own model.
        head, _, tail = lemma.partition(" ")
        composed = tail and (head in self.defined.goes or head in self.defined.acts or head == "be")
        return (not composed or lemma in _OWN_PHRASAL_VERBS) and self.lexicon.is_verb(lemma)

    def _is_noun(self, lemma: str) -> bool:
        return (len(lemma) > 2 and lemma in self.defined.kinds) or self.lexicon.is_noun(lemma)

    def _kinds(self, noun: str) -> frozenset[str]:
        found = [noun]
        if not self.is_noun(head := noun.rpartition(" ")[2]) and not self.is_noun(noun):
            found += self._from_wordnet(head)
        for kind in found:
            wider = self.lexicon.kinds(kind) if kind == noun or self._is_tangible(kind) else ()
            wider = (*wider, *self.defined.kinds.get(kind, ()))
            found.extend(each for each in dict.fromkeys(wider) if each not in found)
        return frozenset(found)

    def _from_wordnet(self, noun: str) -> list[str]:
        """Up to the first kind that the store can take over from."""
        wider = wider_nouns(noun)
        known = (at + 1 for at, kind in enumerate(wider) if self._is_tangible(kind))
        return wider[: next(known, None)]

    def _is_tangible(self, noun: str) -> bool:
        return self.is_noun(noun) and not self.lexicon.is_a(noun, ABSTRACT)


def for_clips(kb: KnowledgeBase) -> Vocabulary:
    return Vocabulary(kb)


def for_inference(kb: KnowledgeBase) -> Vocabulary:
    """Definitions come first, since they say exactly when a word is true."""
    return Vocabulary(kb, prefer_learned=False)
