"""The screen of a game of Waterloo, its set-up and its rulings."""
