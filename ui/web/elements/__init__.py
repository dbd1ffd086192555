"""Nodes as the elements that `static/draw.js` puts on the page. Nothing here knows any game."""
