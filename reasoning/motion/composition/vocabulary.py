"""The words that one revision of a store can imagine."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from ....core.records import Fact
from ....core.vocabulary import implies
from ....kb import KnowledgeBase
from ....kb.action_facts import action_facts
from ....kb.lexicon import ABSTRACT, Lexicon
from ....language.events import Expressions
from ....language.lexicon.wordnet_verbs import verb_senses
from ....language.lexicon.wordnet_words import wider_nouns
from ....language.states import State, states_of
from ..models.simulated_clips import scripted_model
from ..models.storage import learned_models, learned_name, shipped_models
from . import undefined
from .adjectives import traits_named
from .definitions import Definitions
from .notation import Meaning
from .scenes import Atom, Trait

SURE = 0.6
"""The probability above which a fact counts."""
SHOWN_BY_MOTION = ("location", "height", "possession")

_CERTAIN = 0.8
"""Above it, an undefined verb's effect is imagined whenever the verb is."""
_ABSTRACT_ENDINGS = ("ness", "ism", "ity", "ance", "ence", "ship", "hood", "ology", "omy")
_CACHED_WORDS = 1 << 14


class Nouns:
    """The store's nouns, with WordNet's kinds for those that it lacks."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.names, self.features, self.words = lexicon.names, lexicon.features, lexicon.words
        self.kinds = lru_cache(_CACHED_WORDS)(self._kinds)

    def _kinds(self, noun: str) -> tuple[str, ...]:
        lexicon, found = self._lexicon, [noun]
        if not lexicon.is_noun(head := noun.rpartition(" ")[2]) and not lexicon.is_noun(noun):
            wider = wider_nouns(head)  # up to the first kind that the store can take over from
            found += wider[: next((at + 1 for at, kind in enumerate(wider) if self._is_tangible(kind)), None)]
        for kind in found:
            wider = lexicon.kinds(kind) if kind == noun or self._is_tangible(kind) else ()
            wider = (*wider, *lexicon.features(kind, "noun", "also called"))
            found.extend(each for each in dict.fromkeys(wider) if each not in found)
        return tuple(found)

    def _is_tangible(self, noun: str) -> bool:
        return self._lexicon.is_noun(noun) and not self._lexicon.is_a(noun, ABSTRACT)


class ReadingWords:
    """The `Words` by which the front end reads: the store's, with motion's own verbs and wider kinds."""

    def __init__(self, lexicon: Lexicon, nouns: Nouns, is_verb: Callable[[str], bool]) -> None:
        self._nouns, self._is_verb = nouns, is_verb
        self.features, self.words, self.table = lexicon.features, lexicon.words, lexicon.table
        self.in_class, self.derived, self.is_noun = lexicon.in_class, lexicon.derived, lexicon.is_noun
        self.attributes, self.curated_effects = lexicon.attributes, lexicon.curated_effects

    def is_verb(self, lemma: str) -> bool:
        return self._is_verb(lemma)

    def kinds(self, noun: str) -> tuple[str, ...]:
        return self._nouns.kinds(noun)

    def is_a(self, noun: str, kind: str) -> bool:
        return kind in self.kinds(noun)


class Vocabulary:
    """What each word means for motion.

    In text `of_clips`, a learned model comes before a definition, and what "will" happen does.
    """

    def __init__(self, kb: KnowledgeBase, of_clips: bool = True) -> None:
        self.kb, self.lexicon, self.of_clips = kb, (lexicon := kb.lexicon), of_clips
        self.nouns, self.attributes = Nouns(lexicon), lexicon.attributes()
        self.features, self.words, self.table = lexicon.features, lexicon.words, lexicon.table
        self.in_class, self.derived, self.is_noun = lexicon.in_class, lexicon.derived, lexicon.is_noun
        self.primitives = shipped_models() | {
            name: scripted_model(name, scripts[0])
            for name, scripts in lexicon.table("model", "script").items()
            if name not in shipped_models()
        }
        self.defined = Definitions(lexicon, self.primitives)
        learned = learned_models(kb.store)
        self.models = self.primitives | learned
        self.learned = {(model.word, model.participants) for model in learned.values()}
        cached = lru_cache(_CACHED_WORDS)
        self.verb, self.facts, self.is_verb = cached(self._verb), cached(self._facts), cached(self._is_verb)
        self.kinds = cached(lambda noun: frozenset(self.nouns.kinds(noun)))
        self.reading_words = ReadingWords(lexicon, self.nouns, self.is_verb)
        self.traits_named = cached(partial(traits_named, self))

    @cached_property
    def verbs(self) -> frozenset[str]:
        defined, learned = self.defined, (word for word, _ in self.learned)
        return frozenset((*defined.goes, *defined.acts, *defined.results, *defined.locates, *learned))

    @cached_property
    def expressions(self) -> Expressions:
        defined = self.defined
        return Expressions(self.lexicon, self.verbs, defined.prepositions, defined.adverbials, defined.states)

    def is_a(self, noun: str, kind: str) -> bool:
        return kind in self.kinds(noun)

    def is_animate(self, noun: str) -> bool:
        return not self.kinds(noun).isdisjoint(("person", "animal"))

    def is_time(self, noun: str) -> bool:
        return self.in_class(noun, "noun", "time")

    def is_abstract(self, noun: str) -> bool:
        kinds = self.kinds(noun)
        physical = not kinds.isdisjoint(
            ("thing", "person", "animal", "entity", *self.defined.nouns("tangible"))
        )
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

    def result(self, verb: str, noun: str) -> tuple[str, str] | None:
        """The state that a verb of result brings about in this thing."""
        name, value = self.defined.results.get(verb, ("", ""))
        for fact in self.facts(verb, noun) if name and not value else ():
            stronger = not value or implies(name, fact.value, value)
            if stronger and (fact.relation, fact.role, fact.attribute) == ("causes", "patient", name):
                value = fact.value
        return (name, value) if value else None

    def states_of_its_kind(self, word: str, noun: str) -> list[State]:
        """What the word says of only some things: a fire is "out", and a tyre "flat"."""
        of_any = states_of(word, self.lexicon)
        return [state for state in states_of(word, self.lexicon, noun) if state not in of_any]

    def moves(self, meaning: Meaning) -> bool:
        return bool(meaning.moves) or any(self.models[a.word].movers and not a.denied for a in meaning.atoms)

    def lifts(self, atom: Atom) -> bool:
        return atom.word in self.models and bool(self.models[atom.word].lifted)

    def taught(self, word: str, participants: int) -> Meaning | None:
        if (word, participants) not in self.learned:
            return None
        roles = (0, 1)[:participants]
        return Meaning((Atom(learned_name(word, participants), roles, 0, 1),), (Trait(word, roles),), (0,))

    def wider_verb(self, verb: str, transitive: bool) -> str | None:
        """The defined verb that this one is a way of doing: "walk" for "promenade"."""
        known, too_wide = (
            self.defined.acts if transitive else self.defined.goes,
            self.defined.verbs("polysemous"),
        )
        relatives = (word for sense in verb_senses(verb)[:1] for word in (*sense.synonyms, *sense.wider))
        return next((word for word in relatives if word in known and word not in too_wide), None)

    def near_verb(self, verb: str, transitive: bool) -> str | None:
        """A defined verb that can stand in for one that the store lacks."""
        from ....language.near_words import nearest_word

        known = sorted(self.defined.acts if transitive else self.defined.goes)
        return self.wider_verb(verb, transitive) or (nearest_word(verb, known) if known else None)

    def _facts(self, verb: str, noun: str) -> list[Fact]:
        """The typed and sure ones."""
        facts = action_facts(self.kb, verb, noun).facts if self.lexicon.is_verb(verb) else ()
        return [fact for fact in facts if fact.attribute and fact.probability > SURE]

    def _verb(self, verb: str, noun: str, transitive: bool) -> Meaning | None:
        """What the verb means with this object or, if it has none, with this subject."""
        taught = self.taught(verb, 1 + transitive)
        defined = (self.defined.acts if transitive else self.defined.goes).get(verb)
        if taught and (self.of_clips or not defined):
            return taught
        if defined:
            return defined
        if state := self.result(verb, noun):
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
        return (
            undefined.of_effects(verb, effects, transitive, states, self.defined.scales) if effects else None
        )

    def _is_verb(self, lemma: str) -> bool:
        if lemma in self.verbs:
            return True
        # The store's "walk past" is here a verb and a preposition, each with its own model.
        head, _, tail = lemma.partition(" ")
        composed = tail and (head in self.defined.goes or head in self.defined.acts or head == "be")
        return (not composed or lemma in self.defined.verbs("idiomatic phrasal")) and self.lexicon.is_verb(
            lemma
        )


def for_clips(kb: KnowledgeBase) -> Vocabulary:
    return Vocabulary(kb)


def for_inference(kb: KnowledgeBase) -> Vocabulary:
    """Definitions come first, since they say exactly when a word is true."""
    return Vocabulary(kb, of_clips=False)
