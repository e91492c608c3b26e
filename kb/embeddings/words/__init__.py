"""Verbs and nouns compared by their texts and their effects."""
