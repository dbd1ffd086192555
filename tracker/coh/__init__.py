"""Conflict of Heroes: the commanders' CAP tracks."""
