"""Text to events and typed states."""
