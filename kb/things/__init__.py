"""What things are like: their materials, parts, properties, mass and size."""

from .description import Description, describe
from .properties import PROPERTIES, property_names

__all__ = ["PROPERTIES", "Description", "describe", "property_names"]
