"""The commands that need no dice."""
