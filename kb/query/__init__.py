"""SPARQL and Cypher over the graph, run in worker processes under limits."""

from ..cypher.errors import QueryError
from .asking import cypher, prepare_views, sparql
from .limits import Limits
from .results import CypherResult, SparqlResult

__all__ = ["CypherResult", "Limits", "QueryError", "SparqlResult", "cypher", "prepare_views", "sparql"]
