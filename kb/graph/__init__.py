"""The one mapping from the store's records to a graph, and its RDF and ConceptNet forms."""
