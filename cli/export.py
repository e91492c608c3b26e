"""`ensue export`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from ..kb import KnowledgeBase
from ..kb.exports.exporting import Format, export

_FORMATS: dict[Format, str] = {
    "conceptnet": "A ConceptNet dump, which ingests back to the same facts.",
    "kgtk": "A KGTK edge file.",
    "turtle": "RDF as Turtle.",
    "ntriples": "RDF as N-Triples.",
    "jsonld": "RDF as JSON-LD.",
    "graphml": "GraphML, for networkx, Gephi and others.",
    "neo4j-csv": "A folder of CSV files for neo4j-admin import.",
}

app = App(name="export", help="Write the graph, its vectors or a planning domain to a file.")


def _register(format: Format, summary: str) -> None:
    def command(
        *, output: Annotated[Path | None, Parameter(alias="-o", allow_leading_hyphen=True)] = None
    ) -> None:
        """
        Parameters
        ----------
        output
            Where to write; a name that ends in .gz is gzipped. Default: standard output.
        """
        if output is None or str(output) == "-":
            sys.stdout.reconfigure(encoding="utf-8", newline="")  # pyright: ignore[reportAttributeAccessIssue]
            export(KnowledgeBase(create=False), format, sys.stdout)
            return
        export(KnowledgeBase(create=False), format, output)
        load = ". In that folder, run: neo4j-admin database import full @import.args" * (
            format == "neo4j-csv"
        )
        print(f"Wrote {output}{load}", file=sys.stderr)

    command.__doc__ = f"{summary}\n{command.__doc__}"
    app.command(command, name=format)


for _format, _summary in _FORMATS.items():
    _register(_format, _summary)
app.command(f"{__package__}.embeddings:export_vectors", name="vectors")
app.command(f"{__package__}.planning:export_pddl", name="pddl")
