"""`ensue neo4j`."""

from cyclopts import App

from ..kb import KnowledgeBase
from ..kb.neo4j import pushing
from .output import print_json, print_line

app = App(name="neo4j", help="Keep the graph on a Neo4j server.")


@app.command
def push(*, uri: str | None = None, no_vectors: bool = False, json: bool = False) -> None:
    """Make the server hold this store's graph. The login is $NEO4J_USERNAME and $NEO4J_PASSWORD.

    Parameters
    ----------
    uri
        The server. Default: $NEO4J_URI.
    no_vectors
        Leave the actions' embeddings as they are; no model is loaded.
    json
        Print the result as JSON.
    """
    pushed = pushing.push(KnowledgeBase(), uri, vectors=not no_vectors)
    if json:
        print_json(pushed)
        return
    vectors = f", with {pushed.vectors:,} vectors" * (not no_vectors)
    print_line(
        f"Neo4j holds {pushed.nodes:,} nodes and {pushed.relationships:,} relationships{vectors}: "
        f"{pushed.added:,} added, {pushed.removed:,} removed."
    )
