"""The file formats: a whole game, its schema, and CSV."""
