"""The thing and the state behind a conflict that only the neural reader has found."""
