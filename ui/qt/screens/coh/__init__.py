"""The pages of a Conflict of Heroes game."""
