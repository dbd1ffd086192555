"""The library: every game, the deleted ones and the backups."""
