"""The touch-first Qt window. It draws the views of tracker and sends its commands."""
