"""Turns nodes into placed faces. `kinds.py` says which function lays out each kind of node."""
