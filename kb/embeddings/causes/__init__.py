"""From a described state to the actions that explain it."""
