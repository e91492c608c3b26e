"""The graph as files, and as rdflib and networkx objects."""
