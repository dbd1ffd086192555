"""The whole application in a browser: Python in a worker, the page around it, and the builder of the site."""
