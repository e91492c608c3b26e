"""Entailment: a hypothesis tested in samples of its premise."""
