"""One reader for each track format. Each returns the file's clips by name, built when asked for."""

from collections.abc import Callable

from ..clips import Clip

LazyClips = dict[str, Callable[[], Clip]]
