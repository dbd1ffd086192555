"""The ways in: the command line and the Qt window."""

__all__: list[str] = []
