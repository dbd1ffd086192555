"""What follows from the state: what is due, effects, points and the table aids."""
