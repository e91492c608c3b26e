"""Clips drawn from the density that the word models of a scene give together."""
