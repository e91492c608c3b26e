"""The embedded Cypher engine: read queries with Neo4j 5's meaning, and a named refusal for the rest."""
