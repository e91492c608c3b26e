"""Where Ensue keeps what it can rebuild."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder(*parts: str) -> Path:
    """Under `ENSUE_CACHE`, else in the user's cache."""
    folder = Path(os.environ.get("ENSUE_CACHE") or user_cache_path("ensue"), *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
