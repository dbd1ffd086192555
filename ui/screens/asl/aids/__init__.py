"""The table aids, and the Deluxe reference."""
