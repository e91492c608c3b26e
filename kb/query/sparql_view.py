"""The SPARQL view: an Oxigraph store for each revision, which shares its large files with the one before."""

import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pyoxigraph as oxigraph
from pyoxigraph import NamedNode, Quad, RdfFormat

from ...core.progress import tracked
from ..graph.elements import EDGE_TYPES, Element, Node
from ..graph.mapping import graph_elements
from ..graph.rdf import HEADER, TERMS, iri, turtle, turtle_documents
from ..graph.updates import UNLINKED_LABELS, GraphUpdate, graph_stamp, graph_updates
from ..store import Store
from ..views import earlier_view, link_files

_STAMP = "stamp"
_ELEMENTS_A_LOAD, _LOADERS = 15_000, 2

_TYPE, _SUBJECT, _ABOUT = (NamedNode(iri(name)) for name in ("rdf:type", "rdf:subject", TERMS["ABOUT"]))
_LINKS = frozenset(NamedNode(iri(TERMS[kind])) for kind in EDGE_TYPES)
_UNLINKED = tuple(iri(f"{label.lower()}:") for label in UNLINKED_LABELS)


def fill_view(store: Store, draft: Path) -> None:
    if not _updated(store, draft):
        for file in draft.iterdir():
            file.unlink()
        _build(tracked(graph_elements(store), "Building the sparql view"), draft)
    (draft / _STAMP).write_text(graph_stamp(store))


def _build(elements: Iterable[Element], draft: Path) -> None:
    view = oxigraph.Store(draft)
    with ThreadPoolExecutor(_LOADERS) as threads:  # a few parts at a time, which bounds the memory
        loading: deque[Future[None]] = deque()
        for part in turtle_documents(elements, _ELEMENTS_A_LOAD):
            if len(loading) == _LOADERS:
                loading.popleft().result()
            loading.append(threads.submit(view.bulk_load, part, RdfFormat.TURTLE, lenient=True))
        for rest in loading:
            rest.result()
    view.flush()
    view.optimize()


def _updated(store: Store, draft: Path) -> bool:
    with suppress(OSError, RuntimeError):  # an earlier view that is damaged is of no use
        earlier = earlier_view(draft)
        if earlier and (updates := graph_updates(store, (earlier / _STAMP).read_text())) is not None:
            link_files(earlier.glob("*.sst"), draft)  # RocksDB never changes a table file
            for file in earlier.iterdir():
                if file.suffix != ".sst" and not file.name.startswith("LOG"):
                    shutil.copyfile(file, draft / file.name)
            view = oxigraph.Store(draft)
            for update in updates:
                _apply(view, update)
            view.flush()
            return True
    return False


def _apply(view: oxigraph.Store, update: GraphUpdate) -> None:
    document = "".join([HEADER, *turtle(update.elements)])
    old, new = set(_covered(view, update)), set(oxigraph.parse(document, RdfFormat.TURTLE, lenient=True))
    # Removals come first, since Oxigraph gives back "1.0" as "1", which then looks like another triple.
    for triple in (removed := old - new):
        view.remove(triple)
    view.extend(new - old)
    ends = {end for each in removed if each.predicate in _LINKS for end in (each.subject, each.object)}
    kept = {NamedNode(iri(node.id)) for node in update.elements if isinstance(node, Node)}
    for node in ends - kept:
        if isinstance(node, NamedNode) and _is_orphan(view, node):
            for triple in list(view.quads_for_pattern(node, None, None)):
                view.remove(triple)


def _covered(view: oxigraph.Store, update: GraphUpdate) -> Iterator[Quad]:
    find = view.quads_for_pattern
    starts = [NamedNode(iri(owner)) for owner in update.owners]
    for owner in starts:
        yield from (triple for triple in find(owner, None, None) if triple.predicate in _LINKS)
        yield from find(None, _ABOUT, owner)
    for label in update.labels:
        for node in [triple.subject for triple in find(None, _TYPE, NamedNode(iri(f"ensue:{label}")))]:
            starts.append(node)  # pyright: ignore[reportArgumentType]
            yield from find(node, None, None)
            yield from find(None, None, node)
    for start in starts:
        for statement in find(None, _SUBJECT, start):
            yield from find(statement.subject, None, None)


def _is_orphan(view: oxigraph.Store, node: NamedNode) -> bool:
    """Only links count: a fact that a later update will rewrite may still cite a claim that has gone."""
    if node.value.startswith(_UNLINKED):
        return False
    outgoing = (triple.predicate in _LINKS for triple in view.quads_for_pattern(node, None, None))
    incoming = (next(view.quads_for_pattern(None, link, node), None) is not None for link in _LINKS)
    return not any(outgoing) and not any(incoming)
