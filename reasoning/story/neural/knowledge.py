"""The Attentive Reader's knowledge module: the store's facts about a sentence, as sentences."""

from collections.abc import Iterator, Sequence

from ....kb import KnowledgeBase
from ....kb.action_facts import action_facts
from ....kb.actions import action_of
from ....kb.aggregation import LIKELY
from ....language.events import read_sentences

_FACTS = 3
_ALWAYS = ("requires", "present")


def knowledge_of(kb: KnowledgeBase, sentences: Sequence[str]) -> Iterator[tuple[str, str]]:
    """What each sentence's actions cause and what they require, in Gao's form: "potato be in fridge"."""
    lexicon = kb.lexicon
    for events in read_sentences(sentences, lexicon):
        said: dict[str, list[str]] = {"causes": [], "requires": []}
        for action in (action_of(event, lexicon) for event in events if event.happens):
            fillers = {"patient": next(iter(action.nouns), ""), **action.roles}
            facts = action_facts(kb, action.verb, fillers["patient"]).facts
            likely = [f for f in facts if f.attribute and f.probability >= LIKELY and fillers.get(f.role)]
            likely.sort(key=lambda fact: -fact.probability)
            for relation, statements in said.items():
                statements += [
                    f"{fillers[fact.role]} be {fact.value} {fillers.get(fact.place, '')}".strip()
                    for fact in likely
                    if fact.relation == relation and (relation, fact.value) != _ALWAYS
                ][:_FACTS]
        yield ", ".join(said["causes"]), ", ".join(said["requires"])
