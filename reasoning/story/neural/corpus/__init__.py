"""Training stories that ship with Ensue. None is people's work: they are model-written or generated."""
