"""Setting up a game from the files that players already have. Start-up imports none of this."""
