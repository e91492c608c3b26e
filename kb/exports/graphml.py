"""GraphML, written as a stream: networkx would hold the whole graph in memory."""

import json
from functools import lru_cache
from typing import TextIO

from ...core.progress import tracked
from ..graph.elements import EDGE_PROPERTIES, NODE_PROPERTIES, Node, Value
from ..graph.mapping import graph_elements
from ..store import Store

_TYPES = {str: "string", tuple: "string", bool: "boolean", float: "double", int: "long"}
_CAPTION_AND_TYPE = {"label": str, "type": str}
"""Gephi, Cytoscape and yEd show `label`."""
_KEYS = {"node": _CAPTION_AND_TYPE | dict(NODE_PROPERTIES), "edge": _CAPTION_AND_TYPE | dict(EDGE_PROPERTIES)}
_NOT_XML = (*range(9), 0xB, 0xC, *range(0xE, 0x20), 0xFFFE, 0xFFFF)
_ESCAPES = dict.fromkeys(_NOT_XML, "\ufffd") | {ord(mark): f"&#{ord(mark)};" for mark in "&<>\r\n\t"}


def write_graphml(store: Store, least: float, file: TextIO) -> None:
    file.write(
        '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    )
    for scope, keys in _KEYS.items():
        file.writelines(
            f'<key id="{scope[0]}_{key}" for="{scope}" attr.name="{key}" attr.type="{_TYPES[kind]}"/>\n'
            for key, kind in keys.items()
        )
    file.write('<graph edgedefault="directed">\n')
    for element in tracked(graph_elements(store, least), "Exporting"):  # identifiers need no escaping
        if isinstance(element, Node):
            caption = element.properties.get("name") or element.properties["text"]
            data = _all_data("n", {"label": caption, "type": element.label, **element.properties})
            file.write(f'<node id="{element.id}">{data}</node>\n')
        else:
            data = _all_data("e", {"label": element.type, "type": element.type, **element.properties})
            file.write(
                f'<edge id="{element.id}" source="{element.start}" target="{element.end}">{data}</edge>\n'
            )
    file.write("</graph>\n</graphml>\n")


def _all_data(scope: str, properties: dict[str, Value]) -> str:
    return "".join([_data(scope, *item) for item in properties.items()])


@lru_cache(1 << 14)
def _data(scope: str, key: str, value: Value) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)  # GraphML has no lists
    return f'<data key="{scope}_{key}">{text.translate(_ESCAPES)}</data>'
