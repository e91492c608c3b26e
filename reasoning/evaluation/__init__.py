"""Scoring Ensue on labelled data: one module for each group of tasks."""
