"""The SPARQL view: an Oxigraph store, beside its Turtle, by which the next view finds what changed."""

import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import pyoxigraph as oxigraph

from ..graph.elements import Element
from ..graph.rdf import HEADER, turtle
from ..views import earlier_view

_TURTLE = "graph.ttl"
_LINES_A_LOAD, _LOADERS = 27_000, 2
_MOST_REMOVED = 5000
"""Lines. They go one triple at a time, so past this it is quicker to start afresh."""


def build_view(elements: Iterable[Element], folder: Path) -> None:
    lines = _recorded(elements, folder / _TURTLE)
    earlier = earlier_view(folder)
    if earlier and (earlier / _TURTLE).exists():
        store, lines = _carried_over(earlier, folder, set(map(hash, lines)))
    else:
        store = oxigraph.Store(folder)
    with ThreadPoolExecutor(_LOADERS) as threads:  # a few parts at a time, which bounds the memory
        loading: deque[Future[None]] = deque()
        while part := list(islice(lines, _LINES_A_LOAD)):
            if len(loading) == _LOADERS:
                loading.popleft().result()
            loading.append(
                threads.submit(store.bulk_load, _document(part), oxigraph.RdfFormat.TURTLE, lenient=True)
            )
        for rest in loading:
            rest.result()
    store.flush()
    store.optimize()


def _recorded(elements: Iterable[Element], file: Path) -> Iterator[bytes]:
    """The Turtle, with one statement a line, as it is written to `file`."""
    with file.open("wb") as record:
        for text in turtle(elements):
            record.write(lines := text.replace("\n ", "").encode())
            yield from lines.splitlines(keepends=True)


def _carried_over(earlier: Path, folder: Path, wanted: set[int]) -> tuple[oxigraph.Store, Iterator[bytes]]:
    """A store with what is still wanted of the earlier view, and the lines that it lacks."""
    stale = (line for line in _lines(earlier) if hash(line) not in wanted)
    removed = list(islice(stale, _MOST_REMOVED + 1))
    # Oxigraph keeps the words of a removed triple, and those of a forgotten source must go.
    if len(removed) > _MOST_REMOVED or any(b" a ensue:Source " in line for line in removed):
        return oxigraph.Store(folder), _lines(folder)
    for file in earlier.iterdir():
        if file.name != _TURTLE and not file.name.startswith("LOG"):
            shutil.copyfile(file, folder / file.name)
    store = oxigraph.Store(folder)
    for triple in oxigraph.parse(_document(removed), oxigraph.RdfFormat.TURTLE, lenient=True):
        store.remove(triple)
    wanted.difference_update(map(hash, _lines(earlier)))
    touched = set(map(_subject, removed))  # two lines about one subject may have shared a triple
    return store, (line for line in _lines(folder) if hash(line) in wanted or _subject(line) in touched)


def _lines(view: Path) -> Iterator[bytes]:
    with (view / _TURTLE).open("rb") as record:
        yield from record


def _subject(line: bytes) -> bytes:
    return line[: line.index(b" ")]


def _document(lines: list[bytes]) -> bytes:
    return b"".join([HEADER.encode(), *lines])
