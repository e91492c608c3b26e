"""Texts and typed states as vectors: what the other folders compare."""
