"""Stories generated from the store's verbs and objects: one action spoils what a later one needs."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from .....core.vocabulary import CHANGED, excludes
from .....kb import KnowledgeBase
from .....kb.starter_files import STARTER
from .....language.lexicon.conjugation import third_person
from .....language.lexicon.inflection import verb_lemma
from ....world.rules import Rule, Rules, rules_of
from ..pairs import StoryPair
from .variation import MEN, WOMEN
from .written import written_stories

_SURE = 0.8
_TRIES = 20


def generated_pairs(kb: KnowledgeBase, count: int, random: Random) -> list[StoryPair]:
    """Up to `count` pairs; fewer if the store knows too little."""
    rules, rows = rules_of(kb), kb.store.connection().execute
    named = rows("SELECT DISTINCT noun FROM facts WHERE relation = 'is_a' ORDER BY noun")
    kinds = {kind for (kind,) in rows("SELECT DISTINCT value FROM facts WHERE relation = 'is_a'")}
    nouns = [noun for (noun,) in named if noun not in kinds and rules.thing(noun).has("household")]

    words = {word for story in written_stories() for sentence in story for word in sentence.split()[1:2]}
    everyday = {verb_lemma(word, kb.lexicon.is_verb) for word in words} - kb.lexicon.words(
        "verb", "class", "vague"
    )
    general = sorted(kb.lexicon.words("verb", "class", "suits anything"))

    @cache
    def verbs(kind: str) -> list[str]:
        query = "SELECT DISTINCT verb FROM facts WHERE noun = ? AND general AND verb != '' ORDER BY verb"
        return [str(verb) for (verb,) in rows(query, (kind,)) if verb in everyday]

    def action(noun: str) -> tuple[str, str]:
        own = [verb for kind in kb.lexicon.kinds(noun)[:-1] for verb in verbs(kind)]
        own += [verb for verb in kb.lexicon.uses(noun) if verb in everyday] * 3
        return random.choice(own if own and random.random() < 0.7 else general), noun

    def pairs() -> Iterator[StoryPair]:
        for _ in range(count * _TRIES if len(nouns) >= 5 and general else 0):
            noun, *others = random.sample(nouns, 5)
            spoiler, user = action(noun), action(noun)
            if spoiler != user and _spoils(rules, spoiler, user):
                story = [action(other) for other in others]
                first, second = sorted(random.sample(range(5), 2))
                story.insert(second, user)
                possible, impossible = list(story), list(story)
                impossible[first] = spoiler
                if order := not _spoils(rules, user, spoiler) and random.random() < 0.5:
                    possible[first], possible[second] = user, spoiler
                actor = random.choice(MEN + WOMEN)
                told = (tuple(_told(actor, *each) for each in steps) for steps in (possible, impossible))
                yield StoryPair(
                    next(told), next(told), "order" if order else "cloze", second + 1, (first + 1,), noun
                )

    return [pair for _, pair in zip(range(count), pairs(), strict=False)]


def sources_of(kb: KnowledgeBase, pairs: Iterable[StoryPair]) -> set[str]:
    """The sources, other than the starter, to which generated pairs owe a noun."""
    stories = (story for pair in pairs for story in (pair.possible, pair.impossible))
    nouns = {sentence.partition(" the ")[2].removesuffix(".") for story in stories for sentence in story}
    query = "SELECT DISTINCT noun, load FROM active_claims WHERE verb = '' AND relation = 'is_a'"
    given = {(noun, load) for noun, load in kb.store.connection().execute(query) if noun in nouns}
    return {load for noun, load in given if (noun, STARTER.name) not in given}


def _spoils(rules: Rules, first: tuple[str, str], second: tuple[str, str]) -> bool:
    before: Rule = rules.rule(*first)
    return any(
        need.hard
        and need.role == effect.role == "patient"
        and need.attribute == effect.attribute
        and effect.value != CHANGED
        and not (need.when or effect.when or effect.place)
        and min(need.probability, effect.probability) >= _SURE
        and excludes(need.attribute, need.value, effect.value)
        for need in rules.rule(*second).requires
        for effect in before.causes
    )


def _told(actor: str, verb: str, noun: str) -> str:
    return f"{actor} {third_person(verb)} the {noun}."
