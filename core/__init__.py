"""The vocabulary, records, errors and the table reader."""
