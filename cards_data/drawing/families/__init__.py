"""The description of each family, by origin. Sizes are approximate: these are sketches, not plans."""
