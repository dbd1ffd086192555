"""The command line. Nothing here loads Qt unless the app is to open."""
