"""A Label Studio project: its tasks, and the labelling configuration, which holds none of the user's text."""

import json
from collections.abc import Sequence
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .gaps import Gap
from .questions import INSTRUCTIONS, NO_CHANGE, OR_ELSE, PLACEHOLDER, Design, options


def files(gaps: Sequence[Gap], design: Design, sentences: bool) -> dict[str, str]:
    tasks = [{"data": _data(gap, sentences)} for gap in gaps]
    return {"tasks.json": json.dumps(tasks, indent=1) + "\n", "config.xml": _config(design, sentences)}


def _data(gap: Gap, sentences: bool) -> dict[str, str]:
    data = {"verb": gap.verb, "noun": gap.noun, "question": f"{gap.verb} the {gap.noun}"}
    # The opening words also keep the cell of an exported table from being a formula.
    return data | ({"example": f"As in: {gap.example}"} if sentences else {})


def _config(design: Design, sentences: bool) -> str:
    names = (f"effect{number}" for number in count(1))

    def choices(parent: Element, labels: Sequence[str]) -> None:
        group = SubElement(parent, "Choices", name=next(names), toName="question", showInline="true")
        group.extend(Element("Choice", value=label) for label in labels)

    view = Element("View")
    title = SubElement(view, "View", style="font-size: 1.5em; font-weight: bold")
    SubElement(title, "Text", name="question", value="$question")
    if sentences:
        SubElement(view, "Text", name="example", value="$example")
    SubElement(view, "Header", value=INSTRUCTIONS[design])
    if design == "text":
        box = {"rows": "3", "editable": "true", "maxSubmissions": "1", "placeholder": PLACEHOLDER}
        SubElement(view, "TextArea", box, name=next(names), toName="question")
    else:
        for attribute, labels in options().items():
            row = SubElement(view, "View", style="display: flex; align-items: baseline")
            SubElement(SubElement(row, "View", style="width: 9em"), "Header", value=attribute, size="6")
            choices(row, labels)
    SubElement(view, "Header", value=OR_ELSE)
    choices(view, NO_CHANGE)
    indent(view)
    return tostring(view, "unicode") + "\n"
