"""Tracker's views as trees of plain nodes, which the page draws. They hold layout and wording, and no rules."""
