"""The words that tell referents apart."""

from .word_classes import COLORS, word_set

PERSONAL = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they"}
FRESH = word_set("new fresh spare different second third fourth extra replacement backup additional")
OTHER = word_set("other")
SIDES = (word_set("left right"), word_set("front back rear side"), word_set("top bottom upper lower middle"))
CONTRASTS = (
    COLORS | word_set("orange gold golden silver striped"),
    word_set("big large huge small little tiny medium"),
    word_set("tall long short"),
    word_set("first second third fourth last next"),
    *SIDES,
    word_set("old new spare"),
    word_set("wooden plastic metal steel glass paper ceramic leather wool cotton rubber"),
)
"""Two things that differ within one of these groups are two things."""

_FEMALE = word_set(
    """woman girl lady mother mom mum sister daughter wife aunt niece grandmother grandma girlfriend
    waitress queen mrs. ms. miss abby alice alicia amanda amelia amy ana angela ann anna anne ava barbara
    bella beth betty carla carol caroline chloe claire clara diana donna elena eliza elizabeth ella ellen
    emily emma eva fatima fiona grace hannah helen irene iris isabel ivy jane janet jenna jennifer jenny
    jessica jill joan julia julie karen kate katie kelly lara laura leah lena lily linda lisa lucy maria
    marie martha mary maya megan mei mia molly monica nadia nancy natalie nina nora olga olivia paula priya
    rachel rebecca rita rosa rose ruth sally sandra sara sarah sofia sophia sophie sue susan tara tina vera
    wendy zoe"""
)
_MALE = word_set(
    """man boy guy father dad brother son husband uncle nephew grandfather grandpa boyfriend waiter king mr.
    aaron adam ahmed alan ali andrew andy anthony ben bill bob brad brian carl carlos charles dan daniel
    dave david diego ed edward eric ethan frank fred gary george greg harry henry hugo ian ivan jack jacob
    jake james jason jeff jim jimmy joe john jose josh juan kevin kyle larry leo liam lucas luis luke marco
    marcus mark martin matt max michael mike nick noah oliver omar oscar owen patrick paul pedro pete peter
    phil raj ravi richard rob robert ryan scott sean simon steve ted theo thomas tim todd tom tony victor
    will william"""
)


def gender_of(noun: str) -> str:
    """The pronoun that a common given name or a word for a person suggests, if any."""
    first = noun.partition(" ")[0]
    return "she" if first in _FEMALE else "he" if first in _MALE else ""
