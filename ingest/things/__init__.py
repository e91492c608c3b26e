"""What noisy data sets say of things: their terms, their relations, and which statements to believe."""
