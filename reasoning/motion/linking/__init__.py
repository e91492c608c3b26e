"""From text to scenes: the linking function, and the definitions that it reads."""
