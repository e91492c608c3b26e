"""The neural story reader: it scores each pair of sentences for conflicts that rules miss."""
