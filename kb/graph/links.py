"""Where a noun or verb is in WordNet and in ConceptNet."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from ...language.lexicon.wordnet_tables import read_table
from .terms import is_term, term_uri

TABLE = Path(__file__).with_name("wordnet-links.json.gz")

Part = Literal["n", "v"]


def links_of(word: str, part: Part) -> dict[str, str]:
    """IRIs by the name of their resource. They depend on the word alone, so no load changes a node."""
    found = {}
    if offset := _offsets(part).get(word):
        found["wordnet"] = f"http://wordnet-rdf.princeton.edu/pwn30/{offset:08}-{part}"
    if is_term(word):
        found["conceptnet"] = "http://api.conceptnet.io" + quote(term_uri(word), safe="/'")
    return found


@cache
def _offsets(part: Part) -> Mapping[str, int]:
    return read_table(TABLE)[part]
