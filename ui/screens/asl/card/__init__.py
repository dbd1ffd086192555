"""The Deluxe card, and the panels that it opens."""
