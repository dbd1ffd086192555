"""Sides, vehicles, cards and tracks, as they are read from a sight."""
