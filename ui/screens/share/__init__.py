"""Sharing the open game with tablets."""
