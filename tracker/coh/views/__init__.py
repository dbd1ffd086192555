"""What the screens and the printed sheet show, as plain data."""
