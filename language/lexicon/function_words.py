"""Determiners, pronouns, auxiliaries, conjunctions and the adverbs that no rule derives."""

from .words import word_set

ARTICLES = word_set("a an the")
POSSESSIVES = {"my": "i", "your": "you", "his": "he", "her": "she", "its": "it", "our": "we", "their": "they"}
PURE_DETERMINERS = ARTICLES | word_set("another every each no")
"""These are read as opening a noun phrase wherever they stand."""
DEMONSTRATIVES = word_set("this that these those some any all both either neither")
"""These open a noun phrase or stand for one."""
DETERMINERS = ARTICLES | frozenset(POSSESSIVES) | word_set("some any this these those another each every")
"""All that can be dropped from before a noun with no loss of sense."""

SUBJECT_PRONOUNS = word_set("i he she we they")
SUBJECT_FORMS = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they"}
REFLEXIVES = word_set("myself yourself himself herself itself oneself ourselves yourselves themselves")
RECIPROCALS = word_set("each_other one_another")
INDEFINITE_PEOPLE = word_set("everyone everybody someone somebody nobody anyone anybody")
INDEFINITE_THINGS = word_set("everything something nothing anything none")
PRONOUNS = (
    SUBJECT_PRONOUNS | REFLEXIVES | INDEFINITE_PEOPLE | INDEFINITE_THINGS | word_set("you it me him us them")
)
PLURAL_PRONOUNS = word_set("they them we us these those both themselves everything all ones others")
PRO_NOUNS = word_set("one ones other others another")
"""These stand for a noun that was named before: "the red one"."""
RELATIVES = word_set("which who whom that where")

COORDINATORS = word_set("and or but then so yet nor &")
SUBORDINATORS = word_set(
    """while whilst when whenever because although though if unless whether once before after until till
    since as how what why"""
)
NEGATIONS = word_set("not n't never nt")

MODALS = word_set("can ca could will wo would shall should may might must 'll 'd")
""""ca" and "wo" are what the tokenizer leaves of "can't" and "won't"."""
FORMS_OF_BE = word_set("be am is are was were been being 'm 're")
FORMS_OF_HAVE = word_set("has have had having 've")
FORMS_OF_DO = word_set("do does did")
FORMS_OF_GET = word_set("get gets got")
AUXILIARIES = FORMS_OF_BE | FORMS_OF_HAVE | FORMS_OF_DO

ADVERBS = word_set(
    """again still already also just now later finally first next afterwards afterward please very too there
    here upstairs downstairs indoors outdoors somewhere anywhere everywhere nowhere yesterday today tomorrow
    tonight almost nearly instead soon meanwhile always even only forever overnight anymore longer ago
    further farther"""
)
PLACE_ADVERBS = word_set("home upstairs downstairs indoors outdoors")
"""These name a destination without "to"."""
