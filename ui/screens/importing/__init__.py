"""What an import will create, and what the opponent's copy changes."""
