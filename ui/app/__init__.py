"""The application, with no toolkit: the open game, each client's navigation, and every request."""
