"""Ensue's knowledge as input for other people's models."""
