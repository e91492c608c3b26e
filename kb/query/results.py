"""What queries return."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from ...core.errors import InputError
from ..graph.rdf import PREFIXES

_TABLES = (
    "application/sparql-results+json",
    "application/sparql-results+xml",
    "text/csv",
    "text/tab-separated-values",
)
_GRAPHS = ("text/turtle", "application/n-triples", "application/ld+json", "application/rdf+xml")
_NATIVE = {"integer": int, "boolean": ("true", "1").__contains__} | dict.fromkeys(
    ("decimal", "double", "float"), float
)


@dataclass(frozen=True)
class CypherResult:
    """Columns and rows, as in Neo4j's Query API. Iterating gives each row as a dict."""

    fields: list[str]
    values: list[list[Any]]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.fields, row, strict=True)) for row in self.values)

    def __len__(self) -> int:
        return len(self.values)


@dataclass(frozen=True, repr=False)
class SparqlResult:
    """Solutions, a yes or no, or triples. Iterating gives each row as a dict of Python values."""

    kind: Literal["select", "ask", "graph"]
    data: bytes
    """SPARQL's TSV results, or N-Triples for a graph."""

    @property
    def media_types(self) -> tuple[str, ...]:
        """What `serialize` offers, the default first."""
        return _GRAPHS if self.kind == "graph" else _TABLES

    def serialize(self, media_type: str | None = None) -> bytes:
        import pyoxigraph as oxigraph

        media_type = media_type or self.media_types[0]
        if media_type not in self.media_types:
            raise InputError(f"this result cannot be {media_type}; use one of {', '.join(self.media_types)}")
        if self.kind != "graph":
            return self._parsed().serialize(format=oxigraph.QueryResultsFormat.from_media_type(media_type))
        graph_format = oxigraph.RdfFormat.from_media_type(media_type)
        try:
            return oxigraph.serialize(self._parsed(), format=graph_format, prefixes=PREFIXES) or b""
        except (OSError, ValueError) as error:
            raise InputError(f"this result cannot be {media_type}: {error}") from None

    @cached_property
    def variables(self) -> list[str]:
        if self.kind == "select":
            return [variable.value for variable in self._parsed().variables]
        return ["boolean"] if self.kind == "ask" else ["subject", "predicate", "object"]

    @cached_property
    def rows(self) -> list[tuple[Any, ...]]:
        """Numbers and booleans as themselves, other terms as strings, and None where unbound."""
        if self.kind == "ask":
            return [(bool(self._parsed()),)]
        native, parsed = _reader(), self._parsed()
        rows = (quad.triple for quad in parsed) if self.kind == "graph" else parsed
        return [tuple(map(native, row)) for row in rows]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.variables, row, strict=True)) for row in self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __bool__(self) -> bool:
        """The answer to an ASK; otherwise, whether anything was found."""
        return self.rows[0][0] if self.kind == "ask" else bool(self.rows)

    def __repr__(self) -> str:
        return f"SparqlResult(variables={self.variables}, rows={self.rows[:10]}{' ...' * (len(self) > 10)})"

    def _parsed(self) -> Any:
        import pyoxigraph as oxigraph

        if self.kind == "graph":
            return oxigraph.parse(self.data, oxigraph.RdfFormat.N_TRIPLES, lenient=True)
        return oxigraph.parse_query_results(self.data, oxigraph.QueryResultsFormat.TSV)


@cache
def _reader() -> Callable[[Any], Any]:
    """What gives a term's Python value."""
    from pyoxigraph import Literal, NamedNode, Triple

    converters = {NamedNode(PREFIXES["xsd"] + name): convert for name, convert in _NATIVE.items()}

    def native(term: Any) -> Any:
        kind = type(term)
        if kind is Literal and (convert := converters.get(term.datatype)):
            try:
                return convert(term.value)
            except ValueError:
                return term.value
        return None if term is None else str(term) if kind is Triple else term.value

    return native
