"""Readers that turn outside formats into claims."""
