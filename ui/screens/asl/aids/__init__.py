"""The charts, the table aids, and the Deluxe reference."""
