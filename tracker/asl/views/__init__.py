"""What screens and paper show, as plain data."""
