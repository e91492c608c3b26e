"""The ConceptNet dump and KGTK. Each claim rides on one edge, so ingesting either restores the facts."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import TextIO

from ...core.progress import tracked
from ...core.records import Claim
from ..graph.conceptnet import ConceptEdge, edges_for, rejected_edge
from ..graph.shown_facts import shown_facts
from ..graph.terms import term_uri
from ..rows import claim_from
from ..schema import CLAIM_COLUMNS
from ..store import Store
from .dump_claims import encode_claims

_Carried = dict[str, tuple[ConceptEdge, set[Claim]]]
"""By URI, each edge and the claims that ride on it."""

_SUBJECTS = "SELECT verb || ' ' || noun FROM active_claims GROUP BY verb, noun"
_CLAIMS = f"SELECT verb, noun, id, {CLAIM_COLUMNS} FROM active_claims ORDER BY verb, noun"
_KGTK_COLUMNS = "node1 label node2 id node1;label node2;label weight source license text ensue".split()
# Some readers also end a line at these, so they stay escaped.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_encode = json.JSONEncoder(ensure_ascii=False).encode


def write_conceptnet(store: Store, least: float, file: TextIO) -> None:
    origins = {source.name: source.origin for source in store.sources()}
    for edge, claims in _edges_with_claims(store, least):
        sources = [
            source | {"process": f"/s/process/{origins[name]}"} if name in origins else source
            for name, source in zip(sorted(edge.source_names), edge.sources, strict=True)
        ]
        info = {
            "dataset": edge.dataset,
            "license": edge.license,
            "sources": sources,
            "surfaceEnd": edge.end_label,
            "surfaceStart": edge.start_label,
            "surfaceText": edge.surface_text,
            "weight": edge.weight,
            "ensue": encode_claims(claims),
        }
        file.write(f"{edge.uri}\t{edge.relation}\t{edge.start}\t{edge.end}\t{_json(info)}\n")


def write_kgtk(store: Store, least: float, file: TextIO) -> None:
    file.write("\t".join(_KGTK_COLUMNS) + "\n")
    for edge, claims in _edges_with_claims(store, least):
        texts = sorted({fact.text for fact in edge.facts} - {""})
        cells = (
            *(edge.start, edge.relation, edge.end, edge.uri),
            *(_kgtk_strings(edge.start_label), _kgtk_strings(edge.end_label), repr(edge.weight)),
            *(_kgtk_strings(*sorted(edge.source_names)), _kgtk_strings(*sorted(edge.licenses))),
            *(_kgtk_strings(*texts), _kgtk_strings(_json(encode_claims(claims)))),
        )
        file.write("\t".join(cells) + "\n")


def _edges_with_claims(store: Store, least: float) -> Iterator[tuple[ConceptEdge, list[Claim]]]:
    # Facts come in the same order as claims, and whatever has facts has claims.
    subjects = groupby(shown_facts(store, least=least), attrgetter("verb", "noun"))
    subject, facts = next(subjects, (None, ()))
    terms = Counter(term_uri(words) for (words,) in store.connection().execute(_SUBJECTS))
    merged: _Carried = {}
    for key, rows in groupby(tracked(store.connection().execute(_CLAIMS), "Exporting"), itemgetter(0, 1)):
        unplaced = {row[2]: claim_from(row[3:]) for row in rows}
        edges = []
        if key == subject:
            edges = edges_for(facts)
            subject, facts = next(subjects, (None, ()))
        carried = _place(edges, unplaced)
        if not least:
            _reject(carried, unplaced.values())
        if terms[term_uri(" ".join(key))] == 1:
            yield from _in_order(carried)
            continue
        for uri, (edge, claims) in carried.items():  # "air dry" and "air-dry" are one term, so one edge
            first, held = merged.setdefault(uri, (edge, claims))
            first.credit(edge.source_names, edge.licenses, edge.weight)
            first.facts = first.facts + edge.facts
            held |= claims
    yield from _in_order(merged)


def _in_order(carried: _Carried) -> Iterator[tuple[ConceptEdge, list[Claim]]]:
    return ((edge, sorted(claims)) for _, (edge, claims) in sorted(carried.items()))


def _place(edges: list[ConceptEdge], unplaced: dict[int, Claim]) -> _Carried:
    """Each claim goes on the edge that it states, else on one that it bears on. The rest stay unplaced."""
    carried: _Carried = {edge.uri: (edge, set()) for edge in edges}
    for exact in (True, False):
        for edge, claims in carried.values() if unplaced else ():
            for fact in edge.facts:
                for number in filter(unplaced.__contains__, fact.evidence):
                    if not exact or unplaced[number][5:7] == fact[5:7]:
                        claims.add(claim := unplaced.pop(number))
                        edge.credit((), [claim.license], 0.0)  # its words travel with the edge
    return carried


def _reject(carried: _Carried, unplaced: Iterable[Claim]) -> None:
    """Claims that bear on no edge go on negated ones."""
    for claim in sorted(set(unplaced).difference(*(claims for _, claims in carried.values()))):
        edge = rejected_edge(claim)
        edge, claims = carried.setdefault(edge.uri, (edge, set()))
        edge.credit([claim.source], [claim.license], 0.0)
        claims.add(claim)


def _json(value: object) -> str:
    text = _encode(value)
    return text if text.isascii() else text.translate(_LINE_BREAKS)


def _kgtk_strings(*texts: str) -> str:
    return "|".join([_json(text).replace("|", "\\|") for text in texts])
