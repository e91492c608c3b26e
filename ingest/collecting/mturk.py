"""A batch for Amazon Mechanical Turk: a table of tasks, and the HTML that shows one."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from .gaps import Gap
from .questions import INSTRUCTIONS, NO_CHANGE, OR_ELSE, PLACEHOLDER, Design, options


def files(gaps: Sequence[Gap], design: Design, sentences: bool) -> dict[str, str]:
    return {"batch.csv": _batch(gaps, sentences), "template.html": _template(design, sentences)}


def _batch(gaps: Sequence[Gap], sentences: bool) -> str:
    """Verbs and nouns are plain words already, and must come back as they are."""
    width = 3 if sentences else 2
    rows = [("verb", "noun", "example"), *((gap.verb, gap.noun, _inert(gap.example)) for gap in gaps)]
    csv.writer(text := io.StringIO()).writerows(row[:width] for row in rows)
    return text.getvalue()


def _inert(text: str) -> str:
    """MTurk pastes a cell into the page unescaped. As character references, it is no markup or formula."""
    return re.sub("[^A-Za-z0-9 .,]", lambda found: f"&#{ord(found[0])};", text)


def _template(design: Design, sentences: bool) -> str:
    fields = ["<p>As in: <q>${example}</q></p>"] * sentences + [*_fields(design)]
    page = Path(__file__).with_suffix(".html").read_text("utf-8")
    return page.replace("<!-- fields -->", "\n".join(f"  {line}" for line in fields))


def _fields(design: Design) -> Iterator[str]:
    names = (f"effect{number}" for number in count(1))  # MTurk wants each field's name to differ

    def boxes(labels: Sequence[str]) -> str:
        box = '<label><input type="checkbox" name="{0}" value="{1}"> {1}</label>'
        return " ".join(box.format(next(names), label) for label in labels)

    yield f'<p id="question">{INSTRUCTIONS[design]}</p>'
    if design == "text":
        size = 'rows="3" maxlength="1000" aria-labelledby="question"'
        yield f'<textarea name="{next(names)}" {size} placeholder="{PLACEHOLDER}"></textarea>'
    else:
        yield '<div class="options">'
        yield from (
            f"  <div><b>{name}</b><span>{boxes(each)}</span></div>" for name, each in options().items()
        )
        yield "</div>"
    yield f'<p class="none">{OR_ELSE} {boxes(NO_CHANGE)}</p>'
