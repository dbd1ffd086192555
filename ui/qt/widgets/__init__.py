"""The few widgets that every screen is drawn with."""
