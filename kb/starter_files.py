"""The shipped knowledge as files, apart from their reader, which a plain lookup need not import."""

from functools import cache
from pathlib import Path
from zlib import crc32

from ..core.records import Source

STARTER = Source("starter", "Apache-2.0", "Ensue starter knowledge", "model-labelled")
STARTER_FOLDER = Path(__file__).with_name("starter")


def starter_files(nouns: bool = True) -> dict[str, bytes]:
    """The files `things-*` are the largest, and list nothing but nouns."""
    paths = sorted(STARTER_FOLDER.rglob("*.yaml"))
    return {str(path): path.read_bytes() for path in paths if nouns or not path.name.startswith("things-")}


@cache
def starter_edition() -> str:
    """Differs whenever the files do."""
    return f"{crc32(b''.join(starter_files().values())):08x}"
