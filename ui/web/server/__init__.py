"""Serving the open game to tablets over HTTP."""
