"""Noun phrases that leave their noun to be understood: "the power", "another cup", "the whole thing"."""

from collections.abc import Mapping
from dataclasses import replace

from ....language.events import Mention
from ....language.events.grammar import PORTIONS
from ....language.reference import Discourse
from ...world.things import Thing

INDEFINITE = ("a", "an", "another")

_BARE_NOUNS = {
    **{"power": "electricity", "charge": "battery", "work": "workplace"},
    **{"candlelight": "candle", "lamplight": "lamp", "firelight": "fire"},
}
"""What these mean when they stand alone: "the power went out", "drove to work"."""
_SHINE = ("light", "flame", "glow", "beam")
_LEAST_BITS = ("thing", "drop", "crumb", "bite", "bit", "morsel", "scrap", "trace")


def spelled_out(mention: Mention, discourse: Discourse[Thing], measured: Mapping[str, Mention]) -> Mention:
    """`measured` has what was last in each measure: the tea, after "a cup of tea"."""
    noun, recent = mention.noun, list(discourse.recent())

    def latest(*kinds: str) -> Thing | None:
        return next((thing for thing in recent if thing.is_a(*kinds)), None)

    if mention.of:
        return mention
    if _means_all_of_it(mention):
        return Mention("all", mention.text, mention.token, quantity="all", pronoun=True)
    its = mention.owner is not None and mention.owner.noun == "it"
    shines = noun in _SHINE and (its or (noun == "flame" and mention.determiner == "the"))
    if shines and (source := latest("flame source", "fire", *["light source"] * its)):
        return Mention(source.noun, mention.text, mention.token, determiner="the")
    leftovers = noun == "leftover" and mention.determiner == "the" and not discourse.known(noun)
    if leftovers and (food := latest("food")):
        return replace(mention, noun=food.noun, plural=food.plural)
    if noun in _BARE_NOUNS and not mention.modifiers and not mention.owner:
        return replace(mention, noun=_BARE_NOUNS[noun])
    if noun == "cap" and (capped := latest("vessel", "jar", "tube")):
        return replace(mention, noun="bottle cap" if capped.is_a("bottle") else "lid")
    if noun == "tank" and latest("motor vehicle", "lawnmower"):
        return replace(mention, noun="gas tank")
    if noun == "spare" and (part := latest("vital part", "battery", "key")):
        return replace(mention, noun=part.noun, modifiers=("spare",))
    if noun in ("pair", "set") and (like := next((thing for thing in recent if thing.plural), None)):
        return replace(mention, noun=like.noun, plural=True)
    if mention.determiner == "another" and (stuff := measured.get(noun)):
        if noun in PORTIONS:
            return replace(mention, noun=stuff.noun, quantity=noun)
        return replace(mention, of=Mention(stuff.noun, stuff.text, stuff.token))
    return mention


def _means_all_of_it(mention: Mention) -> bool:
    """As "the lot", "the whole thing" and "every drop" do."""
    if mention.noun == "lot":
        return mention.determiner == "the"
    return mention.noun in _LEAST_BITS and mention.quantity in ("all", "last") and not mention.plural


def as_serving(mention: Mention, discourse: Discourse[Thing]) -> Mention:
    """Read the "a glass" of "poured a glass", a container, as a glass of the drink last mentioned."""
    drink = next((thing for thing in discourse.recent() if thing.is_a("drink", "soup")), None)
    if drink and mention.determiner in INDEFINITE and not mention.of:
        return replace(mention, of=Mention(drink.noun, drink.noun, mention.token))
    return mention
