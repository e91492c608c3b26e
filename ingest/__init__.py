"""Readers that turn outside formats into claims."""

from .loading import Summary, ingest
from .reading import Columns

__all__ = ["Columns", "Summary", "ingest"]
