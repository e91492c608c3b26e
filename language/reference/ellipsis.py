"""Noun phrases that leave their noun to be understood: "the power", "another cup", "the whole thing"."""

from collections.abc import Mapping
from dataclasses import replace

from ..events import Mention
from ..lexicon import Words
from .discourse import Discourse
from .referent import Referent


def spelled_out(
    mention: Mention, discourse: Discourse, words: Words, measured: Mapping[str, Mention]
) -> Mention:
    """`measured` has what was last in each measure: the tea, after "a cup of tea"."""
    noun, definite = mention.noun, mention.determiner == "the"
    classes = words.features(noun, "noun", "class")

    def latest(*kinds: str) -> Referent | None:
        return next((thing for thing in discourse.recent() if thing.is_a(*kinds)), None)

    if mention.of:
        return mention
    every_bit = "least bit" in classes and mention.quantity in ("all", "last") and not mention.plural
    if every_bit or ("totality" in classes and definite):
        return Mention("all", mention.text, mention.token, quantity="all", pronoun=True)
    its = mention.owner is not None and mention.owner.noun == "it"
    emitters = words.features(noun, "noun", "given off by" if its else "stands for")
    if (its or (definite and not discourse.known(noun))) and (source := latest(*emitters)):
        return Mention(source.noun, mention.text, mention.token, determiner="the", plural=source.plural)
    if part := latest(*words.features(noun, "noun", "replaces")):
        return replace(mention, noun=part.noun, modifiers=(noun,))
    # "lid (jar | tube)" holds after such a thing. The longest name is the most particular.
    for sense in sorted(words.features(noun, "noun", "short for"), key=lambda each: -each.find("(")):
        full, _, context = sense.removesuffix(")").partition(" (")
        if latest(*context.split(" | ")) if context else not (mention.modifiers or mention.owner):
            return replace(mention, noun=full)
    if "set" in classes and (like := next((thing for thing in discourse.recent() if thing.plural), None)):
        return replace(mention, noun=like.noun, plural=True)
    if mention.determiner == "another" and (stuff := measured.get(noun)):
        if "portion" in classes:
            return replace(mention, noun=stuff.noun, quantity=noun)
        return replace(mention, of=Mention(stuff.noun, stuff.text, stuff.token))
    return mention
