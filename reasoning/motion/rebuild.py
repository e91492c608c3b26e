"""Rebuilds the shipped motion models from their scripts, and the graph's list of the words that use them."""

import json
import tempfile
from dataclasses import asdict
from pathlib import Path

from ...kb import KnowledgeBase
from ...kb.word_models import SHIPPED, encoded
from .composition.graph_listing import listed_definitions
from .composition.vocabulary import Vocabulary
from .models.simulated_clips import simulated_models
from .models.storage import shipped_models


def rebuild() -> list[Path]:
    """Needs no data. Gives the files that it wrote."""
    SHIPPED.write_text(encoded([model.to_record() for model in simulated_models()]))
    shipped_models.cache_clear()
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder) / "ensue.db") as kb:
        lines = ",\n".join(json.dumps(asdict(each)) for each in listed_definitions(Vocabulary(kb)))
    listing = SHIPPED.with_name("word_models.json")
    listing.write_text(f"[\n{lines}\n]\n")
    return [SHIPPED, listing]
