"""The facts that the graph shows: the store's, what things inherit, and what `ensue infer` wrote."""

from collections.abc import Iterable, Iterator, Set
from itertools import groupby, repeat
from operator import attrgetter

from ...core.records import INFERRED, Fact
from ..changes import Subject
from ..lexicon import Lexicon
from ..outvoting import is_outvoted
from ..store import Store
from ..things.inheritance import heirs, inherited_facts


def shown_facts(
    store: Store, subjects: Iterable[Subject] | None = None, least: float = 0.0
) -> Iterator[Fact]:
    """Those of some subjects, or of all in order, from a probability up. Read them inside one snapshot."""
    return (fact for fact, is_edge in weighed_facts(store, subjects) if is_edge and fact.probability >= least)


def weighed_facts(store: Store, subjects: Iterable[Subject] | None = None) -> Iterator[tuple[Fact, bool]]:
    """Each fact, and whether it is an edge. Of an outvoted one the graph has only the claims."""
    lexicon = Lexicon(store.connection)
    wanted = [(None, None)] if subjects is None else subjects
    facts = (fact for verb, noun in wanted for fact in store.facts(verb, noun, inferred=True))
    for (verb, noun), group in groupby(facts, attrgetter("verb", "noun")):
        own = list(group)
        if verb:  # what a source states of an action stands in place of what was inferred
            own = [fact for fact in own if fact.relation not in INFERRED] or own
        for fact in own:
            yield fact, not is_outvoted(fact, own)
        if not verb:
            yield from zip(inherited_facts(lexicon, noun, own), repeat(True))


def patient_in(noun: str) -> str:
    """The noun of an inferred action may name other things too: "bread (with feather)"."""
    return noun.partition("(")[0].strip() if noun.endswith(")") else noun


def with_heirs(store: Store, changed: Set[Subject]) -> Set[Subject]:
    """The subjects whose shown facts may differ after the store's facts of these did."""
    nouns = {noun for verb, noun in changed if noun and not verb}
    return changed | {("", noun) for noun in heirs(store.connection(), nouns)} if nouns else changed
