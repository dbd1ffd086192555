"""Every screen, written once: a function from a `Scene` and a route to nodes. Nothing here knows a toolkit."""
