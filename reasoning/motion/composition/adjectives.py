"""The traits that an adjective, a participle or a phrase of state names."""

from itertools import chain
from typing import TYPE_CHECKING

from ....core.vocabulary import CHANGED
from ....language.lexicon.inflection import verb_forms
from ....language.lexicon.wordnet_verbs import is_english_verb
from ....language.lexicon.wordnet_words import adjective_senses
from ....language.states import states_of
from .scenes import Trait

if TYPE_CHECKING:
    from .vocabulary import Vocabulary


def traits_named(vocabulary: "Vocabulary", word: str) -> tuple[Trait, ...] | None:
    """Of no thing yet. None if the word can only be taken at face value."""
    if word in vocabulary.defined.idle and word not in vocabulary.defined.qualities:
        return ()
    if listed := _listed(vocabulary, word):
        return listed
    # WordNet does not bring back what a correction took from the word or from its verb.
    store, forms = vocabulary.kb.store, filter(vocabulary.lexicon.is_verb, verb_forms(word))
    claims = chain(store.claims("", word), *(store.claims(verb, "") for verb in forms if verb != word))
    if any(claim.stance == "overrules" for claim in claims):
        return None
    found = _from_wordnet(vocabulary, word)
    # A participle says that its verb was done, whatever adjective it is like.
    return None if found and _is_participle(word) and found[0].name not in vocabulary.attributes else found


def _listed(vocabulary: "Vocabulary", word: str) -> tuple[Trait, ...]:
    defined = vocabulary.defined
    if word in defined.qualities:
        return (Trait(defined.qualities[word][0], (), defined.qualities[word][1]),)
    if word in defined.nouns("named part"):  # the top shelf is not topped
        return (Trait(f"{word} one", ()),)
    typed = [state for state in states_of(word, vocabulary.lexicon) if state.attribute != "location"]
    if typed and all(state.value != CHANGED for state in typed):
        solid = any(state.attribute == "solidity" for state in typed)  # that is what makes a thing frozen
        return tuple(
            Trait(state.attribute, (), state.value, state.negated, solid and state.attribute == "temperature")
            for state in typed
        )
    results = filter(None, (vocabulary.result(verb, "") for verb in verb_forms(word) if verb != word))
    return tuple(Trait(name, (), value) for name, value in results)[:1]


def _from_wordnet(vocabulary: "Vocabulary", word: str) -> tuple[Trait, ...] | None:
    """The furious are angry and not calm, but the angry need not be furious."""
    senses = adjective_senses(word)
    if not senses:
        return None
    synonyms, plain, opposite = senses[0]
    if same := next(filter(None, (_listed(vocabulary, each) for each in synonyms)), None):
        return same
    wider = _listed(vocabulary, plain) or tuple(
        trait._replace(denied=not trait.denied) for trait in _listed(vocabulary, opposite)[:1]
    )
    if wider and wider[0].name in vocabulary.attributes:
        return wider
    own = Trait(f"is {synonyms[0]}", ())
    scale = wider or (Trait(f"is {min(plain, opposite)}?", (), plain),) * bool(opposite)
    return scale if scale and plain in synonyms else (*scale, own)


def _is_participle(word: str) -> bool:
    return not word.endswith("s") and any(form != word and is_english_verb(form) for form in verb_forms(word))
