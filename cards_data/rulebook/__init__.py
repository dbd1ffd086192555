"""What the rulebook makes of a type's figures, in our own words. A special rule beats any of it (D.1)."""
