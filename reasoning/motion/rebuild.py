"""`python -m ensue.reasoning.motion.rebuild` learns the shipped word models again, from simulated clips."""

import json
from dataclasses import asdict

from ...kb.word_models import SHIPPED, encoded
from .composition.graph_listing import listed_definitions
from .models.simulated_clips import simulated_models

if __name__ == "__main__":
    models = simulated_models()
    SHIPPED.write_text(encoded([model.to_record() for model in models]))
    listed = listed_definitions({model.word: model for model in models})
    SHIPPED.with_name("word_models.json").write_text(
        "[\n" + ",\n".join(json.dumps(asdict(each)) for each in listed) + "\n]\n"
    )
