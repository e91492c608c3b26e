"""One hidden Markov model for each word: its features, its fitting and its storage."""
