"""Conflict of Heroes: the commanders' track sheets, an attack helper and reference pages."""
