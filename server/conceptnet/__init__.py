"""The ConceptNet 5.7 web API, answered from the store."""
