"""The `results` of knowledge files: what is said of a verb's result on some typical objects."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

from .aggregation import LIKELY
from .knowledge import Knowledge
from .starter_files import STARTER

_OBJECT = re.compile(r"(?<![\w-])x(?![\w-])")
_TEXTS = f"""SELECT noun, "when", sources, value FROM facts
    WHERE relation = 'has_feature' AND role = 'verb' AND attribute = ? AND probability >= {LIKELY}
    ORDER BY probability DESC, noun, "when", value"""


class Entry(NamedTuple):
    verb: str
    objects: tuple[str, ...]
    from_starter: bool


def result_words(kb: Knowledge, *keys: str) -> dict[Entry, list[str]]:
    """The texts under these keys of each entry. Entries come in the order in which a file gives them."""
    rows: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    for key in keys:
        for verb, objects, sources, text in kb.store.connection().execute(_TEXTS, (key,)):
            rows[verb, objects, sources].append(text)
    entries: defaultdict[Entry, list[str]] = defaultdict(list)
    for (verb, objects, sources), texts in rows.items():
        nouns = tuple(objects.split(" | ")) if objects else ()
        entries[Entry(verb, nouns, STARTER.name in json.loads(sources))] += texts
    return dict(entries)


def filled(template: str, thing: str) -> str:
    """The text with `thing` in place of its X."""
    return thing.join(_OBJECT.split(template))
