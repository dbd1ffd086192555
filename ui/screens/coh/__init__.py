"""The screens of a Conflict of Heroes game."""
