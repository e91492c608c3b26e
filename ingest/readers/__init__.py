"""One module per outside format, each with `read(reading)`, which yields its claims."""
