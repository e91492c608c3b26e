"""The traits that an adjective, a participle or a phrase of state names."""

from functools import lru_cache

from ....core.vocabulary import ATTRIBUTES, CHANGED
from ....language.inflection import verb_forms
from ....language.states import states_of
from ....language.wordnet import is_english_verb
from ....language.wordnet_words import adjective_senses
from .definitions import definitions
from .scenes import Trait


@lru_cache(1 << 12)
def traits_named(word: str) -> tuple[Trait, ...] | None:
    """Of no thing yet. None if the word can only be taken at face value."""
    if word in definitions().idle and word not in definitions().qualities:
        return ()
    if listed := _listed(word):
        return listed
    found = _from_wordnet(word)
    # A participle says that its verb was done, whatever adjective it is like.
    return None if found and _is_participle(word) and found[0].name not in ATTRIBUTES else found


def _listed(word: str) -> tuple[Trait, ...]:
    defined = definitions()
    if word in defined.qualities:
        return (Trait(defined.qualities[word][0], (), defined.qualities[word][1]),)
    if word in defined.parts:  # the top shelf is not topped
        return (Trait(f"{word} one", ()),)
    typed = [state for state in states_of(word) if state.attribute != "location"]
    if typed and all(state.value != CHANGED for state in typed):
        solid = any(state.attribute == "solidity" for state in typed)  # that is what makes a thing frozen
        return tuple(
            Trait(state.attribute, (), state.value, state.negated, solid and state.attribute == "temperature")
            for state in typed
        )
    results = (defined.results[verb] for verb in verb_forms(word) if verb in defined.results and verb != word)
    return tuple(Trait(name, (), value) for name, value in results)[:1]


def _from_wordnet(word: str) -> tuple[Trait, ...] | None:
    """The furious are angry and not calm, but the angry need not be furious."""
    senses = adjective_senses(word)
    if not senses:
        return None
    synonyms, plain, opposite = senses[0]
    if same := next(filter(None, map(_listed, synonyms)), None):
        return same
    wider = _listed(plain) or tuple(
        trait._replace(denied=not trait.denied) for trait in _listed(opposite)[:1]
    )
    if wider and wider[0].name in ATTRIBUTES:
        return wider
    own = Trait(f"is {synonyms[0]}", ())
    scale = wider or (Trait(f"is {min(plain, opposite)}?", (), plain),) * bool(opposite)
    return scale if scale and plain in synonyms else (*scale, own)


def _is_participle(word: str) -> bool:
    return not word.endswith("s") and any(form != word and is_english_verb(form) for form in verb_forms(word))
