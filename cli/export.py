"""`ensue export`."""

from cyclopts import App

from ..kb import KnowledgeBase
from ..kb.exports.exporting import Format, export
from .export_options import WHOLE, ExportOptions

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
    def command(*, options: ExportOptions = WHOLE) -> None:
        load = ". In that folder, run: neo4j-admin database import full @import.args"
        with options.target(load * (format == "neo4j-csv")) as output:
            kb = KnowledgeBase(create=False)
            export(kb, format, output, min_probability=options.min_probability, sources=options.source)

    command.__doc__ = summary
    app.command(command, name=format)


for _format, _summary in _FORMATS.items():
    _register(_format, _summary)
app.command(f"{__package__}.embeddings:export_vectors", name="vectors", help="Vectors, as word2vec text.")
app.command(f"{__package__}.planning:export_pddl", name="pddl", help="The verbs as a PDDL domain.")
