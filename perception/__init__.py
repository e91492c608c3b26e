"""Track files and photos to clips, observed changes and image vectors."""
