"""Turtle, N-Triples and JSON-LD."""

import codecs
from collections.abc import Iterator
from itertools import chain
from typing import TextIO

import pyoxigraph as oxigraph

from ...core.progress import tracked
from ..graph.elements import Element
from ..graph.mapping import graph_elements
from ..graph.rdf import HEADER, PREFIXES, turtle, turtle_documents
from ..store import Store


def write_turtle(store: Store, least: float, file: TextIO) -> None:
    file.write(f"{HEADER}\n")
    file.writelines(turtle(_elements(store, least)))


def write_ntriples(store: Store, least: float, file: TextIO) -> None:
    oxigraph.serialize(quads(store, least), _Decoding(file), oxigraph.RdfFormat.N_TRIPLES)  # pyright: ignore


def write_jsonld(store: Store, least: float, file: TextIO) -> None:
    oxigraph.serialize(quads(store, least), _Decoding(file), oxigraph.RdfFormat.JSON_LD, prefixes=PREFIXES)  # pyright: ignore
    file.write("\n")


def quads(store: Store, least: float = 0.0) -> Iterator[oxigraph.Quad]:
    documents = turtle_documents(_elements(store, least))
    return chain.from_iterable(
        oxigraph.parse(text, oxigraph.RdfFormat.TURTLE, lenient=True) for text in documents
    )


def _elements(store: Store, least: float = 0.0) -> Iterator[Element]:
    return tracked(graph_elements(store, least), "Exporting")


class _Decoding:
    """A binary file that writes into a text file."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._decode = file, codecs.getincrementaldecoder("utf-8")().decode
        self.flush = file.flush

    def write(self, data: bytes) -> int:
        self._file.write(self._decode(data))
        return len(data)
