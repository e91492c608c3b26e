"""The tables of words that come with Ensue. Users' files go through `kb.yaml_nodes`, which names lines."""

from pathlib import Path
from typing import Any

import yaml


def read_shipped(module_file: str, name: str) -> dict[str, Any]:
    """The YAML file of that name beside a module."""
    content = Path(module_file).with_name(name).read_bytes()
    return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
