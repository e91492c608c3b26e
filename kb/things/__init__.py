"""What things are like: their materials, parts, properties, mass and size."""

from .description import Description, describe
from .guessing import describe_or_guess
from .properties import PROPERTIES, property_names

__all__ = ["PROPERTIES", "Description", "describe", "describe_or_guess", "property_names"]
