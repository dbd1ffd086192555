"""The game in a browser: a server for the tablets at the table, and the page that they show."""
