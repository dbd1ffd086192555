"""What every game is made of: state, parts, commands, history and the pieces of a view."""
