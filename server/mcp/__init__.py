"""The Model Context Protocol: the server's operations as tools for a language model."""
