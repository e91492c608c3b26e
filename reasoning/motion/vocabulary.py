"""The words that one revision of a store can imagine."""

from functools import cached_property, lru_cache

from ...kb import KnowledgeBase
from ...kb.lexicon import ABSTRACT
from .linking.meanings import Meaning, definitions
from .scenes import Atom, Trait
from .storage import learned_models, learned_name, shipped_models

_SURE = 0.6
_MOVED = ("location", "height", "possession")
_HEIGHTS = {"up": "rise", "down": "fall"}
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
        physical = not kinds.isdisjoint(("thing", "person", "animal", *self.defined.concrete))
        return not physical and (ABSTRACT in kinds or (len(noun) > 6 and noun.endswith(_ABSTRACT_ENDINGS)))

    def changes_state(self, verb: str, noun: str) -> bool:
        return any(role == "patient" and name not in _MOVED for role, name in self._effects(verb, noun))

    def may_be_alike(self, first: str, second: str) -> bool:
        """For two words with no definition: not if the store knows them as verbs with nothing in common."""
        known = [self._effects(word, "") for word in (first, second) if self.lexicon.is_verb(word)]
        if len(known) < 2:
            return not known
        return any(role == "patient" for role, _ in known[0].keys() & known[1].keys())

    def _effects(self, verb: str, noun: str) -> dict[tuple[str, str], str]:
        """The roles and attributes that the verb surely changes, and to what."""
        sense = self.lexicon.sense(verb, noun)
        facts = () if sense is None else self.kb.store.facts(verb, sense)
        sure = (f for f in facts if f.relation == "causes" and f.attribute and f.probability > _SURE)
        return {(fact.role, fact.attribute): fact.value for fact in sure}

    def lifts(self, atom: Atom) -> bool:
        return atom.word in self.models and bool(self.models[atom.word].lifted)

    def taught(self, word: str, participants: int) -> Meaning | None:
        if (word, participants) not in self.learned:
            return None
        roles = (0, 1)[:participants]
        return Meaning((Atom(learned_name(word, participants), roles, 0, 1),), (Trait(word, roles),), (0,))

    def near_verb(self, verb: str, transitive: bool) -> str | None:
        from ...kb.embeddings.neighbours import nearest_word

        return nearest_word(
            verb,
            sorted(self.verbs.intersection(self.defined.acts if transitive else self.defined.goes)),
            self.kb,
        )

    def _verb(self, verb: str, noun: str, transitive: bool) -> Meaning | None:
        """What the verb means with this object or, if it has none, with this subject."""
        taught = self.taught(verb, 1 + transitive)
        defined = (self.defined.acts if transitive else self.defined.goes).get(verb)
        if taught and (self.prefer_learned or not defined):
            return taught
        if defined:
            return defined
        roles = (0, 1) if transitive else (0,)
        at_hand = (Atom("touching", roles, 0, 0, typical=True),) if transitive else ()
        if state := self.defined.results.get(verb):
            changes = (Trait("changes", roles),) * transitive
            return Meaning(
                at_hand,
                (Trait(f"became {state[0]}", roles[-1:], state[1]), *changes),
                flags=frozenset(state[:1]),
            )
        if transitive and (caused := self.defined.goes.get(verb)) and "causable" in caused.flags:
            atoms, traits = caused.bound((1,))
            handling = Atom("touching", roles, 0, 0), *atoms
            return Meaning(handling, (*traits, Trait("handle", roles)), (1,), frozenset({"places"}))
        return self._from_effects(verb, noun, roles, at_hand)

    def _from_effects(
        self, verb: str, noun: str, roles: tuple[int, ...], at_hand: tuple[Atom, ...]
    ) -> Meaning | None:
        """A physical verb with no definition is an act of its own, and moves what the store says."""
        if not (effects := self._effects(verb, noun)):
            return None
        traits = Trait(verb, roles), *(Trait(verb, (role,), typical=True) for role in roles)
        heights = [(role, value) for (role, attribute), value in effects.items() if attribute == "height"]
        if roles[1:] and any(role == "patient" and attribute in _MOVED[:2] for role, attribute in effects):
            plain = {"up": "lift", "down": "lower"}.get(dict(heights).get("patient", ""), "move")
            like = self.defined.acts[plain]
            # Felling brings a tree down, but not by lowering it.
            atoms = (Atom("fall", (1,), 0, 1), *at_hand) if plain == "lower" else like.atoms
            return Meaning(atoms, like.traits + traits, (1,), like.flags)
        own = [value for role, value in heights if role == "agent" or not roles[1:]]
        if ("agent", "location") in effects or own:
            return Meaning((Atom(_HEIGHTS.get(own[0], "go") if own else "go", (0,), 0, 1),), traits, (0,))
        changed = (attribute for role, attribute in effects if role == "patient")
        return Meaning(at_hand, traits, flags=frozenset(("opaque", *changed)))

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
        for kind in found:
            wider = (*self.lexicon.kinds(kind), *self.defined.kinds.get(kind, ()))
            found.extend(each for each in dict.fromkeys(wider) if each not in found)
        return frozenset(found)


def for_clips(kb: KnowledgeBase) -> Vocabulary:
    return Vocabulary(kb)


def for_inference(kb: KnowledgeBase) -> Vocabulary:
    """Definitions come first, since they say exactly when a word is true."""
    return Vocabulary(kb, prefer_learned=False)
