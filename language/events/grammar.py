"""English function words, and the verbs whose work is grammatical."""

from ..lexicon.function_words import *  # noqa: F403
from ..lexicon.function_words import PURE_DETERMINERS
from ..lexicon.numerals import *  # noqa: F403
from ..lexicon.prepositions import *  # noqa: F403
from ..word_classes import COLORS, word_set

ARTICLES = PURE_DETERMINERS
INTENSIFIERS = word_set("very really extremely freshly thinly finely completely perfectly still")
INTENSIFIED = word_set("soaking_wet dripping_wet sopping_wet bone_dry wide_open wide_awake sound_asleep")
PORTIONS = word_set(
    """piece slice chunk bite sip spoonful tablespoon teaspoon scoop drop pinch dash handful sheet portion
    serving splash dab gulp mouthful dollop wedge strip squirt swig quarter third cupful shard scrap"""
)
COLLECTIONS = word_set(
    """pair bunch pile stack set loaf head bar stick roll load batch deck bouquet block clove ear ball lump
    slab"""
)

REGIONS = word_set(
    """top bottom side edge front back middle center centre corner end surface inside outside tip rim light
    glow heat warmth flame beam contents remains kind type sort"""
)
""""The top of the box" is the box."""

AFTER_NOUNS = COLORS | word_set(
    "whole left awake asleep open shut closed clean dry flat empty full loose dead solid"
)
"""Adjectives that follow their noun, which the tagger often takes for nouns or verbs."""

ASPECT_VERBS = word_set("begin start continue keep resume proceed commence")
SUCCESS_VERBS = word_set("finish manage remember happen get help end")
TRYING_VERBS = word_set("try attempt struggle")
REFUSING_VERBS = word_set("forget fail refuse neglect avoid decline stop quit")
LIGHT_VERBS = ASPECT_VERBS | SUCCESS_VERBS | TRYING_VERBS | REFUSING_VERBS
INTENDING_VERBS = word_set(
    """want wish hope plan intend mean need decide like love hate prefer promise offer agree expect consider
    think dream imagine pretend ask tell order beg remind warn suggest wonder prepare wait long threaten
    believe say fear worry have suppose learn teach know choose aim feel"""
)
LINKING_VERBS = word_set(
    "be become seem remain stay feel look get grow turn go smell taste appear sound come"
)
INTRANSITIVE_VERBS = word_set(
    """sigh smile laugh cry nod yawn shrug frown sneeze run walk jump sit stand kneel bend lean reach stop
    pause wait turn arrive leave return wake rise sleep rest relax shower slip trip fall stumble hurry agree
    stretch dress eat move roll spin approach"""
)
"""In "sighed and closed the door" these take no object from the next verb."""
TIMES = word_set(
    """time day night morning afternoon evening hour minute second week month year while moment way weekend
    noon midnight dawn monday tuesday wednesday thursday friday saturday sunday"""
)
DIRECTIONS = word_set("home upstairs downstairs indoors outdoors")
MONTHS = word_set("january february march april may june july august september october november december")
