"""Collecting what is missing: the pairs worth asking a crowd about, and the tasks that ask."""

from .gaps import Gap
from .tasks import Collection, collect

__all__ = ["Collection", "Gap", "collect"]
