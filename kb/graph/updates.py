"""What a copy of the graph must replace to follow the store, at a cost that depends only on the change."""

from collections.abc import Iterator, Mapping, Set
from itertools import groupby, islice
from typing import NamedTuple

from ..changes import Subject
from ..store import Store
from .elements import Edge, Element, action_id, node_id
from .mapping import Mapper, version
from .shown_facts import weighed_facts, with_heirs
from .word_models import WordModel, word_models, word_models_digest

UNLINKED_LABELS = ("Source", "WordModel")
"""Only their nodes may have no edge, and only theirs have properties that the identifier does not settle."""

_SUBJECTS_AT_ONCE = 250
_FEW_SUBJECTS = 1000
_CLAIMS_FOR_A_SUBJECT = 30
"""So many can be mapped into a new copy in the time that it takes to update one subject."""
_PURPOSES = "SELECT verb, noun FROM facts WHERE relation = 'used_for' AND value = ?"


class GraphUpdate(NamedTuple):
    """One part of the graph as it is now. To apply it to a copy:

    1. Of the edges that the part covers, remove those that are not in `elements`.
    2. Remove the nodes of `labels` that are not in `elements`. Add the `elements` that the copy lacks.
    3. Remove the nodes that have lost their last edge, except those of `UNLINKED_LABELS`.
    """

    owners: list[str]
    """Nodes, which need not exist. It covers the edges that leave them and the ABOUT edges into them."""
    labels: tuple[str, ...]
    """It covers all nodes with these labels, their properties, and all edges into or out of them."""
    elements: list[Element]
    """The covered nodes and edges, and the nodes at those edges' ends, each before its edges."""


def graph_stamp(store: Store) -> str:
    """For a copy of the graph to keep, by which `graph_updates` knows what it holds."""
    return f"{version()}/{store.revision}/{word_models_digest(store)}"


def graph_updates(store: Store, stamp: str) -> Iterator[GraphUpdate] | None:
    """The updates, in order, from `stamp` to the present. None if the copy is to be made anew.

    Read them, and the new stamp, inside one snapshot.
    """
    match stamp.split("/"):
        case (mapping, revision, models) if mapping == str(version()):
            changes = store.changes_since(revision)
            if changes is not None and worth_updating(store, changed := with_heirs(store, changes.subjects)):
                return _updates(store, changed, models)
    return None


def worth_updating(store: Store, changed: Set[Subject]) -> bool:
    """False if so much has changed that a new copy is made sooner."""
    claims = sum(source.claims for source in store.sources())
    return len(changed) <= max(_FEW_SUBJECTS, claims // _CLAIMS_FOR_A_SUBJECT)


def _updates(store: Store, changed: Set[Subject], earlier_models: str) -> Iterator[GraphUpdate]:
    models, mapper = word_models(store), Mapper(store)
    mapper.add_sources()
    yield GraphUpdate([], ("Source",), mapper.take())
    verb_models = {model.word: model for model in models if model.part == "verb"}
    subjects = iter(sorted(changed | _dependents(store, changed, verb_models.keys())))
    while some := list(islice(subjects, _SUBJECTS_AT_ONCE)):
        yield _subjects_update(store, some, verb_models)
    if word_models_digest(store) != earlier_models:
        (mapper := Mapper(store)).add_word_models(models)
        yield GraphUpdate([], ("WordModel",), _covered(mapper.take(), set()))


def _dependents(store: Store, changed: Set[Subject], modelled: Set[str]) -> set[Subject]:
    """Things whose purpose may now name an action or no longer, and verbs that may gain or lose a model."""
    verbs = {verb for verb, _ in changed if verb}
    purposes = verbs | {f"{verb} {noun}" for verb, noun in changed if verb and noun}
    found = (row for purpose in purposes for row in store.connection().execute(_PURPOSES, (purpose,)))
    return set(found) | {(verb, "") for verb in verbs & modelled}


def _subjects_update(store: Store, subjects: list[Subject], models: Mapping[str, WordModel]) -> GraphUpdate:
    mapper, owners = Mapper(store), list[str]()
    by_subject = groupby(weighed_facts(store, subjects), lambda weighed: weighed[0][:2])
    shown = {subject: list(facts) for subject, facts in by_subject}
    for verb, noun in subjects:
        owners += [action_id(verb, noun)] if verb else [node_id("Object", noun), node_id("Word", noun)]
        facts, own = shown.get((verb, noun), []), mapper.quoted("verb = ? AND noun = ?", verb, noun)
        others = list({number for fact, _ in facts for number in fact.evidence} - own.keys())
        quoted = own | mapper.quoted("id IN (SELECT value FROM json_each(?))", str(others))
        for fact, is_edge in facts:
            mapper.add_fact(fact, is_edge, quoted, own)
        mapper.add_sense_claims(own.values())
        if verb in models and noun in mapper.moving_nouns(verb):
            mapper.add_motion(models[verb], noun)
    labels = ("Attribute",) if ("", "") in subjects else ()
    return GraphUpdate(owners, labels, _covered(mapper.take(), set(owners)))


def _covered(elements: list[Element], owners: Set[str]) -> list[Element]:
    """An action that is only pointed at comes with its ACTS_ON edge, which is its own subject's to keep."""
    return [e for e in elements if not isinstance(e, Edge) or e.type != "ACTS_ON" or e.start in owners]
