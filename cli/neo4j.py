"""`ensue neo4j`."""

from cyclopts import App

from ..kb import KnowledgeBase
from ..kb.neo4j import pushing
from .output import print_json, print_line

app = App(name="neo4j", help="Keep the graph on a Neo4j server.")


@app.command
def push(
    *,
    uri: str | None = None,
    no_vectors: bool = False,
    replace: bool = False,
    full: bool = False,
    json: bool = False,
) -> None:
    """Make the server hold this store's graph. The login is $NEO4J_USERNAME and $NEO4J_PASSWORD.

    Parameters
    ----------
    uri
        The server. Default: $NEO4J_URI.
    no_vectors
        Leave the actions' embeddings as they are; no model is loaded.
    replace
        Push although the database mirrors another store, whose graph is then removed.
    full
        Compare the whole graph, and not only what has changed in the store.
    json
        Print the result as JSON.
    """
    pushed = pushing.push(KnowledgeBase(create=False), uri, not no_vectors, replace=replace, full=full)
    if json:
        print_json(pushed)
        return
    vectors = f", with {pushed.vectors:,} vectors" * (not no_vectors)
    print_line(
        f"Neo4j holds {pushed.nodes:,} nodes and {pushed.relationships:,} relationships{vectors}: "
        f"{pushed.added:,} added, {pushed.removed:,} removed."
    )
