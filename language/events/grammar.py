"""English function words, and the verbs whose work is grammatical."""

from ..prepositions import PARTICLES, PREPOSITION_ROLES
from ..word_classes import COLORS, word_set

ARTICLES = word_set("a an the another every each no")
DEMONSTRATIVES = word_set("this that these those some any all both either neither")
POSSESSIVES = {"my": "i", "your": "you", "his": "he", "her": "she", "its": "it", "our": "we", "their": "they"}
SUBJECT_PRONOUNS = word_set("i he she we they")
PRONOUNS = SUBJECT_PRONOUNS | word_set(
    """you it me him us them myself yourself himself herself itself ourselves themselves everything
    something nothing anything everyone everybody someone somebody nobody anyone none"""
)
PLURAL_PRONOUNS = word_set("they them we us these those both themselves everything all ones others")
RELATIVES = word_set("which who whom that where")
COORDINATORS = word_set("and or but then so yet nor &")
SUBORDINATORS = word_set(
    """while whilst when whenever because although though if unless whether once before after until till
    since as how what why"""
)
NEGATIONS = word_set("not n't never nt")
MODALS = word_set("can ca could will wo would shall should may might must 'll 'd")
FORMS_OF_HAVE = word_set("has have had having 've")
FORMS_OF_GET = word_set("get gets got")
FORMS_OF_BE = word_set("be am is are was were been being 'm 're")
LONG_PREPOSITIONS = frozenset(phrase for phrase in PREPOSITION_ROLES if " " in phrase) | word_set(
    """inside_of outside_of close_to far_from ahead_of instead_of because_of along_with in_back_of on_to
    in_to to_the_left_of to_the_right_of on_the_left_of on_the_right_of left_of right_of in_the_middle_of
    in_between from_under from_inside from_behind"""
)
PREPOSITIONS = (
    frozenset(word for word in PREPOSITION_ROLES if " " not in word)
    | (PARTICLES - {"back"})
    | word_set("of for by without about along past outside during throughout via except despite among aside")
)
ADVERBS = word_set(
    """again still already also just now later finally first next afterwards afterward please very too there
    here upstairs downstairs indoors outdoors somewhere anywhere everywhere nowhere yesterday today tomorrow
    tonight almost nearly instead soon meanwhile always even only forever overnight anymore longer ago
    further farther"""
)
INTENSIFIERS = word_set("very really extremely freshly thinly finely completely perfectly still")
INTENSIFIED = word_set("soaking_wet dripping_wet sopping_wet bone_dry wide_open wide_awake sound_asleep")
NUMBERS = {
    word: str(value)
    for value, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)
}
QUANTIFIERS = {
    **{word: word for word in "all some half no more most rest last both".split()},
    **dict.fromkeys("whole entire every each".split(), "all"),
    **dict.fromkeys("few several many much any couple lot lots plenty bit little part".split(), "some"),
    **dict.fromkeys("remainder remaining leftover".split(), "rest"),
    "none": "no",
    "neither": "no",
}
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
