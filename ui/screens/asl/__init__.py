"""The screens of an Advanced Squad Leader game."""
